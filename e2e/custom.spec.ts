import { expect } from "@playwright/test";
import { accept, openRule, ordersPanel, proposalPanel, propose, saved, test, typeDie, visit } from "./app";

test("a GM begins from a preset, adds a character, and plays a job and a watch", async ({ app, page }) => {
  await page.goto((await app.serve()).GM);
  await page.getByRole("button", { name: "New campaign" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox", { name: "Name" }).fill("The Wood");
  await dialog.getByRole("button", { name: "Your own game" }).click();
  await dialog.getByRole("button", { name: "Cairn" }).click();
  await dialog.getByRole("button", { name: "Begin" }).click();

  await visit(page, "Rules");
  await openRule(page, "The day");
  await expect(page.getByRole("main")).toContainText("Watches in a day");

  await visit(page, "Party");
  await page.getByRole("button", { name: "Add a character" }).click();
  await dialog.getByRole("textbox", { name: "Name" }).fill("Moth");
  await dialog.getByRole("textbox", { name: "Name" }).press("Enter");
  await expect(dialog).toBeHidden();

  await visit(page, "Play");
  await ordersPanel(page).getByRole("button", { name: "Supply" }).click();
  await expect(proposalPanel(page)).toContainText(/Meals \+\d+/);
  await accept(page);
  await expect(page.getByRole("banner")).toContainText("Afternoon");
  await propose(page);
  await accept(page);
  await expect(page.getByRole("banner")).toContainText("Night");
});

test("a GM starts bare, builds four turns with a hazard die and a usage die, and plays two days", async ({
  app,
  page,
}) => {
  const button = (name: string | RegExp) => page.getByRole("button", { name });
  const dialog = page.getByRole("dialog");
  const tryIt = page.getByRole("complementary", { name: "Try it" });
  await page.goto((await app.serve()).GM);
  await button("A bare start").click();
  await dialog.getByRole("textbox", { name: "Name" }).fill("The Marches");
  await button("Begin").click();

  await button(/^A day has 3 watches/).click();
  await page.getByLabel("Turns in a day").fill("7");
  await expect(page.getByRole("region", { name: "The day" })).toContainText("cannot be cut into 7 watches");
  await page.getByLabel("Turns in a day").fill("4");
  await button(/^In Watch 1 and Watch 3, roll 1d6/).click();
  await button("Make it a hazard die").click();
  await button(/^Food\./).click();
  await page.getByLabel("Use a usage die for Rations").check();

  await page.reload();
  await expect(page.getByLabel("Use a usage die for Rations")).toBeChecked();
  // 1 − (5/6)⁴, and a d6 that shrinks on 1 or 2.
  await expect(tryIt).toContainText(/Encounter 4 rolls\s*52%.*Rations die shrinks at the day's end\s*33%/);
  await expect(tryIt.getByRole("heading", { level: 4 })).toHaveCount(4);
  await button("Save the procedure").click();

  await page.getByRole("link", { name: "Next: add the characters" }).click();
  await button("Add a character").click();
  await dialog.getByRole("textbox", { name: "Name" }).fill("Moth");
  await dialog.getByRole("textbox", { name: "Name" }).press("Enter");
  await expect(dialog).toBeHidden();

  await visit(page, "Play");
  await ordersPanel(page).getByRole("button", { name: "Heading", exact: true }).click();
  await ordersPanel(page)
    .getByRole("button", { name: /^north$/i })
    .click();
  const rations = ordersPanel(page).getByRole("combobox", { name: "Rations" }).locator("option:checked");
  await expect(rations).toHaveText("d6");
  for (const [at, hazard] of [6, 2, 6, 6, 6, 6, 6, 6].entries()) {
    await expect(page.getByRole("banner")).toContainText(
      `Day ${at < 4 ? 1 : 2} · Watch ${(at % 4) + 1} of 4`,
    );
    await propose(page);
    await typeDie(page, "Event: d6", hazard);
    if (hazard === 2) await expect(proposalPanel(page)).toContainText("Say what made them.");
    if (at % 4 === 3) await typeDie(page, /^Rations: usage die/, at === 3 ? 3 : 2);
    await accept(page);
  }
  await saved(page);
  await expect(page.getByRole("banner")).toContainText("Day 3 · Watch 1 of 4");
  await expect(rations).toHaveText("d4");
});

import { expect, type Page } from "@playwright/test";
import { accept, saved, test, visit } from "./app";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

test("a ruin is keyed in one press from its site, and its rooms are read, rewritten and entered", async ({
  app,
  page,
}) => {
  await app.openExample(page, "ashfall", (file) => {
    app.json("do", file, "correct-group", JSON.stringify({ at: "Dry Dock", reason: "To begin there" }));
  });
  await visit(page, "Map");
  await page.getByRole("button", { name: /^Dry Dock/ }).click();
  for (const feature of ["Ruin", "Spring"]) {
    await button(page, feature).click();
    await expect(button(page, feature)).toHaveAttribute("aria-pressed", "true");
  }

  await visit(page, "Delve");
  await expect(page.getByRole("region", { name: "The site's notes" })).toContainText("ferry");
  const first = page.getByRole("list", { name: "The ruin" }).getByRole("listitem").nth(1);
  const aloud = await first.locator("p.lines").first().innerText();
  await first.getByRole("button", { name: /^Edit/ }).click();
  await page.getByRole("dialog").getByLabel("Name", { exact: true }).fill("The car deck");
  await button(page, "Save").click();
  await saved(page);

  await button(page, /^Enter the ruin/).click();
  await accept(page);
  await button(page, /^On to the car deck/).click();
  await expect(page.getByRole("region", { name: "Proposal" })).toContainText(aloud);
});

test("the rolls that stock a room are one line, which opens to their dice", async ({ app, page }) => {
  await app.openExample(page, "ashfall", (file) => {
    const features = { ruin: { density: "extreme", depth: 2 } };
    app.json("do", file, "correct-group", JSON.stringify({ at: "Dry Dock", reason: "To begin there" }));
    app.json("do", file, "key-features", JSON.stringify({ hexes: ["Dry Dock"], features }));
    app.json("do", file, "enter-ruin");
  });
  await visit(page, "Delve");
  await button(page, /^On to/)
    .first()
    .click();
  const line = page.locator("summary").filter({ hasText: /^In this room: \d hazards · / });
  const dice = page.getByRole("textbox", { name: /^Hazard: d/ });
  await expect(line).toBeVisible();
  await expect(dice).toHaveCount(0);
  await line.click();
  await expect(dice.first()).toBeVisible();
});

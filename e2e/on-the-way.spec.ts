import { expect } from "@playwright/test";
import { accept, ordersPanel, proposalPanel, propose, saved, test } from "./app";

test("a heading by keyboard, then back the way they came in one go, as one undo", async ({ app, page }) => {
  const { file } = await app.openExample(page, "ashfall", (file) => {
    app.json("do", file, "settings", '{"playerDice": "table"}');
    app.json("do", file, "one-go", '{"destination": "0909"}');
  });
  const shown = () => app.json("show", file, "--player").groups[0];
  await page.keyboard.press("h");
  await page.keyboard.press("ArrowDown");
  await expect(ordersPanel(page)).toContainText("Heading south");
  await page.getByRole("button", { name: "Save orders without playing" }).click();
  await expect(page.getByRole("button", { name: /^Undo: Orders/ })).toBeVisible();
  expect(shown()).toMatchObject({ heading: "south", bound: null, label: "0909" });

  await page.getByRole("button", { name: "Backtrack" }).click();
  await expect(ordersPanel(page)).toContainText("Back to Lantern Ford");
  await page.getByRole("button", { name: "In one go" }).click();
  await expect(proposalPanel(page).getByRole("heading", { name: "In all" })).toBeInViewport();
  expect(shown().label).toBe("0909");
  await accept(page);
  expect(shown().label).toBe("0609");
  await page.keyboard.press("Control+z");
  await expect(ordersPanel(page)).toContainText("At 0909");
});

test("five who are short of water share it out and save on one screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.openExample(page, "ashfall", (file) => {
    app.json("do", file, "add-from-chassis", '{"name": "Oun"}');
    const short = { at: "0909", supplies: { water: 3 }, reason: "Test" };
    app.json("do", file, "correct-group", JSON.stringify(short));
    app.json("do", file, "wait", '{"hours": 23}');
  });
  await propose(page);
  await page.getByRole("button", { name: "Half shares" }).click();
  await saved(page);
  const saves = proposalPanel(page).getByRole("textbox", { name: /^Half water/ });
  await expect(saves).toHaveCount(5);
  for (const each of [page.getByRole("button", { name: "Half shares" }), ...(await saves.all())])
    await expect(each).toBeInViewport({ ratio: 1 });
});

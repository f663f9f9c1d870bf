import { expect } from "@playwright/test";
import { proposalPanel, propose, test } from "./app";

test("a house rule is changed, played by, and carried to another campaign", async ({ page, app }) => {
  await app.openExample(page, "ashfall");
  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByRole("button", { name: /^Chance of an encounter/ }).click();
  await page.getByRole("button", { name: "Change it" }).click();
  await page.getByLabel("On a roll of at least").fill("1");
  await page.getByRole("button", { name: "Save as a house rule" }).click();
  await page
    .getByRole("button", { name: /^Terrain/ })
    .first()
    .click();
  await page.getByRole("button", { name: "Change it" }).click();
  await page.getByLabel(/^Name of a new entry in Terrain/).fill("Salt pan");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Remove Salt pan" })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save house rules" }).click(),
  ]);

  await page.getByRole("link", { name: "Wayworn" }).click();
  await page.getByRole("button", { name: "Play the Ashfall example" }).click();
  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByLabel("House rules file").setInputFiles(await saved.path());
  await expect(page.getByRole("button", { name: "Undo: Take up 1 house rule" })).toBeVisible();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await propose(page);
  await expect(proposalPanel(page)).toContainText("An encounter");
});

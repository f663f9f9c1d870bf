import { expect } from "@playwright/test";
import { accept, ordersPanel, proposalPanel, propose, test, visit } from "./app";

test("a GM begins from a preset, adds a character, and plays a job and a watch", async ({ app, page }) => {
  await page.goto((await app.serve()).GM);
  await page.getByRole("button", { name: "New campaign" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox", { name: "Name" }).fill("The Wood");
  await dialog.getByRole("button", { name: "Your own game" }).click();
  await dialog.getByRole("button", { name: "Cairn" }).click();
  await dialog.getByRole("button", { name: "Begin" }).click();

  await visit(page, "Party");
  await page.getByRole("button", { name: "Add a character" }).click();
  await dialog.getByRole("textbox", { name: "Name" }).fill("Moth");
  await dialog.getByRole("textbox", { name: "Name" }).press("Enter");
  await expect(dialog).toBeHidden();

  await visit(page, "Play");
  await ordersPanel(page).getByRole("button", { name: "Supply" }).click();
  await expect(proposalPanel(page)).toContainText(/Ration uses \+\d+/);
  await accept(page);
  await expect(page.getByRole("banner")).toContainText("Afternoon");
  await propose(page);
  await accept(page);
  await expect(page.getByRole("banner")).toContainText("Night");
});

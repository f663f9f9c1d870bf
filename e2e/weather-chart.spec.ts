import { expect } from "@playwright/test";
import { openRule, test, visit, weatherBox } from "./app";

test("the Bearer draws a weather chart, and plays on it", async ({ app, page }) => {
  await app.openExample(page, "cursebearer");
  await visit(page, "Rules");
  await openRule(page, "Hex weather chart");
  await page.getByRole("button", { name: "Change it" }).click();
  await page.getByRole("button", { name: /^Storm \d+%/ }).click();
  await page.getByRole("button", { name: /hex 10$/ }).click();
  await page.getByRole("button", { name: "Edges", exact: true }).click();
  await page.getByRole("button", { name: "The north edge of hex 8" }).dblclick();
  await page.getByRole("button", { name: "The south edge of hex 12" }).click();
  await page.getByRole("button", { name: "Save as a house rule" }).click();
  await expect(page.getByText("The weather comes from this chart.")).toBeVisible();

  await visit(page, "Play");
  const box = await weatherBox(page);
  await expect(box.getByRole("button", { name: "hex 8, north edge wraps" })).toBeVisible();
  await box.getByRole("button", { name: "Storm, hex 10" }).click();
  await box.getByRole("button", { name: "Now" }).click();
  await expect(box.getByRole("heading")).toHaveText("Storm");
  await expect(box).toContainText("Cold in the wild.");
});

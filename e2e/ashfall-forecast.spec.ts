import { expect } from "@playwright/test";
import { accept, openAction, test, typeDie, weatherBox } from "./app";

test("the GM rolls the weather ahead, and it comes true", async ({ page, app }) => {
  await app.openExample(page, "ashfall");
  const card = await weatherBox(page);
  const ahead = card.getByRole("list", { name: "The days ahead" }).getByRole("listitem");

  for (const face of [7, 1, 5]) {
    await card.getByRole("button", { name: "Forecast" }).click();
    await typeDie(page, /^Weather/, face);
    await accept(page);
  }
  await expect(ahead).toHaveText([/Day 2\s+Radiation Storm/, /Day 3\s+Clear/, /Day 4\s+Rain/]);

  await openAction(page, "Wait");
  await page.getByRole("dialog").getByLabel("Hours").fill("24");
  await page.getByRole("button", { name: "Propose" }).click();
  await accept(page);
  await expect(card.getByRole("heading")).toHaveText("Radiation Storm");
  await expect(ahead).toHaveCount(2);
});

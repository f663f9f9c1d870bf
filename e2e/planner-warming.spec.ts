import { expect } from "@playwright/test";
import { test } from "./app";

test("the planner makes ready, unasked, soon after a campaign opens", async ({ page, app }) => {
  await page.clock.install();
  await app.openExample(page, "ashfall");
  const warmed = page.waitForResponse(/planner\.warm/, { timeout: 60_000 });
  await page.clock.fastForward("00:30");
  expect(await (await warmed).json()).toEqual({ result: {} });
});

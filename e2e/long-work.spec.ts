import { expect, type Route } from "@playwright/test";
import { gmRoutes } from "../scripts/gm-routes.js";
import { ordersPanel, saved, test } from "./app";

test("Undo that was pressed during an act that is then cancelled takes back nothing older", async ({
  page,
  app,
}) => {
  const { file } = await app.openExample(page, "polemic", (file) =>
    app.json("do", file, "note", '{"text":"Kept"}'),
  );
  const before = app.json("log", file);
  const asked = new Promise<Route>((resolve) => page.route("**/api/act", resolve, { times: 1 }));
  await ordersPanel(page)
    .getByRole("button", { name: /^Continue/ })
    .click();
  const running = await asked;
  await page.keyboard.press("Control+z");
  await running.fulfill({ json: { result: { data: { refused: "That was cancelled." } } } });
  await saved(page);
  await expect(page.getByText("That was cancelled.")).toBeVisible();
  expect(app.json("log", file)).toEqual(before);
});

test("a page that is loaded while work is going on shows it, and can cancel it", async ({ page, app }) => {
  const { links } = await app.openExample(page, "polemic");
  const call = { name: "generate-map", input: { columns: 999, rows: 999, discard: true } };
  const making = gmRoutes(links.GM)("act", { act: "do", call });
  await page.reload();
  const work = page.getByRole("region", { name: "Work in progress" });
  await work.getByRole("button", { name: "Cancel" }).click();
  expect((await making).refused).toMatch(/cancelled/);
  await expect(work).toBeHidden();
});

import { expect } from "@playwright/test";
import { openAction, saved, test, visit } from "./app";

test("a blank map is stocked, and a site is rolled again round a locked part", async ({ page, app }) => {
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true }).last();
  app.json("new", "blank.wayworn", "--ruleset", "ashfall", "--map", "blank", "--seed", "browser");
  await page.goto((await app.serve("blank.wayworn")).GM);
  await visit(page, "Map");
  await button("Stock the empty hexes").click();
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  const sites = page.locator(".pick-list").getByRole("button");
  await expect(sites).toHaveCount(50);

  await sites.first().click();
  await button("Remove").click();
  await button("Stock this hex").click();
  await page.getByText("Roll again or lock").click();
  const name = page.getByRole("textbox", { name: "Name", exact: true });
  const found = page.getByRole("textbox", { name: "Found by exploring" });
  const [named, written] = [await name.inputValue(), await found.inputValue()];
  await button("Lock: Name").click();
  await expect(button("Roll again: Name")).toBeDisabled();
  await button("Roll it all again").click();
  await saved(page);
  await expect(found).not.toHaveValue(written);
  await expect(name).toHaveValue(named);
});

test("a huge map is made with the table still served, and Cancel leaves the old one", async ({
  page,
  app,
}) => {
  const { file, links } = await app.openExample(page, "polemic");
  await openAction(page, "Generate a map");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Columns").fill("999");
  await dialog.getByLabel("Rows").fill("999");
  await dialog.getByLabel("Discard what is keyed there").check();
  const before = app.json("log", file);
  await dialog.getByRole("button", { name: "Save" }).click();
  const work = page.getByRole("region", { name: "Work in progress" });
  await expect(work).toContainText("Working on the map");
  expect((await page.request.get(`${links.Players}view`)).ok()).toBe(true);
  await work.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText("That was cancelled, and nothing was changed.")).toBeVisible();
  expect(app.json("log", file)).toEqual(before);
});

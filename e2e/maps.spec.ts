import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import sharp from "sharp";
import { saved, test, visit } from "./app";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last();
const FIVE = ["01", "02", "03", "04", "05"];

/** Opens the Map page on five hexes by five, with a mill at the eastern edge. */
async function openMap(page: Page, app) {
  const hexes = FIVE.flatMap((column) => FIVE.map((row) => `${column}${row} grass`));
  const source = join(app.home, "map.txt");
  writeFileSync(source, [...hexes, '0502 "Mill"'].join("\n"));
  const { file } = await app.openExample(page, "polemic", (file) =>
    app.json("import", source, "--into", file, "--start", "0101"),
  );
  await visit(page, "Map");
  return () => {
    app.json("export", file, "--as", "text-mapper", "--out", source);
    return app.json("import", source);
  };
}

test("a dragged road may cross itself, and a resize asks before it takes a site", async ({ page, app }) => {
  const exported = await openMap(page, app);
  await button(page, "Roads").click();
  const { x, y, width, height } = await page.getByRole("application").boundingBox();
  // From 0303 in the middle, in the size of hex at which a small map opens.
  const moveTo = ([q, r]) =>
    page.mouse.move(x + width / 2 + q * 1.5 * 46, y + height / 2 + (r + q / 2) * Math.sqrt(3) * 46);
  const [start, ...rest] = [
    [0, -1],
    [0, 0],
    [0, 1],
    [1, 0],
    [0, 0],
    [-1, 0],
  ];
  await moveTo(start);
  await page.mouse.down();
  for (const hex of rest) await moveTo(hex);
  await page.mouse.up();
  await expect(page.getByRole("button", { name: "Undo: Draw a road" })).toBeVisible();
  await saved(page);
  const labels = new Map(exported().hexes.map(({ q, r, label }) => [`${q},${r}`, label]));
  const [{ hexes: road }] = exported().ways;
  expect(road.map(({ q, r }) => labels.get(`${q},${r}`)).sort()).toEqual([
    "0202",
    "0302",
    "0303",
    "0303",
    "0304",
    "0403",
  ]);

  await button(page, "Regions").click();
  await page.getByLabel("Region", { exact: true }).fill("The Fens");
  await page.reload();
  await button(page, "Regions").click();
  await expect(page.getByLabel("Region", { exact: true })).toHaveValue("The Fens");

  await button(page, "Setup").click();
  await button(page, "Resize").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Columns to the east").fill("-1");
  await button(page, "Save").click();
  await expect(dialog.getByRole("alert")).toContainText("would remove 1 site: Mill (0502)");
  await dialog.getByLabel("Discard what is keyed there").check();
  await button(page, "Save").click();
  await expect(page.getByRole("button", { name: "Undo: Resize the map to 4 by 5" })).toBeVisible();
});

test("terrain is read from a picture's colours, and the GM names each group", async ({ page, app }) => {
  const exported = await openMap(page, app);
  // The two eastern columns are blue.
  const halves = '<path d="M0 0h300v500H0z" fill="#3f7a3a"/><path d="M297 0h203v500H297z" fill="#5b9bd5"/>';
  const buffer = await sharp(Buffer.from(`<svg width="500" height="500">${halves}</svg>`))
    .png()
    .toBuffer();
  await button(page, "Import").click();
  await page.getByLabel("File to import").setInputFiles({ name: "map.png", mimeType: "image/png", buffer });
  await button(page, "2. The terrain").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("2 groups of like hexes");
  await expect(dialog.getByLabel("Terrain for group 1")).toHaveValue("forest");
  await dialog.getByLabel("Terrain for group 2").selectOption("swamp");
  await expect(dialog.getByText("a guess")).toHaveCount(1);
  await dialog.getByRole("application").click();
  await expect(button(page, "Show group 1, 15 hexes")).toHaveAttribute("aria-pressed", "true");
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  await button(page, "Import").click();
  await expect(page.getByRole("button", { name: "Undo: Import a picture" })).toBeVisible();
  await saved(page);
  const terrains = exported().hexes.map(({ sourceTerrain }) => sourceTerrain.split(" ")[1]);
  expect(terrains).toEqual([...Array(15).fill("forest"), ...Array(10).fill("swamp")]);

  const [picture, campaign] = [join(app.home, "map.png"), join(app.home, "polemic.wayworn")];
  writeFileSync(picture, buffer);
  const { groups } = app.json("import", picture, "--into", campaign, "--preview", "--like", "0505=hills");
  expect(groups.map(({ hexes, terrain }) => `${hexes.length} ${terrain}`)).toEqual(["15 forest", "10 hills"]);
});

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { docx } from "../src/testing/documents";
import { test, visit } from "./app";

const NOTES = {
  "0303 Old mast.md":
    "---\nradiation: mild\n---\nMountains. A mast that hums.\nRumour: It talks at night (false: it is the wind)",
  "0304 Dry well.md": "Hounds den here.",
  "Prices.md": "Rope",
};

function writeNotes(app, notes) {
  const folder = join(app.home, "Hexes");
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(notes)) writeFileSync(join(folder, name), text);
  return folder;
}

test("a GM brings a folder of notes twice, settles a conflict, and is told what a new map would destroy", async ({
  page,
  app,
}) => {
  const { file } = await app.openExample(page, "ashfall");
  const dialog = page.getByRole("dialog");
  const button = (name) => page.getByRole("button", { name, exact: true }).last();
  const secrets = () =>
    app.run("export", file, "--as", "csv", "--out", "key.csv") &&
    app.json("import", "key.csv").hexes.map(({ notes }) => notes);
  const choose = async (notes) => {
    await button("Import").click();
    await page.getByLabel("Choose a folder of notes").setInputFiles(writeNotes(app, notes));
  };
  await visit(page, "Map");

  await choose(NOTES);
  await expect(dialog).toContainText("Dry well (0304): new site.");
  await expect(dialog).toContainText("Left out 1 file named for no hex: Hexes/Prices.md.");
  await expect(dialog.getByLabel("What radiation holds")).toHaveValue("feature:radiation");
  await button("Import").click();
  await expect(dialog).toBeHidden();

  await page.keyboard.press("f");
  await dialog.getByRole("textbox").fill("Dry well");
  await expect(dialog).toContainText("Hounds");
  await page.keyboard.press("Enter");
  await page.getByLabel("For the GM only").fill("The hounds are dead.");
  await button("Save").click();
  await expect(page.getByRole("button", { name: "Undo: Key Dry well (0304)" })).toBeVisible();

  await choose({ ...NOTES, "0304 Dry well.md": "Newts den here.", "0305 Kiln.md": "Ash." });
  await expect(dialog).toContainText("It changes 1 hex.");
  await expect(dialog.getByRole("radio", { name: /The hounds are dead/ })).toBeChecked();
  await dialog.getByRole("radio", { name: /Newts den here/ }).check();
  await expect(dialog).toContainText("It changes 2 hexes.");
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
  await button("Import").click();
  await expect(dialog).toBeHidden();
  expect(secrets()).toEqual(expect.arrayContaining(["Newts den here.", "Ash."]));

  await button("Import").click();
  const buffer = Buffer.from(docx(["# 0101 Ford", "Eels.", "# 0303 Mill", "# 9999 Spare"]));
  await page
    .getByLabel("File to import")
    .setInputFiles({ name: "key.docx", mimeType: "application/zip", buffer });
  await button("A new map in its place").click();
  await expect(dialog.getByRole("region", { name: "What it replaces" })).toContainText(/\d+ sites: /);
  await dialog.getByLabel("The party starts at", { exact: true }).fill("0909");
  await expect(dialog.getByRole("alert")).toHaveText("Hex 0909 is not on the map.");
  await expect(button("Import")).toBeDisabled();
});

test("the command line previews a folder, keeps the campaign's side of a conflict, and takes the file's when told", ({
  app,
}) => {
  app.json("new", "game.wayworn", "--ruleset", "ashfall", "--map", "blank");
  const bring = (...options) => app.json("import", "Hexes", "--into", "game.wayworn", ...options);
  writeNotes(app, NOTES);
  expect(bring("--preview").changes).toHaveLength(2);
  expect(bring().changes).toHaveLength(2);
  app.json("do", "game.wayworn", "key-site", JSON.stringify({ hex: "0304", site: { secret: "Dead." } }));
  writeNotes(app, { "0304 Dry well.md": "Newts." });
  expect(app.run("import", "Hexes", "--into", "game.wayworn").stdout).toMatch(
    /1\. Dry well \(0304\) › GM's notes\n +campaign: +Dead\.\n +file: +Newts\./,
  );
  expect(bring("--take", "1").changes).toEqual(["Dry well (0304): GM's notes reworded."]);

  app.json("new", "other.wayworn", "--ruleset", "ashfall", "--map", "blank");
  expect(app.json("import", "other.wayworn", "--into", "game.wayworn", "--preview").warnings[0]).toContain(
    "Dry well (0304)",
  );
});

test("a campaign begins from a dropped folder, and a rumour of its key is told to the players", async ({
  page,
  app,
}) => {
  await page.goto((await app.serve()).GM);
  await expect(page.getByRole("button", { name: "New campaign" })).toBeVisible();
  // Only the browser itself can make a drop that holds a folder.
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [writeNotes(app, NOTES)], dragOperationsMask: 1 };
  const dialog = page.getByRole("dialog");
  // A drop counts only once the page has accepted the drag, and the browser does not say when that is.
  await expect(async () => {
    for (const type of ["dragEnter", "dragOver", "drop"] as const)
      await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    await expect(dialog).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 30_000 });
  await expect(dialog).toContainText("2 hexes and 2 sites, all hidden from players.");
  await dialog.getByRole("textbox", { name: "Name" }).fill("Flats");
  await dialog.getByLabel("The party starts at", { exact: true }).fill("0303");
  await expect(dialog).toContainText("Old mast. It stays hidden until they explore the hex.");
  await dialog.getByRole("button", { name: "Begin" }).click();

  await expect(dialog).toBeHidden();
  const { x, y, width, height } = await page.getByRole("application").boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2 - 20);
  await page.getByRole("button", { name: "Tell players" }).click();
  expect(app.run("show", "flats.wayworn", "--player", "--json").stdout).not.toMatch(/talks|mast/);
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(dialog).toBeHidden();
  expect(app.json("show", "flats.wayworn", "--player").pins).toMatchObject([{ text: "It talks at night" }]);
});

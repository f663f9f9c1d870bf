import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { openRule, proposalPanel, propose, saved, test, visit } from "./app";

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

function importTable(app, file, name, second = "Two") {
  writeFileSync(join(app.home, `${name}.csv`), `d2,${name}\n1,One\n2,${second}\n`);
  app.json("import", `${name}.csv`, "--into", file);
}

const ruleOf = (app, file, rule) => app.json("house-rules", file).rules[rule];

test("a house rule is changed, played by, and carried to another campaign", async ({ page, app }) => {
  await app.openExample(page, "ashfall");
  await visit(page, "Rules");
  await openRule(page, "Chance of an encounter");
  await page.getByRole("button", { name: "Change it" }).click();
  await page.getByLabel("On a roll of at least").fill("1");
  await page.getByRole("button", { name: "Save as a house rule" }).click();
  await openRule(page, "Terrain");
  await page.getByRole("button", { name: "Change it" }).click();
  await page.getByLabel(/^Name of a new entry in Terrain/).fill("Salt pan");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Remove Salt pan" })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save house rules" }).click(),
  ]);

  await page.getByRole("link", { name: "Wayworn" }).click();
  await page.getByRole("button", { name: "Play the Ashfall example" }).click();
  await visit(page, "Rules");
  await page.getByLabel("House rules file").setInputFiles(await file.path());
  await expect(page.getByRole("region", { name: "Changes" })).toContainText(/On a roll of at least: \d+ → 1/);
  await button(page, "Load").click();
  await expect(
    page.getByRole("button", { name: "Undo: Change the rules: Chance of an encounter" }),
  ).toBeVisible();
  await visit(page, "Play");
  await propose(page);
  await expect(proposalPanel(page)).toContainText("Another");
});

test("what is typed in a rule outlives other pages and an import, and a removed terrain is asked about", async ({
  page,
  app,
}) => {
  const { file } = await app.openExample(page, "polemic", (file) => {
    app.json("do", file, "paint", JSON.stringify({ hexes: ["0101"], terrain: "water" }));
  });
  await visit(page, "Rules");
  await openRule(page, "Random tables");
  await button(page, "Change it").click();
  await page
    .getByTestId("rule")
    .locator("summary")
    .filter({ hasText: /salvage/i })
    .click();
  await page.getByLabel("Result").first().fill("A brass key");
  await openRule(page, "Terrain");
  await page.getByLabel("Find a rule").clear();
  await expect(page.getByRole("navigation", { name: "Chapters" })).toContainText("Random tables Not saved");
  await visit(page, "Map");
  await button(page, "Import").click();
  await page.getByLabel("Text to import").fill("d2,Crabs\n1,One\n2,Two");
  await button(page, "Read the text").click();
  await page.getByRole("dialog").getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await visit(page, "Rules");
  await openRule(page, "Random tables");
  await button(page, "Save as a house rule").click();
  await saved(page);
  expect(ruleOf(app, file, "tables").salvage.rows[0].text).toBe("A brass key");

  await button(page, "Back to the default").click();
  await expect(page.getByRole("dialog")).toContainText("What you added stays: Crabs.");
  await button(page, "Put it back").click();
  await expect(page.getByTestId("rule")).not.toContainText("A brass key");
  expect(Object.keys(ruleOf(app, file, "tables"))).toEqual(["salvage", "own-crabs"]);

  await openRule(page, "Terrain");
  await button(page, "Change it").click();
  await button(page, "Remove Dead Water").click();
  await button(page, "Save as a house rule").click();
  await expect(page.getByRole("dialog")).toContainText(/\d+ hex(es)? of the map/);
  await expect(button(page, "Remove and save")).toBeDisabled();
  await page.getByLabel(/^What takes the place of/).selectOption("swamp");
  await button(page, "Remove and save").click();
  await expect(button(page, "Change it")).toBeVisible();
  expect(ruleOf(app, file, "terrains").water).toBeUndefined();
});

test("a file's conflicts are listed for the GM to pick, on the command line and in the browser", async ({
  page,
  app,
}) => {
  const yaml = join(app.home, "theirs.yaml");
  const { file } = await app.openExample(page, "cursebearer", (file) => {
    for (const name of ["Loot", "Omens", "Rumours"]) importTable(app, file, name);
    const table = (name) =>
      `own-${name.toLowerCase()}: { name: ${name}, dice: 1d2, rows: [{ min: 1, max: 1, text: One }, { min: 2, max: 2, text: Theirs }] }`;
    const tables = ["Loot", "Omens", "Rumours", "Crabs"].map(table).join(", ");
    writeFileSync(
      yaml,
      `ruleset: cursebearer\nrules:\n  subsystems: { load: false }\n  tables: { ${tables} }\n`,
    );
    const preview = app.run("house-rules", file, "--from", yaml, "--preview").stdout;
    expect(preview).toMatch(/Crabs: added[\s\S]*3\. .* › Rumours\n +campaign: .*Two\n +file: .*Theirs/);
    expect(ruleOf(app, file, "subsystems")).toBeUndefined();
    expect(app.json("house-rules", file, "--from", yaml, "--take", "3").kept).toHaveLength(2);
    app.json("do", file, "house-rule", '{"rule": "subsystems"}');
  });
  await visit(page, "Rules");
  await page.getByLabel("House rules file").setInputFiles(yaml);
  await expect(page.getByRole("radio", { name: /^Keep the campaign's/, checked: true })).toHaveCount(2);
  await page
    .getByRole("group", { name: /Omens/ })
    .getByRole("radio", { name: /^Take the file's/ })
    .check();
  await button(page, "Load").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  const tables = ruleOf(app, file, "tables");
  const seconds = ["loot", "omens", "rumours", "crabs"].map((id) => tables[`own-${id}`].rows[1].text);
  expect(seconds).toEqual(["Two", "Theirs", "Theirs", "Theirs"]);
});

import { expect, type Page } from "@playwright/test";
import { test, visit } from "./app";

const dialog = (page: Page) => page.getByRole("dialog");
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last();

async function preview(page: Page, name: string, text: string) {
  await button(page, "Import").click();
  await dialog(page)
    .getByLabel("File to import")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function confirm(page: Page, name = "Import") {
  await dialog(page).getByRole("button", { name, exact: true }).click();
  await expect(dialog(page)).toBeHidden();
}

test("a GM picks a table's reading, keeps its namesake, and puts drawn rows back", async ({ page, app }) => {
  await app.openExample(page, "polemic");
  await visit(page, "Map");
  await button(page, "Tables").click();
  const listed = (name: string) => page.getByTestId("table-list").locator("li").filter({ hasText: name });

  await preview(page, "forest.csv", "d3,Encounter\n1,Elk\n2,Wolves\n3,A bear");
  await expect(dialog(page).getByRole("row", { name: /bear/ })).toContainText("33.3%");
  await dialog(page).getByLabel("How it is laid out").selectOption("Weights or percentages");
  await expect(dialog(page).getByRole("row", { name: /bear/ })).toContainText("50%");
  await confirm(page);

  await preview(page, "swamp.csv", "d3,Encounter\n1,Eels\n2,Leeches\n3,Frogs\nSource: The Grey Book");
  await expect(dialog(page)).toContainText("this one comes in as Encounter (Swamp)");
  await expect(dialog(page)).toContainText(
    'Left out 1 row with no place in a table: 5 ("Source: The Grey Book")',
  );
  await button(page, "Replace it").click();
  await expect(dialog(page).getByLabel("Table name")).toHaveValue("Encounter");
  await button(page, "Keep both").click();
  await expect(dialog(page).getByLabel("Table name")).toHaveValue("Encounter (Swamp)");
  await confirm(page);
  await expect(listed("Encounter (Swamp)")).toContainText("1d3");
  await expect(listed("Encounter 1d6")).toBeVisible();

  await preview(page, "finds.csv", "Rope,5\nLamp,12");
  await button(page, "Prices or amounts").click();
  await expect(dialog(page).getByRole("row", { name: /Lamp, 12/ })).toContainText("50%");
  await confirm(page);

  const results = ["A mast hums", "The ford is out"].map((text, at) => ({
    text,
    range: [at + 1, at + 1],
    drawn: at === 0,
  }));
  await preview(
    page,
    "talk.json",
    JSON.stringify({ name: "Talk", formula: "1d2", replacement: false, results }),
  );
  await confirm(page);
  await expect(listed("Talk")).toContainText("1 of 2 rows left");
  await button(page, "Put back the rows of Talk").click();
  await expect(listed("Talk")).toContainText("2 of 2 rows left");

  await preview(page, "mine.yaml", "ruleset: polemic\nrules: {}");
  await expect(dialog(page).getByRole("alert")).toHaveText("It is a file of house rules.");
});

test("a table that is pasted on the page is still in the box after Back and a reload", async ({
  page,
  app,
}) => {
  await app.openExample(page, "polemic");
  const text = "d2\tFind\n1\tRope\n2\tLamp";
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
  await button(page, "Back").click();
  await expect(page.getByLabel("Text to import")).toHaveValue(text);
  await page.reload();
  await visit(page, "Map");
  await button(page, "Import").click();
  await expect(page.getByLabel("Text to import")).toHaveValue(text);
});

test("a region that the map lacks is shown on its table, and can be taken off", async ({ page, app }) => {
  const omens = {
    name: "Omens",
    dice: "1d4",
    rows: [
      { min: 1, max: 1, text: "A crow" },
      { min: 3, max: 4, text: "A hare" },
    ],
    attached: { regions: ["Far Fens"] },
  };
  await app.openExample(page, "polemic", (file) =>
    app.json("do", file, "house-rule", JSON.stringify({ rule: "tables", value: { omens } })),
  );
  await visit(page, "Map");
  await button(page, "Tables").click();
  await expect(page.getByTestId("table-list")).toContainText("Far Fens (not on this map)");
  await button(page, "Attach Omens").click();
  await button(page, "Far Fens").click();
  await confirm(page, "Save");
  await expect(page.getByTestId("table-list")).not.toContainText("Far Fens");

  await page.getByRole("link", { name: "Random tables" }).click();
  await expect(page.getByRole("row", { name: /A hare/ })).toContainText("66.7%");
  await button(page, "Change it").click();
  await page.locator("summary").filter({ hasText: "Omens" }).click();
  await page.getByLabel("Each row comes up only once").check();
  await button(page, "Save as a house rule").click();
  await visit(page, "Map");
  await button(page, "Tables").click();
  await expect(page.getByTestId("table-list")).toContainText("2 of 2 rows left");
});

test("a long warning unfolds to every line, and house rules go on to where they are loaded", async ({
  page,
  app,
}) => {
  await app.openExample(page, "ashfall");
  await visit(page, "Map");

  await preview(page, "map.txt", "0101 grass\nwhat is this\n".repeat(80));
  const lastLines = dialog(page).getByText(/158, 160\./);
  await dialog(page).getByText("Left out 80 lines that named no hex or path", { exact: true }).click();
  await expect(lastLines).toHaveAttribute("open");
  await page.screenshot({ path: test.info().outputPath("fold.png") });
  await page.keyboard.press("Escape");

  await preview(
    page,
    "ours.yaml",
    "ruleset: ashfall\nrules:\n  tables:\n    omens: {name: Omens, dice: 1d2, rows: [{min: 1, max: 2, text: Crows}]}",
  );
  await expect(button(page, "Load as house rules")).toBeVisible();
  await page.screenshot({ path: test.info().outputPath("offer.png") });
  await button(page, "Load as house rules").click();
  await button(page, "Load").click();
  await expect(dialog(page)).toHaveCount(0);
  await button(page, "Tables").click();
  await expect(page.getByTestId("table-list")).toContainText("Omens");
});

import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import sharp from "sharp";
import { worldographerXml, wxx } from "../src/testing/worldographer";
import { accept, proposalPanel, propose, saved, test, typeDie, visit } from "./app";

const dialog = (page: Page) => page.getByRole("dialog");
const tools = (page: Page) => page.getByRole("region", { name: "Map tools" });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last();
const file = (name: string, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});
const MAP = ["01", "02", "03", "04", "05", "06"]
  .flatMap((column) =>
    ["01", "02", "03", "04"].map((row) => `${column}${row} ${column === "06" ? "glasslands" : "grass"}`),
  )
  .join("\n");

async function hand(page: Page, how: "drop" | "paste", text: string, name = "") {
  await page.evaluate(
    ([how, text, name]) => {
      const data = new DataTransfer();
      if (how === "drop") data.items.add(new File([text], name));
      else data.setData("text/plain", text);
      document.dispatchEvent(
        how === "drop"
          ? new DragEvent(how, { dataTransfer: data })
          : new ClipboardEvent(how, { clipboardData: data }),
      );
    },
    [how, text, name],
  );
}

async function confirm(page: Page, name = "Import") {
  await dialog(page).getByRole("button", { name, exact: true }).click();
  await expect(dialog(page)).toBeHidden();
}

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

test("a GM brings a map, a key and a table, paints, and plays on the result", async ({ page, app }) => {
  const { file: campaign } = await app.openExample(page, "ashfall");
  const key = () => {
    app.json("export", campaign, "--as", "csv", "--out", "key.csv");
    return readFileSync(`${app.home}/key.csv`, "utf8");
  };

  await hand(page, "drop", MAP, "flats.txt");
  await dialog(page).getByLabel("Terrain for glasslands").selectOption({ label: "Mountains" });
  await dialog(page).getByLabel("The party starts at", { exact: true }).fill("0102");
  await expectAccessible(page);
  await confirm(page);

  await hand(
    page,
    "paste",
    "Hex\tName\tTale\n302\tGlass <b>Well</b>\tIt hums. See [[0604]].\n0604\tNeedle\t",
  );
  await dialog(page).getByLabel("What Tale holds").selectOption({ label: "Found by exploring" });
  await confirm(page);
  await expect(page.getByRole("button", { name: "Undo: Import a key" })).toBeVisible();
  expect(key()).toContain('"0604","Mountains","","Needle"');
  expect(app.run("show", campaign, "--player", "--json").stdout).not.toMatch(/Well|Needle/);

  await page.keyboard.press("f");
  await dialog(page).getByRole("textbox").fill("hums");
  await page.keyboard.press("Enter");
  await expect(tools(page).getByLabel("Name", { exact: true })).toHaveValue("Glass <b>Well</b>");
  await tools(page).getByRole("button", { name: "Needle (0604)" }).click();
  await expect(tools(page)).toContainText("Linked from");
  await expectAccessible(page);

  await button(page, "Terrain").click();
  await tools(page).getByRole("button", { name: "Dense ruins" }).click();
  const { x, y, width, height } = await page.getByRole("application").boundingBox();
  await page.mouse.move(x + width / 2 - 40, y + height / 2 + 70);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 110, y + height / 2 + 70, { steps: 4 });
  await page.mouse.up();
  await expect(page.getByRole("button", { name: /^Undo: Paint 3 hexes/ })).toBeVisible();
  expect(key().match(/dense ruins/gi)).toHaveLength(3);
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("button", { name: "Undo: Import a key" })).toBeVisible();

  await button(page, "Regions").click();
  await tools(page).getByLabel("Region", { exact: true }).fill("The Flats");
  await button(page, "Fill").click();
  await page.mouse.click(x + width / 2 - 40, y + height / 2);
  await expect(page.getByRole("button", { name: "Undo: Put 20 hexes in The Flats" })).toBeVisible();

  await button(page, "Import").click();
  await dialog(page)
    .getByLabel("Text to import")
    .fill("Omens (d5)\n1–2 A glass crow\n3–4 A glass crow,\nsinging");
  await button(page, "Read the text").click();
  await expect(dialog(page)).toContainText("no row for 5");
  await dialog(page).getByLabel("Mend it: roll 1d4").check();
  await expect(dialog(page).getByRole("row", { name: /singing/ })).toContainText("50%");
  await button(page, "The Flats").click();
  await dialog(page).getByLabel("Chance in 6").fill("6");
  await confirm(page);

  await visit(page, "Play");
  await button(page, "By name").click();
  await dialog(page).getByLabel("Destination").fill("needle");
  await confirm(page, "Save");
  await propose(page);
  await typeDie(page, /^Navigate.*d20/, 20);
  await expect(proposalPanel(page)).toContainText("A glass crow");
  await accept(page);

  // The match is remembered for the next map.
  await hand(page, "drop", MAP, "flats.txt");
  await expect(dialog(page).getByLabel("Terrain for glasslands")).toHaveValue("mountains");
});

test("a campaign begins from a dropped file, prints, and comes back from its export", async ({
  page,
  app,
  context,
}) => {
  await page.goto((await app.serve()).GM);
  await button(page, "New campaign").click();
  await dialog(page).getByRole("textbox", { name: "Name" }).fill("Fen");
  await button(page, "From a file").click();
  await page
    .getByLabel("Map file")
    .setInputFiles(file("squares.wxx", wxx(worldographerXml({ orientation: "SQUARE" }))));
  await expect(dialog(page).getByRole("alert")).toContainText("squares.wxx: It is a map of squares");
  const blank = await sharp({ create: { width: 90, height: 70, channels: 3, background: "#2255aa" } })
    .png()
    .toBuffer();
  await page.getByLabel("Map file").setInputFiles(file("fen.png", blank));
  await dialog(page).getByLabel("Rows", { exact: true }).fill("0");
  await dialog(page).getByLabel("Columns", { exact: true }).fill("4");
  await expect(dialog(page).getByLabel("Rows", { exact: true })).toHaveValue("20");
  await page.getByLabel("Map file").setInputFiles(file("fen.wxx", wxx(worldographerXml())));
  await expect(dialog(page)).toContainText("12 hexes");
  await confirm(page, "Begin");

  await visit(page, "Map");
  await button(page, "Export or print").click();
  const opened = context.waitForEvent("page");
  await button(page, "Print pack, GM's").click();
  const pack = await opened;
  await expect(pack.getByRole("heading", { level: 2 })).toHaveText([
    "GM's map",
    "Calendar",
    /^The party/,
    "Players' map",
  ]);
  await expect(pack.locator("body")).toHaveCSS("font-size", /^13\.3/);
  await pack.close();

  const downloaded = page.waitForEvent("download");
  await button(page, "The whole campaign, GM's").click();
  const download = await downloaded;
  expect(download.suggestedFilename()).toBe("fen-gm.wayworn");
  await page.keyboard.press("Escape");
  await button(page, "Import").click();
  await page.getByLabel("File to import").setInputFiles(await download.path());
  await confirm(page);
  await expect(page).toHaveURL(/fen-2/);
  expect(app.json("show", "fen-2.wayworn")).toEqual(app.json("show", "fen.wayworn"));
});

test("players are sent a map picture only once it is shared, and only the part that they know", async ({
  page,
  app,
  context,
}) => {
  const { links } = await app.openExample(page, "ashfall");
  const picture = await sharp({ create: { width: 900, height: 700, channels: 3, background: "#2255aa" } })
    .jpeg()
    .toBuffer();
  const fetchPicture = () => context.request.get(new URL("picture", links.Players.replace(/\/?$/, "/")).href);
  await visit(page, "Map");
  await button(page, "Import").click();
  await page.getByLabel("File to import").setInputFiles(file("map.jpg", picture));
  await confirm(page);
  expect((await fetchPicture()).status()).toBe(204);

  await button(page, "Setup").click();
  await tools(page).getByLabel("Players see the parts that they know").check();
  await button(page, "Save").click();
  await expect(page.getByRole("button", { name: "Undo: Align the map picture" })).toBeVisible();
  await saved(page);
  const { channels } = await sharp(await (await fetchPicture()).body()).stats();
  expect([channels[3].min, channels[3].max]).toEqual([0, 255]);

  const screen = await context.newPage();
  const drawn = screen.waitForResponse(
    (response) => response.url().endsWith("/picture") && response.status() === 200,
  );
  await screen.goto(links.Players);
  await drawn;
});

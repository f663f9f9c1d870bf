import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findChromium, QUIET_FLAGS } from "./chromium.js";
import { build, fail, installPackages } from "./tools.js";

// Retakes the pictures of the README and the manual by playing the app with fixed dice.
// `npm run pictures -- planner` takes one set, and `--built` uses dist/ as it is.

const words = process.argv.slice(2);
if (!words.includes("--built")) {
  installPackages();
  build({ declarations: false });
}
const { chromium, expect } = await import("@playwright/test");
const { default: sharp } = await import("sharp");

const FOLDER = "docs/pictures";
/** Wayworn would take a quicker click on the same spot for half of a double click. */
const BETWEEN_CLICKS = 500;
const LAPTOP = { viewport: { width: 1366, height: 768 } };
const TV = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 380, height: 720 }, hasTouch: true, isMobile: true };

const press = (within, name) => within.getByRole("button", { name }).first().click();
const orders = (page) => page.getByRole("region", { name: "Orders" });
const proposal = (page) => page.getByRole("region", { name: "Proposal" });
const saved = (page) => expect(page.getByTestId("status")).toHaveText("Saved", { timeout: 30_000 });

/** The map is drawn on a canvas, which says nothing when it has finished. */
async function look(page, part = page) {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1500);
  return part.screenshot({ animations: "disabled" });
}

/** A palette makes the file a third of the size. */
async function keep(name, picture) {
  await sharp(await picture)
    .png({ palette: true, dither: 0, effort: 8 })
    .toFile(join(FOLDER, `${name}.png`));
  console.log(`${FOLDER}/${name}.png`);
}

async function sideBySide(pictures) {
  const GAP = 16;
  let left = 0;
  const parts = [];
  for (const input of pictures) {
    parts.push({ input, left, top: 0 });
    left += (await sharp(input).metadata()).width + GAP;
  }
  const { height } = await sharp(pictures[0]).metadata();
  const create = { width: left - GAP, height, channels: 4, background: "transparent" };
  return sharp({ create }).composite(parts).png().toBuffer();
}

async function typeDie(page, name, face) {
  const die = proposal(page).getByRole("textbox", { name, includeHidden: true }).first();
  await die.waitFor({ state: "attached" });
  if (!(await die.isVisible())) await page.getByTestId("fold").locator("> summary").click();
  await die.fill(String(face));
  await die.press("Enter");
  await saved(page);
}

/** Follows docs/first-evening.md, so it fails if a button that the page names has gone. */
async function firstEvening({ serve, open }) {
  const page = await open(LAPTOP, (await serve()).GM);
  const dialog = page.getByRole("dialog");
  await page.route(/campaigns\.create$/, (route) =>
    route.continue({ postData: { seed: "salt", ...route.request().postDataJSON() } }),
  );
  await press(page, "New campaign");
  await dialog.getByRole("textbox", { name: "Name" }).fill("The Salt Road");
  await keep("new-campaign", look(page, dialog));
  await press(dialog, "Begin");

  for (const [name, chassis] of Object.entries({ Ines: "Survivor", Bram: "Heavy", Odile: "Specialist" })) {
    await press(page, "Add a character");
    await dialog.getByRole("textbox", { name: "Name", exact: true }).fill(name);
    await dialog.getByLabel("Chassis").selectOption({ label: chassis });
    await press(dialog, "Save");
    await page.getByRole("link", { name }).waitFor();
    await page.waitForTimeout(BETWEEN_CLICKS);
  }
  await page.getByRole("application").click({ position: { x: 341, y: 376 } });
  await keep("region", look(page));
  await press(page.getByRole("region", { name: /^Hex / }), "Close");

  await page.getByRole("button", { name: /Space$/ }).click();
  await typeDie(page, /^Navigate/, 17);
  await typeDie(page, /^Encounter/, 20);
  await keep("proposal", look(page));

  await press(page.locator("[data-scene=encounter]"), "Show players");
  await orders(page).waitFor();
  await press(page.getByRole("banner"), /^Players/);
  const opening = page.context().waitForEvent("page");
  await press(page, "Open player screen");
  const tv = await opening;
  await tv.setViewportSize(TV.viewport);
  await tv.getByRole("banner").waitFor();
  await keep("scene-on-tv", look(tv));

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await orders(page).getByRole("button", { name: "After a fight" }).first().waitFor();
  for (const _entry of ["the showing", "the turn"]) {
    await press(page, /^Undo: /);
    await page.waitForTimeout(BETWEEN_CLICKS);
  }
  await expect(tv.getByRole("banner")).toContainText("Segment 1");
  await press(page, /^Redo/);
  await expect(tv.getByRole("banner")).toContainText("Segment 2");
}

/** The README's pictures: a journey some days along, as the GM, the TV and a phone see it. */
async function table({ run, serve, open }) {
  run("new", "table.wayworn", "--ruleset", "custom", "--preset", "cairn", "--example", "--seed", "table");
  run("advance", "table.wayworn", "--days", "2");
  const links = await serve("table.wayworn");
  const page = await open(LAPTOP, links.GM);
  await press(page, /^Continue until/);
  await proposal(page).waitFor();
  await keep("gm-screen", look(page));
  await press(proposal(page), "Discard");

  const tv = await open(TV, links.Players);
  const phone = await open(PHONE, links.Players);
  const name = await page.getByTestId("member").first().getByRole("link").innerText();
  await press(phone, "Take a seat");
  await press(phone, name);
  await press(page, `Let in ${name}`);
  await phone.getByRole("heading", { name: /^What will you do/ }).waitFor();
  await keep("tv-and-phone", sideBySide([await look(tv), await look(phone)]));
}

async function planner({ run, serve, open }) {
  run("new", "planner.wayworn", "--ruleset", "ashfall", "--example", "--seed", "planner");
  const page = await open(LAPTOP, (await serve("planner.wayworn")).GM);
  await page.getByRole("link", { name: "Plan", exact: true }).click();
  await page.getByRole("combobox", { name: "Destination" }).fill("Highwater");
  const odds = page.getByRole("region", { name: "The odds" });
  await odds.getByRole("heading", { name: /To Highwater/ }).waitFor();
  await expect(odds).toHaveAttribute("aria-busy", "false", { timeout: 120_000 });
  await page.getByRole("combobox", { name: "Destination" }).blur();
  await keep("plan-page", look(page));
}

/** Gives a set of pictures its own browser and data folder, and clears up after it. */
async function take(pictures) {
  const home = mkdtempSync(join(tmpdir(), "wayworn-pictures-"));
  const options = { cwd: home, env: { ...process.env, WAYWORN_HOME: home } };
  const program = join(process.cwd(), "dist/cli.js");
  const browser = await chromium.launch({ executablePath: await findChromium(), args: QUIET_FLAGS });
  let server;
  try {
    await pictures({
      run: (...args) => execFileSync(process.execPath, [program, ...args], options),
      async serve(...file) {
        server = spawn(process.execPath, [program, "serve", ...file, "--no-open", "--port", "0"], options);
        const lines = String(await once(server.stdout, "data")).split("\n");
        return Object.fromEntries(lines.map((line) => line.split(": ")));
      },
      async open(screen, link) {
        const page = await (await browser.newContext(screen)).newPage();
        page.setDefaultTimeout(20_000);
        await page.goto(link);
        return page;
      },
    });
  } finally {
    await browser.close();
    if (server?.kill()) await once(server, "exit");
    rmSync(home, { recursive: true });
  }
}

const SETS = { "first-evening": firstEvening, table, planner };
const named = words.filter((word) => word !== "--built");
mkdirSync(FOLDER, { recursive: true });
for (const name of named.length > 0 ? named : Object.keys(SETS))
  await take(SETS[name] ?? fail(`The sets of pictures are ${Object.keys(SETS).join(", ")}.`));

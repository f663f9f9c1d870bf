import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as after } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { runWarm } from "./warm-program.js";

export const BIN = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

/** The built program, with a data folder of its own. */
function wayworn(home: string) {
  mkdirSync(home, { recursive: true });
  const env = { ...process.env, WAYWORN_HOME: home };
  let server: ChildProcess | undefined;
  let port = "0";

  /** Runs a command in a process of its own. */
  function run(...words: string[]) {
    return spawnSync(process.execPath, [BIN, ...words], {
      env,
      cwd: home,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
  }

  /** Runs a command that must succeed, and returns its JSON. It is quicker than `run`, as it starts no process. */
  function json(...words: string[]) {
    const { status, stdout, stderr } = runWarm(home, [...words, "--json"]);
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  }

  /** Starts the server, on the same port as before if it has run already. Returns the links that it prints. */
  async function serve(...words: string[]): Promise<Record<string, string>> {
    server = spawn(process.execPath, [BIN, "serve", ...words, "--no-open", "--port", port], {
      env,
      cwd: home,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [printed] = await Promise.race([once(server.stdout ?? server, "data"), once(server, "exit")]);
    expect(String(printed), "the server should start").toMatch(/^GM: /);
    const links = Object.fromEntries(
      String(printed)
        .trim()
        .split("\n")
        .map((line) => line.split(": ")),
    );
    port = new URL(links.GM).port;
    return links;
  }

  async function kill(signal: NodeJS.Signals = "SIGKILL") {
    if (server?.exitCode !== null || server.signalCode !== null) return;
    server.kill(signal);
    await once(server, "exit");
  }

  /** Makes a rule set's example with fixed dice, lets `prepare` change it, and opens it. */
  async function openExample(page: Page, ruleset: string, prepare?: (file: string) => unknown) {
    const file = join(home, `${ruleset}.wayworn`);
    json("new", file, "--ruleset", ruleset, "--example", "--seed", "browser");
    prepare?.(file);
    const links = await serve(file);
    await page.goto(links.GM);
    await expect(ordersPanel(page)).toBeVisible();
    return { file, links };
  }

  return { home, env, run, json, serve, kill, openExample };
}

export { gmPage } from "../scripts/gm-routes.js";

export const test = base.extend<{ app: ReturnType<typeof wayworn> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  app: async ({}, use, info) => {
    const app = wayworn(info.outputPath("home"));
    await use(app);
    await app.kill();
  },
  // A fault in the page, or a breach of its content security policy, fails any test.
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()),
    );
    // A campaign made in the page gets fixed dice too, so that no test relies on luck.
    await page.route(/\/api\/(campaigns\.create|imports\.begin)$/, (route) => {
      return route.continue({ postData: { seed: "browser", ...route.request().postDataJSON() } });
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const ordersPanel = (page: Page) => page.getByRole("region", { name: "Orders" });
export const proposalPanel = (page: Page) => page.getByRole("region", { name: "Proposal" });

/** Waits until the server has answered everything sent so far. */
export async function saved(page: Page) {
  await expect(page.getByTestId("status")).toHaveText("Saved");
}

export async function propose(page: Page) {
  await ordersPanel(page).getByRole("heading", { level: 1 }).click();
  await page.keyboard.press("Space");
  await expect(proposalPanel(page)).toBeVisible();
}

export async function accept(page: Page) {
  await saved(page);
  const button = proposalPanel(page).getByRole("button", { name: "Accept" });
  const scenes = await proposalPanel(page).locator("[data-scene]").count();
  await button.click();
  // Accept first brings each scene into sight. The page learns a frame late which are, so that cannot be asked first.
  if (scenes > 0)
    await expect(async () => {
      await saved(page);
      if (await button.isVisible()) await button.click({ timeout: 1000 });
      await expect(proposalPanel(page)).toBeHidden({ timeout: 250 });
    }).toPass({ intervals: [50], timeout: 15_000 });
  await expect(proposalPanel(page)).toBeHidden();
}

/** Opens whatever hides a part of a proposal: the fold, its own line, or the rolls behind a scene. */
export async function reveal(part: Locator) {
  await part.waitFor({ state: "attached" });
  if (await part.isVisible()) return part;
  const change = part.locator("xpath=ancestor::div[@hidden]/..").getByRole("button", { name: "Change…" });
  if ((await change.count()) > 0) await change.click();
  const shut = part.locator("xpath=ancestor::details[not(@open)]/summary");
  while ((await shut.count()) > 0) await shut.first().click();
  return part;
}

/** Opens a step's line, named as "Navigate (Mara)" or by the start of that, and returns its row. */
export async function openStep(page: Page, name: string) {
  const row = await reveal(proposalPanel(page).locator(`[data-step^="${name}"]`).first());
  const shut = row.locator("details:not([open]) > summary");
  if ((await shut.count()) > 0) await shut.click({ position: { x: 8, y: 12 } });
  return row;
}

/** Opens the weather over the map, if it is not open, and returns it. */
export async function weatherBox(page: Page) {
  const name = page.getByTitle("The weather", { exact: true });
  if ((await name.getAttribute("aria-expanded")) === "false") await name.click();
  return page.getByRole("region", { name: "Weather" });
}

/** Types over a die, named as its box is: "Navigate (Mara): d20". */
export async function typeDie(page: Page, name: string | RegExp, face: number) {
  const die = await reveal(proposalPanel(page).getByRole("textbox", { name, includeHidden: true }).first());
  await die.fill(String(face));
  await die.press("Enter");
  await saved(page);
}

/** The place in the rail that holds each page which is a tab. */
const TABS: Record<string, string> = {
  Map: "World",
  People: "World",
  Factions: "World",
  Rumours: "World",
  Bands: "World",
  Calendar: "World",
  Settings: "Rules",
};

/** Goes to a page by its title, as the GM would. */
export async function visit(page: Page, title: string) {
  const link = (within: string, name: string) =>
    page.getByRole("navigation", { name: within, exact: true }).getByRole("link", { name, exact: true });
  if (title === "Players")
    return page
      .getByRole("banner")
      .getByRole("button", { name: /^Players/ })
      .click();
  const place = TABS[title] ?? title;
  await link("Pages", place).click();
  if (place !== title) await link(place, title).click();
}

/** Opens a rule on the Rules page, by its title. */
export async function openRule(page: Page, title: string) {
  await page.getByLabel("Find a rule").fill(title);
  await page
    .getByRole("navigation", { name: "Chapters" })
    .getByRole("button", { name: new RegExp(`^${title}`) })
    .first()
    .click();
}

/** Opens Find, Note, Correct or Keys with the mouse. */
export async function openTool(page: Page, name: string) {
  await page.getByRole("button", { name: "Actions" }).click();
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

/** Opens a command from the list of actions, by its title. */
export async function openAction(page: Page, title: string) {
  await page.getByRole("button", { name: "Actions" }).click();
  await page.getByRole("dialog").getByText(title, { exact: true }).last().click();
}

/** Does something twice, `gap` milliseconds apart. As a hand does not, the second does not wait for the page. */
export async function twice(press: (count: number) => Promise<unknown>, gap: number) {
  await Promise.all([press(1), after(gap).then(() => press(2))]);
}

/** Two real presses of the mouse on one spot, whatever is there by the second. */
export async function doubleClick(control: Locator, gap: number, position?: { x: number; y: number }) {
  await control.hover({ position });
  const { mouse } = control.page();
  await twice((clickCount) => Promise.all([mouse.down({ clickCount }), mouse.up({ clickCount })]), gap);
}

import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import {
  accept,
  openAction,
  openStep,
  openTool,
  ordersPanel,
  proposalPanel,
  propose,
  reveal,
  saved,
  test,
  typeDie,
  visit,
} from "./app";

const MAP = fileURLToPath(new URL("salt-marches.txt", import.meta.url));

const dialog = (page) => page.getByRole("dialog");
const when = (page) => page.getByTestId("when");

async function save(page) {
  await dialog(page).locator("button[type=submit]").last().click();
  await expect(dialog(page)).toBeHidden();
}

async function addCharacter(page, name) {
  await page.getByRole("button", { name: "Add a character" }).click();
  await dialog(page).getByRole("textbox", { name: "Name", exact: true }).first().fill(name);
  await save(page);
  await expect(page.getByRole("link", { name })).toBeVisible();
}

/** Rules every Navigate check a success and every sky clear, so that the trip is the same on any dice. */
async function playFairTurn(page) {
  await propose(page);
  if (
    (await proposalPanel(page)
      .getByRole("textbox", { name: /^Navigate.*d20/ })
      .count()) > 0
  ) {
    for (const die of await proposalPanel(page)
      .getByRole("textbox", { name: /^Navigate.*d20/ })
      .all()) {
      await die.fill("20");
      await die.press("Enter");
      await saved(page);
    }
  }
  if (
    (await proposalPanel(page)
      .getByRole("textbox", { name: /^Weather.*d8/, includeHidden: true })
      .count()) > 0
  )
    await typeDie(page, /^Weather.*d8/, 1);
  await accept(page);
}

test("a GM brings a map, enters a party, travels, undoes a day, and loses nothing to a crash", async ({
  page,
  app,
}) => {
  await page.goto((await app.serve()).GM);
  expect(page.url()).not.toContain("key=");

  await page.getByRole("button", { name: "New campaign" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Salt <b>Marches</b>");
  await page.getByRole("button", { name: "From a file" }).click();
  await page.getByLabel("Map file").setInputFiles(MAP);
  await expect(dialog(page)).toContainText("36 hexes and 3 sites");
  await dialog(page).getByLabel("The party starts at", { exact: true }).fill("Brinewell");
  await expect(dialog(page)).toContainText("It stays hidden");
  await page.getByRole("button", { name: "Begin" }).click();
  await expect(ordersPanel(page)).toContainText("Add a character first");
  await expect(page).toHaveTitle("Salt <b>Marches</b> · Wayworn");

  for (const name of ["Ada", "Bo"]) await addCharacter(page, name);
  await expect(page.getByTitle("Set supplies")).toContainText("7 days of water");
  await page.getByTitle("Set supplies").click();
  for (const supply of ["Rations", "Water"])
    await dialog(page).getByLabel(supply, { exact: true }).fill("12");
  await save(page);
  await expect(page.getByTitle("Set supplies")).toContainText("6 days of water");

  await page.getByRole("button", { name: "By name" }).click();
  await dialog(page).getByLabel("Destination").fill("the last lamp");
  await save(page);
  await expect(ordersPanel(page)).toContainText("To The Last Lamp (0903)");
  await expect(ordersPanel(page)).toContainText("42 miles: 2 days and 1 segment");

  await propose(page);
  await typeDie(page, /^Navigate.*d20/, 21);
  await expect(proposalPanel(page).getByRole("alert")).toContainText("A d20 cannot show 21");
  await typeDie(page, /^Navigate.*d20/, 1);
  await openStep(page, "Navigate");
  await proposalPanel(page)
    .getByLabel(/^Result of Navigate/)
    .selectOption({ index: 0 });
  await proposalPanel(page).getByLabel("Reason").fill("They can see the lamp");
  await page.keyboard.press("Enter");
  await expect(proposalPanel(page)).toContainText(/Changed from .*: They can see the lamp/);
  await accept(page);

  for (let turn = 0; turn < 14 && !(await ordersPanel(page).innerText()).includes("At The Last Lamp"); turn++)
    await playFairTurn(page);
  await expect(ordersPanel(page)).toContainText("At The Last Lamp (0903)");
  const arrival = await when(page).innerText();
  expect(arrival).toMatch(/^Day [34]/);

  const file = `${app.home}/salt-b-marches-b.wayworn`;
  const arrived = app.json("show", file);
  for (let turn = 0; turn < 3; turn++) {
    await page.getByRole("button", { name: /^Undo: / }).click();
    await saved(page);
  }
  const dayBefore = app.json("show", file);
  expect(dayBefore.minute).toBe(arrived.minute - 24 * 60);
  expect(dayBefore.groups[0].supplies.water).toBe(arrived.groups[0].supplies.water + 2);

  await propose(page);
  await typeDie(page, /^Encounter.*d20/, 2);
  const pending = await proposalPanel(page).textContent();
  await app.kill();
  await proposalPanel(page).getByRole("button", { name: "Accept" }).click();
  await expect(page.getByTestId("status")).toHaveText("Not connected");

  await page.goto((await app.serve()).GM);
  await page.getByRole("link", { name: /Salt <b>Marches/ }).click();
  await expect(proposalPanel(page)).toHaveText(pending);
  await expect(await reveal(proposalPanel(page).getByLabel(/^Encounter.*d20/))).toHaveValue("2");
  expect(app.json("show", file)).toEqual(dayBefore);

  await proposalPanel(page).getByRole("button", { name: "Discard" }).click();
  for (let turn = 0; turn < 3; turn++) {
    await page.getByRole("button", { name: /^Redo: / }).click();
    await saved(page);
  }
  expect(app.json("show", file)).toEqual(arrived);
  expect(app.json("check", file)).toEqual({ whole: true });

  await visit(page, "Journal");
  await page
    .getByTestId("entry")
    .filter({ hasText: "Segment 1" })
    .filter({ hasText: "Travel" })
    .last()
    .locator("summary")
    .click();
  await expect(page.getByText(/Changed from .*: They can see the lamp/)).toBeVisible();
  const terrain = page.getByTestId("why").getByRole("cell", { name: /Open Wasteland/, includeHidden: true });
  await expect(await reveal(terrain.first())).toBeVisible();
});

for (const name of ["Ashfall", "Polemic", "Cursebearer"]) {
  test(`the ${name} example plays from the start page at two keys a turn`, async ({ page, app }) => {
    await page.goto((await app.serve()).GM);
    await page.getByRole("button", { name: new RegExp(`Play the .*${name}.* example`) }).click();
    await expect(ordersPanel(page)).toBeVisible();
    for (let turn = 0; turn < 4; turn++) {
      const before = await when(page).innerText();
      await page.keyboard.press("Space");
      await expect(proposalPanel(page)).toBeVisible();
      // The panel holds two scenes. Any more take a press each, to bring them into sight.
      if ((await proposalPanel(page).locator("[data-scene]").count()) > 2) await accept(page);
      else await page.keyboard.press("Enter");
      await expect(when(page)).not.toHaveText(before);
    }
    await page.keyboard.press("c");
    await expect(
      proposalPanel(page)
        .or(page.getByText(/quiet turns? played/))
        .first(),
    ).toBeVisible();
  });
}

test("with real dice, a turn stops for each player's roll and takes it from the keyboard", async ({
  page,
  app,
}) => {
  await app.openExample(page, "ashfall");
  await visit(page, "Settings");
  await page
    .getByRole("group", { name: "Players' checks and saves" })
    .getByRole("button", { name: "Real dice" })
    .click();
  await page.getByRole("button", { name: "Save" }).click();
  await visit(page, "Play");
  await propose(page);
  await expect(proposalPanel(page).getByRole("button", { name: "Accept" })).toBeDisabled();

  let typed = 0;
  while ((await proposalPanel(page).locator("[data-state=wanted]").count()) > 0) {
    await expect(proposalPanel(page).locator("[data-state=wanted]").first()).toBeFocused();
    await page.keyboard.type("2");
    await page.keyboard.press("Enter");
    await expect(proposalPanel(page).locator("[data-state=typed]")).toHaveCount(++typed);
  }
  await page.keyboard.press("Enter");
  await expect(when(page)).toContainText("Segment 2");
});

test("a party splits, acts on one clock, is corrected and merges again", async ({ page, app }) => {
  await app.openExample(page, "ashfall");
  const [first] = await page.getByTestId("member").locator("a").allInnerTexts();
  await openAction(page, "Split the group");
  await dialog(page).getByRole("button", { name: first.trim() }).click();
  await dialog(page).getByLabel("Name of the new group").fill("Scouts");
  await save(page);

  await openAction(page, "Wait");
  await save(page);
  await accept(page);
  await expect(page.getByRole("heading", { name: "Scouts" })).toBeVisible();
  await expect(when(page)).toContainText("Segment 1");
  await openAction(page, "Wait");
  await save(page);
  await accept(page);
  await expect(when(page)).toContainText("Segment 2");

  await page.getByRole("button", { name: "Merge with Scouts" }).click();
  await openTool(page, "Correct");
  await page.keyboard.type("water");
  await page.keyboard.press("Enter");
  await expect(dialog(page).getByLabel("Water", { exact: true })).toBeFocused();
  await dialog(page).getByLabel("Water", { exact: true }).fill("1");
  await dialog(page).getByLabel("Reason").fill("A split skin");
  await save(page);
  await expect(page.getByTitle("Set supplies")).toContainText("under a day of water");
  await expect(page.getByTestId("shortfall")).toContainText("Not enough water (they have 1 and need");
  await expect(page.getByRole("link", { name: first.trim() })).toBeVisible();
});

test("the map pans, zooms and pinches, and a click shows the way to the hex under it", async ({
  page,
  app,
}) => {
  await app.openExample(page, "ashfall");
  const hexAt = async (x, y) => {
    await page.mouse.click(x, y);
    const inspector = page.getByRole("region", { name: /^Hex / });
    const label = await inspector.getByRole("heading").first().innerText();
    await expect(ordersPanel(page)).toContainText(new RegExp(`${label}`));
    await page.keyboard.press("Escape");
    return label;
  };
  const span = async () =>
    Number((await hexAt(660, 400)).slice(0, 2)) - Number((await hexAt(400, 400)).slice(0, 2));

  const label = await hexAt(600, 400);
  await page.mouse.move(600, 400);
  await page.mouse.down();
  await page.mouse.move(450, 350, { steps: 4 });
  await page.mouse.up();
  // The click that ends a drag is swallowed until the page's timers next run.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  expect(await hexAt(450, 350)).toBe(label);

  const before = await span();
  await page.mouse.move(530, 400);
  await page.mouse.wheel(0, -600);
  await expect.poll(span).toBeLessThan(before);

  const near = await span();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  const fingers = (gap) => [
    { x: 530 - gap, y: 400 },
    { x: 530 + gap, y: 400 },
  ];
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(150) });
  await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(60) });
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(span).toBeGreaterThan(near);
});

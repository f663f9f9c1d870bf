import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";
import { accept, openAction, openTool, proposalPanel, propose, saved, test, visit } from "./app";
import { RULE_SET_IDS } from "./rule-sets";

const box = (within: Page | Locator, name: string) => within.getByLabel(name, { exact: true });
const press = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).click();
const undoButton = (page: Page) => page.getByRole("button", { name: /^Undo(:|$)/ });

async function resume(page: Page, title: string) {
  await page
    .getByTestId("status")
    .getByText(/unsaved draft/)
    .click();
  await press(page.getByRole("list", { name: "Unsaved drafts" }), title);
}

async function escapeFrom(dialog: Locator) {
  await dialog.page().keyboard.press("Escape");
  await expect(dialog).toBeHidden();
}

for (const ruleset of RULE_SET_IDS) {
  test(`${ruleset}: what is typed outlasts Esc, another page and a reload, and the top bar leads back`, async ({
    page,
    app,
  }) => {
    const { file } = await app.openExample(page, ruleset);
    const dialog = page.getByRole("dialog");
    const [first, second] = app.json("show", file).groups[0].members;

    await openTool(page, "Note");
    await box(dialog, "Note").fill("The well is dry");
    await escapeFrom(dialog);
    await expect(page.getByTestId("status")).toHaveText("1 unsaved draft");

    await openAction(page, "After a fight");
    const damage = dialog.getByRole("spinbutton").first();
    await damage.fill("1");
    await escapeFrom(dialog);

    await openTool(page, "Correct");
    await press(dialog, "Date and weather");
    await box(dialog, "Day").fill("3");
    await box(dialog, "Reason").fill("Miscounted");
    await escapeFrom(dialog);

    await visit(page, "Party");
    await page.getByTitle("Open the sheet").first().click();
    const name = box(page.getByTestId("sheet"), "Name").first();
    await name.fill("Renamed");
    await page.getByTitle("Open the sheet").filter({ hasText: second.name }).click();
    await expect(name).toHaveValue(second.name);

    await page.goto(page.url().replace(/party.*/, "map/0101"));
    await box(page, "Name").fill("Dry well");
    await press(page, "Terrain");
    await resume(page, "The site at 0101");
    await expect(box(page, "Name")).toHaveValue("Dry well");
    await press(page, "All sites");
    await page.reload();
    await expect(page.getByTestId("status")).toHaveText("5 unsaved drafts");

    await resume(page, "The site at 0101");
    await press(page, "Save");
    await expect(undoButton(page)).toContainText("Dry well");
    await resume(page, "Write a note");
    await press(dialog, "Save");
    await expect(undoButton(page)).toContainText("The well is dry");
    await resume(page, "Correct: Date and weather");
    await press(dialog, "Save");
    await expect(dialog).toBeHidden();
    await resume(page, `${first.name}'s sheet`);
    await expect(name).toHaveValue("Renamed");
    await press(page, "Forget it");
    await expect(name).toHaveValue(first.name);

    // A discarded proposal gives its form back, and an accepted one clears it.
    await resume(page, "After a fight");
    await press(dialog, "Propose");
    await proposalPanel(page).getByRole("button", { name: "Discard" }).click();
    await openAction(page, "After a fight");
    await expect(damage).toHaveValue("1");
    await press(dialog, "Propose");
    await accept(page);
    await openAction(page, "After a fight");
    await expect(damage).toHaveValue("");
    await saved(page);
    expect(app.json("show", file).day).toBe(3);
  });
}

test("a form saves only what was changed in it, and saves what it shows", async ({ page, app }) => {
  const { file } = await app.openExample(page, "ashfall", (file) => {
    const { members } = app.json("show", file).groups[0];
    app.json("do", file, "split", JSON.stringify({ members: [members[3].id], name: "Scouts" }));
    app.json("do", file, "correct-group", '{"group": "1", "believed": "0505", "reason": "Fog"}');
  });
  const dialog = page.getByRole("dialog");
  const groups = () => app.json("show", file).groups;
  const [party, scouts] = groups();
  const [who] = party.members;
  const sheet = page.getByTestId("sheet");
  async function correct(change: () => Promise<unknown>) {
    await openTool(page, "Correct");
    await press(dialog, party.name);
    await change();
    await box(dialog, "Reason").fill("Put right");
    await press(dialog, "Save");
    await expect(dialog).toBeHidden();
  }

  await test.step("a sheet keeps a correction that was made meanwhile", async () => {
    await visit(page, "Party");
    await page.getByTitle("Open the sheet").first().click();
    await box(sheet, "Credits").fill("77");
    await correct(async () => {
      await press(dialog, who.name);
      await box(dialog, "HP").fill("2");
    });
    await expect(box(sheet, "HP")).toHaveValue("2");
    await press(sheet, "Save");
    await saved(page);
    expect(groups()[0].members[0].sheet).toMatchObject({ hp: 2, credits: 77 });
  });

  await test.step("an emptied number is refused by name", async () => {
    await box(sheet, "Credits").fill("");
    await press(sheet, "Save");
    await expect(sheet.getByRole("alert")).toHaveText('"Credits" is empty. Fill it in first.');
    await press(sheet, "Forget it");
    await expect(box(sheet, "Credits")).toHaveValue("77");
  });

  await test.step("a draft that a correction has already made true is no longer unsaved", async () => {
    await box(sheet, "HP").fill("5");
    await correct(async () => {
      await press(dialog, who.name);
      await box(dialog, "HP").fill("5");
    });
    await saved(page);
  });

  await test.step("what is typed while a save is on its way stays", async () => {
    await box(sheet, "Credits").fill("80");
    await page.route(
      "**/act",
      async (route) => {
        await box(sheet, "HP").fill("6");
        await route.continue();
      },
      { times: 1 },
    );
    await press(sheet, "Save");
    await expect(sheet.getByText("Changed: HP", { exact: true })).toBeVisible();
    await press(sheet, "Forget it");
  });

  await test.step("supplies typed before the group is changed bring nothing else along", async () => {
    await page.getByTitle("Set supplies").click();
    await dialog.getByLabel(/^Fuel/).fill("4");
    await dialog.getByLabel(/^Water/).fill("");
    await box(dialog, "Group").selectOption("Scouts");
    await press(dialog, "Save");
    await expect(dialog).toBeHidden();
    expect(groups().map(({ supplies }) => supplies)).toEqual([
      party.supplies,
      { ...scouts.supplies, fuel: 4, water: 0 },
    ]);
  });

  await test.step("a lost group stays lost until its belief is emptied", async () => {
    await correct(() => box(dialog, "Where they are").fill("0404"));
    expect(groups()[0]).toMatchObject({ lost: true, label: "0404", believedLabel: "0505" });
    await correct(() => dialog.getByLabel("Where they think they are").fill(""));
    expect(groups()[0]).toMatchObject({ lost: false, believedLabel: "0404" });
  });

  await test.step("an untouched form logs nothing and leaves Redo", async () => {
    await visit(page, "Play");
    await propose(page);
    await accept(page);
    await undoButton(page).click();
    await page.getByTitle("Set supplies").click();
    await press(dialog, "Save");
    await expect(dialog).toBeHidden();
    await correct(async () => {});
    await expect(page.getByTestId("notice")).toHaveText("That changed nothing, so nothing was logged.");
    await expect(page.getByRole("button", { name: /^Redo/ })).toBeVisible();
  });

  await test.step("a basket, a recap and a form that was allowed against the rules", async () => {
    await openAction(page, "Buy supplies and gear");
    const ware = dialog.getByRole("spinbutton").first();
    await ware.fill("2");
    await escapeFrom(dialog);
    await visit(page, "Journal");
    await press(page, "Where were we?");
    await box(dialog, "Title").fill("In my own words");
    await page.reload();
    await press(page, "Where were we?");
    await expect(box(dialog, "Title")).toHaveValue("In my own words");
    await press(dialog, "Forget it");
    await escapeFrom(dialog);
    await resume(page, "Buy supplies and gear");
    await expect(ware).toHaveValue("2");
    await press(dialog, "Empty the basket");
    await escapeFrom(dialog);

    await openAction(page, "Morale check");
    await dialog.getByLabel("Undead").check();
    await press(dialog, "Propose");
    await box(page, "Your reason for allowing it").fill("Their master fled");
    await press(page, "Allow it anyway");
    await expect(dialog).toHaveCount(0);
    await saved(page);
  });
});

test("a form opened from the list of actions starts from the values that it would replace", async ({
  page,
  app,
}) => {
  const file = join(app.home, "road.wayworn");
  app.json("new", file, "--ruleset", "cursebearer", "--map", "none");
  app.json("do", file, "add-character", '{"name": "Ysolt"}');
  app.json("do", file, "add-leg", '{"to": "the temple", "steps": 4, "terrain": "forest"}');
  await page.goto((await app.serve(file)).GM);
  const dialog = page.getByRole("dialog");

  await openAction(page, "Show or hide the players' map");
  await expect(dialog.getByRole("checkbox").first()).toBeChecked();
  await escapeFrom(dialog);
  await openAction(page, "Change a leg");
  await dialog.getByRole("textbox").first().fill("the shrine");
  await press(dialog, "Save");
  await expect(dialog).toBeHidden();
  expect(app.json("show", file).groups[0].tally.legs).toMatchObject([
    { to: "the shrine", steps: 4, terrain: "forest" },
  ]);
});

test("a new campaign's name outlasts Esc, and it has none of the drafts of a namesake deleted by hand", async ({
  page,
  app,
}) => {
  const links = await app.serve();
  await page.goto(links.GM);
  const dialog = page.getByRole("dialog");
  await press(page, "New campaign");
  await box(dialog, "Name").fill("Marsh");
  await escapeFrom(dialog);
  await page.reload();
  await press(page, "New campaign");
  await press(dialog, "Begin");
  await openTool(page, "Note");
  await box(dialog, "Note").fill("For the first marsh");
  await escapeFrom(dialog);
  const address = page.url();

  await page.goto("about:blank");
  await app.kill("SIGTERM");
  rmSync(join(app.home, "marsh.wayworn"));
  await page.goto((await app.serve()).GM);
  await press(page, "New campaign");
  await expect(box(dialog, "Name")).toHaveValue("");
  await box(dialog, "Name").fill("Marsh");
  await press(dialog, "Begin");
  await expect(page).toHaveURL(address);
  await saved(page);
});

test("a key pressed straight after Esc opens its own dialog", async ({ page, app }) => {
  await app.openExample(page, "polemic");
  await page.keyboard.press("x");
  await expect(page.getByRole("dialog", { name: "Correct a value" })).toBeVisible();
  // In one task, so that the browser's own report of the closing comes after the next key.
  await page.evaluate(async () => {
    document.querySelector("dialog").requestClose();
    await Promise.resolve();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "n", bubbles: true }));
  });
  await expect(page.getByRole("dialog", { name: "Write a note" })).toBeVisible();
});

import { expect } from "@playwright/test";
import { accept, openStep, ordersPanel, proposalPanel, propose, saved, test, typeDie, visit } from "./app";

const button = (page, name) => page.getByRole("button", { name }).first();
const d20 = (page) =>
  proposalPanel(page)
    .getByRole("textbox", { name: /^Scout Ahead.*d20/ })
    .first();

async function pickHex(page) {
  await page.getByRole("application").focus();
  for (const _ of [1, 2]) await page.keyboard.press("ArrowDown");
  const hex = await page.getByRole("region", { name: /^Hex / }).getByRole("heading").first().innerText();
  await expect(page.getByTestId("course")).toContainText(new RegExp(`${hex}.* New`));
}

const PICKS = { ashfall: /^Fast/, polemic: "Leave a trail", cursebearer: "Hidden March" };

for (const [ruleset, order] of Object.entries(PICKS)) {
  test(`${ruleset}: what was picked outlasts another page, a reload and an undo`, async ({ page, app }) => {
    await app.openExample(page, ruleset);
    await pickHex(page);
    const route = await page.getByTestId("course").locator("b").innerText();
    const toggle = button(ordersPanel(page), order);
    const before = await toggle.getAttribute("aria-pressed");
    await toggle.click();
    const job = ordersPanel(page)
      .getByRole("combobox", { name: /activity$|^Standing orders$/ })
      .first();
    const jobs = ruleset === "cursebearer" ? [] : await job.selectOption("forage");
    async function expectPicks() {
      await expect(page.getByTestId("course")).toContainText(`${route} New`);
      await expect(toggle).not.toHaveAttribute("aria-pressed", before);
      for (const picked of jobs) await expect(job).toHaveValue(picked);
    }

    await visit(page, "Party");
    await visit(page, "Play");
    await expectPicks();
    await page.reload();
    await expectPicks();
    await propose(page);
    await accept(page);
    await expect(button(page, "Save orders without playing")).toBeHidden();
    await page.keyboard.press("Control+z");
    await expectPicks();
    await button(page, "Drop the changes").click();
    await expect(toggle).toHaveAttribute("aria-pressed", before);
  });
}

test("a destination given by name replaces a hex that was clicked", async ({ page, app }) => {
  const { file } = await app.openExample(page, "ashfall");
  await pickHex(page);
  await button(page, "By name").click();
  await page.getByRole("dialog").getByLabel("Destination").fill("Relay Nine");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("course")).not.toContainText("New");
  await propose(page);
  await accept(page);
  expect(app.json("show", file).groups[0].course.to).toMatch(/Relay Nine/);
});

test("Accept saves the dice that it shows, and nothing while one is refused", async ({ page, app }) => {
  const { file } = await app.openExample(page, "ashfall");
  await propose(page);
  for (const [typed, refusal] of [
    ["25", "A d20 cannot show 25"],
    ["1.5", "A d20 cannot show 1.5"],
    ["1,5", '"1,5" is not a whole number'],
  ]) {
    await d20(page).fill(typed);
    await button(page, "Accept").click();
    await expect(proposalPanel(page).getByRole("alert")).toContainText(refusal);
    await expect(proposalPanel(page).getByText("Not accepted")).toBeVisible();
    await expect(d20(page)).toHaveValue(typed);
  }
  await page.keyboard.press("Escape");
  await expect(proposalPanel(page).getByRole("alert")).toBeHidden();

  await openStep(page, "Scout Ahead");
  await proposalPanel(page).getByLabel("Reason").fill("Half a thought");
  await visit(page, "Rules");
  await visit(page, "Play");
  await expect(proposalPanel(page).getByLabel("Reason")).toHaveValue("Half a thought");
  await button(page, "Accept").click();
  await expect(button(page, /^Change$/)).toBeFocused();
  await button(page, "Cancel").click();
  expect(app.json("log", file)).toHaveLength(1);

  await d20(page).fill("17");
  await button(page, "Accept").click();
  await expect(ordersPanel(page)).toBeVisible();
  const steps = app.json("log", file).flatMap(({ steps }) => steps);
  expect(steps.find(({ title }) => title === "Scout Ahead").throw.dice[0]).toMatchObject({
    face: 17,
    typed: true,
  });
});

test("with real dice, Ctrl+Z takes back a die, Reroll leaves it, and a total is told as one", async ({
  page,
  app,
}) => {
  const { file } = await app.openExample(page, "ashfall", (file) => {
    app.json("do", file, "wait", '{"hours":1}');
    app.json("do", file, "settings", '{"playerDice":"table"}');
  });
  await propose(page);
  await expect(d20(page)).toBeFocused();
  await expect(button(page, /^Reroll$/)).toBeDisabled();
  await typeDie(page, /^Scout Ahead/, 17);
  await expect(button(page, /^Undo: Die for Scout Ahead/)).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(d20(page)).toHaveValue("");
  await expect(d20(page)).toBeFocused();
  await page.keyboard.press("Control+y");
  await expect(d20(page)).toHaveValue("17");
  await page.keyboard.press("Control+z");
  await expect(d20(page)).toHaveValue("");

  await typeDie(page, /^Scout Ahead.*total/, 18);
  const rollTheRest = button(page, /^Roll (it|the rest) for me/);
  while (await rollTheRest.isVisible()) {
    await rollTheRest.click();
    await saved(page);
  }
  await expect(proposalPanel(page)).toContainText("= 18, given as a total");
  await accept(page);
  await visit(page, "Journal");
  await page.locator("main summary").first().click();
  await expect(page.getByTestId("total-given")).toHaveText("Total18");
  expect(app.run("log", file).stdout).toContain("18 given as the total]");
});

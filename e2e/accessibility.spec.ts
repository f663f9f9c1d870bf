import { expect } from "@playwright/test";
import { accept, openAction, propose, test, visit } from "./app";
import { inBothThemes } from "./axe";
import { RULE_SET_IDS } from "./rule-sets";

for (const ruleset of RULE_SET_IDS) {
  test(`axe finds nothing serious on any page of ${ruleset}, in either theme`, async ({ page, app }) => {
    const { links } = await app.openExample(page, ruleset, (file) =>
      app.json("advance", file, "--days", "1"),
    );
    await propose(page);
    const findings = await inBothThemes(page, "a proposal");
    await accept(page);
    async function lookAt(title) {
      await expect(page.getByRole("main").getByRole("heading").first()).toBeVisible();
      findings.push(...(await inBothThemes(page, title)));
    }
    for (const link of await page.getByRole("navigation", { name: "Pages" }).getByRole("link").all()) {
      await link.click();
      const place = await link.innerText();
      await lookAt(place);
      const tabs = page.getByRole("navigation", { name: place, exact: true }).getByRole("link");
      for (const tab of (await tabs.all()).slice(1)) {
        await tab.click();
        await lookAt(await tab.innerText());
      }
    }
    await visit(page, "Players");
    await lookAt("Players");
    await page.goto(links.Players);
    await expect(page.getByRole("heading").first()).toBeVisible();
    findings.push(...(await inBothThemes(page, "the player screen")));
    expect(findings).toEqual([]);
  });
}

test("nor in a scene, the dice card, the start page or the dialogs, which the keyboard opens and closes", async ({
  page,
  app,
}) => {
  await app.openExample(page, "ashfall", (file) => {
    app.json("do", file, "house-rule", '{"rule":"encounters","value":{"dice":"1d20","from":1,"road":0}}');
    app.json("do", file, "turn");
    app.json("do", file, "settings", '{"playerDice":"table"}');
  });
  await expect(page.locator("[data-scene=encounter]")).toBeVisible();
  const findings = await inBothThemes(page, "a scene after Accept");
  for (const [key, title] of [
    ["?", "Keys"],
    ["/", "Actions"],
    ["x", "Correct a value"],
    ["n", "Write a note"],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole("dialog", { name: title })).toBeVisible();
    findings.push(...(await inBothThemes(page, title)));
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await visit(page, "Journal");
  await page.getByRole("button", { name: "Where were we?" }).click();
  await expect(page.getByRole("region", { name: "Unmarked encounters" })).toBeVisible();
  findings.push(...(await inBothThemes(page, "the recap")));
  await page.keyboard.press("Escape");
  await openAction(page, "Radiation exposure");
  await page.getByRole("button", { name: "Propose" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("region", { name: "Dice to roll" })).toBeVisible();
  findings.push(...(await inBothThemes(page, "dice asked together")));
  await page.getByRole("link", { name: "Wayworn" }).click();
  await expect(page.getByRole("heading", { name: "Your campaigns" })).toBeVisible();
  findings.push(...(await inBothThemes(page, "the start page")));
  await page.getByRole("button", { name: "New campaign" }).click();
  findings.push(...(await inBothThemes(page, "a new campaign")));
  expect(findings).toEqual([]);
});

test("the keyboard alone picks a destination on the map, types a die and accepts", async ({ page, app }) => {
  await app.openExample(page, "ashfall");
  for (const key of ["m", "ArrowUp", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  const label = await page.getByRole("region", { name: /^Hex / }).getByRole("heading").first().innerText();
  await expect(page.getByRole("button", { name: new RegExp(`${label}.*Space`) })).toBeVisible();
  await page.keyboard.press("Space");
  await expect(page.getByRole("textbox", { name: /: d\d+/ }).first()).toBeVisible();
  // With no frame drawn in between, as when the GM types quickly on a busy laptop.
  const selected = await page.evaluate(() => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "d", bubbles: true }));
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value !== "" && selectionEnd - selectionStart === value.length;
  });
  expect(selected).toBe(true);
  await page.keyboard.type("3");
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-state=typed]:visible")).toHaveValue("3");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("when")).toContainText("Segment 2");
});

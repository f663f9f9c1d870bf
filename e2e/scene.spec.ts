import { expect } from "@playwright/test";
import { knock } from "../scripts/phone.js";
import { accept, openAction, ordersPanel, proposalPanel, propose, test, typeDie, weatherBox } from "./app";
import { RULE_SET_IDS } from "./rule-sets";

const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });

test("two scenes fit a laptop, are run before and after Accept, and outlast a reload", async ({
  page,
  app,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.openExample(page, "ashfall", (file) => {
    const site = {
      name: "Old Waterworks",
      seen: "Three rusted stacks over a flat roof, one of them still breathing steam.",
      secret: "Nine raiders hold the filter plant. They trade water for news, and rob anyone who has none.",
    };
    app.json("do", file, "key-site", JSON.stringify({ hex: "0709", site }));
    app.json("do", file, "house-rule", '{"rule":"encounters","value":{"dice":"1d20","from":1,"road":0}}');
  });
  const site = page.getByRole("article", { name: "Old Waterworks" });
  const encounter = page.locator("[data-scene=encounter]");
  const title = encounter.getByRole("heading");
  const map = page.getByRole("application");
  const { width, height } = await map.boundingBox();
  const underPanel = { position: { x: width - 100, y: height / 3 } };
  await map.click(underPanel);
  await expect(page.getByRole("region", { name: /^Hex / })).toBeVisible();
  // The hex's panel leaves the hex itself in sight.
  await map.click({ ...underPanel, trial: true, timeout: 5000 });
  await page.keyboard.press("Escape");

  await propose(page);
  await typeDie(page, /^Navigate/, 15);
  await expect(site).toContainText("GM only. Nine raiders");
  await expect(page.getByTestId("fold")).toBeInViewport({ ratio: 1 });

  const first = await title.innerText();
  await button(encounter, "Another").click();
  await expect(title).not.toHaveText(first);
  await button(site, "Stop").click();
  await expect(proposalPanel(page).getByRole("heading", { level: 1 })).toContainText("to Old Waterworks");
  const met = await title.innerText();

  await accept(page);
  await page.reload();
  await expect(title).toHaveText(met);
  await expect(button(encounter, "After a fight")).toBeVisible();
  await expect(button(ordersPanel(page), /^Go on to Relay Nine/)).toBeVisible();
  await button(site, /^Dismiss/).click();
  await page.reload();
  await expect(encounter).toBeVisible();
  await expect(site).toBeHidden();

  await propose(page);
  await button(encounter, "Skip").click();
  await expect(encounter).toBeHidden();
  await accept(page);
  await expect(encounter).toBeHidden();
});

for (const ruleset of RULE_SET_IDS)
  test(`${ruleset}: three scenes, a warning and a seat leave the orders whole on a laptop`, async ({
    page,
    app,
  }) => {
    let name: string;
    const { links } = await app.openExample(page, ruleset, (file) => {
      const { day, groups } = app.json("show", file);
      name = groups[0].members[0].name;
      app.json("do", file, "supplies", '{"supplies":{"rations":1}}');
      for (const title of ["Bells", "A tithe", "A comet"])
        app.json(
          "do",
          file,
          "schedule",
          JSON.stringify({ title, day, aloud: "Every dog howls. ".repeat(6) }),
        );
      app.json("do", file, "turn");
    });
    await knock(links.Players, name);
    await button(page, `Let in ${name}`).click();
    await expect(page.getByRole("region", { name: "From the players" })).toBeVisible();
    await expect(page.getByTestId("shortfall")).toBeVisible();
    await expect(page.locator("[data-scene=date]")).toHaveCount(3);
    await expect(page.locator("[data-scene]").first()).toBeInViewport({ ratio: 1 });
    for (const control of [/^(By name|Split the group)/, /Space$/])
      for (const each of await button(ordersPanel(page), control).all())
        await expect(each).toBeInViewport({ ratio: 1 });
  });

test("on a tablet, a hex's panel and the scenes never lie over each other", async ({ page, app }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.openExample(page, "ashfall", (file) => {
    app.json("do", file, "schedule", '{"title":"Bells","day":1}');
    app.json("do", file, "turn");
  });
  const scene = page.getByRole("article", { name: "Bells" });
  const hex = page.getByRole("region", { name: /^Hex / });
  await expect(scene).toBeVisible();
  await page.getByRole("application").click({ position: { x: 520, y: 400 } });
  await expect(hex).toBeVisible();
  await expect(scene).toBeHidden();
  await weatherBox(page);
  await expect(hex).toBeHidden();
  await expect(scene).toBeVisible();
});

test("the weather and the scenes leave half of the map clear, and every scene is a press away", async ({
  page,
  app,
}) => {
  await app.openExample(page, "polemic", (file) => {
    for (const title of ["Bells", "A tithe"])
      app.json("do", file, "schedule", JSON.stringify({ title, day: 1, aloud: `${title}, far off.` }));
    app.json("do", file, "turn");
  });
  const covers = [await weatherBox(page), page.getByRole("region", { name: "Scenes" })];
  for (const width of [1366, 1180, 1024]) {
    await page.setViewportSize({ width, height: 768 });
    const map = await page.getByRole("application").boundingBox();
    for (const cover of covers) {
      const box = await cover.boundingBox();
      expect(box.x + box.width, `at ${width}`).toBeLessThan(map.x + map.width / 2);
    }
  }
  await expect(page.getByText("A tithe, far off.")).toBeHidden();
  await button(page, "Read A tithe").click();
  await expect(page.getByText("A tithe, far off.")).toBeInViewport();
  await button(page, "Dismiss A tithe").click();
  await expect(page.locator("[data-scene]").first().getByRole("button", { name: /^Note/ })).toBeVisible();
});

test("a faction's seat can be skipped, and put back", async ({ page, app }) => {
  await app.openExample(page, "polemic", (file) => {
    app.json("do", file, "add-faction", JSON.stringify({ name: "Tollmen", seat: "0407" }));
    app.json("do", file, "orders", JSON.stringify({ destination: "0407" }));
  });
  const seat = page.getByRole("article", { name: "Tollmen" });
  await propose(page);
  await button(seat, "Skip").click();
  await expect(seat).toBeHidden();
  await button(page, "Put it back").click();
  await expect(seat).toBeVisible();
});

test("four saves are one card and a Tab a die, the app rolls for the mule, and a dull night is one key", async ({
  page,
  app,
}) => {
  await app.openExample(page, "ashfall", (file) => {
    app.json("do", file, "add-character", '{"name":"Dobbin","role":"animal"}');
    app.json("do", file, "house-rule", '{"rule":"encounters","value":{"dice":"1d20","from":30,"road":0}}');
    app.json("do", file, "set-weather", '{"weather":"clear","held":true}');
    app.json("do", file, "correct-group", '{"at":"0908","hour":8,"reason":"Far from any talk"}');
    app.json("do", file, "settings", '{"playerDice":"table"}');
  });
  await openAction(page, "Radiation exposure");
  await page.getByLabel(/suits are no help/).check();
  await button(page, "Propose").click();
  const card = page.getByRole("region", { name: "Dice to roll" });
  await expect(card.getByRole("listitem")).toHaveText([/^Mara/, /^Joss/, /^Teke/, /^Wren/]);
  await expect(card.getByRole("textbox").first()).toBeFocused();
  // The Altered Human saves with advantage, on two dice.
  for (const face of ["20", "19", "18", "16", "17"]) {
    await page.keyboard.type(face);
    await page.keyboard.press("Tab");
  }
  await expect(card).toBeHidden();
  await expect(page.getByRole("textbox", { name: /\(Wren\): d20/ }).last()).toHaveValue("17");
  await expect(page.getByRole("textbox", { name: /\(Dobbin\): d20/ }).first()).toHaveValue(/\d/);
  await accept(page);

  await page.keyboard.press("z");
  await expect(page.getByTestId("when")).toContainText("Day 2");
  await expect(ordersPanel(page)).toBeVisible();
});

import { expect } from "@playwright/test";
import {
  accept,
  openRule,
  openStep,
  ordersPanel,
  proposalPanel,
  propose,
  test,
  typeDie,
  visit,
  weatherBox,
} from "./app";

const weatherCard = (page) => page.getByRole("region", { name: "Weather" });

/** Opens the example with encounters off, so that only the dice typed here decide what happens. */
async function openQuietly(app, page, orders = []) {
  const { file } = await app.openExample(page, "polemic", (file) => {
    const quiet = { rule: "subsystems", value: { encounters: false } };
    for (const [name, input] of [["house-rule", quiet], ...orders])
      app.json("do", file, name, JSON.stringify(input));
  });
  return { players: () => app.json("show", file, "--player") };
}

async function choose(page, activity) {
  await ordersPanel(page).getByRole("button", { name: activity, exact: true }).click();
  await expect(proposalPanel(page)).toBeVisible();
}

test("a party splits, and its scouts get lost at night without the players knowing", async ({
  app,
  page,
}) => {
  const { players } = await openQuietly(app, page, [
    ["correct-group", { at: "0606", reason: "Out on the plain" }],
    ["correct-world", { hour: 12, reason: "After dusk" }],
  ]);
  await ordersPanel(page).getByRole("button", { name: "Split the group" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Bex" }).click();
  await page.getByRole("dialog").getByLabel("Name of the new group").fill("Scouts");
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();

  await propose(page);
  await expect(proposalPanel(page).getByRole("heading", { level: 1 })).toHaveText("Rest for the night");
  await accept(page);
  await expect(ordersPanel(page).getByRole("heading", { level: 1 })).toHaveText("Scouts");
  await choose(page, "Travel");
  await expect(await openStep(page, "Getting lost")).toContainText(/Hazy.*\+1.*Night, quarter moon.*\+3/);
  await typeDie(page, "Getting lost: d6", 1);
  await typeDie(page, /They leave their path/, 1);
  await typeDie(page, /Which way/, 1);
  await typeDie(page, /Find their bearings/, 6);
  await expect(proposalPanel(page)).toContainText("They have no idea");
  await accept(page);

  await ordersPanel(page)
    .getByRole("button", { name: /^Scouts/ })
    .click();
  await expect(ordersPanel(page)).toContainText(/They think they are at \d+, but are at \d+/);
  expect(players().period).toMatch(/^Watch 5/);
  expect(JSON.stringify(players())).not.toMatch(/"lost"|astray|veer/i);
});

test("a party forecasts a Gas Front, reaches shelter and sits it out", async ({ app, page }) => {
  const { players } = await openQuietly(app, page, [
    ["correct-group", { at: "0508", reason: "On the road" }],
  ]);
  await (await weatherBox(page)).getByRole("button", { name: "Gas Front, hex 17" }).click();
  await weatherCard(page).getByRole("button", { name: "At dusk" }).click();
  await accept(page);
  await expect(weatherCard(page)).toContainText("At dusk: (Gas Front)");
  expect(JSON.stringify(players())).not.toContain("Gas Front");

  await choose(page, "Forecast");
  await typeDie(page, "Forecast (Ilse): d6", 4);
  await accept(page);
  await expect(weatherCard(page)).toContainText("As forecast");
  expect(players().weather.text).toBe("At dusk: Gas Front");

  const shelter = ordersPanel(page).getByRole("region", { name: "Shelter" });
  await expect(shelter).toContainText("2 miles to The Toll Vault, within this watch");
  await shelter.getByRole("button", { name: "Run for shelter" }).click();
  await accept(page);
  await expect(shelter).toContainText("They have shelter at The Toll Vault");

  for (let watch = 0; watch < 3; watch++) {
    await propose(page);
    await accept(page);
  }
  await expect(weatherCard(page).getByRole("heading")).toHaveText("Gas Front");
  await expect(page.getByRole("list", { name: "The party", exact: true })).not.toContainText("Fallen");
});

test("a party loads a wagon, drives it flat out, crashes and mends it", async ({ app, page }) => {
  await openQuietly(app, page);
  await ordersPanel(page).getByRole("button", { name: "Add a vehicle" }).click();
  const form = page.getByRole("dialog");
  await form.getByLabel("Driver").selectOption({ label: "Orrin" });
  await form.getByLabel("Cargo, in item slots").fill("15");
  await form.getByRole("button", { name: "Save" }).click();
  const compartments = ordersPanel(page).getByRole("list", { name: "Compartments" }).locator("span");
  await expect(compartments).toHaveText(["Orrin", "Tam", "Bex", "Ilse", "7/20", "20/20"]);

  await ordersPanel(page).getByRole("button", { name: "Flat out" }).click();
  await expect(ordersPanel(page)).toContainText("Crashing: 2 in 6");
  await propose(page);
  await typeDie(page, "Crash chance (Orrin): d6", 2);
  await typeDie(page, "Piloting (Orrin): d6", 4);
  await typeDie(page, "Crash (Orrin): d12", 6);
  await expect(proposalPanel(page)).toContainText("A wheel comes off");
  await accept(page);
  await expect(ordersPanel(page)).toContainText("1 watch of repair");

  await choose(page, "Repair");
  await accept(page);
  await expect(ordersPanel(page).getByRole("region", { name: "Wagon" })).toContainText("covered");
});

test("the GM redraws spring's chart and sees its odds change, and enters a fight in one form", async ({
  app,
  page,
}) => {
  await app.openExample(page, "polemic");
  await visit(page, "Rules");
  await openRule(page, "Vehicle Crash Table");
  await expect(page.getByRole("row", { name: /firewood/ })).toContainText(/0\.0%\s*8\.3%/);
  await openRule(page, "Weather charts");
  await page.getByRole("button", { name: "Change it" }).click();
  const spring = page.getByRole("region", { name: "Spring" });
  await page.getByRole("button", { name: "Edges", exact: true }).click();
  await spring.getByRole("button", { name: "The south-east edge of hex 17" }).click();
  await spring.getByRole("button", { name: /^Clear \d%/ }).click();
  await spring.getByRole("button", { name: "Haze, hex 10" }).click();
  await expect(spring.getByRole("button", { name: /^Clear 1\d%/ })).toBeVisible();
  await page.getByRole("button", { name: "Save as a house rule" }).click();
  await visit(page, "Play");
  await expect((await weatherBox(page)).getByRole("heading")).toHaveText("Haze");
  await expect(weatherCard(page).getByRole("button", { name: "Clear, hex 10" })).toBeVisible();
  await expect(
    weatherCard(page).getByRole("button", { name: "hex 17, south-east edge holds" }),
  ).toBeVisible();

  await ordersPanel(page).getByRole("button", { name: "After a fight" }).click();
  await page.getByLabel("Tam: HP lost").fill("5");
  await page.getByLabel("Tam: Mask destroyed").check();
  await page.getByRole("dialog").getByRole("button", { name: "Propose" }).click();
  await expect(proposalPanel(page)).toContainText("Tam: HP 14 → 9");
  await accept(page);
  await expect(page.getByRole("list", { name: "The party", exact: true })).toContainText("Exposed");
});

test("the GM spares a party the Haze that would have slowed it", async ({ app, page }) => {
  await openQuietly(app, page);
  await expect(ordersPanel(page)).toContainText("In Haze they will make 3 miles this watch");
  await propose(page);
  await openStep(page, "Out in Haze");
  await page.getByRole("spinbutton").fill("0");
  await page.keyboard.press("Enter");
  await expect(proposalPanel(page).getByRole("heading", { level: 1 })).toHaveText(/^4 miles /);
});

test("on a tablet the top bar fits, and part of a site's name is enough", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openQuietly(app, page, [["correct-world", { hour: 12, reason: "The bar is longest at night" }]]);
  expect(await page.getByRole("banner").evaluate((bar) => bar.scrollWidth)).toBeLessThanOrEqual(1024);
  await ordersPanel(page).getByRole("button", { name: "By name" }).click();
  await page.keyboard.type("toll va");
  await page.keyboard.press("Enter");
  await expect(ordersPanel(page)).toContainText("To The Toll Vault");
});

import { expect, type Page } from "@playwright/test";
import {
  accept,
  openAction,
  openTool,
  ordersPanel,
  proposalPanel,
  propose,
  test,
  typeDie,
  visit,
  weatherBox,
} from "./app";

const member = (page: Page, name: string) =>
  page.getByRole("list", { name: "The party" }).getByRole("listitem").filter({ hasText: name });
const patient = (page: Page, name: string) => page.getByRole("listitem", { name });
const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).first().click();

test("a trip through a storm and a hot zone, short of water, and the rest afterwards", async ({
  page,
  app,
}) => {
  const order = (file: string, name: string, input: object) =>
    app.json("do", file, name, JSON.stringify(input));
  await app.openExample(page, "ashfall", (file) => {
    order(file, "house-rule", { rule: "subsystems", value: { encounters: false } });
    order(file, "correct-group", { at: "1109", supplies: { water: 5 }, reason: "At the edge of the Glass" });
    order(file, "orders", { destination: "The Stopped Convoy" });
  });
  const proposal = proposalPanel(page);
  const dialog = page.getByRole("dialog");

  await test.step("a dust storm, which they press on through", async () => {
    await (await weatherBox(page)).getByRole("button", { name: "Change" }).click();
    await dialog.getByLabel("Weather", { exact: true }).selectOption("Dust Storm");
    await dialog.getByLabel("Begins, in hours after dawn").fill("1");
    await dialog.getByLabel("Lasts, in hours").fill("1");
    await press(page, "Propose");
    await accept(page);
    await expect(page.getByRole("region", { name: "Weather" })).toContainText("In 1 hour, for 1 hour");

    await press(page, "Cautious");
    await page.getByLabel("Teke's activity").selectOption("Maintain Morale");
    await expect(ordersPanel(page)).toContainText("Cautious pace");
    await propose(page);
    await expect(proposal).toContainText("Sheltering from the Dust Storm");
    await press(page, "Press on");
    await typeDie(page, /^Dust Storm \(Wren\)/, 4);
    await expect(member(page, "Wren")).toContainText("23 → 19/23 HP");
  });

  await test.step("the hot zone, which Wren's counter measures", async () => {
    await typeDie(page, /^Radiation \(Joss\)/, 4);
    await expect(member(page, "Joss")).toContainText("Irradiated 0 → 1");
    await accept(page);
    await press(page, "Halt");
    await expect(ordersPanel(page)).toContainText("Forages while the party is halted");
    await page.getByLabel("Joss's activity").selectOption("No activity");
    await propose(page);
    await accept(page);
  });

  await test.step("five units of water for four people in heat", async () => {
    await propose(page);
    await expect(proposal).toContainText("Wren went without water");
    await expect(member(page, "Wren")).toContainText("Exhaustion 0 → 1");
    await accept(page);
  });

  await test.step("a fight leaves Wren dying, round by round", async () => {
    await press(page, "After a fight");
    await dialog.getByLabel("Wren: Damage").fill("40");
    await dialog.getByLabel("Teke: Damage").fill("9");
    await dialog.getByLabel("Teke: Conditions").selectOption("Poisoned");
    await dialog.getByLabel("Minutes that it took").fill("0");
    await press(page, "Propose");
    await accept(page);
    const tracker = page.getByRole("region", { name: "Round by round" });
    await expect(tracker).toContainText("Dying (0 made, 0 failed)");
    await press(page, "Play round 1");
    await typeDie(page, /^Death save/, 4);
    await accept(page);
    await expect(tracker).toContainText("Dying (0 made, 1 failed)");
    await press(page, "Stabilize (Joss)");
    await typeDie(page, /^Stabilize.*d20/, 18);
    await accept(page);
    await expect(tracker).toBeHidden();
  });

  await test.step("a stim brings Wren round, and a week in town mends the rest", async () => {
    await visit(page, "Party");
    await page.getByLabel("A stim or drug for Wren").selectOption("basic-stim");
    await typeDie(page, /^Basic Stim heals/, 5);
    await accept(page);
    await expect(patient(page, "Wren")).toContainText("7/23 HP");
    await expect(patient(page, "Wren")).toContainText("Wounded");
    await expect(page.getByRole("button", { name: "Long rest" })).toContainText("needs a settlement");

    await openAction(page, "Correct a group");
    await dialog.getByLabel("Where they are").fill("Lantern Ford");
    await dialog.getByLabel("Reason").fill("Carried home");
    await dialog.getByRole("button", { name: "Save" }).click();
    await expect(dialog).toBeHidden();
    await press(page, "Long rest");
    await expect(proposal).toContainText("Wren: Wounded ends");
    await accept(page);
    await expect(patient(page, "Wren")).toContainText("23/23 HP");
    await expect(patient(page, "Joss").getByRole("img", { name: "0 of 4" })).toBeVisible();
    await expect(page.getByText("Day 9", { exact: true }).first()).toBeVisible();
  });
});

test("a fright that drops out of sight, a wasting disease and a Voidscar's pulse", async ({ page, app }) => {
  const order = (file: string, name: string, input: object) =>
    app.json("do", file, name, JSON.stringify(input));
  await app.openExample(page, "ashfall", (file) => {
    order(file, "house-rule", { rule: "subsystems", value: { encounters: false, weather: false } });
    order(file, "house-rule", { rule: "pulses", value: { hours: "3", strength: "1d6", moderateFrom: 7 } });
    order(file, "correct-group", { at: "2902", reason: "Beside the Seam" });
    order(file, "add-condition", { character: "Teke", condition: "frightened" });
  });
  const dialog = page.getByRole("dialog");

  await press(page, "Loses sight of the source");
  await expect(page.getByRole("button", { name: "Sees the source again" })).toBeVisible();
  await visit(page, "Party");
  await expect(patient(page, "Teke")).toContainText("The source is out of sight");

  await page.getByLabel("More for Mara").selectOption("disease");
  await dialog.getByRole("button", { name: "Severe", exact: true }).click();
  await dialog.getByLabel("While Severe, it brings").selectOption("daily");
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(patient(page, "Mara")).toContainText("Exhaustion each day");

  await press(page, "Short rest");
  await expect(proposalPanel(page)).toContainText("Mild radiation: 1 Fortitude save each, at DC 12.");
});

test("shopping, a correction, a run for shelter, and a death mourned", async ({ page, app }) => {
  await app.openExample(page, "ashfall", (file) =>
    app.json("do", file, "set-weather", JSON.stringify({ weather: "dust-storm", from: 6, hours: 2 })),
  );
  const dialog = page.getByRole("dialog");

  await press(page, "Buy");
  await dialog.getByLabel("Water", { exact: true }).fill("12");
  await dialog.getByLabel("Gas Mask").fill("1");
  await expect(dialog.getByRole("status")).toContainText("62 credits · 8 days of rations · 15 days of water");
  await dialog.getByRole("button", { name: "Buy" }).click();
  await expect(page.getByRole("banner")).toContainText("15 days of water");

  await openTool(page, "Correct");
  await press(page, "Place and date");
  await dialog.getByLabel("Where they are").fill("0709");
  await expect(dialog.getByLabel("Reason")).toBeInViewport();
  await dialog.getByLabel("Reason").fill("They had set out");
  await dialog.getByRole("button", { name: "Save" }).click();
  await (await weatherBox(page)).getByRole("button", { name: "Make for Lantern Ford" }).click();
  await expect(ordersPanel(page)).toContainText("To Lantern Ford");

  await press(page, "After a fight");
  await dialog.getByLabel("Wren: Damage").fill("60");
  await dialog.getByLabel("Wren: In one hit").check();
  await press(page, "Propose");
  await accept(page);
  await press(page, "Confirm the death");
  await press(page, "Decide who, if anyone");
  await press(page, "Will DC 12");
  await typeDie(page, /^Stress: A bonded ally dies \(Mara\)/, 1);
  await expect(member(page, "Mara")).toContainText("Stress 0 → 1");
  await accept(page);
  await expect(page.getByRole("button", { name: "Decide who" })).toBeHidden();
});

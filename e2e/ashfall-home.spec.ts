import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { accept, openAction, ordersPanel, proposalPanel, propose, test, typeDie, visit } from "./app";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const purse = (page: Page, name: string) =>
  page.getByRole("list", { name: "Credits and capital" }).getByRole("listitem").filter({ hasText: name });

async function looksRight(page: Page, name: string, status = "Saved") {
  await expect(page.getByTestId("status")).toHaveText(status);
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

async function travelTo(page: Page, place: string) {
  await visit(page, "Play");
  await button(page, "By name").click();
  await page.getByRole("dialog").getByLabel("Destination").fill(place);
  await button(page, "Save").click();
  await expect(ordersPanel(page).getByText(`To ${place}`)).toBeVisible();
  for (let turn = 0; turn < 6; turn++) {
    if (await ordersPanel(page).getByText(`At ${place}`).isVisible()) return;
    await propose(page);
    await accept(page);
  }
  throw new Error(`They never reached ${place}`);
}

async function planTask(
  page: Page,
  who: string,
  day: number,
  activity: string,
  fill?: () => Promise<unknown>,
) {
  await button(page, `Plan day ${day} for ${who}`).click();
  await button(page, activity).click();
  await fill?.();
  await button(page, /^Done/).click();
}

test("from a settlement to a ruin and home again, to found a base, build, craft and meet an event", async ({
  app,
  page,
}) => {
  test.setTimeout(120_000);
  page.setDefaultTimeout(10_000);
  const spots = [
    { dangers: [{ hazard: "collapse" }] },
    { dangers: [{ hazard: "flood", variant: "shallow" }] },
  ];
  const ruin = { name: "Pump House", depth: 5, sections: [{ spots }] };
  const { file } = await app.openExample(page, "ashfall", (file) => {
    const give = (name: string, input: object) => app.json("do", file, name, JSON.stringify(input));
    give("key-features", { hexes: ["0610"], features: { site: "vault", ruin } });
    give("set-weather", { weather: "clear", held: true });
  });

  await travelTo(page, "0610");
  await visit(page, "Delve");
  await button(page, /^Enter the ruin/).click();
  await accept(page);
  await button(page, /^On to /).click();
  await accept(page);
  // Teke has Athletics +5 against DC 15, so needs a 10.
  await expect(button(page, /^Shore it up/)).toContainText(/Teke \+5.*55%/);
  await looksRight(page, "delve");
  await button(page, /^Shore it up/).click();
  await typeDie(page, /^Shore it up/, 10);
  await accept(page);
  await button(page, /^Drain it/).click();
  await typeDie(page, /^Drain it/, 20);
  await accept(page);
  await expect(page.getByRole("list", { name: "The ruin" })).toContainText("Cleared");
  await button(page, /^Scavenge/).click();
  await typeDie(page, /^Scavenge.*d20/, 20);
  await accept(page);
  await button(page, "Leave").click();
  await accept(page);
  await travelTo(page, "Lantern Ford");

  await visit(page, "Home");
  await expect(purse(page, "Salvage")).toHaveText(/^[2-8]Salvage/);
  await planTask(page, "Wren", 1, "Establish a Base", () =>
    page.getByLabel("Name", { exact: true }).fill("The Depot"),
  );
  await expect(page.getByRole("region", { name: "Wren" })).toContainText("short");
  await expect(button(page, /^Play the week/)).toBeDisabled();
  await button(page, "Award loot").click();
  for (const [kind, points] of Object.entries({ Salvage: "20", Influence: "5" }))
    await page.getByRole("dialog").getByLabel(kind).fill(points);
  await button(page, "Save").click();
  await planTask(page, "Teke", 1, "Establish a Base");
  await planTask(page, "Mara", 1, "Earn Capital", () => page.getByLabel("Days", { exact: true }).fill("3"));
  await planTask(page, "Mara", 4, "Work for Credits");
  await planTask(page, "Joss", 1, "Brew Stims");
  await planTask(page, "Joss", 1, "Gather Intelligence");
  await expect(page.getByRole("region", { name: "Teke" })).toContainText("Help establish");
  await looksRight(page, "grid", "1 unsaved draft");
  await button(page, /^Play the week/).click();
  await typeDie(page, /^The check \(Wren\)/, 15);
  await accept(page);

  await button(page, "Base").click();
  await button(page, /^Workshop/).click();
  await page.getByRole("group", { name: "Build it with" }).getByRole("button", { name: "Wren" }).click();
  await button(page, /^Done/).click();
  await button(page, "Skip").click();
  await button(page, /^Play the week/).click();
  await typeDie(page, /^The check \(Wren\)/, 15);
  await expect(page.getByTestId("results")).toContainText(/Build the Workshop.*Success/);
  await accept(page);
  await page.reload();
  await expect(page.getByTestId("results")).toContainText(/Build the Workshop.*Success/);
  await button(page, "Plan the next week").click();

  await planTask(page, "Wren", 1, "Craft Items", () =>
    page.getByLabel("Item", { exact: true }).selectOption("Crowbar"),
  );
  // INT +2, proficiency +2 and the Workshop's +2.
  await expect(page.getByRole("region", { name: "Wren" })).toContainText(/Technology \+6.*85% at DC 10/);
  await button(page, /^Play the week/).click();
  await typeDie(page, /^The check \(Wren\)/, 6);
  await typeDie(page, /^Event/, 1);
  await typeDie(page, /^What/, 3);
  await expect(proposalPanel(page)).toContainText("Refugee Arrival");
  await accept(page);

  await button(page, "Base").click();
  await expect(button(page, /^Workshop.*, built/)).toBeVisible();
  await expect(button(page, "Orders for Refugee")).toBeVisible();
  await looksRight(page, "base");
  await button(page, "Ledger").click();
  await expect(page.getByRole("row", { name: /Wren: Build the Workshop/ })).toContainText("−6");
  await expect(page.getByRole("row", { name: /Scavenge Pump House/ })).toBeVisible();
  await looksRight(page, "ledger");
  const wren = app.json("show", file).groups[0].members.find(({ name }) => name === "Wren");
  expect(wren.sheet.gear).toContainEqual({ item: "crowbar", count: 1 });
});

test("shopping from a pooled purse, handing over a broken rifle, and resuming a craft", async ({
  app,
  page,
}) => {
  const { file } = await app.openExample(page, "ashfall", (file) => {
    const give = (name: string, input: object) => app.json("do", file, name, JSON.stringify(input));
    const suit = { character: "Wren", item: "hazmat-suit", name: "Glass Walker", tier: 4 };
    give("award", { credits: 1600 });
    give("edit-character", { character: "Wren", sheet: { level: 6 } });
    give("edit-character", { character: "Teke", sheet: { gear: [{ item: "rifle", wear: 10 }, "rifle"] } });
    give("gain-formula", { ...suit, found: true });
    give("downtime", { freeDays: 1, tasks: [{ activity: "craft", ...suit }] });
  });
  const dialog = page.getByRole("dialog");
  const group = () => app.json("show", file).groups[0];
  const gearOf = (who: string) => group().members.find(({ name }) => name === who).sheet.gear;

  await button(page, "Buy").click();
  for (const ware of ["Heavy Armour", "Mule", "Cycle"]) await dialog.getByLabel(ware).fill("1");
  await expect(dialog.getByRole("status")).toContainText(/^720 credits of the .* between them/);
  await dialog.getByLabel("Who carries the gear").selectOption("Joss carries");
  await looksRight(page, "shop", "1 unsaved draft");
  await dialog.getByRole("button", { name: "Buy" }).click();
  await expect(dialog).toHaveCount(0);
  expect(gearOf("Joss")).toContainEqual({ item: "heavy-armour", count: 1, stowed: true });
  expect(gearOf("Mule")).toEqual([]);

  await button(page, "Put on gear").click();
  await dialog.getByLabel("Character").selectOption("Teke");
  await dialog.getByLabel("Item").selectOption("Heavy Armour (stowed) · Joss");
  await button(page, "Save").click();
  await expect(dialog).toHaveCount(0);
  await openAction(page, "Hand over gear");
  await dialog.getByLabel("From").selectOption("Teke");
  await dialog.getByLabel("Item").selectOption("Rifle (broken) · Teke");
  await dialog.getByLabel("To, unless it is dropped").selectOption("Wren");
  await button(page, "Save").click();
  await expect(dialog).toHaveCount(0);
  expect(gearOf("Wren")).toContainEqual({ item: "rifle", count: 1, wear: 10 });
  expect(gearOf("Teke")).toContainEqual({ item: "heavy-armour", count: 1 });

  await visit(page, "Home");
  const project = page.getByRole("region", { name: "Craft Glass Walker" });
  await expect(project).toContainText("1 of 3 days");
  await looksRight(page, "project");
  await project.getByRole("group", { name: "Resume with" }).getByRole("button", { name: "Wren" }).click();
  await expect(page.getByRole("region", { name: "Activity" })).toContainText("No cost");
  await button(page, /^Done/).click();
  await button(page, /^Play the week/).click();
  await typeDie(page, /^The check \(Wren\)/, 14);
  await accept(page);
  expect(gearOf("Wren")).toContainEqual({
    item: "hazmat-suit",
    count: 1,
    name: "Glass Walker",
    stowed: true,
  });
});

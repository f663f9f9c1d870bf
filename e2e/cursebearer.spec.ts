import { expect } from "@playwright/test";
import { accept, ordersPanel, proposalPanel, propose, test, typeDie, visit } from "./app";

const journey = (page) => page.getByRole("region", { name: "Journey" });
const party = (page) => page.getByRole("list", { name: "The party", exact: true });

test("with no map, a forced march brings Exhaustion, and rapids slow them to single Steps", async ({
  page,
  app,
}) => {
  await page.goto((await app.serve()).GM);
  await page.getByRole("button", { name: "New campaign" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("The far temple");
  await page.getByRole("button", { name: "Cursebearer", exact: true }).click();
  await page.getByRole("button", { name: "No map" }).click();
  await page.getByRole("button", { name: "Begin" }).click();
  const dialog = page.getByRole("dialog");
  const save = async () => {
    await dialog.getByRole("button", { name: "Save" }).click();
    await expect(dialog).toBeHidden();
  };

  await page.getByRole("button", { name: "Add a character" }).click();
  await dialog.getByRole("textbox", { name: "Name" }).fill("Oda");
  await save();
  await page.getByRole("button", { name: "Plan a journey" }).click();
  await dialog.getByRole("textbox", { name: "Destination" }).fill("the temple");
  await dialog.getByRole("combobox", { name: "Environment" }).selectOption("Forest");
  await dialog.getByRole("button", { name: "Add to Obstacles" }).click();
  await dialog.getByRole("textbox", { name: "Obstacle" }).fill("Rapids");
  await dialog.getByLabel("Met after").fill("2");
  await save();
  await expect(journey(page)).toContainText("4 Steps");

  await ordersPanel(page).getByRole("button", { name: "Forced March" }).click();
  await expect(
    ordersPanel(page).getByRole("button", { name: "Forced March toward the temple" }),
  ).toBeVisible();
  await propose(page);
  await typeDie(page, /^Navigate/, 15);
  await typeDie(page, /^Trouble Check/, 4);
  await typeDie(page, /^Forced March/, 4);
  await expect(proposalPanel(page)).toContainText("Afflicted with Exhaustion");
  await accept(page);
  await expect(party(page)).toContainText("Exhaustion");
  await expect(party(page)).toContainText("Burden 1");
  await expect(journey(page).getByText("Passed")).toHaveCount(2);

  await expect(ordersPanel(page)).toContainText("cannot take in an obstacle: Rapids");
  await expect(ordersPanel(page).getByRole("button", { name: "Obstacle: Rapids" })).toBeVisible();
  await page.getByRole("button", { name: "Add a leg" }).click();
  await dialog.getByRole("textbox", { name: "Destination" }).fill("Saint Orrow's Hush");
  await dialog.getByRole("combobox", { name: "Environment" }).selectOption("Tundra");
  await save();
  await journey(page).getByRole("button", { name: "Turn back" }).click();
  await expect(journey(page).getByRole("list", { name: "Steps to the start" })).toBeVisible();
});

test("on hexes, a scout steers the example's party round Trouble, and a healer ends a Frostbite", async ({
  page,
  app,
}) => {
  await app.openExample(page, "cursebearer");
  await propose(page);
  await accept(page);
  await propose(page);
  await typeDie(page, /^Scout/, 12);
  await typeDie(page, /^Trouble Check/, 1);
  await expect(proposalPanel(page)).toContainText("Seen in time");
  await accept(page);
  await expect(ordersPanel(page).getByRole("button", { name: "Dealt with" })).toBeHidden();

  await ordersPanel(page).getByRole("button", { name: "Survival Hazard" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Fenn" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Propose" }).click();
  await typeDie(page, /^Icy water/, 8);
  await accept(page);
  await expect(party(page)).toContainText("Frostbite");

  await ordersPanel(page)
    .getByRole("combobox", { name: "Oda's Survival Action" })
    .selectOption("Scavenge rations");
  await expect(party(page)).toContainText("Navigator · Scavenge");
  await propose(page);
  await typeDie(page, /^Treat/, 9);
  await accept(page);
  await expect(party(page)).not.toContainText("Frostbite");

  await ordersPanel(page)
    .getByRole("button", { name: /^Navigator: .*Why/ })
    .click();
  await expect(ordersPanel(page)).toContainText("Mastery in Wilds +1");
  await ordersPanel(page).getByRole("button", { name: "Raise or check" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Propose" }).click();
  await typeDie(page, /^Trouble Check/, 1);
  await accept(page);
  await ordersPanel(page).getByRole("button", { name: "Dealt with" }).click();
  await visit(page, "Party");
  await expect(page.getByRole("main")).toContainText("Healing supplies");
});

test("a march that is lit but not saved counts, for pursuers and for the failures that they can afford", async ({
  page,
  app,
}) => {
  await app.openExample(page, "cursebearer", (file) => {
    app.json("do", file, "add-leg", '{"to": "the mill", "steps": 3, "terrain": "forest"}');
    app.json("do", file, "add-pursuers", '{"name": "Witchfinders"}');
  });
  await expect(journey(page)).toContainText("They can afford 1 failure");
  await ordersPanel(page).getByRole("button", { name: "Forced March", exact: true }).click();
  await expect(journey(page)).toContainText("The next failure throws them off course");

  await ordersPanel(page).getByRole("button", { name: "Hidden March" }).click();
  await ordersPanel(page).getByRole("button", { name: "Search" }).click();
  await expect(proposalPanel(page)).toContainText("Witchfinders");
  await expect(proposalPanel(page)).toContainText(/Witchfinders: they (find|miss|lose)/);
});

test("Wait names a character at Death's Door, and the treatment, before any time passes", async ({
  page,
  app,
}) => {
  await app.openExample(page, "cursebearer", (file) => {
    app.json("do", file, "turn");
    app.json("do", file, "damage", '{"character": "Fenn", "amount": 99}');
  });
  await ordersPanel(page).getByRole("button", { name: "Wait" }).click();
  await page.getByRole("dialog").getByLabel("Hours").fill("48");
  await page.getByRole("dialog").getByRole("button", { name: "Propose" }).click();
  await expect(page.getByText(/Fenn may die of a failed Burden Test.*Ysolt can treat/)).toBeVisible();
});

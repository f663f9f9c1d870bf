import { expect, test } from "vitest";
import { DAY } from "../../base/clock";
import { scenesOf } from "../../kit/reading";
import { inTown } from "../../testing/ashfall";
import { atBase, resting } from "../../testing/ashfall-home";

function peopled(table) {
  table.play("add-faction", { name: "Tollmen", seat: "0305" });
  table.play("add-faction", { name: "Ash Dogs", seat: "2005", standing: -2 });
  table.play("add-faction", { name: "Salt Guild", seat: "3005", standing: 2 });
  for (const [text, truth] of [
    ["A lie", "false"],
    ["Half of it", "half"],
    ["The dam", "true"],
    ["The vault", "true"],
  ])
    table.play("add-rumour", { text, truth });
  return table;
}

const heard = ({ game }) =>
  Object.values(game.state.rumours).flatMap(({ text, heard }) => (heard ? text : []));
const named = (table, run, title) => table.game.state.factions[run.step(title).result.value].name;
const event = (face, more) => ({ event: [4], "which-event": [face], ...more });

test.each([
  [9, ["A lie"]],
  [10, ["Half of it"]],
  [15, ["The dam"]],
  [20, ["The dam", "The vault"]],
])("Gather Information: a total of %i hears %j", (face, rumours) => {
  const table = peopled(inTown());
  const order = { character: "Mara", activity: "gather-information" };
  table.play("activity", order, { "gather-information": [face], rumour: 1 });
  expect(heard(table)).toEqual(rumours);
});

test.each([
  [13, []],
  [14, ["Half of it"]],
])("Gather Intelligence on the road, at DC 14: %i hears %j", (face, rumours) => {
  const table = peopled(inTown());
  const order = { character: "Mara", activity: "gather-intelligence" };
  table.play("activity", order, { "gather-intelligence": [face], rumour: 1 });
  expect(heard(table)).toEqual(rumours);
});

test("Gather Intelligence in downtime hears first of its topic", () => {
  const run = peopled(resting()).week([{ activity: "intelligence", topic: "vault" }], {
    intelligence: [15],
    rumour: 1,
  });
  expect(scenesOf(run.steps).map(({ scene }) => scene)).toContainEqual(
    expect.objectContaining({ title: "Asking around", aloud: "The vault" }),
  );
});

test("Negotiate Passage names the faction whose seat is nearest", () => {
  const table = peopled(inTown({ mara: { skills: ["persuasion"] } }));
  const run = table.play(
    "activity",
    { character: "Mara", activity: "negotiate-passage" },
    { "negotiate-passage": [13] },
  );
  expect(named(table, run, "Whose land it is")).toBe("Tollmen");
});

test("Trade Favors and a Trader Caravan name the friendliest faction", () => {
  const town = peopled(resting());
  const task = { activity: "trade-favors", give: "salvage", get: "tech" };
  expect(named(town, town.week([task], { "trade-favors": [15], rumour: 1 }), "Traded with")).toBe(
    "Salt Guild",
  );
  const base = peopled(atBase());
  expect(named(base, base.week([], event(2, { wares: 1, ware: 1 })), "Whose caravan")).toBe("Salt Guild");
});

test("Faction Attention: a racket comes from the most hostile faction, whose envoy brings news", () => {
  const table = peopled(atBase());
  const run = table.week([], event(6, { envoy: [2], rumour: [1] }));
  expect(named(table, run, "Sent by")).toBe("Ash Dogs");
  expect(heard(table)).toEqual(["A lie"]);
  expect(JSON.stringify(run.told)).not.toContain("Ash Dogs");
});

test("Salvage Opportunity: the informant's tip is at least half true", () => {
  const table = peopled(atBase());
  table.week([], event(10, { rumour: [1] }));
  expect(heard(table)).toEqual(["Half of it"]);
});

test("Raider Scout: the raid is by whoever sent the scout", () => {
  const table = peopled(atBase());
  table.week([], event(1, { scout: 1, "scout-faction": "1" }));
  const run = table.play("raid-base", {}, { "raid-search": 20, "raid-watch": 1, "raid-attack": 1 });
  expect(named(table, run, "Whose raiders")).toBe("Tollmen");
});

test.each([
  ["stop", 3],
  ["finish", 7],
])("a dated event in a downtime week comes once, whether the GM has it %s or not", (answer, days) => {
  const table = resting();
  table.play("schedule", { title: "Fair", day: 4 });
  const { steps } = table.week([], { "downtime-interrupted": answer });
  expect(scenesOf(steps).filter(({ scene }) => scene.title === "Fair")).toHaveLength(1);
  expect(table.game.state.clock.now).toBe(days * DAY);
});

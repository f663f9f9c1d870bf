import { describe, expect, test } from "vitest";
import { DAY } from "../../base/clock";
import { scenesOf } from "../../kit/reading";
import { HERE, inTown, travelling, wasteland } from "../../testing/ashfall";
import { atBase, resting } from "../../testing/ashfall-home";
import { groundAt } from "../../world/map/atlas";
import { ashfall } from ".";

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

describe("Ruling (a faction's standing): dealings move it a step, and only so far", () => {
  const standing = ({ game }) => Object.values(game.state.factions).map((faction) => faction.standing);
  const NEGOTIATE = { character: "Mara", activity: "negotiate-passage" };

  test.each([
    [19, {}, 1],
    [2, {}, -1],
    [19, { standing: "Neutral" }, 0],
  ])("Negotiate Passage on a %d, with %j, leaves the nearest at %d", (face, ruling, after) => {
    const table = peopled(inTown({ mara: { skills: ["persuasion"] } }));
    const run = table.play("activity", NEGOTIATE, { "negotiate-passage": [face], ...ruling });
    expect(standing(table)).toEqual([after, -2, 2]);
    expect(JSON.stringify(run.told)).not.toMatch(/Tollmen|standing/i);
  });

  test("a standing order to negotiate, rolled for whatever they meet, moves nothing by itself", () => {
    const orders = { activities: { Mara: "negotiate-passage" } };
    const table = peopled(
      travelling({ mara: { skills: ["persuasion"] }, joss: { skills: ["survival"] }, orders }),
    );
    const run = table.play("turn", {}, { encounter: 20, "encounter-table": 1, "negotiate-passage": [19] });
    expect(run.step("Standing with Tollmen")).toBeDefined();
    expect(standing(table)).toEqual([0, -2, 2]);
  });

  test.each([
    ["1", "persuasion", 15, [1, -2, 2]],
    ["1", "persuasion", 14, [0, -2, 2]],
    ["1", "deception", 14, [-1, -2, 2]],
    ["3", "persuasion", 15, [0, -2, 2]],
  ])("Trade Favors with faction %s, by %s on a %d, leaves %j", (faction, skill, face, after) => {
    const table = peopled(resting());
    const given = { "trade-favors": [face], "favors-faction": faction, rumour: 1 };
    table.week([{ activity: "trade-favors", skill }], given);
    expect(standing(table)).toEqual(after);
  });

  test("only the first purchase from a caravan counts", () => {
    const table = peopled(atBase());
    table.week([], event(2, { wares: 1, ware: 1, "caravan-faction": "1" }));
    expect(standing(table)[0]).toBe(0);
    for (const _ of [1, 2]) table.play("buy", { character: "Mara", supplies: { water: 1 } });
    expect(standing(table)[0]).toBe(1);
  });

  test.each([
    ["a scout who is fought", event(1, { "scout-answer": "fight" }), -3],
    ["a racket that is paid", event(6, { envoy: [2], rumour: 1, "envoy-answer": "agree" }), -1],
    ["an envoy who has had no answer", event(6, { envoy: [2], rumour: 1 }), -2],
  ])("%s", (_, given, after) => {
    const table = peopled(atBase());
    table.week([], given);
    expect(standing(table)[1]).toBe(after);
  });

  test("a raid can mean war", () => {
    const table = peopled(atBase());
    table.play("raid-base", {}, { raid: "table" });
    expect(standing(table)).toEqual([0, -3, 2]);
  });
});

describe("A site's own rumours", () => {
  const ASK = { character: "Mara", activity: "gather-information" };
  const keyed = (rumours, site = { haven: true }) =>
    wasteland({
      map: { sites: { [HERE]: { name: "Town", haven: true }, "0305": { name: "Mill", rumours, ...site } } },
    });
  const hear = (table) => table.play("hear-rumour", {}, { rumour: 1 });

  test("each is heard once, and joins the gazetteer", () => {
    const table = keyed("1. The wheel turns at night\n\n- The miller is rich");
    for (const _ of [1, 2]) hear(table);
    expect(table.attempt("hear-rumour").refused).toMatch(/no rumour/);
    expect(heard(table)).toEqual(["The wheel turns at night", "The miller is rich"]);
  });

  test.each([
    ["The miller is rich (F)", "false", ""],
    ["False: The miller is rich", "false", ""],
    ["The miller is rich [half true: in flour]", "half", "in flour"],
    ["The miller is rich (true) See room 4", "true", "See room 4"],
  ])("the verdict in %j is for the GM alone", (line, truth, secret) => {
    const table = keyed(line);
    const { told } = hear(table);
    expect(table.game.state.rumours[1]).toMatchObject({ text: "The miller is rich", truth, secret });
    expect(JSON.stringify(told)).toContain("rumour: The miller is rich.");
  });

  test("a good Gather Information passes over the false", () => {
    const table = keyed("A lie (false)\nThe dam");
    table.play("activity", ASK, { "gather-information": [15], rumour: 1 });
    expect(heard(table)).toEqual(["The dam"]);
  });

  test.each([
    [false, true],
    [true, false],
  ])("if the site is hidden (%s), its lead is on the map: %s", (hidden, marked) => {
    const table = keyed("The wheel turns", { hidden });
    hear(table);
    expect(table.game.state.rumours[1].hex !== null).toBe(marked);
  });
});

test("the example has dated events, and its caravan keeps to the highway", () => {
  const { atlas, gazetteer } = ashfall.example();
  expect(Object.keys(gazetteer.events).length).toBeGreaterThan(0);
  expect(gazetteer.bands[1].route.filter((hex) => groundAt(atlas, hex).road === 0)).toEqual([]);
});

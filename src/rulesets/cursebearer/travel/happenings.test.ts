import { describe, expect, test } from "vitest";
import { fitsIn } from "../../../base/prompts";
import { gateOf } from "../../../kit/reading";
import { adventurer, campIn, faceOf, gather, setOut } from "../../../testing/cursebearer";
import { expectFreshPrompts } from "../../../testing/fresh-prompts";
import { cursebearer } from "..";
import { titleOf } from "./effects";

const rules = cursebearer.schemas.rules.parse({});
const pair = { characters: [adventurer("Oda"), adventurer("Fenn")] };
const CAMPED = { terrain: "heath", camped: true };
const event = (title, more = {}, where = CAMPED) => ({
  trouble: [6],
  "which-event": faceOf("events", title, where),
  ...more,
});
const trouble = (title, more = {}, where = CAMPED, table = "trouble") => ({
  trouble: [1],
  "which-trouble": faceOf(table, title, where),
  ...more,
});
const ON_THE_ROAD = { terrain: "heath" };
const titles = ({ steps }) =>
  steps.flatMap(({ events }) => events.flatMap(({ scene }) => scene?.title ?? []));

test("Events: a cache adds its rations before the day's meal, unless the Bearer waives it", () => {
  const [taken, waived] = [campIn("heath"), campIn("heath")];
  taken.play("turn", {}, event("A cairn", { windfall: [3] }));
  waived.play("turn", {}, event("A cairn", { "effect/events/1": "nobody" }));
  expect([taken, waived].map((table) => table.group().supplies.rations)).toEqual([20 + 3 - 1, 20 - 1]);
});

test("Events: one that a scout steers them round does nothing", () => {
  const table = campIn("heath", { characters: [adventurer("Oda", { action: "scout" })] });
  table.play("turn", {}, event("A cairn", { scout: [12], interact: "avoid" }));
  expect(table.group().supplies.rations).toBe(19);
});

test("Events: the Bearer's own words replace the row, and its effect with it", () => {
  const table = campIn("heath");
  table.overriding({ Events: "An empty cairn." }, "turn", {}, { trouble: 6, "which-event": 1, windfall: 3 });
  expect(table.group().supplies.rations).toBe(19);
});

test("Skip, on a Trouble's card, overrules the Trouble Check and not just the effect", () => {
  const { steps } = campIn("heath").play("turn", {}, trouble("Rain"));
  expect(gateOf({ steps }).step.title).toBe("Trouble Check");
});

test("Events: a Trouble Check that takes no time brings none, however often it is called", () => {
  const table = campIn("heath");
  for (let call = 0; call < 3; call++)
    expect(titles(table.play("trouble-check", {}, { trouble: [6] }))).toEqual([]);
  expect(table.group().supplies).toEqual({ rations: 20 });
});

test("Survival: a cave that they find keeps the cold at bay for that night only", () => {
  const table = campIn("tundra");
  expect(table.play("turn", {}, event("A dry cave")).step("Cold")).toBeUndefined();
  expect(table.play("turn", {}, { cold: [15] }).step("Cold").throw.notation).toBe("1d20");
});

test("Survival: a cave that they find at a morning's Rest is no camp for them a day's march on", () => {
  const table = setOut({ terrain: "tundra", guide: "road" });
  table.play("rest", {}, event("A dry cave"));
  expect(table.play("turn", {}, { cold: [15] }).step("Cold").throw.notation).toBe("1d20");
});

test.each([
  ["an Event gives Advantage", event("A high place", {}, ON_THE_ROAD), "2d20kh1"],
  ["a Trouble gives Disadvantage", trouble("Waymarks", {}, ON_THE_ROAD), "2d20kl1"],
])("%s on the next navigation Test alone", (_, dice, notation) => {
  const table = setOut({ terrain: "heath", steps: 5 }, {}, { navigate: 12 });
  table.play("turn", {}, dice);
  const next = () => table.play("turn").step("Navigate").throw.notation;
  expect([next(), next()]).toEqual([notation, "1d20"]);
});

test("Events: a bonesetter ends one Affliction of whoever the Bearer picks", () => {
  const sick = { afflictions: ["frostbite", "sunstroke"] };
  const table = campIn("heath", { characters: [adventurer("Oda", sick), adventurer("Fenn", sick)] });
  table.play("turn", {}, event("A bonesetter", { "effect/events/3": "only-2" }));
  expect(["Oda", "Fenn"].map((name) => table.character(name).sheet.afflictions.length)).toEqual([2, 1]);
});

test("Events: those whom they meet on the road tell them a rumour", () => {
  const table = campIn("heath");
  table.play("add-rumour", { text: "The abbot has not aged" });
  table.play("turn", {}, event("Charcoal burners", { rumour: [1] }));
  expect(table.game.state.rumours[1].heard).toBe(true);
});

test("Trouble: a hazard that the players can avoid is Tested only by those whom the Bearer names", () => {
  const { steps } = campIn("heath", pair).play("turn", {}, trouble("Rain"));
  expect(steps.filter(({ who }) => who)).toEqual([]);
  const table = campIn("heath", pair);
  table.play("turn", {}, trouble("Rain", { "effect/trouble/2": "only-2", cold: [9] }));
  expect(["Oda", "Fenn"].map((name) => table.character(name).sheet.afflictions)).toEqual([[], ["frostbite"]]);
});

test("Trouble: damp turns a day's rations into spoiled food", () => {
  const table = campIn("heath", pair);
  table.play("turn", {}, trouble("A sour smell", { "effect/trouble/3": "all" }));
  expect(table.group().supplies).toEqual({ rations: 20 - 2 - 2, "spoiled-food": 2 });
});

test("Trouble: a mantrap hurts the one whom a die picks", () => {
  const table = setOut({ guide: "road" }, pair);
  table.play("turn", {}, trouble("A mantrap", { whom: [2], hurt: [4] }, ON_THE_ROAD));
  expect(["Oda", "Fenn"].map((name) => table.character(name).sheet.damage)).toEqual([0, 4]);
});

test("Trouble: wolves that are not dealt with become pursuers", () => {
  const table = campIn("heath");
  table.play("turn", {}, trouble("Grey shapes", { "effect/trouble/1": "all" }));
  expect(table.group().tally.pursuers).toEqual([{ name: "Wolves", bonus: 4 }]);
});

test("Trouble: nobody pays more coins than they have, or loses more supplies than there are", () => {
  const marsh = { terrain: "marsh", camped: true };
  const opening = {
    characters: [adventurer("Oda", { coins: 2 })],
    supplies: { rations: 9, "healing-supplies": 1 },
  };
  const [fined, mouldy] = [1, 2].map(() => campIn("marsh", opening, { "foul-air": 15 }));
  fined.play("turn", {}, trouble("In the reeds", { "effect/trouble-mire/4": "all" }, marsh, "trouble-mire"));
  mouldy.play("turn", {}, trouble("Mould", { loss: [4] }, marsh, "trouble-mire"));
  expect(fined.character("Oda").sheet.coins).toBe(0);
  expect(mouldy.group().supplies["healing-supplies"] ?? 0).toBe(0);
});

test("Trouble: what a row adds to the rating wears off by 1 a day, and does not follow them into a settlement", () => {
  const table = campIn("heath");
  table.play("turn", {}, trouble("Rooks"));
  const rating = () => table.play("turn").step("Trouble Check").figures[0].value;
  expect([rating(), rating(), rating()]).toEqual([1 + 2, 1 + 1, 1]);
  const inn = gather({ place: { name: "Inn", terrain: "heath", haven: true }, tally: { stirred: 2 } });
  expect(inn.play("turn").step("Trouble Check")).toBeUndefined();
});

describe("Trouble in a settlement", () => {
  const inn = () => gather({ place: { name: "Inn", terrain: "forest", haven: true }, tally: { alarm: 1 } });

  test("is that of the streets, and not of the forest outside", () => {
    expect(titles(inn().play("turn", {}, { trouble: [1], downtime: [15] }))).toEqual(["A thief"]);
  });

  test.each([
    [15, 0],
    [5, 1],
  ])("is dealt with if they overcome it in Downtime: a roll of %d leaves %d", (face, left) => {
    const table = inn();
    table.play("turn", {}, { trouble: [1], downtime: [face] });
    expect(table.group().tally.troubles).toHaveLength(left);
  });
});

test("Trouble: an hour's walk has nothing that needs a camp, and a morning's Rest nothing that needs the dark", () => {
  const offered = (table, command) => {
    const { steps } = table.play(command, {}, { trouble: [1], navigate: 15 });
    return steps.find((step) => step.title === "Trouble in the wilds" && step.throw).throw.notation;
  };
  const fitting = (where) => `1d${rules.tables.trouble.rows.filter((row) => fitsIn(row, where)).length}`;
  expect(offered(setOut({ near: true }), "turn")).toBe(fitting({ terrain: "heath", camped: false }));
  expect(offered(campIn("heath"), "rest")).toBe(fitting({ ...CAMPED, night: false }));
});

test.each([
  ["loses a day's rations", 1, { rations: 20 - 2 - 2, rating: 1 }],
  ["raises the Trouble rating", 3, { rations: 20 - 2, rating: 2 }],
])("Doomed Effort: its Setback %s", (_, row, after) => {
  const table = setOut({ terrain: "heath", steps: 6 }, pair);
  const { figures } = table.play("turn", {}, { navigate: [1], setback: [row] }).step("Trouble Check");
  expect({ rations: table.group().supplies.rations, rating: figures[0].value }).toEqual(after);
});

test("Setbacks: one that falls on one of them falls on whoever made the Test", () => {
  const table = campIn("heath", { characters: [adventurer("Oda"), adventurer("Fenn", { action: "scout" })] });
  const { steps } = table.play(
    "turn",
    {},
    { scout: [1], setback: faceOf("setbacks", "A nest", CAMPED), hurt: [3] },
  );
  expect(steps.filter(({ title }) => title === "HP lost").map(({ who }) => who)).toEqual(["Fenn"]);
});

test("Setbacks: waiving one row's effect does not waive that of a row rolled in its place", () => {
  const table = setOut({ terrain: "heath", steps: 6 }, pair);
  const { key } = table.attempt("turn", {}, { navigate: 1, setback: 1 }).step("A day's rations lost");
  const answers = { [key]: { about: "", ruling: { value: "nobody", label: "No" } } };
  const fresh = setOut({ terrain: "heath", steps: 6 }, pair);
  const run = fresh.attempt("turn", {}, { navigate: 1, setback: 3 }, undefined, answers);
  expect(run.step("Trouble Check").figures[0].value).toBe(2);
});

describe("the tables", () => {
  const rowsOf = (wanted) =>
    Object.entries(rules.tables).flatMap(([id, { rows }]) => (wanted.test(id) ? rows : []));
  const outcomes = Object.values(rules.obstacles).flatMap(({ bettered, failed }) => [bettered, failed]);
  const land = Object.keys(rules.terrains).filter((id) => !rules.terrains[id].impassable);

  test("every row has words to read and does something, and no Trouble or Setback gives anything", () => {
    const idle = ({ effect }) => titleOf({ rules }, effect) === "" && !effect.rumour;
    expect([...rowsOf(/./), ...outcomes].filter(idle)).toEqual([]);
    expect(rowsOf(/./).filter(({ scene }) => !scene.aloud)).toEqual([]);
    const gives = ({ effect }) => effect.finds || effect.coins > 0 || effect.burden < 0 || effect.cures;
    expect(rowsOf(/trouble|setbacks/).filter(gives)).toEqual([]);
  });

  test("every hazard, supply and environment that a row names exists", () => {
    const effects = [...rowsOf(/./), ...outcomes].map(({ effect }) => effect);
    const missing = (table, ids) => ids.flat().filter((id) => id !== undefined && !(id in table));
    expect(
      missing(
        rules.hazards,
        effects.map(({ hazard }) => hazard),
      ),
    ).toEqual([]);
    expect(
      missing(
        rules.supplies,
        effects.map(({ finds, loses }) => [finds, loses]),
      ),
    ).toEqual([]);
    expect(
      missing(
        rules.terrains,
        rowsOf(/./).map(({ fits }) => fits?.terrains),
      ),
    ).toEqual([]);
  });

  test.each(land)(
    "%s has more of each kind than twenty days are likely to need, walking or camped",
    (terrain) => {
      const { troubleTable, trouble: rating } = rules.terrains[terrain];
      // Three standard deviations above the mean of twenty checks.
      const needed = (chance) => Math.min(20 * chance + 3 * Math.sqrt(20 * chance * (1 - chance)), 20);
      for (const camped of [undefined, true]) {
        const fitting = (...ids) =>
          ids.flatMap((id) => rules.tables[id].rows).filter((row) => fitsIn(row, { terrain, camped })).length;
        expect(fitting(troubleTable, "trouble-anywhere")).toBeGreaterThanOrEqual(needed(rating / 6));
        expect(fitting("events")).toBeGreaterThanOrEqual(needed(1 / 6));
        expect(fitting("landmarks")).toBeGreaterThanOrEqual(20);
      }
    },
  );

  test.each(land.filter((id) => rules.terrains[id].trouble > 0))(
    "twenty days of travel through %s bring no Trouble, Event or Setback twice",
    (terrain) => {
      const hardy = { level: 10, prowess: { awareness: 10 }, defenses: { vigor: 10, will: 10 } };
      expectFreshPrompts(cursebearer, {
        terrain,
        opening: { characters: [adventurer("Oda", hardy)], supplies: { rations: 60 } },
        rules: { subsystems: { ...rules.subsystems, survival: false, load: false } },
        doing: () => ({}),
      });
    },
  );
});

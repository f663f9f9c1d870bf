import { expect, test } from "vitest";
import { adventurer, campIn, setOut } from "../../../testing/cursebearer";

const pair = { characters: [adventurer("Oda"), adventurer("Fenn")] };
const event = (row, more = {}) => ({ trouble: [6], "which-event": [row], ...more });

test("Events: a cache adds its rations before the day's meal, unless the Bearer waives it", () => {
  const table = campIn("heath");
  table.play("turn", {}, event(1, { windfall: [3] }));
  expect(table.group().supplies.rations).toBe(20 + 3 - 1);
  table.play("turn", {}, event(1, { "effect/events/1": "none" }));
  expect(table.group().supplies.rations).toBe(21);
});

test("Events: one that a scout steers them round does nothing", () => {
  const table = campIn("heath", { characters: [adventurer("Oda", { action: "scout" })] });
  table.play("turn", {}, event(1, { scout: [12], interact: "avoid" }));
  expect(table.group().supplies.rations).toBe(19);
});

test("Events: the Bearer's own words replace the row, and its effect with it", () => {
  const table = campIn("heath");
  table.overriding({ Events: "An empty cairn." }, "turn", {}, { trouble: 6, "which-event": 1, windfall: 3 });
  expect(table.group().supplies.rations).toBe(19);
});

test("Survival: a cave that they find keeps the cold at bay for that night only", () => {
  const table = campIn("tundra");
  expect(table.play("turn", {}, event(2)).step("Cold")).toBeUndefined();
  expect(table.play("turn", {}, { cold: [15] }).step("Cold").throw.notation).toBe("1d20");
});

test("Events: a high place gives Advantage on the next navigation Test", () => {
  const table = setOut({ terrain: "heath" }, {}, { navigate: 12 });
  table.play("turn", {}, event(4));
  expect(table.play("turn").step("Navigate").throw.notation).toBe("2d20kh1");
});

test("Trouble: a hazard that the players can avoid is Tested only by those whom the Bearer names", () => {
  const troubled = () => campIn("heath", pair, { trouble: 1, "which-trouble": 2 });
  const { steps } = troubled().play("turn");
  expect(steps.filter(({ who }) => who)).toEqual([]);
  const table = troubled();
  table.play("turn", {}, { "effect/trouble/2": "only-2", cold: [9] });
  expect(["Oda", "Fenn"].map((name) => table.character(name).sheet.afflictions)).toEqual([[], ["frostbite"]]);
});

test("Trouble: damp turns a day's rations into spoiled food", () => {
  const table = campIn("heath", pair);
  table.play("turn", {}, { trouble: [1], "which-trouble": [3], "effect/trouble/3": "all" });
  expect(table.group().supplies).toEqual({ rations: 20 - 2 - 2, "spoiled-food": 2 });
});

test.each([
  ["loses a day's rations", 1, { supplies: { rations: 20 - 2 - 2 }, tally: { alarm: 0 } }],
  ["raises the Trouble rating", 3, { supplies: { rations: 20 - 2 }, tally: { alarm: 1 } }],
])("Doomed Effort: its Setback %s", (_, row, after) => {
  const table = setOut({ terrain: "heath", steps: 6 }, pair);
  table.play("turn", {}, { navigate: [1], setback: [row] });
  expect(table.group()).toMatchObject(after);
});

test("Setbacks: waiving one row's effect does not waive that of a row rolled in its place", () => {
  const table = setOut({ terrain: "heath", steps: 6 }, pair);
  const { key } = table.attempt("turn", {}, { navigate: 1, setback: 1 }).step("A day's rations lost");
  const answers = { [key]: { about: "", ruling: { value: "none", label: "No" } } };
  const fresh = setOut({ terrain: "heath", steps: 6 }, pair);
  fresh.attempt("turn", {}, { navigate: 1, setback: 3 }, undefined, answers);
  expect(fresh.group().tally.alarm).toBe(1);
});

test("Events: those whom they meet on the road tell them a rumour", () => {
  const table = campIn("heath");
  table.play("add-rumour", { text: "The abbot has not aged" });
  table.play("turn", {}, event(11, { rumour: [1] }));
  expect(table.game.state.rumours[1].heard).toBe(true);
});

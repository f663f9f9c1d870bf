import { expect, test } from "vitest";
import { ADVANTAGE, DISADVANTAGE, dcOf, travelling, wasteland } from "../../../testing/ashfall";

const MARA = { character: "Mara" };
const scarred = (...traumas) => wasteland({ mara: { mind: { traumas } } });

test.each([
  ["cold", "persuasion", "warmth", DISADVANTAGE],
  ["cold", "will", "fear", ADVANTAGE],
  ["cold", "will", "manipulation", ADVANTAGE],
  ["haunted", "perception", "known-threat", ADVANTAGE],
  ["suspicious", "insight", "trust", DISADVANTAGE],
  ["suspicious", "deception", "lies", ADVANTAGE],
  ["driven", "investigation", "obsession", ADVANTAGE],
])("the %s roll %s about %s on %s", (trauma, ability, about, dice) => {
  expect(scarred(trauma).diceFor(ability, { about })).toBe(dice);
  expect(scarred(trauma).diceFor(ability)).toBe("1d20");
});

test("the Reckless make Will DC 8, or open a fight with an attack", () => {
  const save = (face) => scarred("reckless").play("trauma-urge", MARA, { urge: [face] }).steps[0];
  expect(dcOf(save(8))).toBe(8);
  expect(save(8).text).toEqual([]);
  expect(save(7).text.join()).toMatch(/attack/);
});

test("the Driven chase their obsession once a game night", () => {
  const table = scarred("reckless", "driven");
  const order = { ...MARA, trauma: "Driven" };
  table.play("trauma-urge", order);
  expect(table.attempt("trauma-urge", order)).toMatchObject({ overrulable: true });
  table.play("new-game-night");
  expect(table.play("trauma-urge", order).step("Driven").text.join()).toMatch(/obsession/);
});

test("the Disconnected cannot be Charmed", () => {
  const table = scarred("disconnected");
  table.play("add-condition", { ...MARA, condition: "charmed" });
  expect(table.conditions()).toEqual([]);
});

test("an encounter reminds the GM of the Haunted and the Reckless", () => {
  const table = travelling({ mara: { mind: { traumas: ["haunted", "reckless"] } } });
  const { text } = table.play("turn", {}, { encounter: [18], "encounter-table": 2 }).step("Encounter");
  expect(text.join()).toMatch(/Haunted: passive Perception −5.*Reckless: Will DC 8/);
});

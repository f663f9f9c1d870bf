import { expect, test } from "vitest";
import {
  add,
  advantage,
  atMost,
  automaticFailure,
  disadvantage,
  explain,
  multiply,
  namedText,
  reasonsText,
  set,
  stated,
  strongestOf,
  suppressed,
} from "./modifiers";

test("modifiers apply in the order given", () => {
  expect(explain("Speed", [set("Base", 30), multiply("Slow", 0.5), add("Tired", -5)]).value).toBe(10);
  expect(
    explain("Speed", [set("Base", 30), add("Tired", -5), multiply("Slow", 0.5), atMost("Lame", 12)]).value,
  ).toBe(12);
});

test("a modifier that loses stays in the list, with the reason", () => {
  const chance = explain("Chance", [
    set("Base", 4),
    strongestOf("way", add("Trail", -1)),
    strongestOf("way", add("Road", -3)),
    suppressed(add("Map", -1), "too dark to read"),
  ]);
  expect(chance.value).toBe(1);
  expect(chance.lines.map((line) => line.suppressed)).toEqual([
    undefined,
    "does not stack with Road",
    undefined,
    "too dark to read",
  ]);
  expect(reasonsText(chance)).toBe("Chance 1 (Base 4, Road −3)");
});

test("advantage and disadvantage cancel outright, or one for one", () => {
  const lines = [advantage("A"), advantage("B"), advantage("C"), disadvantage("D")];
  expect(explain("Bonus", lines).edge).toBe(0);
  expect(explain("Bonus", lines.slice(0, 3)).edge).toBe(1);
  expect(explain("Bonus", lines, { edges: "stack" }).edge).toBe(2);
});

test("an automatic failure holds whatever else applies", () => {
  expect(explain("Bonus", [automaticFailure("Stunned"), add("Skill", 9)]).fails).toBe(true);
});

test("rounding down is not fooled by binary fractions", () => {
  expect(explain("HP", [set("Base", 100), multiply("Ill", 0.57)], { round: "down" }).value).toBe(57);
});

test.each([
  ["Chance in 6", 2, "Chance 2 in 6"],
  ["Chance in 6", -1, "No chance"],
  ["Spoil on up to", 10, "Spoil on 10 or less"],
  ["Miles a day", 9.375, "Miles a day 9½"],
  ["DC", 12, "DC 12"],
])("%s at %d is said as %s", (label, value, said) => {
  expect(namedText(stated(label, "A rule", value))).toBe(said);
});

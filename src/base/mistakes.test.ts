import { expect, test } from "vitest";
import { z } from "zod";
import { choiceField, diceField, nameField, suppliesField, wholeField } from "./fields";
import { readInput } from "./schemas";

const hurt = z.object({ name: z.string().optional(), hp: wholeField("Damage taken", 0) });
const form = z.strictObject({
  into: nameField("Joins"),
  pace: choiceField("Pace", { slow: "Cautious", fast: "Fast" }).optional(),
  hurt: z.array(hurt).max(2).default([]).meta({ title: "Casualties" }),
  loot: suppliesField().optional(),
  dice: diceField("Dice").optional(),
});

test.each([
  [{ into: undefined }, '"Joins" is needed.'],
  [{ into: " " }, '"Joins" cannot be empty.'],
  [{ into: "a".repeat(81) }, '"Joins" cannot be longer than 80 letters.'],
  [{ hurt: [{ hp: 1.5 }] }, '"Casualties › Row 1 › Damage taken" must be a whole number.'],
  [{ hurt: [{ name: "Tam", hp: 1e4 }] }, '"Casualties › Tam › Damage taken" cannot be more than 9,999.'],
  [{ hurt: [{}, {}, {}] }, '"Casualties" cannot have more than 2 entries.'],
  [{ loot: { "tainted-water": -1 } }, '"Supplies › Tainted water" must be at least 0.'],
  [{ pace: "brisk" }, '"Pace" cannot be "brisk", only slow or fast.'],
  [{ speed: 3 }, 'What was given has no place for "speed".'],
  [{ into: 3, pace: "" }, '"Joins" must be text. "Pace" is needed.'],
])("a mistake is told in the form's own words: %j", (wrong, told) => {
  expect(readInput(form, { into: "Scouts", ...wrong }).refused).toBe(told);
});

test("a program is also given the keys of the fields", () => {
  expect(readInput(form, { hurt: [{ hp: -1 }] }).fields).toEqual(["into", "hurt.0.hp"]);
});

import { expect, test } from "vitest";
import { campIn } from "../../../testing/cursebearer";
import { gist, weightOf } from "./gist";

test("an entry is summed up by the Trouble that came, not by the check for it", () => {
  const run = campIn("heath").play("turn", {}, { trouble: [1] });
  expect(gist(run)).toMatch(/^Wolves keep pace[^·]*$/);
});

test("a quiet entry is summed up by what players were told, unless that is its title", () => {
  const run = campIn("heath").play("turn");
  expect(gist(run)).toBe("The party camped for a day");
  expect(gist({ ...run, title: "The party camped for a day" })).toBe("");
});

test("a correction is summed up by its reason and what it changed", () => {
  const run = campIn("heath").play("correct-group", { supplies: { rations: 5 }, reason: "Miscounted" });
  expect(gist({ ...run, kind: "edit" })).toMatch(/^Miscounted · .*20 → 5/);
});

test("Trouble weighs more than a quiet turn, and that more than a correction", () => {
  const weigh = (kind, name, ...given) =>
    weightOf({ ...campIn("heath").play(name, ...given), kind, command: { name } });
  expect([
    weigh("play", "turn", {}, { trouble: [1] }),
    weigh("play", "turn"),
    weigh("edit", "correct-group", { supplies: { rations: 5 }, reason: "Miscounted" }),
  ]).toEqual(["scene", "turn", "minor"]);
});

import { expect, test } from "vitest";
import { presetOf } from "../../../testing/custom";
import { jobSentence, needSentence, trackSentence } from "./party";
import { daySentence, eventsSentence } from "./time";
import { movementSentence, navigationSentence, pushSentence } from "./travel";

const rulesOf = (preset, rules = {}) => presetOf(preset).schemas.rules.parse(rules);

test.each([
  ["above", "on 1 in plains; on 1 or 2 in forest"],
  ["at-least", "on 1 in forest; never in plains"],
  ["at-most", "on 2 to 6 in plains; on 3 to 6 in forest"],
])("navigation names the faces that fail, on a roll that passes %s", (passes, odds) => {
  const roll = { dice: "1d6", passes, against: "navigation" };
  const rules = rulesOf("bare", { navigation: { on: true, exempt: ["road"], roll } });
  const { plains, forest } = rules.terrains;
  expect(navigationSentence({ ...rules, terrains: { plains, forest } })).toBe(
    `Each watch off a road, roll 1d6. They are lost ${odds}. A lost group enters a random hex.`,
  );
});

test("a cost gives its free days, its first time, its save and how that rises", () => {
  const [srd, wwn] = [rulesOf("srd-5-2"), rulesOf("worlds-without-number")];
  expect(needSentence(srd, srd.needs.food)).toContain("costs nothing for 4 days, and then Exhaustion +1.");
  expect(needSentence(wwn, wwn.needs.water)).toContain("+2 the first day, and then System Strain +3.");
  expect(pushSentence(srd)).toContain("1d20 + Constitution save for 11 or more, 1 harder each time.");
});

test("thirds are said as thirds", () => {
  expect(movementSentence(rulesOf("basic-fantasy"))).toMatch(
    /×⅔ for desert, forest and hills.*A road is ×1⅓/,
  );
});

test("a procedure that is half typed still reads", () => {
  const rules = rulesOf("worlds-without-number");
  Object.assign(rules.day, { turnName: "", turns: 0 });
  rules.events.dice = "1d";
  Object.assign(rules.navigation, { on: true, roll: { ...rules.navigation.roll, dice: "" } });
  rules.numbers = {};
  const said = [
    ...[daySentence, eventsSentence, navigationSentence].map((sentence) => sentence(rules)),
    jobSentence(rules, rules.jobs.forage),
    trackSentence(rules, rules.tracks.strain),
  ];
  expect(said[0]).toMatch(/^A day has 0 turns\./);
  expect(said.join(" ")).not.toMatch(/undefined|NaN|false/);
});

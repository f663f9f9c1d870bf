import { expect, test } from "vitest";
import { planCampaign } from "../app/planning/planning";
import { readTrip } from "../formats/trip";
import { RULE_SETS } from "../rulesets";
import { stroll, strollCampaign } from "../testing/stroll";
import { answerTo } from "./query";

test("the app does not list the smallest rule set", () => {
  expect(RULE_SETS).not.toContain(stroll);
});

test("a game with no planner says so, to a campaign and to a trip file", async () => {
  const refusal = { refused: "Stroll has no planner, so Wayworn cannot give the odds of a trip in it." };
  expect(await planCampaign(strollCampaign().game, { view: "gm" })).toEqual(refusal);
  expect(readTrip("ruleset: stroll", [stroll])).toEqual(refusal);
});

test("a query that a game does not have is refused", () => {
  const { game } = strollCampaign();
  expect(answerTo(game, game.state.groups[1], { about: "toString" }).refused).toMatch(/has no query/);
});

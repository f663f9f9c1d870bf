import { expect, test } from "vitest";
import { createCampaign } from "../app/campaign-files/campaigns";
import { planCampaign } from "../app/planning/planning";
import { dayOf } from "../base/clock";
import { certain } from "../base/result";
import { commandsOf } from "../campaign/commands";
import { gameOf } from "../campaign/engine/game";
import { withChanges } from "../campaign/engine/records";
import { runCommand } from "../campaign/engine/run";
import { RULE_SETS } from "../rulesets";
import { isUnderway } from "../world/journey/journey";
import { partyOf } from "./scenario";

const CAMPAIGNS = 40;
const TRIALS = 400;
const MAX_DAYS = 8;
/** Honest figures differ by this many standard errors about one time in a thousand. */
const TOLERANCE = 3.3;

/** Plays a campaign's orders as the table does: by the `turn` command, with the campaign's own dice. */
function played(start, seed: string) {
  const turn = commandsOf(start.ruleset).find(({ name }) => name === "turn");
  let game = gameOf(start.ruleset, { ...start.state, settings: { ...start.state.settings, seed } });
  const facts = [];
  let days = 1;
  const anyDeath = () =>
    Object.values(game.state.characters).some(({ role, fate }) => role !== "animal" && fate !== "alive");
  while (isUnderway(partyOf(game).journey) && dayOf(partyOf(game).time) <= MAX_DAYS && !anyDeath()) {
    days = dayOf(partyOf(game).time);
    const run = certain(runCommand(game, turn, { name: "turn" }, { answers: {}, realDice: false }));
    facts.push(...run.steps.flatMap(({ events }) => events.flatMap(({ fact }) => fact ?? [])));
    game = gameOf(game.ruleset, withChanges(game.state, run.changes));
  }
  const times = (kind: string) => facts.filter((fact) => fact.kind === kind).length;
  return {
    everyoneArrived: Number(!anyDeath() && !isUnderway(partyOf(game).journey)),
    anyDeath: Number(anyDeath()),
    everLost: Number(times("lost") > 0),
    encounters: times("encounter"),
    days,
    rations: partyOf(game).supplies.rations,
  };
}

const meanOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

test.each(RULE_SETS.flatMap(({ id, planner }) => (planner ? id : [])))(
  "%s: the planner's odds agree with campaigns that are really played by the same orders, on the map",
  async (ruleset) => {
    const campaign = certain(createCampaign(null, { ruleset, example: true, seed: "played" }));
    const options = { trials: TRIALS, seed: "played", workers: 0 };
    const [{ odds, adoption }] = certain(await planCampaign(campaign.game, { maxDays: MAX_DAYS }, options));
    certain(campaign.do({ name: "orders", input: adoption }));
    const campaigns = Array.from({ length: CAMPAIGNS }, (_, at) => played(campaign.game, `table ${at}`));

    const planned = { ...odds, days: odds.days.mean, rations: odds.supplies.rations.at(-1).mean };
    for (const figure of Object.keys(campaigns[0])) {
      const values = campaigns.map((each) => each[figure]);
      const mean = meanOf(values);
      const chance = figure in odds.intervals ? odds[figure] : undefined;
      const spread =
        chance === undefined ? meanOf(values.map((value) => (value - mean) ** 2)) : chance * (1 - chance);
      // A figure that never varied in so few campaigns may still do so once in as many.
      const variance = Math.max(spread, 1 / CAMPAIGNS);
      const error = Math.sqrt(variance / CAMPAIGNS + variance / TRIALS);
      expect(Math.abs(planned[figure] - mean), figure).toBeLessThan(TOLERANCE * error);
    }
  },
  60_000,
);

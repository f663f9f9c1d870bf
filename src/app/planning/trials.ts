import { keepLatest } from "../../base/remembered";
import { certain } from "../../base/result";
import { gameOf } from "../../campaign/engine/game";
import { findPreset } from "../../kit/presets";
import type { Game } from "../../kit/ruleset";
import { copiesOf } from "../../planner/copies";
import { type Batch, type Counts, playBatch } from "../../planner/counts";
import { filledOut } from "../../planner/filled-out";
import type { Scenario } from "../../planner/scenario";
import { RULE_SETS } from "../../rulesets";

let latest: { key: string; game: Game } | undefined;

/** The scenarios of a survey take turns, and there are seldom more than this. */
const MOST_READY = 8;
const ready = new Map<string, () => Scenario>();

/** A worker's whole job. The rules in force and the copies are kept between batches, since each costs many trials. */
export default function play(batch: Batch): Counts {
  const { state } = batch.scenario;
  const key = JSON.stringify([state.settings.ruleset, state.settings.preset, state.houseRules]);
  if (latest?.key !== key) {
    const ruleset = certain(RULE_SETS.find(({ id }) => id === state.settings.ruleset));
    const game = gameOf(certain(findPreset(ruleset, state.settings.preset)), state);
    latest = { key, game: { ...game, rules: filledOut(game.ruleset.schemas.rules, game.rules) } };
  }
  const freshCopy = ready.get(batch.id) ?? copiesOf(batch.scenario, latest.game.ruleset);
  ready.set(batch.id, freshCopy);
  keepLatest(ready, MOST_READY);
  return playBatch(latest.game, batch, freshCopy);
}

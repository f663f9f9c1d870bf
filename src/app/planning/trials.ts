import { certain } from "../../base/result";
import { gameOf } from "../../campaign/engine/game";
import { findPreset } from "../../kit/presets";
import type { Game } from "../../kit/ruleset";
import { type Batch, type Counts, playBatch } from "../../planner/counts";
import { filledOut } from "../../planner/filled-out";
import { RULE_SETS } from "../../rulesets";

let latest: { key: string; game: Game } | undefined;

/** A worker's whole job. The rules in force are kept between batches, since working them out costs many trials. */
export default function play(batch: Batch): Counts {
  const { state } = batch.scenario;
  const key = JSON.stringify([state.settings.ruleset, state.settings.preset, state.houseRules]);
  if (latest?.key !== key) {
    const ruleset = certain(RULE_SETS.find(({ id }) => id === state.settings.ruleset));
    const game = gameOf(certain(findPreset(ruleset, state.settings.preset)), state);
    latest = { key, game: { ...game, rules: filledOut(game.ruleset.schemas.rules, game.rules) } };
  }
  return playBatch(latest.game, batch);
}

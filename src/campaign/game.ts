import { dayOf } from "../core/clock";
import { membersOf } from "../core/play/party";
import type { Game, RuleSet } from "../core/play/ruleset";
import type { State } from "../core/play/state";
import type { CommonRules } from "../core/rules";

const inForce = new WeakMap<State["houseRules"], CommonRules>();

/** A state with the rules in force for it: the rule set's own, under the GM's house rules. */
export function gameOf(ruleset: RuleSet, state: State): Game {
  let rules = inForce.get(state.houseRules);
  if (rules === undefined) {
    const overrides = Object.entries(state.houseRules).map(([id, { value }]) => [id, value]);
    rules = ruleset.schemas.rules.parse(Object.fromEntries(overrides));
    inForce.set(state.houseRules, rules);
  }
  return { ruleset, state, rules };
}

/** Rewrites the summaries that players see. This is the one place where true records feed shared ones. */
export function published(game: Game): State {
  const { ruleset, state } = game;
  const bulletin = {
    ...ruleset.describeWorld(game, "players"),
    name: state.settings.name,
    day: dayOf(state.clock.now),
    layout: state.map?.layout ?? null,
  };
  const reports = Object.values(state.groups).map((group) => {
    const members = membersOf(state, group).map((character) => ({
      ...ruleset.describeSheet(game, character, "players"),
      id: character.id,
      name: character.name,
      dead: character.fate === "dead",
    }));
    const summary = ruleset.describeGroup(game, group, "players");
    return [group.id, { ...summary, name: group.name, at: group.believed, path: group.path, members }];
  });
  return { ...state, bulletin, reports: Object.fromEntries(reports) };
}

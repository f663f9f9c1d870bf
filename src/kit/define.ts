import { z } from "zod";
import { DAY } from "../base/clock";
import type { GameTypes } from "../world/state";
import type { Game, RuleSet } from "./ruleset";

/** The shape of a record that a game has no use for. */
export const nothing = z.strictObject({});

const USUAL = {
  mapless: false,
  commands: [],
  tickLength: () => DAY,
  tick: () => undefined,
  lethalClocks: () => [],
  regrouping: {},
  known: () => ({}),
  describeFeatures: () => [],
} satisfies Partial<RuleSet>;

type Definition<T extends GameTypes> = Omit<RuleSet<T>, keyof typeof USUAL> & Partial<RuleSet<T>>;

/** Fills in what a small game need not say. */
export function defineRuleSet<T extends GameTypes>(definition: Definition<T>): RuleSet<T> {
  return { ...USUAL, ...definition };
}

/** What a turn is called in a campaign. */
export const turnNameIn = ({ ruleset, rules }: Pick<Game, "ruleset" | "rules">) =>
  ruleset.chosenTurnName?.(rules) ?? ruleset.turnName;

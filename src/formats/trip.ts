import equal from "fast-deep-equal";
import { z } from "zod";
import { certain, isRefusal, type Result, refuse } from "../base/result";
import { isPlain } from "../base/schemas";
import { readTyped, sameWord } from "../base/typed-input";
import { policyOf, whyNoPlanner } from "../kit/planner";
import type { Trip, Written } from "../kit/planner-terms";
import { findPreset, namesOf, presetField } from "../kit/presets";
import { houseRuleValues } from "../kit/rules";
import type { Game, RuleSet } from "../kit/ruleset";
import { stretchesAhead } from "../world/journey/stretches";
import { siteAt } from "../world/map/atlas";
import type { Group } from "../world/state";
import { someRules } from "./house-rules";
import { readYaml, writeYaml } from "./yaml";

/** A file's own spelling of one field, as a record by itself. */
function only(field: string, file: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(file).filter(([key]) => sameWord(key, [field]) !== undefined));
}

/** Reads a trip file, YAML or JSON. Its rule set and house rules come first, since they say what its words mean. */
export function readTrip(text: string, rulesets: readonly RuleSet[]): Result<Trip & { ruleset: RuleSet }> {
  const file = readYaml(text);
  if (isRefusal(file)) return file;
  const { value } = file;
  if (!isPlain(value)) return refuse("It is not a trip. A trip file gives a ruleset, a party and a route.");

  const ids = z.enum(rulesets.map(({ id }) => id)).meta({ noun: "rule set" });
  const named = readTyped(z.object({ ruleset: ids }), only("ruleset", value));
  if ("mistake" in named) return file.blame(named);
  const listed = certain(rulesets.find(({ id }) => id === named.value.ruleset));
  const chosen = readTyped(z.object(presetField(listed)), only("preset", value));
  if ("mistake" in chosen) return file.blame(chosen);
  const ruleset = certain(findPreset(listed, chosen.value.preset));
  const unplanned = whyNoPlanner(ruleset);
  if (unplanned !== undefined) return unplanned;

  const own = readTyped(z.object({ rules: someRules(ruleset).default({}) }), only("rules", value));
  if ("mistake" in own) return file.blame(own);
  const rest = Object.entries(value).filter(([key]) => sameWord(key, ["rules"]) === undefined);
  const rules = ruleset.schemas.rules.parse(own.value.rules);
  const schema = policyOf({ ruleset, rules }).tripSchema(rules);
  const trip = readTyped(schema, { ...Object.fromEntries(rest), ...own.value });
  return "mistake" in trip ? file.blame(trip) : { ...trip.value, ruleset };
}

/** A group's course as legs. Plain hexes that are alike make one leg. */
function legsOf(game: Game, group: Group): Written[] {
  const legs: Written[] = [];
  for (const [at, { charted: _, ...stretch }] of [...stretchesAhead(game, group)].entries()) {
    const site = siteAt(game.state, group.journey.path[at] ?? group.at);
    const leg = { ...stretch, haven: site?.haven === true && !site.hidden };
    const last = legs.at(-1);
    if (
      last !== undefined &&
      !last.haven &&
      leg.features === undefined &&
      equal({ ...last, miles: 0 }, { ...leg, miles: 0 })
    )
      last.miles += leg.miles;
    else legs.push(leg);
  }
  return legs;
}

/** The same way, walked there and back. */
function thereAndBack(trip: object): object {
  return "route" in trip && Array.isArray(trip.route)
    ? { ...trip, route: [...trip.route, ...trip.route.toReversed()] }
    : trip;
}

/** A trip file that asks about a group's present course. */
export function writeTrip(
  game: Game,
  group: Group,
  { returning, maxDays }: { returning: boolean; maxDays: number },
): string {
  const { ruleset, state } = game;
  const oneWay = policyOf(game).writeTrip(game, group, legsOf(game, group));
  const rules = houseRuleValues(state.houseRules);
  const trip = {
    ...namesOf(ruleset),
    ...(returning ? thereAndBack(oneWay) : oneWay),
    maxDays,
    rules: Object.keys(rules).length > 0 ? rules : undefined,
  };
  return writeYaml("A Wayworn trip. For its odds, run: wayworn plan FILE", trip);
}

import { certain } from "../base/result";
import { policyOf } from "../kit/planner";
import type { Kit } from "../kit/planner-terms";
import type { Game } from "../kit/ruleset";
import type { Counts } from "./counts";
import { fuelOf, partyOf, type Scenario, withParty } from "./scenario";
import { type SurveyOptions, survey } from "./survey";

/** What a party sets out with: these supplies in place of its own, and these kits beside its own gear. */
export interface Load {
  supplies: Record<string, number>;
  kits: Kit[];
}

export interface Tried extends Load {
  counts: Counts;
}

/** A supply that runs out is raised by this much at a time. */
const GROWTH = 1.25;
/** Nobody is asked to carry more of a supply than this for each day that the trip may last. */
const MOST_A_DAY = 4;
/** A gain of this many standard errors is seldom luck. */
const SURE = 2;

export function loaded(game: Game, scenario: Scenario, { supplies, kits }: Load): Scenario {
  const { equipped } = policyOf(game);
  const items = kits.flatMap((kit) => kit.items);
  const characters = Object.values(scenario.state.characters).map((who) => {
    const theirs = items.filter(({ holders }) => holders.includes(who.id));
    return [who.id, { ...who, sheet: theirs.reduce((sheet, { item }) => equipped(sheet, item), who.sheet) }];
  });
  const state = withParty(scenario.state, { supplies: { ...partyOf(scenario).supplies, ...supplies } });
  return { ...scenario, state: { ...state, characters: Object.fromEntries(characters) } };
}

export async function tryLoad(
  game: Game,
  scenario: Scenario,
  { supplies, kits }: Load,
  options: SurveyOptions,
): Promise<Tried> {
  const [counts] = await survey([loaded(game, scenario, { supplies, kits })], options);
  return { supplies, kits, counts: certain(counts) };
}

/** The load with more of whatever ran out most. There is none if nothing did, or if it would be absurd. */
export function raised(
  game: Game,
  scenario: Scenario,
  { supplies, kits, counts }: Tried,
  growth = GROWTH,
): Load | undefined {
  const heads = partyOf(scenario).members.length;
  const shortages = (id: string) => counts.wentShort.get(id) ?? 0;
  const worst = Math.max(...Object.keys(supplies).map(shortages));
  const more = Object.entries(supplies)
    .filter(([id]) => shortages(id) * 2 > worst)
    .map(([id, amount]) => [id, Math.max(Math.ceil(amount * growth), Math.floor(amount) + 1)] as const);
  if (more.length === 0 || more.some(([, amount]) => amount > heads * scenario.maxDays * MOST_A_DAY))
    return undefined;
  // Fuel comes first, since a party that drives the whole way needs less of the rest.
  const fuel = more.filter(([id]) => id === fuelOf(game)?.supply);
  return { kits, supplies: { ...supplies, ...Object.fromEntries(fuel.length > 0 ? fuel : more) } };
}

/** Whether one share of some trials beats another, of as many, by more than luck and any leeway would explain. */
export function isSurelyAbove(share: number, other: number, trials: number, leeway = 0): boolean {
  const error = Math.sqrt((share * (1 - share) + other * (1 - other)) / trials);
  return share - other - leeway > SURE * error;
}

import { figure } from "../base/words";
import { policyOf } from "../kit/planner";
import type { Game } from "../kit/ruleset";
import { stock } from "../world/groups";
import type { Counts } from "./counts";
import { AS_SAFE, goesShort, isHopeless, SELDOM, type TopUp } from "./guide";
import { isSurelyAbove, type Load, raised, type Tried, tryLoad } from "./loads";
import { type Odds, oddsOf } from "./odds";
import { eachStaple, partyOf, type Scenario, staplesOf } from "./scenario";
import type { SurveyOptions } from "./survey";

/** How many trials each load has, when this advice is worked out. */
export const TOP_UP_TRIALS = 200;
/** A load on which most trips go short shows it in this many. */
const GLANCE = 25;

const shortage = ({ counts }: Tried) => Math.max(0, ...counts.wentShort.values()) / counts.trials;
const success = ({ counts }: Tried) => counts.provided / counts.trials;
const arrivals = ({ counts }: Tried) => counts.everyone / counts.trials;

/**
 * What a party should add to its own supplies so that it seldom goes short. It is much quicker than a packing
 * list, since it takes nothing away and tries no gear. It is empty if more would do no good.
 */
export async function topUp(game: Game, scenario: Scenario, options: SurveyOptions): Promise<TopUp> {
  const play = (load: Load, trials = options.trials, ...played: Counts[]) =>
    tryLoad(game, scenario, load, { ...options, trials, played });
  const { shown } = policyOf(game);
  const held = Object.fromEntries(staplesOf(game).map(({ id }) => [id, stock(partyOf(scenario), id)]));
  const first = await play({ supplies: held, kits: [] });
  let [latest, best] = [first, first];
  for (let more = raised(game, scenario, first); more !== undefined; more = raised(game, scenario, latest)) {
    latest = await play(more, Math.min(GLANCE, options.trials));
    if (shortage(latest) <= 1 / 2) latest = await play(more, options.trials, latest.counts);
    // They are so laden by now that it costs lives.
    if (isSurelyAbove(arrivals(best), arrivals(latest), latest.counts.trials, AS_SAFE)) break;
    if (latest.counts.trials < options.trials) continue;
    if (success(latest) >= success(best)) best = latest;
    if (shortage(latest) <= SELDOM) break;
  }
  const suffices = shortage(best) <= SELDOM && success(best) > success(first);
  const helps = suffices || isSurelyAbove(success(best), success(first), options.trials);
  const more = Object.entries(best.supplies).filter(([id, amount]) => helps && amount !== held[id]);
  return Object.fromEntries(more.map(([id, amount]) => [id, shown?.(id, amount) ?? figure(amount)]));
}

/** A trip that is too far or too deadly even with endless supplies is the slowest to play, and gets only a glance. */
async function withPlenty(game: Game, scenario: Scenario, options: SurveyOptions): Promise<Odds> {
  const plenty = { supplies: eachStaple(game, Number.POSITIVE_INFINITY), kits: [] };
  const { counts } = await tryLoad(game, scenario, plenty, {
    ...options,
    trials: Math.min(GLANCE, options.trials),
  });
  if (counts.everyone === 0) return oddsOf(game, counts);
  return oddsOf(game, (await tryLoad(game, scenario, plenty, { ...options, played: [counts] })).counts);
}

/**
 * Where every plan fails and supplies run out, the advice will be to carry more, so the way must be one that is good for
 * a party that does. This gives the odds of such plans with endless supplies, and null for the rest.
 */
export async function ifSupplied(
  game: Game,
  scenarios: readonly Scenario[],
  odds: readonly Odds[],
  options: SurveyOptions,
): Promise<(Odds | null)[]> {
  const supplied: (Odds | null)[] = [];
  for (const scenario of scenarios) {
    const rivals = odds.filter((_, at) => scenarios[at]?.returning === scenario.returning);
    const undecided = rivals.length > 1 && isHopeless(rivals) && rivals.some(goesShort);
    supplied.push(undecided ? await withPlenty({ ...game, state: scenario.state }, scenario, options) : null);
  }
  return supplied;
}

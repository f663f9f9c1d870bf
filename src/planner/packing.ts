import { certain } from "../base/result";
import { percent } from "../base/words";
import { policyOf } from "../kit/planner";
import type { Cost, Kit } from "../kit/planner-terms";
import type { Game } from "../kit/ruleset";
import { living, stock } from "../world/groups";
import type { Counts } from "./counts";
import { type Odds, oddsOf, percentRange } from "./odds";
import { partyOf, type Scenario, withParty } from "./scenario";
import { type SurveyOptions, survey } from "./survey";

/** A load is tried on this many trials first, and dropped if it falls short of the aim by more than the margin. */
const SCREENING = { trials: 50, margin: 0.25 };
/** A supply that runs out is raised by this much at a time. */
const GROWTH = 1.25;
/** Protection is added only if it wins this share of trips. */
const WORTH_CARRYING = 0.01;
/** Nobody is asked to carry more of a supply than this for each day that the trip may last. */
const MOST_A_DAY = 4;

export interface Aim {
  /** The share of trips that must succeed. */
  confidence: number;
  /** Whether a trip on which somebody went short, but everyone arrived, counts as a success. */
  mayGoShort: boolean;
}

interface Load {
  supplies: Record<string, number>;
  kits: Kit[];
}

interface Tried extends Load {
  counts: Counts;
  success: number;
}

export interface PackingList {
  /** If not, no load is enough, and the list is the best that was found. */
  enough: boolean;
  aim: Aim;
  success: number;
  /** The success that it would have if supplies weighed nothing and never ran out. */
  ceiling: number;
  /** A weight is that of the whole amount, and a price that of what is not yet held. */
  lines: (Cost & {
    id: string;
    name: string;
    amount: number;
    held: number;
    shown?: Partial<Record<"amount" | "held", string | undefined>>;
  })[];
  total: Cost;
  units: Record<keyof Cost, string>;
  odds: Odds;
}

function loaded(game: Game, scenario: Scenario, { supplies, kits }: Load): Scenario {
  const { equipped } = policyOf(game);
  const items = kits.flatMap((kit) => kit.items);
  const characters = Object.values(scenario.state.characters).map((who) => {
    const theirs = items.filter(({ holders }) => holders.includes(who.id));
    return [who.id, { ...who, sheet: theirs.reduce((sheet, { item }) => equipped(sheet, item), who.sheet) }];
  });
  const state = withParty(scenario.state, { supplies: { ...partyOf(scenario).supplies, ...supplies } });
  return { ...scenario, state: { ...state, characters: Object.fromEntries(characters) } };
}

const priceOf = ({ kits }: Load) =>
  kits.flatMap(({ items }) => items).reduce((sum, { price, holders }) => sum + price * holders.length, 0);

function listOf(game: Game, { supplies, kits }: Load): PackingList["lines"] {
  const { costOf, shown } = policyOf(game);
  const staples = Object.entries(supplies).map(([id, amount]) => {
    const carried = stock(partyOf(game), id);
    const held = Number.isFinite(carried) ? carried : 0;
    const { price } = costOf(game, id, Math.max(amount - held, 0));
    return {
      id,
      name: game.rules.supplies[id]?.name ?? id,
      amount,
      held,
      ...(shown && { shown: { amount: shown(id, amount), held: shown(id, held) } }),
      ...costOf(game, id, amount),
      price,
    };
  });
  const gear = kits
    .flatMap(({ items }) => items)
    .map(({ item, name, weight, price, holders: { length: amount } }) => ({
      id: item,
      name,
      amount,
      held: 0,
      weight: weight * amount,
      price: price * amount,
    }));
  return [...staples, ...gear];
}

/**
 * Searches for the least that gets everyone there. More is not always better, since a load slows a party, so
 * supplies are raised from below, and only those that run out. Protection is added when they are not enough.
 */
export async function pack(
  game: Game,
  scenario: Scenario,
  { confidence, mayGoShort }: Aim,
  options: SurveyOptions & { onLoad?(tried: number): void },
): Promise<PackingList> {
  const { staples, kits, units } = policyOf(game);
  const heads = living(game.state, partyOf(game)).length;
  const each = (amount: number) => Object.fromEntries(staples.map((id) => [id, amount]));
  const better = (a: Tried, b: Tried) =>
    b.counts.trials >= a.counts.trials && b.success > a.success ? b : a;
  let tried = 0;

  async function play(load: Load, trials = options.trials): Promise<Tried> {
    const [played] = await survey([loaded(game, scenario, load)], { ...options, trials });
    const counts = certain(played);
    return { ...load, counts, success: (mayGoShort ? counts.everyone : counts.unscathed) / trials };
  }

  async function attempt(load: Load, aim: number): Promise<Tried> {
    options.onLoad?.(++tried);
    const glance = await play(load, Math.min(SCREENING.trials, options.trials));
    return glance.success < aim - SCREENING.margin ? glance : play(load);
  }

  /** Takes a supply down to the least that is still enough: by one, and if that will do, by halving the gap. */
  async function trimOne(ample: Tried, id: string, aim: number): Promise<Tried> {
    let least = ample;
    let amount = ample.supplies[id] ?? 0;
    for (let tooFew = -1, next = amount - 1; next > tooFew; next = Math.floor((tooFew + amount) / 2)) {
      const lighter = await attempt({ kits: least.kits, supplies: { ...least.supplies, [id]: next } }, aim);
      if (lighter.success < aim) tooFew = next;
      else [least, amount] = [lighter, next];
    }
    return least;
  }

  /** Less of one supply can speed them up, and so leave too much of another. */
  async function trim(ample: Tried, aim: number): Promise<Tried> {
    let least = ample;
    for (const id of staples) least = await trimOne(least, id, aim);
    return least === ample || staples.length === 1 ? least : trim(least, aim);
  }

  async function provision(carried: Kit[], aim = confidence): Promise<Tried> {
    let latest = await attempt({ kits: carried, supplies: each(heads) }, aim);
    let best = latest;
    while (latest.success < aim) {
      const { supplies, counts } = latest;
      const shortages = (id: string) => counts.wentShort.get(id) ?? 0;
      const worst = Math.max(...staples.map(shortages));
      const more = staples
        .filter((id) => shortages(id) * 2 > worst)
        .map((id) => [id, Math.ceil((supplies[id] ?? 0) * GROWTH)] as const);
      if (more.length === 0 || more.some(([, amount]) => amount > heads * scenario.maxDays * MOST_A_DAY))
        return best.counts.trials < options.trials ? play(best) : best;
      latest = await attempt({ kits: carried, supplies: { ...supplies, ...Object.fromEntries(more) } }, aim);
      best = better(best, latest);
    }
    return trim(latest, aim);
  }

  /** The cheapest further protection that meets the aim, or else the one that helps most. */
  async function protect(plenty: Tried): Promise<Tried | undefined> {
    const helpful: Tried[] = [];
    for (const kit of kits(game, partyOf(game))) {
      if (plenty.kits.some(({ name }) => name === kit.name)) continue;
      options.onLoad?.(++tried);
      const guarded = await play({ supplies: plenty.supplies, kits: [...plenty.kits, kit] });
      if (guarded.success >= plenty.success + WORTH_CARRYING) helpful.push(guarded);
    }
    const worth = ({ success }: Tried) => Math.min(success, confidence);
    return helpful.sort((a, b) => worth(b) - worth(a) || priceOf(a) - priceOf(b))[0];
  }

  let plenty = await play({ kits: [], supplies: each(Number.POSITIVE_INFINITY) });
  let found = plenty.success < confidence ? undefined : await provision([]);
  while (found === undefined || found.success < confidence) {
    const guarded = await protect(plenty);
    if (guarded === undefined) break;
    plenty = guarded;
    if (plenty.success < confidence) continue;
    const provided = await provision(plenty.kits);
    found = better(found ?? provided, provided);
  }
  // When even endless supplies fall short, the list is the least that does nearly as well as they do.
  const ceiling = plenty.success;
  found ??= await provision(plenty.kits, ceiling - WORTH_CARRYING);

  const lines = listOf(game, found);
  const sum = (key: keyof Cost) => lines.reduce((total, line) => total + line[key], 0);
  return {
    enough: found.success >= confidence,
    aim: { confidence, mayGoShort },
    success: found.success,
    ceiling,
    lines,
    total: { weight: sum("weight"), price: sum("price") },
    units,
    odds: oddsOf({ ...game, state: loaded(game, scenario, found).state }, found.counts),
  };
}

/** What a packing list comes to, in a sentence or two. */
export function verdictOf({ enough, success, ceiling, aim, odds }: PackingList): string {
  const how = aim.mayGoShort ? "alive" : "without going short";
  const result = `gets everyone there ${how} on ${percent(success)} of trips (${percentRange(success, odds.trials)}).`;
  if (enough) return `This ${result}`;
  const why =
    ceiling < aim.confidence
      ? "Even endless supplies would not do it."
      : "They cannot carry as much as the trip takes.";
  const cause =
    odds.failures[0] === undefined ? "" : ` The leading failure: ${odds.failures[0].cause.toLowerCase()}.`;
  return `No load is enough for ${percent(aim.confidence)}. ${why} The best found ${result}${cause}`;
}

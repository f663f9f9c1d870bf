import { sumOf } from "../base/numbers";
import { figure, percent } from "../base/words";
import { policyOf } from "../kit/planner";
import type { Cost } from "../kit/planner-terms";
import type { Game } from "../kit/ruleset";
import { living, stock } from "../world/groups";
import type { Counts } from "./counts";
import { isSurelyAbove, type Load, loaded, raised, type Tried, tryLoad } from "./loads";
import { type Odds, oddsOf, percentRange } from "./odds";
import { eachStaple, partyOf, type Scenario, shortPortionsOf, staplesOf } from "./scenario";
import type { SurveyOptions } from "./survey";

/** A load is tried on this many trials first, and dropped if it falls short of the aim by more than the margin. */
const SCREENING = { trials: 50, margin: 0.25 };
/** Anything that is carried must win this share of trips. */
const WORTH_CARRYING = 0.01;
/** What the search finds is checked on fresh dice, with this many times its trials. */
const CHECKING = 2;
/** A list that just misses its aim on the fresh dice is raised by a little, a few times at most. */
const MENDING = { growth: 1.04, times: 4 };
/** In a larger party, an item is bought for all who lack it or for none. */
const MOST_SINGLED_OUT = 8;

export interface Aim {
  /** The share of trips that must succeed. */
  confidence: number;
  /** Whether a trip on which somebody went short, but everyone arrived, counts as a success. */
  mayGoShort: boolean;
}

interface Judged extends Tried {
  success: number;
}

export interface PackingList {
  /** If not, no load is enough, and the list is the best that was found. */
  enough: boolean;
  aim: Aim;
  success: number;
  /** The success that it would have if supplies weighed nothing and never ran out. */
  ceiling: number;
  /** The short portions that their orders hold them to, however much they carry. */
  portions: string | null;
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

type Options = SurveyOptions & { onLoad?(tried: number): void };

const itemsOf = ({ kits }: Load) => kits.flatMap(({ items }) => items);
const priceOf = (load: Load) => sumOf(itemsOf(load), ({ price, holders }) => price * holders.length);

function listOf(game: Game, load: Load): PackingList["lines"] {
  const { costOf, shown } = policyOf(game);
  const staples = Object.entries(load.supplies).map(([id, amount]) => {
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
  const gear = itemsOf(load).map(({ item, name, weight, price, holders: { length: amount } }) => ({
    id: item,
    name,
    amount,
    held: 0,
    weight: weight * amount,
    price: price * amount,
  }));
  return [...staples, ...gear];
}

/** The load without some characters' share of an item. */
function without({ supplies, kits }: Load, item: string, whose: readonly string[]): Load {
  const lighter = kits.map(({ name, items }) => ({
    name,
    items: items
      .map((each) =>
        each.item === item ? { ...each, holders: each.holders.filter((id) => !whose.includes(id)) } : each,
      )
      .filter(({ holders }) => holders.length > 0),
  }));
  return { supplies, kits: lighter };
}

const better = (a: Judged, b: Judged) =>
  b.counts.trials >= a.counts.trials && b.success > a.success ? b : a;

/** The ways to weigh loads against each other on one set of dice. */
function scalesOn(
  game: Game,
  scenario: Scenario,
  { mayGoShort }: Aim,
  options: SurveyOptions,
  onLoad: () => void,
) {
  const staples = staplesOf(game);

  async function judge(load: Load, trials: number, ...played: Counts[]): Promise<Judged> {
    const tried = await tryLoad(game, scenario, load, { ...options, trials, played });
    return { ...tried, success: (mayGoShort ? tried.counts.everyone : tried.counts.provided) / trials };
  }

  /** With an aim, a load that is far from it gets only a glance. */
  async function play(load: Load, aim?: number): Promise<Judged> {
    onLoad();
    if (aim === undefined) return judge(load, options.trials);
    const glance = await judge(load, Math.min(SCREENING.trials, options.trials));
    return glance.success < aim - SCREENING.margin ? glance : judge(load, options.trials, glance.counts);
  }

  /** Takes a supply down to the least that is still enough: by one, and if that will do, by halving the gap. */
  async function trimOne(ample: Judged, id: string, aim: number): Promise<Judged> {
    let least = ample;
    let amount = ample.supplies[id] ?? 0;
    for (let tooFew = -1, next = amount - 1; next > tooFew; next = Math.floor((tooFew + amount) / 2)) {
      const lighter = await play({ kits: least.kits, supplies: { ...least.supplies, [id]: next } }, aim);
      if (lighter.success < aim) tooFew = next;
      else [least, amount] = [lighter, next];
    }
    return least;
  }

  /** Less of one supply can speed them up, and so leave too much of another. */
  async function trim(ample: Judged, aim: number): Promise<Judged> {
    let least = ample;
    for (const { id } of staples) least = await trimOne(least, id, aim);
    return least === ample || staples.length === 1 ? least : trim(least, aim);
  }

  /** Raises a load's supplies until they are enough, or else gives the best that it came to. */
  async function raise(first: Judged, aim: number, growth?: number, times = Infinity): Promise<Judged> {
    let [latest, best] = [first, first];
    for (let left = times; latest.success < aim; left--) {
      const more = left > 0 ? raised(game, scenario, latest, growth) : undefined;
      if (more === undefined) return best.counts.trials < options.trials ? play(best) : best;
      latest = await play(more, aim);
      best = better(best, latest);
    }
    return latest;
  }

  /** Takes out each item that the aim does not need or that does no good, and then each one that can be spared. */
  async function strip(full: Judged, aim: number): Promise<Judged> {
    let least = full;
    for (const { item, holders } of itemsOf(full)) {
      const bare = await play(without(least, item, holders));
      if (bare.success >= Math.min(aim, least.success - WORTH_CARRYING)) least = bare;
      else if (holders.length > 1 && holders.length <= MOST_SINGLED_OUT)
        for (const holder of holders) {
          const enough = Math.min(aim, least.success);
          const lighter = await play(without(least, item, [holder]), enough);
          if (lighter.success >= enough) least = lighter;
        }
    }
    return least;
  }

  return { play, trim, raise, strip };
}

/**
 * Searches for the least that gets everyone there. More is not always better, since a load slows a party, so
 * supplies are raised from below, and only those that run out. Protection is added when they are not enough.
 * A search favours whatever was lucky on its dice, so its list is then weighed again on fresh ones.
 */
export async function pack(game: Game, scenario: Scenario, aim: Aim, options: Options): Promise<PackingList> {
  const { confidence } = aim;
  const { kits, units } = policyOf(game);
  const heads = living(game.state, partyOf(game)).length;
  let tried = 0;
  const scales = (dice: string, trials: number) =>
    scalesOn(game, scenario, aim, { ...options, seed: options.seed + dice, trials }, () => {
      tried++;
      options.onLoad?.(tried);
    });
  const checks = options.trials * CHECKING;
  const [search, second, fresh] = [
    scales("", options.trials),
    scales("/kits", checks),
    scales("/list", checks),
  ];

  async function provision({ kits: carried }: Load, wanted: number): Promise<Judged> {
    const found = await search.raise(
      await search.play({ kits: carried, supplies: eachStaple(game, heads) }, wanted),
      wanted,
    );
    return found.success < wanted ? found : search.trim(found, wanted);
  }

  /** The cheapest further protection that meets the aim, or else the one that helps most, if its help is real. */
  async function protect(plenty: Judged): Promise<Judged | undefined> {
    const helpful: Judged[] = [];
    for (const kit of kits(game, partyOf(game))) {
      if (plenty.kits.some(({ name }) => name === kit.name)) continue;
      const guarded = await search.play({ supplies: plenty.supplies, kits: [...plenty.kits, kit] });
      if (guarded.success >= plenty.success + WORTH_CARRYING) helpful.push(guarded);
    }
    const worth = ({ success }: Judged) => Math.min(success, confidence);
    let bare: Judged | undefined;
    for (const guarded of helpful.sort((a, b) => worth(b) - worth(a) || priceOf(a) - priceOf(b))) {
      bare ??= await second.play(plenty);
      if (isSurelyAbove((await second.play(guarded)).success, bare.success, checks)) return guarded;
    }
    return undefined;
  }

  let plenty = await search.play({ kits: [], supplies: eachStaple(game, Number.POSITIVE_INFINITY) });
  let found = plenty.success < confidence ? undefined : await provision(plenty, confidence);
  while (found === undefined || found.success < confidence) {
    const guarded = await protect(plenty);
    if (guarded === undefined) break;
    plenty = guarded;
    if (plenty.success < confidence) continue;
    const provided = await provision(plenty, confidence);
    found = better(found ?? provided, provided);
  }
  // When even endless supplies fall short, the list is the least that does nearly as well as they do.
  found ??= await provision(plenty, plenty.success - WORTH_CARRYING);

  let list = await fresh.strip(await fresh.play(found), confidence);
  if (found.success >= confidence) list = await fresh.raise(list, confidence, MENDING.growth, MENDING.times);
  const enough = list.success >= confidence;
  if (list.success > WORTH_CARRYING)
    list = await fresh.trim(list, enough ? confidence : list.success - WORTH_CARRYING);

  const lines = listOf(game, list);
  const sum = (key: keyof Cost) => sumOf(lines, (line) => line[key]);
  return {
    enough: list.success >= confidence,
    aim,
    success: list.success,
    ceiling: Math.max(plenty.success, list.success),
    portions: shortPortionsOf(game),
    lines,
    total: { weight: sum("weight"), price: sum("price") },
    units,
    odds: oddsOf({ ...game, state: loaded(game, scenario, list).state }, list.counts),
  };
}

/** What a packing list comes to, in a sentence or two. */
export function verdictOf({ enough, success, ceiling, portions, aim, odds }: PackingList): string {
  const how = aim.mayGoShort ? "alive" : portions === null ? "without going short" : "without running out";
  const stinted = portions === null ? "" : ` Their orders allow them ${portions}, however much they carry.`;
  const result = `gets everyone there ${how} on ${percent(success)} of trips (${percentRange(success, odds.trials)}).${stinted}`;
  if (enough) return `This ${result}`;
  const why =
    ceiling < aim.confidence
      ? "Even endless supplies would not do it."
      : "They cannot carry as much as the trip takes.";
  const cause =
    odds.failures[0] === undefined ? "" : ` The leading failure: ${odds.failures[0].cause.toLowerCase()}.`;
  return `No load is enough for ${figure(aim.confidence * 100)}%. ${why} The best found ${result}${cause}`;
}

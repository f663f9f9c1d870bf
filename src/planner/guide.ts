import { distance, type Hex } from "../base/hex/hex";
import { capitalised, count, listed, percent, uncapitalised } from "../base/words";
import { deathFrom, type Odds, sharesOf } from "./odds";

// The planner's answer as a guide would give it.

/** Supplies are enough if they run out on no more than this share of trips. */
export const SELDOM = 0.1;
const RARELY = 0.02;
/** Plans whose chances are closer than this are as safe as each other, so the quicker is the better. */
export const AS_SAFE = 0.02;

/** By supply, the amount to bring it up to, in words: "40", or "d8". */
export type TopUp = Record<string, string>;

/** Words, of which those at odd places are to be stressed. */
export type Stressed = string[];

type OfEach = readonly (Pick<Odds, "everyoneArrived" | "days"> | null | undefined)[];

const safestOf = (odds: OfEach) => Math.max(...odds.map((each) => each?.everyoneArrived ?? 0));

/** Whether every plan is as good as sure to fail, so that their odds cannot choose between them. */
export const isHopeless = (odds: OfEach) => safestOf(odds) <= AS_SAFE;

/** If not, a plan's days tell how long they last, and not how long the trip takes. */
export const mostlyArrives = ({ arrived }: Pick<Odds, "arrived">) => arrived >= 1 / 2;

/**
 * The place of the best among some plans' odds: the safest, or the quickest of those that are as safe. Where every
 * plan mostly fails, a trip that ends sooner is only a quicker death, so only the safest will do. If none ever
 * succeeds, the best is the one that they last longest on, unless there are odds for them as `supplied` with plenty.
 */
export function bestOf(odds: OfEach, supplied: OfEach = []): number {
  if (isHopeless(odds) && supplied.some(Boolean)) return bestOf(supplied);
  const safest = safestOf(odds);
  const leeway = safest < 1 / 2 ? 0 : AS_SAFE;
  const costs = odds.map((each) => {
    if (!each || each.everyoneArrived < safest - leeway) return Number.POSITIVE_INFINITY;
    return safest === 0 ? -each.days.mean : each.days.mean;
  });
  return Math.max(costs.indexOf(Math.min(...costs)), 0);
}

/** The place of the best of some plans, or of those `among` them. A way there is not weighed against a way there and back. */
export function bestPlan<Plan extends { returning: boolean }>(
  { plans, odds, supplied }: { plans: readonly Plan[]; odds: OfEach; supplied: OfEach },
  returning = false,
  among = plans,
): number {
  const rivals = plans.flatMap((plan, at) =>
    plan.returning === returning && among.includes(plan) ? at : [],
  );
  const theirs = (all: OfEach) => rivals.map((at) => all[at]);
  return rivals[bestOf(theirs(odds), theirs(supplied))] ?? 0;
}

interface Compared {
  plan: { miles: number | null; pace: string | null; returning: boolean };
  odds: Pick<Odds, "days" | "everLost" | "arrived"> | null | undefined;
}

/** What to say of a route that has fewer miles than another at the same pace, and yet takes more days. */
export function whySlower({ plan, odds }: Compared, all: readonly Compared[]): string | undefined {
  if (!odds || !mostlyArrives(odds)) return undefined;
  const quicker = all.find(
    (other) =>
      other.plan.pace === plan.pace &&
      other.plan.returning === plan.returning &&
      (other.plan.miles ?? 0) > (plan.miles ?? 0) &&
      other.odds &&
      mostlyArrives(other.odds) &&
      other.odds.days.p50 < odds.days.p50,
  )?.odds;
  if (!quicker) return undefined;
  // The days are those of the typical trip, which getting lost explains only if it happens on most.
  return odds.everLost > Math.max(quicker.everLost + SELDOM, 1 / 2)
    ? `Shorter but slower: they get lost on ${percent(odds.everLost)} of trips`
    : "Shorter but slower";
}

export const goesShort = ({ ranOut }: Odds) => Object.values(ranOut).some((share) => share > SELDOM);

export interface Advised {
  odds: Odds;
  staples: readonly { id: string; name: string }[];
  /** The short portions that their orders hold them to. */
  portions?: string | null;
  way?: string | null;
  /** It is named only where there was a choice. */
  pace?: string | null;
  returning: boolean;
  /** Whether no other plan is better. */
  best?: boolean;
  /** Until this has been worked out, the sentence says only what runs short. */
  topUp?: TopUp | undefined;
}

const stressed = (words: string) => `\n${words.replaceAll("\n", " ")}\n`;

function opening({ odds, way, pace, best = true }: Advised): string {
  const going = [way && stressed(way), pace && `(${pace})`].filter(Boolean).join(" ");
  if (going === "") return "";
  if (!best) return `If they go ${going}, `;
  return odds.everyoneArrived < 1 / 2 ? `If they must go, go ${going}: ` : `Go ${going}: `;
}

function time({ odds, returning }: Advised): string {
  if (!mostlyArrives(odds)) return `most trips ${stressed(returning ? "never get back" : "never get there")}`;
  return `it takes about ${stressed(count(odds.days.p50, "day"))}${returning ? " there and back" : ""}`;
}

function carrying({ odds, staples, portions, topUp }: Advised): string | undefined {
  if (staples.length === 0) return undefined;
  const often = Math.max(...Object.values(odds.ranOut));
  // Supplies that outlast a trip which is cut short may not be enough for the whole way.
  if (!goesShort(odds)) {
    if (!mostlyArrives(odds)) return undefined;
    const enough = often === 0 ? "enough" : often <= RARELY ? "nearly always enough" : "usually enough";
    return `what they carry is ${stressed(enough)}${portions ? " for that" : ""}`;
  }
  const more = staples.flatMap(({ id, name }) => {
    const amount = topUp?.[id];
    return amount === undefined ? [] : stressed(`${amount} ${name.toLowerCase()}`);
  });
  if (more.length > 0) return `they should carry ${listed(more)}`;
  const worst = staples.filter(({ id }) => odds.ranOut[id] === often).map(({ name }) => name.toLowerCase());
  return `they go ${stressed(`short of ${listed(worst)}`)} on ${percent(often)} of trips`;
}

const stinting = ({ portions }: Advised) => portions && `their orders allow them ${stressed(portions)}`;

/** What often keeps them from arriving, other than death. */
function hindrance({ odds }: Advised): string | undefined {
  const worst = odds.failures.find(({ cause }) => deathFrom(cause) === undefined);
  if (worst === undefined || worst.share <= SELDOM) return undefined;
  const share = sharesOf(odds).failures[odds.failures.indexOf(worst)]?.share;
  return `${share} of trips end ${stressed(uncapitalised(worst.cause))}`;
}

function danger({ odds, topUp = {} }: Advised): string {
  const worst = sharesOf(odds).failures.find(({ cause }) => deathFrom(cause) !== undefined);
  if (worst === undefined)
    return `${stressed("nobody died")} in ${odds.trials.toLocaleString("en")} ${odds.trials === 1 ? "trial" : "trials"}`;
  // The odds are for what they carry now, and the killer may be one that no supplies would keep off.
  const unchanged = Object.keys(topUp).length > 0 ? "as things stand " : "";
  return `${unchanged}the likeliest killer is ${stressed(deathFrom(worst.cause) ?? "")} (${worst.share} of trips)`;
}

/** Which way to go, how long it takes, what to carry and what is likeliest to kill them, in one sentence. */
export function adviceOf(advised: Advised): Stressed {
  const clauses = [time(advised), hindrance(advised), stinting(advised), carrying(advised)]
    .filter(Boolean)
    .join(", ");
  const sentence = `${opening(advised)}${clauses}, and ${danger(advised)}.`;
  return capitalised(sentence).split("\n");
}

/** The least share of trips that come back safely, for each shade of the map. */
export const SHADES = { safe: 0.9, likely: 0.6, chancy: 0.3 };

/** How far they can go and come back from, in one sentence. */
export function reachAdviceOf(
  start: Hex,
  patches: readonly { hex: Hex; share: number; days: number }[],
  milesPerHex: number,
): Stressed {
  const farthest = (least: number) =>
    patches
      .filter(({ share }) => share >= least)
      .sort((a, b) => distance(start, b.hex) - distance(start, a.hex))[0];
  const miles = ({ hex }: { hex: Hex }) => stressed(count(distance(start, hex) * milesPerHex, "mile"));
  const [safe, risky] = [farthest(SHADES.safe), farthest(SHADES.likely) ?? farthest(SHADES.chancy)];
  if (risky === undefined)
    return `With what they carry, ${stressed("no trip")} is likely to come back safely.`.split("\n");
  if (safe === undefined)
    return `With what they carry, ${stressed("no trip is safe")}, but with luck they can go ${miles(risky)} out and come back.`.split(
      "\n",
    );
  const lucky =
    distance(start, risky.hex) > distance(start, safe.hex) ? `; with luck, they can go ${miles(risky)}` : "";
  const days = stressed(count(safe.days, "day"));
  return `With what they carry, they can safely go up to ${miles(safe)} out and be back in about ${days}${lucky}.`.split(
    "\n",
  );
}

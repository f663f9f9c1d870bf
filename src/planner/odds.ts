import { sumOf } from "../base/numbers";
import { policyOf } from "../kit/planner";
import type { Game } from "../kit/ruleset";
import { membersOf } from "../world/groups";
import { type Counts, type Histogram, pour } from "./counts";
import { partyOf, staplesOf } from "./scenario";

/** The normal deviate of a 95% interval. */
const Z = 1.96;

/** Wilson's 95% interval for a share of some trials. It stays honest at 0 and 1, where the plain one is empty. */
export function interval(share: number, trials: number): [low: number, high: number] {
  const weight = (Z * Z) / trials;
  const centre = (share + weight / 2) / (1 + weight);
  const reach = (Z * Math.sqrt((share * (1 - share)) / trials + weight / (4 * trials))) / (1 + weight);
  return [share === 0 ? 0 : centre - reach, share === 1 ? 1 : centre + reach];
}

const inOrder = (histogram: Histogram | undefined) => [...(histogram ?? [])].sort(([a], [b]) => a - b);

/** The mean, and nearest-rank percentiles. */
function spreadOf(histogram: Histogram, trials: number) {
  const rows = inOrder(histogram);
  const percentile = (percent: number) => {
    let rank = Math.ceil((percent * trials) / 100);
    for (const [value, times] of rows) {
      rank -= times;
      if (rank <= 0) return value;
    }
    return 0;
  };
  const mean = sumOf(rows, ([value, times]) => value * times) / trials;
  return { mean, p10: percentile(10), p50: percentile(50), p90: percentile(90) };
}

/** A staple's stock at the start and after each day. A trip that has ended keeps what it had. */
function stockByDay({ stocks, leftOver, trials }: Counts, staple: number) {
  const ended: Histogram = new Map();
  return Array.from(leftOver[staple] ?? [], (endedToday, day) => ({
    day,
    ...spreadOf(pour(new Map(pour(ended, endedToday)), stocks[staple]?.[day]), trials),
  }));
}

/** Counts as shares of all trials. `game` is the scenario's, as it stands before any is played. */
export function oddsOf(game: Game, counts: Counts) {
  const { trials } = counts;
  const { tracks } = policyOf(game);
  const staples = staplesOf(game).map(({ id }) => id);
  const party = partyOf(game);
  const share = (times = 0) => times / trials;
  const shares = (histogram: Histogram | undefined): Record<string, number> =>
    Object.fromEntries(inOrder(histogram).map(([value, times]) => [value, share(times)]));
  const likeliestFirst = (histogram: Histogram<string>) =>
    [...histogram].sort(([a, first], [b, second]) => second - first || a.localeCompare(b, "en"));

  return {
    trials,
    arrived: share(counts.arrived),
    /** They arrived, and nobody died. */
    everyoneArrived: share(counts.everyone),
    anyDeath: share(counts.anyDeath),
    everLost: share(counts.everLost),
    ranOut: Object.fromEntries(staples.map((id) => [id, share(counts.wentShort.get(id))])),
    days: { ...spreadOf(counts.days, trials), odds: shares(counts.days) },
    turns: spreadOf(counts.turns, trials),
    /** The mean number to a trip. */
    encounters: share(counts.encounters),
    characters: membersOf(game.state, party).map(({ name }, who) => ({
      name,
      died: share(counts.died.get(who)),
      tracks: Object.fromEntries(tracks.map(({ id }, track) => [id, shares(counts.tracks[who]?.[track])])),
    })),
    failures: likeliestFirst(counts.failures).map(([cause, times]) => ({ cause, share: share(times) })),
    supplies: Object.fromEntries(
      staples.flatMap((id, at) =>
        party.supplies[id] === Number.POSITIVE_INFINITY ? [] : [[id, stockByDay(counts, at)]],
      ),
    ),
    /** By hex key, or by the number of a leg: the share of trips that met trouble there. */
    trouble: Object.fromEntries(
      likeliestFirst(counts.troubled).map(([place, times]) => [place, share(times)]),
    ),
  };
}
export type Odds = ReturnType<typeof oddsOf>;

/** The 95% interval of a share, in words. */
export function percentRange(share: number, trials: number): string {
  const [low, high] = interval(share, trials);
  return `${(Math.floor(low * 1000) / 10).toString()}–${(Math.ceil(high * 1000) / 10).toString()}%`;
}

export function meanOf(shares: Record<string, number> = {}): number {
  return sumOf(Object.entries(shares), ([value, share]) => Number(value) * share);
}

/** What killed them, if a failure is a death: "thirst". */
export const deathFrom = (cause: string) => /^Death from (.*)/s.exec(cause)?.[1];

/** Rounds shares to whole points that add up to a total, by giving what is left to the largest remainders. */
function apportioned(shares: readonly number[], total: number): number[] {
  const exact = shares.map((share) => share * 100);
  const points = exact.map((each) => Math.floor(each + 1e-9));
  const left = total - sumOf(points);
  const owed = exact
    .map((each, at) => ({ at, remainder: each - (points[at] ?? 0) }))
    .sort((a, b) => b.remainder - a.remainder)
    .slice(0, Math.max(left, 0));
  return points.map((each, at) => each + Number(owed.some((some) => some.at === at)));
}

/** How trips end, in words that add up to 100%. None is rounded to a certainty. */
export function sharesOf({ everyoneArrived, anyDeath, failures }: Odds) {
  const worded = (share: number, points = 0) =>
    points === 0 && share > 0 ? "<1%" : points === 100 && share < 1 ? ">99%" : `${points}%`;
  const [everyone, deaths = 0, others = 0] = apportioned(
    [everyoneArrived, anyDeath, Math.max(1 - everyoneArrived - anyDeath, 0)],
    100,
  );
  const words = new Map<string, string>();
  for (const fatal of [true, false]) {
    const some = failures.filter(({ cause }) => (deathFrom(cause) !== undefined) === fatal);
    const shares = some.map(({ share }) => share);
    const points = apportioned(shares, fatal ? deaths : others);
    for (const [at, { cause, share }] of some.entries()) words.set(cause, worded(share, points[at]));
  }
  return {
    everyoneArrived: worded(everyoneArrived, everyone),
    anyDeath: worded(anyDeath, deaths),
    failures: failures.map(({ cause }) => ({ cause, share: words.get(cause) ?? "" })),
  };
}

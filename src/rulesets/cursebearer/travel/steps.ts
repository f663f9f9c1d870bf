import { hexKey } from "../../../base/hex/hex";
import type { BearerGame, Party, PlannedLeg, Progress } from "../schemas";
import { GUIDES } from "../tables/terms";
import { environmentOf, isSafe, type JourneyStep, localeOf } from "./country";
import { stepsOnHexes } from "./hexes";

export function freshProgress(bound = ""): Progress {
  return { bound, taken: [], failures: 0, owed: 0, spareMiles: 0, crossed: false };
}

/** Each planned leg is an Arduous Challenge of its own. Ruling (hexes): one on the map outlasts a change of destination. */
export function progressOf({ journey: { legs, destination }, tally: { progress } }: Party): Progress {
  const bound = legs[0]?.to ?? (destination === null ? "" : hexKey(destination));
  if (progress.bound === bound) return progress;
  return legs.length > 0 ? freshProgress(bound) : { ...progress, bound, owed: 0 };
}

export function distanceCome(party: Party): number {
  return progressOf(party).taken.filter(({ kind }) => kind === "distance").length;
}

/** Journey: a road or a river needs no Test, and nor does the way from one known landmark to the next. */
function guideFrom({ guide, landmarks }: PlannedLeg, start: number): string | undefined {
  if (guide !== "none") return GUIDES[guide];
  return landmarks.includes(start) && landmarks.includes(start + 1) ? GUIDES.landmarks : undefined;
}

/** Journey: a leg has a Step for each unit of its distance, and one for each obstacle on the way. */
export function stepsOfLeg(game: BearerGame, leg: PlannedLeg): JourneyStep[] {
  const locale = localeOf(leg);
  const places = { locale, danger: locale, ground: [locale], camp: locale };
  const ground = { ...places, near: leg.near, walkedBefore: false, length: 1 };
  const obstaclesAfter = (distance: number) =>
    leg.obstacles
      .filter(({ after }) => Math.min(after, leg.steps) === distance)
      .map(({ name }): JourneyStep => ({ ...ground, kind: "obstacle", name, safe: false }));
  const distanceFrom = (start: number): JourneyStep => ({
    ...ground,
    kind: "distance",
    name: environmentOf(game, locale).name,
    guide: guideFrom(leg, start),
    safe: !leg.unknown && isSafe(game, locale),
  });

  const steps = obstaclesAfter(0);
  for (let start = 0; start < leg.steps; start++)
    steps.push(distanceFrom(start), ...obstaclesAfter(start + 1));
  return steps;
}

/** Obstacles go by where they lie, so the Bearer can add or remove one part way and leave the distance as it was. */
export function obstaclesBehind(party: Party, { obstacles, steps }: PlannedLeg): PlannedLeg["obstacles"] {
  if (obstacles.length === 0) return obstacles;
  const { taken } = progressOf(party);
  const come = distanceCome(party);
  const since = taken.slice(taken.findLastIndex(({ kind }) => kind === "distance") + 1);
  const passedHere = since.filter(({ kind }) => kind === "obstacle").length;
  return [
    ...obstacles.filter(({ after }) => Math.min(after, steps) < come),
    ...obstacles.filter(({ after }) => Math.min(after, steps) === come).slice(0, passedHere),
  ];
}

/** The Steps of a leg that are behind them. One that has been cut shorter than that still has its last Step. */
export function stepsBehind(party: Party, leg: PlannedLeg): number {
  return Math.min(distanceCome(party) + obstaclesBehind(party, leg).length, leg.length - 1);
}

/** No land is safe for a party that is pursued, or that has stirred up Trouble. */
export function inDanger({ tally }: Party, steps: JourneyStep[]): JourneyStep[] {
  return tally.pursuers.length > 0 || tally.alarm + (tally.stirred ?? 0) > 0
    ? steps.map((step) => ({ ...step, safe: false }))
    : steps;
}

/** Hidden March: add one Step to the Journey. It is on the same ground as the next, and gets them no farther. */
export function withHiddenStep(steps: JourneyStep[]): JourneyStep[] {
  const [first] = steps;
  if (first === undefined) return steps;
  const name = "Covering their tracks";
  return [{ ...first, kind: "hidden", name, camp: first.locale, length: 0, stop: undefined }, ...steps];
}

/** What is left of the present leg. Planned legs come before any course on the map. */
export function stepsAhead(game: BearerGame, party: Party): JourneyStep[] {
  const progress = progressOf(party);
  const [leg] = party.journey.legs;
  const steps =
    leg === undefined
      ? stepsOnHexes(game, party, progress)
      : stepsOfLeg(game, leg).slice(stepsBehind(party, leg));
  const covered = progress.taken.some(({ kind }) => kind === "hidden");
  return inDanger(party, party.orders.hidden && !covered ? withHiddenStep(steps) : steps);
}

/** Forced March: two Steps on one Test, which is not possible if either is an obstacle. */
export function whyNotForced(steps: readonly JourneyStep[]): string | undefined {
  if (steps.length < 2) return "A Forced March needs two Steps left on the leg.";
  const obstacle = steps.slice(0, 2).find(({ kind }) => kind === "obstacle");
  return obstacle && `A Forced March cannot take in an obstacle: ${obstacle.name}.`;
}

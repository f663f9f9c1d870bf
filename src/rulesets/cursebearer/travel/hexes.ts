import { hexKey } from "../../../base/hex/hex";
import { certain } from "../../../base/result";
import { NEAR_ENOUGH } from "../../../world/journey/journey";
import type { Stretch } from "../../../world/journey/route";
import { stretchesAhead } from "../../../world/journey/stretches";
import { milesOf } from "../../../world/journey/walk";
import { sightingAt } from "../../../world/knowledge/knowledge";
import type { BearerGame, Cursebearer, Locale, Party, Progress } from "../schemas";
import { GUIDES } from "../tables/terms";
import {
  dangerOf,
  difficultyOf,
  environmentOf,
  isSafe,
  type JourneyStep,
  localeOf,
  standingOn,
} from "./country";

export const MILES_PER_HEX = 6;

interface HexAhead extends Stretch<Cursebearer["features"]> {
  betweenLandmarks?: boolean;
}

/** Using Hexes: a set number of hexes stands for the distance of one Step. */
export function milesPerStep({ state, rules }: BearerGame): number {
  return rules.scale.hexes * (state.map?.milesPerHex ?? MILES_PER_HEX);
}

/** The hexes from one obstacle up to the next. Only the first of a course may begin with none. */
interface Run {
  obstacle: HexAhead | undefined;
  hexes: HexAhead[];
}

/** Ruling (hexes): hexes in a row that have the same obstacle are one obstacle. */
function cutAtObstacles(
  course: readonly HexAhead[],
  standingIn: string,
  isOvercome: (obstacle: string, at: number) => boolean,
): Run[] {
  const runs: Run[] = [];
  let last = standingIn;
  for (const [at, hex] of course.entries()) {
    const { obstacle = "" } = hex.features ?? {};
    const begins = obstacle !== "" && obstacle !== last && !isOvercome(obstacle, at);
    if (begins || runs.length === 0) runs.push({ obstacle: begins ? hex : undefined, hexes: [] });
    runs.at(-1)?.hexes.push(hex);
    last = obstacle;
  }
  return runs;
}

/** Takes as much off the front of some hexes as `miles` will cover. */
function takeMiles(hexes: HexAhead[], miles: number): { taken: HexAhead[]; spareMiles: number } {
  const taken: HexAhead[] = [];
  let spareMiles = miles;
  for (let hex = hexes[0]; hex !== undefined && spareMiles > NEAR_ENOUGH; hex = hexes[0]) {
    const covered = Math.min(hex.miles, spareMiles);
    taken.push({ ...hex, miles: covered });
    spareMiles -= covered;
    if (hex.miles - covered > NEAR_ENOUGH) hexes[0] = { ...hex, miles: hex.miles - covered };
    else hexes.shift();
  }
  return { taken, spareMiles };
}

/** The share of a course that falls to one Step. */
interface Share extends Run {
  stop: NonNullable<JourneyStep["stop"]>;
}

/**
 * Ruling (hexes): a Step stops short at an obstacle, and the obstacle's own Step walks the miles that were
 * left. An obstacle therefore adds exactly one Step, wherever it lies.
 */
function shareOut(runs: readonly Run[], stride: number, progress: Progress): Share[] {
  const shares: Share[] = [];
  for (const run of runs) {
    const left = [...run.hexes];
    let { obstacle } = run;
    while (left.length > 0) {
      const miles = obstacle === undefined ? stride : (shares.at(-1)?.stop ?? progress).spareMiles;
      const { taken, spareMiles } = takeMiles(left, miles);
      const crossed = run.obstacle !== undefined && left.length === run.hexes.length;
      shares.push({ obstacle, hexes: taken, stop: { spareMiles, crossed } });
      obstacle = undefined;
    }
  }
  return shares;
}

function worst(hexes: readonly HexAhead[], measure: (locale: Locale) => number): Locale {
  const locales = hexes.map(localeOf);
  const measures = locales.map(measure);
  return certain(locales[measures.indexOf(Math.max(...measures))]);
}

const isLandmark = ({ charted, features }: HexAhead) => charted === "landmark" || features?.landmark === true;

/** How many hexes they have come since the last known landmark, if that is still in sight. */
function sinceLandmark({ state, rules }: BearerGame, party: Party): number {
  const behind = party.journey.track.slice(-rules.scale.hexes).reverse();
  const at = behind.findIndex(
    (hex) => state.features[hexKey(hex)]?.landmark || sightingAt(state.knowledge, party, hex)?.site,
  );
  return at < 0 ? Number.POSITIVE_INFINITY : at + 1;
}

/** Ruling (scouting): one landmark can be seen from another if they are no more than a Step apart. */
function markBetweenLandmarks(course: readonly HexAhead[], since: number, sight: number): void {
  let last = -1 - since;
  for (const [at, hex] of course.entries()) {
    if (!isLandmark(hex)) continue;
    if (at - last <= sight)
      for (const between of course.slice(Math.max(last + 1, 0), at + 1)) between.betweenLandmarks = true;
    last = at;
  }
}

/** Journey: a Step needs no Test if it is all by road or river, or between known landmarks. */
function guideOver(hexes: readonly HexAhead[]): string | undefined {
  const trackless = hexes.filter(({ ways }) => ways.length === 0);
  if (trackless.length > 0)
    return trackless.every(({ betweenLandmarks }) => betweenLandmarks) ? GUIDES.landmarks : undefined;
  return hexes.every(({ ways }) => ways.every((way) => way === "river")) ? GUIDES.river : GUIDES.road;
}

/** Ruling (hexes): a Step takes the hardest Difficulty off any way, and the highest Trouble rating. */
function distanceOver(game: BearerGame, hexes: readonly HexAhead[]) {
  const trackless = hexes.filter(({ ways }) => ways.length === 0);
  const difficulty = (locale: Locale) => difficultyOf(game, locale, "navigation").value;
  const locale = worst(trackless.length > 0 ? trackless : hexes, difficulty);
  const danger = worst(hexes, (each) => dangerOf(game, each));
  return { kind: "distance", name: environmentOf(game, locale).name, locale, danger } as const;
}

/** What there was of a Step, when they stopped after only some of its hexes. */
export function cutShort(game: BearerGame, step: JourneyStep, walked: readonly HexAhead[]): JourneyStep {
  return { ...step, ground: walked.map(localeOf), danger: worst(walked, (each) => dangerOf(game, each)) };
}

function obstacleIn(hex: HexAhead) {
  const locale = localeOf(hex);
  return { kind: "obstacle", name: hex.features?.obstacle ?? "", locale, danger: locale } as const;
}

/** A course on the map is one leg. */
export function stepsOnHexes(game: BearerGame, party: Party, progress: Progress): JourneyStep[] {
  const course = stretchesAhead(game, party);
  const place = standingOn(game, party);
  const { hexes: stride } = game.rules.scale;
  markBetweenLandmarks(course, place.landmark ? 0 : sinceLandmark(game, party), stride);
  const knownDestination = course.at(-1)?.charted !== undefined;
  // An obstacle that they have overcome, but not yet walked through, stays so wherever the next Step meets it.
  const faced = progress.taken.findLast(({ kind }) => kind === "obstacle")?.name;
  const isOvercome = (obstacle: string, at: number) =>
    progress.crossed && at < stride && obstacle === (faced ?? obstacle);
  const runs = cutAtObstacles(course, place.locale.obstacle ?? "", isOvercome);

  return shareOut(runs, milesPerStep(game), progress).map(({ obstacle, hexes, stop }) => {
    const end = hexes.at(-1);
    return {
      ...(obstacle === undefined ? distanceOver(game, hexes) : obstacleIn(obstacle)),
      guide: obstacle === undefined ? guideOver(hexes) : undefined,
      ground: (obstacle === undefined ? hexes : [obstacle, ...hexes]).map(localeOf),
      safe: obstacle === undefined && knownDestination && hexes.every((hex) => isSafe(game, localeOf(hex))),
      camp: end === undefined ? place.locale : localeOf(end),
      near: false,
      walkedBefore: end !== undefined && hexes.every(({ known }) => known),
      length: milesOf(hexes),
      stop,
    };
  });
}

import { highest, sumOf } from "../../../base/numbers";
import { certain } from "../../../base/result";
import { NEAR_ENOUGH } from "../../../world/journey/journey";
import type { Stretch } from "../../../world/journey/route";
import { stretchesAhead } from "../../../world/journey/stretches";
import { sightingAt } from "../../../world/knowledge/knowledge";
import { featuresAt } from "../../../world/map/features";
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

type Crossed = Stretch<Cursebearer["features"]>;

interface HexAhead extends Pick<Crossed, "miles" | "ways" | "known"> {
  locale: Locale;
  landmark: boolean;
  betweenLandmarks: boolean;
}

function hexAhead(stretch: Crossed): HexAhead {
  const { miles, ways, known, charted, features } = stretch;
  const landmark = charted === "landmark" || features?.landmark === true;
  return { miles, ways, known, locale: localeOf(stretch), landmark, betweenLandmarks: false };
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
  course.forEach((hex, at) => {
    const { obstacle = "" } = hex.locale;
    const begins = obstacle !== "" && obstacle !== last && !isOvercome(obstacle, at);
    if (begins || runs.length === 0) runs.push({ obstacle: begins ? hex : undefined, hexes: [] });
    runs.at(-1)?.hexes.push(hex);
    last = obstacle;
  });
  return runs;
}

/** Takes as much off the front of some hexes as `miles` will cover. */
function takeMiles(hexes: HexAhead[], miles: number): { taken: HexAhead[]; spareMiles: number } {
  const taken: HexAhead[] = [];
  let spareMiles = miles;
  for (let hex = hexes[0]; hex !== undefined && spareMiles > NEAR_ENOUGH; hex = hexes[0]) {
    const covered = Math.min(hex.miles, spareMiles);
    taken.push(covered < hex.miles ? { ...hex, miles: covered } : hex);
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

const localesOf = (hexes: readonly HexAhead[]) => hexes.map(({ locale }) => locale);

const mostDangerous = (game: BearerGame, ground: readonly Locale[]) =>
  certain(highest(ground, (locale) => dangerOf(game, locale)));

/** How many hexes they have come since the last known landmark, if that is still in sight. */
function sinceLandmark({ state, rules }: BearerGame, party: Party): number {
  const behind = party.journey.track.slice(-rules.scale.hexes).reverse();
  const at = behind.findIndex(
    (hex) => featuresAt(state, hex)?.landmark || sightingAt(state.knowledge, party, hex)?.site,
  );
  return at < 0 ? Number.POSITIVE_INFINITY : at + 1;
}

/** Ruling (scouting): one landmark can be seen from another if they are no more than a Step apart. */
function markBetweenLandmarks(course: readonly HexAhead[], since: number, sight: number): void {
  let last = -1 - since;
  course.forEach(({ landmark }, at) => {
    if (!landmark) return;
    if (at - last <= sight)
      for (const between of course.slice(Math.max(last + 1, 0), at + 1)) between.betweenLandmarks = true;
    last = at;
  });
}

const isTrackless = ({ ways }: HexAhead) => ways.length === 0;

/** Journey: a Step needs no Test if it is all by road or river, or between known landmarks. */
function guideOver(hexes: readonly HexAhead[]): string | undefined {
  if (hexes.some(isTrackless))
    return hexes.every((hex) => hex.betweenLandmarks || !isTrackless(hex)) ? GUIDES.landmarks : undefined;
  return hexes.every(({ ways }) => ways.every((way) => way === "river")) ? GUIDES.river : GUIDES.road;
}

/** Ruling (hexes): a Step takes the hardest Difficulty off any way, and the highest Trouble rating. */
function hardestOf(game: BearerGame, hexes: readonly HexAhead[]): Locale {
  const counted = hexes.some(isTrackless) ? hexes.filter(isTrackless) : hexes;
  return certain(highest(counted, ({ locale }) => difficultyOf(game, locale, "navigation").value)).locale;
}

/** What there was of a Step, when they stopped after only some of its hexes. */
export function cutShort(game: BearerGame, step: JourneyStep, walked: readonly Crossed[]): JourneyStep {
  const ground = walked.map(localeOf);
  return { ...step, ground, danger: mostDangerous(game, ground) };
}

/** A course on the map is one leg. */
export function stepsOnHexes(game: BearerGame, party: Party, progress: Progress): JourneyStep[] {
  const stretches = stretchesAhead(game, party);
  const course = stretches.map(hexAhead);
  const place = standingOn(game, party);
  const { hexes: stride } = game.rules.scale;
  markBetweenLandmarks(course, place.landmark ? 0 : sinceLandmark(game, party), stride);
  const knownDestination = stretches.at(-1)?.charted !== undefined;
  // An obstacle that they have overcome, but not yet walked through, stays so wherever the next Step meets it.
  const faced = progress.taken.findLast(({ kind }) => kind === "obstacle")?.name;
  const isOvercome = (obstacle: string, at: number) =>
    progress.crossed && at < stride && obstacle === (faced ?? obstacle);
  const runs = cutAtObstacles(course, place.locale.obstacle ?? "", isOvercome);

  return shareOut(runs, milesPerStep(game), progress).map(({ obstacle, hexes, stop }) => {
    const ground = localesOf(obstacle ? [obstacle, ...hexes] : hexes);
    const locale = obstacle?.locale ?? hardestOf(game, hexes);
    return {
      kind: obstacle ? "obstacle" : "distance",
      name: obstacle ? (locale.obstacle ?? "") : environmentOf(game, locale).name,
      locale,
      danger: obstacle ? locale : mostDangerous(game, ground),
      guide: obstacle ? undefined : guideOver(hexes),
      ground,
      safe: !obstacle && knownDestination && ground.every((each) => isSafe(game, each)),
      camp: hexes.at(-1)?.locale ?? place.locale,
      near: false,
      walkedBefore: hexes.length > 0 && hexes.every(({ known }) => known),
      length: sumOf(hexes, ({ miles }) => miles),
      stop,
    };
  });
}

import { directionTo, type Hex } from "../../../base/hex/hex";
import { nextHex } from "../../../kit/journey/hexes";
import { NEAR_ENOUGH } from "../../../world/journey/journey";
import type { Stretch } from "../../../world/journey/route";
import { isLost, milesPerHex, stretchesAhead, stretchInto } from "../../../world/journey/stretches";
import { featuresAt } from "../../../world/map/features";
import { featuresSchema } from "../features";
import type { Party, Polemic, PolemicGame } from "../schemas";
import { seeksShelter, weatherNow } from "../weather/weather";
import type { Pace } from "./load";
import { trailBehind } from "./trails";

// The ground that a watch's travel will cover, read before anybody moves.

export type Mile = Stretch<Polemic["features"]>;

const BARE = featuresSchema.parse({});

/** Where a lost group leaves its path, and the direction that it takes. */
export interface WrongTurn {
  after: number;
  direction: number;
}

/** The direction that a group means to take once it has walked some miles of its course. */
export function directionAfter({ state }: PolemicGame, { journey, believed }: Party, miles: number): number {
  const entered = Math.floor((Math.max(journey.progress, 0) + miles + NEAR_ENOUGH) / milesPerHex(state));
  const at = Math.min(entered, journey.path.length - 1);
  return directionTo(journey.path[at - 1] ?? believed, journey.path[at] ?? believed);
}

const farthest = ({ miles, paved }: Pace) => Math.max(miles, paved);

/** The ground of a group's course, as far as one watch could take it. */
export const meantWay = (game: PolemicGame, party: Party, pace: Pace) =>
  stretchesAhead(game, party, farthest(pace));

/** The ground that a group will truly cross, which for the lost is not that of their course. */
export function trueWay(game: PolemicGame, party: Party, pace: Pace, turn?: WrongTurn): Mile[] {
  const { legs, path, progress, veering } = party.journey;
  if (legs.length > 0 || (turn === undefined && !isLost(party))) return meantWay(game, party, pace);
  const way: Mile[] = [];
  let { at, believed } = party;
  let miles = 0;
  for (const meant of path) {
    const first = way.length === 0;
    const walked = first ? progress : 0;
    miles += milesPerHex(game.state) - walked;
    const kept = (first ? veering : null) ?? directionTo(believed, meant);
    const next = nextHex(game, at, turn && miles > turn.after + NEAR_ENOUGH ? turn.direction : kept);
    if (next === undefined) break;
    way.push(stretchInto(game.state, party, next.ground, next.to, walked));
    if (miles >= farthest(pace)) break;
    at = next.to;
    believed = meant;
  }
  return way;
}

/** The ground of a group's own trail, going back. */
export function wayBack(game: PolemicGame, party: Party): Mile[] {
  const hexes: Hex[] = [party.at, ...trailBehind(game.state, party)];
  return hexes.slice(1).flatMap((to, index) => {
    const from = hexes[index] ?? to;
    const next = nextHex(game, from, directionTo(from, to));
    // A road is paved on the way into its paved hex, and so on the way back out of it.
    const left = featuresAt(game.state, from);
    if (next === undefined) return [];
    const stretch = stretchInto(game.state, party, next.ground, to, 0);
    const shielded = stretch.features?.shielded === true;
    return { ...stretch, features: { ...(left ?? BARE), shielded } };
  });
}

/** The stretches that one watch at this pace reaches, and the miles that it could cover were there no end. */
export function inReach(pace: Pace, way: readonly Mile[]): { stretches: Mile[]; miles: number } {
  const stretches: Mile[] = [];
  let left = 1;
  let miles = 0;
  for (const stretch of way) {
    const speed = stretch.features?.paved && stretch.ways.includes("road") ? pace.paved : pace.miles;
    if (speed === 0 || (stretches.length > 0 && left * speed < Math.min(stretch.miles, 1) - NEAR_ENOUGH))
      break;
    const covered = Math.min(stretch.miles, left * speed);
    stretches.push(stretch);
    miles += covered;
    left -= covered / speed;
  }
  return { stretches, miles: Math.floor(miles + left * pace.miles + NEAR_ENOUGH) };
}

export const endsInShelter = ({ features, endsInHaven }: Mile) => features?.shielded || endsInHaven;

/** Ground beyond the shelter at which they will stop can neither lose them nor wreck them. */
export function upToShelter(game: PolemicGame, party: Party, stretches: readonly Mile[]): readonly Mile[] {
  const camp = stretches.findIndex(endsInShelter);
  return camp >= 0 && seeksShelter(game, party, weatherNow(game)) ? stretches.slice(0, camp + 1) : stretches;
}

/** The stretch in which each mile of a way begins. */
export function mileByMile(stretches: readonly Mile[], miles: number): Mile[] {
  const each: Mile[] = [];
  let end = 0;
  for (const stretch of stretches) {
    end = Math.min(end + stretch.miles, miles);
    while (each.length < end - NEAR_ENOUGH) each.push(stretch);
  }
  return each;
}

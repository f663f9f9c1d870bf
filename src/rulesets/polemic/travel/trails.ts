import { directionTo, distance, type Hex, sameHex } from "../../../base/hex/hex";
import { isRefusal } from "../../../base/result";
import { plotOnward } from "../../../kit/journey/course";
import { resume } from "../../../kit/journey/hexes";
import { drawWhatIsSeen } from "../../../kit/journey/sight";
import { NEAR_ENOUGH, setCourse } from "../../../world/journey/journey";
import { isLost, milesPerHex } from "../../../world/journey/stretches";
import { prefixOf, sightingAt } from "../../../world/knowledge/knowledge";
import { isAstray } from "../../../world/knowledge/lost-map";
import { refile } from "../../../world/knowledge/mapping";
import { sightingOf } from "../../../world/knowledge/sighting";
import { type Atlas, groundAt, layWays, leads } from "../../../world/map/atlas";
import { writeCells } from "../../../world/map/chunks";
import type { Party, PolemicContext, PolemicGame } from "../schemas";

/** A hex that a group has stood in, and the one that it took it for. */
export interface Footing {
  truly: Hex;
  drawnAt: Hex;
}

export const footingOf = ({ at, believed }: Party): Footing => ({ truly: at, drawnAt: believed });

/** A group with orders to leave a trail marks the ground that it truly walked, and its map where it believes. */
export function leaveTrail({ state }: PolemicGame, party: Party, left: Footing): void {
  if (!party.orders.trail || sameHex(left.truly, party.at)) return;
  layWays(state, [{ way: "trail", hexes: [left.truly, party.at] }]);
  if (sameHex(left.drawnAt, party.believed)) return;

  const entered = footingOf(party);
  const astray = isAstray(party) || !sameHex(left.truly, left.drawnAt);
  function drawn({ truly, drawnAt }: Footing, toward: Footing) {
    const replaced = sightingAt(state.knowledge, party, drawnAt) ?? null;
    if (astray) party.misfiled.push({ drawnAt, truly, familiarity: "visited", replaced, kept: true });
    const marked = replaced === null ? undefined : sightingOf(replaced.familiarity, replaced, replaced.site);
    if (marked !== undefined) marked.trail |= 1 << directionTo(drawnAt, toward.drawnAt);
    return [drawnAt, marked] as const;
  }
  writeCells(state.knowledge, [drawn(left, entered), drawn(entered, left)], prefixOf(party));
}

/** The hexes that a group came through, latest first, as far back as an unbroken trail joins them. */
export function trailBehind(atlas: Atlas, party: Party): Hex[] {
  const hexes: Hex[] = [];
  for (const to of party.journey.track.toReversed()) {
    const from = hexes.at(-1) ?? party.at;
    const ground = groundAt(atlas, from);
    if (ground === undefined || distance(from, to) !== 1 || !leads(ground, "trail", directionTo(from, to)))
      break;
    hexes.push(to);
  }
  return hexes;
}

/** Whether a group is part of the way back into the last hex of its trail. */
function hasTurnedBack(party: Party, last: Hex | undefined): boolean {
  const [next] = party.journey.path;
  return !isLost(party) && next !== undefined && last !== undefined && sameHex(next, last);
}

/** The miles to a point so far back along a group's trail, from where it stands between two hexes. */
export function milesBack({ state }: PolemicGame, party: Party, along: number): number {
  const { progress } = party.journey;
  return along + (hasTurnedBack(party, trailBehind(state, party)[0]) ? -progress : Math.max(progress, 0));
}

/**
 * Takes a group back along its own trail, which shows it where it is, and returns the miles walked. Those that
 * end between two hexes are kept as progress toward the earlier one, which then heads the course.
 */
export function walkBack(context: PolemicContext, party: Party, miles: number): number {
  const { journey } = party;
  const across = milesPerHex(context.state);
  const trail = trailBehind(context.state, party);
  const [last] = trail;
  if (last === undefined || miles <= 0) return 0;
  const turnedBack = hasTurnedBack(party, last);
  const start = turnedBack ? journey.progress : -Math.max(journey.progress, 0);
  const end = Math.min(start + miles, trail.length * across);
  const whole = Math.max(Math.floor((end + NEAR_ENOUGH) / across), 0);
  const over = end - whole * across;
  if (turnedBack && journey.path.length === 1 && whole > 1) setCourse(journey, []);

  party.believed = party.at;
  Object.assign(journey, { veering: null, progress: 0 });
  refile(context.state, party);
  for (const hex of trail.slice(0, whole)) {
    Object.assign(party, { at: hex, believed: hex });
    journey.track = journey.track.slice(0, -1);
    drawWhatIsSeen(context, party);
  }
  resume(context, party);
  const next = trail[whole];
  if (over > NEAR_ENOUGH && next !== undefined) {
    const { destination, heading } = journey;
    const course = plotOnward(context, { ...party, at: next, believed: next }, destination ?? next, heading);
    setCourse(journey, [next, ...(isRefusal(course) ? [] : course)], heading);
  }
  if (journey.path.length > 0 && Math.abs(over) > NEAR_ENOUGH) journey.progress = Math.abs(over);
  return end - start;
}

import { directionTo, type Hex, neighbour, sameHex, turned } from "../../base/hex/hex";
import { NEAR_ENOUGH, setCourse } from "../../world/journey/journey";
import type { Movement } from "../../world/journey/route";
import { crossing, isLost, milesPerHex, stretchInto } from "../../world/journey/stretches";
import { sightingAt } from "../../world/knowledge/knowledge";
import { contradictions, type Drawn, isAstray, othersMistakes } from "../../world/knowledge/lost-map";
import { observe, refile } from "../../world/knowledge/mapping";
import { siteAt } from "../../world/map/atlas";
import type { Country, Group } from "../../world/state";
import { meetAtSeat, meetWhoIsHere } from "../gazetteer/meetings";
import { drawAttached } from "../parts/attached-tables";
import type { Context } from "../ruleset";
import { isBlocked, passesUnseenShore, reconsiderCourse, rejoin } from "./course";
import * as events from "./events";
import { drawWhatIsSeen, lookOut, ringsInSight } from "./sight";
import { isUnfound } from "./site-scenes";

const LONGEST_TRACK = 60;
/** A group that walks into a shore or off the map follows the edge, by the least turn. */
const DEFLECTIONS = [0, 1, -1, 2, -2, 3];

/** The hex that a group truly enters when it walks in some direction, with the ground on the way. */
export function nextHex(country: Country, at: Hex, wanted: number) {
  for (const turn of DEFLECTIONS) {
    const direction = turned(wanted, turn);
    const to = neighbour(at, direction);
    const ground = crossing(country, at, direction, to);
    if (ground !== undefined) return { ground, to };
  }
  return undefined;
}

const AT_A_SITE = {
  purpose: "site",
  title: "Do they stop?",
  options: { stop: "Stop", pass: "Pass by" },
  default: "pass",
} as const;

/** Stopping ends the turn's walk as an arrival would. Where they were bound is kept, to be taken up again. */
function offerStop(context: Context, group: Group): void {
  if (context.choose(AT_A_SITE) === "pass") return;
  const { journey } = group;
  const { destination, heading } = journey;
  setCourse(journey, []);
  if (destination !== null) journey.brokenOff = { destination, heading };
  context.report(events.stoppedAtSite, context.state, group);
}

function extended(track: readonly Hex[], hex: Hex): Hex[] {
  const latest = track.slice(1 - LONGEST_TRACK);
  latest.push(hex);
  return latest;
}

/** With `onCourse`, they are walking their course and have more of it to go. */
function enter(context: Context, group: Group, hex: Hex, believed: Hex, onCourse: boolean): void {
  const { journey } = group;
  const goesAstray = !isAstray(group) && !sameHex(hex, believed);
  if (journey.believedTrack !== undefined || !sameHex(group.believed, group.at))
    journey.believedTrack = extended(journey.believedTrack ?? journey.track, group.believed);
  journey.track = extended(journey.track, group.at);
  group.at = hex;
  group.believed = believed;
  // They will not see the shore at which their course was to turn, so they do not turn.
  if (goesAstray && passesUnseenShore(context, group)) reconsiderCourse(context, group);
  lookOut(context, group);
  drawAttached(context, group, "entering");

  const site = siteAt(context.state, hex);
  const arriving = journey.destination !== null && sameHex(journey.destination, hex) && !isLost(group);
  if (site === undefined || arriving) return;
  context.card(() => {
    context.report(events.siteReached, context.state, group, site);
    if (onCourse && !isUnfound(context.state, group, site)) offerStop(context, group);
  });
}

/** Tells the GM, and not the players, if what a lost group drew is not what this one sees. Returns whether it did. */
function doubtMap(context: Context, group: Group, mistakes: Drawn | undefined): boolean {
  const { state } = context;
  const drawn = isAstray(group) ? (hex: Hex) => sightingAt(state.knowledge, group, hex) : mistakes;
  const found = drawn === undefined ? [] : contradictions(state, group, drawn, ringsInSight(context, group));
  if (found.length === 0) return false;
  context.report(events.mapContradicted, context, found, isAstray(group));
  context.alert();
  return true;
}

function endCourse(context: Context, group: Group): void {
  const { journey } = group;
  const { heading } = journey;
  if (isLost(group)) context.report(events.seemedToArrive, context.state, group);
  else {
    journey.destination = null;
    journey.heading = undefined;
    context.report(events.arrived, context.state, group, heading);
  }
  context.alert();
}

/** Takes up the course again from where the group now believes it is, which may be the end of it. */
export function resume(context: Context, group: Group): void {
  const { destination } = group.journey;
  rejoin(context, group);
  if (destination !== null && sameHex(destination, group.believed)) endCourse(context, group);
}

export function findBearings(context: Context, group: Group): void {
  const { journey } = group;
  if (journey.veering !== null) journey.progress = 0;
  const misplaced = !sameHex(group.at, group.believed);
  const astray = isAstray(group);
  journey.veering = null;
  group.believed = group.at;
  refile(context.state, group);
  // Two wrong turns can cancel out, and leave a group at the end of its course without knowing that it is right.
  if (!misplaced && journey.path.length > 0 && !(astray && isBlocked(context, group))) return;
  // They came to it by luck, and were told of their arrival then.
  if (!misplaced && journey.destination !== null && sameHex(journey.destination, group.at)) {
    journey.destination = null;
    journey.heading = undefined;
    return;
  }
  if (misplaced) drawWhatIsSeen(context, group);
  resume(context, group);
}

export function explore(context: Context, group: Group): void {
  const { state } = context;
  if (state.map === null) return;
  const site = siteAt(state, group.at);
  const discovered = site !== undefined && isUnfound(state, group, site);
  observe(context, group, [group.at], "explored");
  context.report(events.explored, state, group);
  if (site !== undefined) context.alert();
  if (discovered) meetAtSeat(context, group);
  drawAttached(context, group, "exploring");
}

/** A group's course over the map. Its believed position follows the path; its true one may not. */
export class OverHexes implements Movement {
  private heldVeer: number | null = null;
  private doubted = false;

  constructor(
    private readonly context: Context,
    private readonly group: Group,
  ) {}

  private trulyNext() {
    const meant = this.direction();
    const { context, group } = this;
    return meant === undefined ? undefined : nextHex(context, group.at, group.journey.veering ?? meant);
  }

  private moveTo(hex: Hex, believed: Hex, onCourse: boolean): void {
    const { context, group } = this;
    let mistakes: Drawn | undefined;
    context.staging(() => {
      mistakes = othersMistakes(context.state, group);
    });
    enter(context, group, hex, believed, onCourse);
    context.staging(() => {
      this.doubted ||= doubtMap(context, group, mistakes);
    });
  }

  direction() {
    const { believed, journey } = this.group;
    return journey.path[0] && directionTo(believed, journey.path[0]);
  }

  ahead() {
    const { context, group } = this;
    const next = this.trulyNext();
    if (next === undefined) return undefined;
    const stretch = stretchInto(context.state, group, next.ground, next.to, group.journey.progress);
    stretch.known &&= !isLost(group);
    return stretch;
  }

  advance(miles: number) {
    const { context, group } = this;
    const { journey } = group;
    const next = this.trulyNext();
    const meant = journey.path[0];
    if (next === undefined || meant === undefined) return;
    journey.progress += miles;
    if (journey.progress < milesPerHex(context.state) - NEAR_ENOUGH) return;
    journey.progress = 0;
    journey.path = journey.path.slice(1);
    const onCourse = journey.path.length > 0;
    journey.veering = onCourse ? this.heldVeer : null;
    this.moveTo(next.to, meant, onCourse);
    if (!onCourse) endCourse(context, group);
    meetWhoIsHere(context, group);
  }

  veer(wrong: number | null) {
    const { journey } = this.group;
    this.heldVeer = wrong;
    // A wrong turn that is part walked stays wrong after the veer ends.
    if (wrong !== null || journey.progress <= 0) journey.veering = wrong === this.direction() ? null : wrong;
  }

  stray(wrong: number, miles: number, noticed?: boolean) {
    const { context, group } = this;
    const hexes = Math.round(miles / milesPerHex(context.state));
    // Less than half a hex cannot be drawn, so it is ground to make up.
    if (hexes === 0 && group.journey.path.length > 0) group.journey.progress -= miles;
    for (let moved = 0; moved < hexes; moved++) {
      const { at, believed } = group;
      const to = nextHex(context, at, wrong)?.to;
      if (to === undefined) continue;
      this.moveTo(to, noticed ? neighbour(believed, directionTo(at, to)) : believed, false);
      meetWhoIsHere(context, group);
    }
    if (noticed && hexes > 0) resume(context, group);
  }
}

import { distance, type Hex, hasHex, sameHex } from "../../base/hex/hex";
import { bandAt, hexesPassed } from "../../world/gazetteer/bands";
import type { Band } from "../../world/gazetteer/records";
import { anyLiving } from "../../world/groups";
import { isOffMap, knownSite } from "../../world/journey/stretches";
import { siteAt } from "../../world/map/atlas";
import type { Group } from "../../world/state";
import { stands } from "../parts/encounters";
import type { Context } from "../ruleset";
import * as events from "./events";

/** Whether a group meets a band that is `where` it is at any time between two minutes. The GM may let them miss. */
function meet(
  context: Context,
  group: Group,
  band: Band,
  from: number,
  until: number,
  where: readonly Hex[] = [group.at],
): boolean {
  const { state } = context;
  if (band.with.includes(group.id) || isOffMap(state, group) || !anyLiving(state, group)) return false;
  if (!hexesPassed(state, band, from, until).some((hex) => hasHex(where, hex))) return false;
  band.with.push(group.id);
  context.actAs(group);
  return context.card(() => {
    const answer = context.choose({
      purpose: `band/${band.id}`,
      title: "Their paths cross",
      secret: true,
      options: { meet: "They meet", none: "They miss each other" },
      default: "meet",
    });
    if (answer === "none") return false;
    context.report(events.bandMet, state, group, band);
    context.alert();
    return true;
  });
}

/** For the bands that have walked since a minute. Returns whether any has come upon a group. */
export function meetBands(context: Context, groups: readonly Group[], from: number): boolean {
  const { state } = context;
  let met = false;
  for (const id in state.bands) {
    const band = state.bands[id];
    if (band === undefined) continue;
    for (const group of groups) met = meet(context, group, band, from, state.clock.now) || met;
    // Those who keep to one road would otherwise meet afresh at every hex.
    const here = bandAt(state, band, state.clock.now);
    const still = groups.filter(({ id, at }) => band.with.includes(id) && distance(at, here) <= 1);
    if (still.length < band.with.length) band.with = still.map(({ id }) => id);
  }
  return met;
}

/** For a game that moves a group through several hexes at the start of a long turn, which lasts `until` some minute. */
export function crossPaths(context: Context, group: Group, hexes: readonly Hex[], until: number): void {
  const { bands, clock } = context.state;
  for (const band of Object.values(bands)) meet(context, group, band, clock.now, until, hexes);
}

/** For a group that has just entered a hex: any band that is there, and any faction whose seat it is. */
export function meetWhoIsHere(context: Context, group: Group): void {
  const { state } = context;
  const { now } = state.clock;
  for (const id in state.bands) {
    const band = state.bands[id];
    if (band !== undefined) meet(context, group, band, now, Math.max(group.time, now));
  }
  meetAtSeat(context, group);
}

/** A faction whose seat is hidden is met only once that has been found. */
export function meetAtSeat(context: Context, group: Group): void {
  const { state } = context;
  for (const id in state.factions) {
    const faction = state.factions[id];
    if (!faction?.seat || !sameHex(faction.seat, group.at)) continue;
    if (siteAt(state, group.at) !== undefined && knownSite(state, group, group.at) === undefined) continue;
    const present = Object.values(state.people).filter(({ hex }) => hex !== null && sameHex(hex, group.at));
    context.card(() => {
      if (!stands(context, { purpose: `seat/${id}`, title: `At the seat of ${faction.name}`, secret: true }))
        return;
      context.report(events.seatReached, state, faction, present);
      context.alert();
    });
  }
}

import { hexKey } from "../../../base/hex/hex";
import { surroundings } from "../../../world/journey/stretches";
import { siteAt } from "../../../world/map/atlas";
import { featuresAt } from "../../../world/map/features";
import { provides } from "../base/figures";
import { hotRuinAhead } from "../health/events";
import { hasCounter } from "../health/radiation";
import type { AshfallContext, AshfallGame, Party } from "../schemas";
import { RADIATION } from "../sections";
import { passTime } from "../time/pass-time";
import { radiationAt } from "../travel/hazards";
import { type Danger, type Delve, HAZARDS, type Hazard, type Ruin, type Spot, VARIANTS } from "./schemas";

/** A group inside a ruin. */
export interface Visit {
  party: Party;
  ruin: Ruin;
  delve: Delve;
  absent: readonly Hazard[];
}

/** With radiation switched off no pocket is stocked, and one that was keyed is not there. */
export function absentHazards({ rules }: AshfallGame): Hazard[] {
  return rules.subsystems.radiation ? [] : ["radiation"];
}

export function ruinAt({ state }: AshfallGame, party: Party): Ruin | undefined {
  return featuresAt(state, party.at)?.ruin;
}

export function visitOf(game: AshfallGame, party: Party): Visit | undefined {
  const ruin = ruinAt(game, party);
  const { delve } = party.tally;
  return ruin !== undefined && delve?.hex === hexKey(party.at)
    ? { party, ruin, delve, absent: absentHazards(game) }
    : undefined;
}

/** As players may hear it: a hidden site keeps its name until it has been found. */
export function ruinName({ state }: AshfallGame, party: Party, ruin: Ruin | undefined): string {
  const site = siteAt(state, party.at);
  return ruin?.name ?? (site?.hidden === false ? site.name : "the ruin");
}

export function spendMinutes(context: AshfallContext, party: Party, minutes: number): void {
  passTime(context, party, minutes, { effort: "work" });
}

/** A ruin in a hot zone is timed exposure, so the GM is told what it may cost before anyone goes in. */
export function daresEnter(context: AshfallContext, party: Party, { depth }: Ruin): boolean {
  const here = surroundings(context.state, party);
  const intensity = provides(here) ? undefined : radiationAt(context, here);
  if (intensity === undefined) return true;
  const answer = context.choose({
    purpose: "hot-ruin",
    title: "The ruin lies in a hot zone",
    rule: RADIATION,
    secret: !hasCounter(context, party),
    options: { enter: "They go in", stay: "They stay outside" },
    default: "enter",
  });
  context.report(hotRuinAhead, context.rules, intensity, depth * context.rules.delving.minutes);
  context.alert();
  return answer === "enter";
}

export function dangerName({ hazard, variant }: Danger): string {
  return variant === undefined ? HAZARDS[hazard] : `${HAZARDS[hazard]} (${VARIANTS[variant].toLowerCase()})`;
}

/** The next place on their way through the segment that they are in. */
export function spotAhead({ ruin, delve }: Visit): Spot | undefined {
  return ruin.sections[delve.section - 1]?.spots[delve.leaving ? delve.passed - 1 : delve.passed];
}

export function isLive(
  { party, absent }: Pick<Visit, "party" | "absent">,
  { hazard, cleared, safeUntil = 0 }: Danger,
): boolean {
  return !cleared && safeUntil <= party.time && !absent.includes(hazard);
}

export function partOf(spot: Spot, hazard: Hazard): Danger | undefined {
  return spot.dangers.find((danger) => danger.hazard === hazard);
}

/** The parts of a place still to be got past. Water under a bad floor matters only to those who fall. */
export function inTheWay(visit: Visit, spot: Spot): Danger[] {
  return spot.dangers.filter(
    (danger) =>
      !spot.bypassed &&
      isLive(visit, danger) &&
      !visit.delve.crossed.includes(danger.hazard) &&
      !(danger.hazard === "flood" && partOf(spot, "floor") !== undefined),
  );
}

/** The place that has stopped them, if one has. */
export function obstacle(visit: Visit): Spot | undefined {
  const spot = spotAhead(visit);
  const stopped = spot?.barrier !== undefined || (spot && inTheWay(visit, spot).some(({ known }) => known));
  return stopped ? spot : undefined;
}

export function isLockedIn(game: AshfallGame, party: Party): boolean {
  const visit = visitOf(game, party);
  return visit !== undefined && spotAhead(visit)?.barrier === "doors";
}

import { HOUR, nextMark, sinceDawn } from "../../../base/clock";
import { living } from "../../../world/groups";
import { provides } from "../base/figures";
import { hasCounter, irradiate, radiationSaves, type Source } from "../health/radiation";
import type { AshfallContext, AshfallGame, Party, Place } from "../schemas";
import { type Intensity, isWorse } from "../tables/terms";
import { crossWeakGround, radiationAt } from "../travel/hazards";
import { isInRuin, type Spending } from "./spending";

/** A hot zone that a party is exposed to. */
export interface Zone extends Source {
  /** There is a save for each interval, and not one for the segment. */
  timed: boolean;
}

export function zoneSource(intensity: Intensity, { features }: Pick<Place, "features">): Source {
  return { name: "Hot zone", intensity, known: features?.noticed || undefined };
}

/** Ruling: out in a zone they skirt the worst of it, in a ruin they cannot, and a camp is pitched clear of it. */
export function zoneMet(game: AshfallGame, party: Party, here: Place, spending: Spending): Zone | undefined {
  const { effort, afield, entered } = spending;
  if (effort === "rest" || entered === "radiation") return undefined;
  const intensity = radiationAt(game, here);
  if (intensity === undefined) return undefined;
  if (afield === undefined && (!isInRuin(party) || provides(here))) return undefined;
  const { name, known } = zoneSource(intensity, here);
  return { name, intensity, known, timed: afield === undefined };
}

function enterZone(
  context: AshfallContext,
  party: Party,
  { features }: Place,
  zone: Zone,
  walking: boolean,
): void {
  const unnoticed = features?.radiation !== undefined && !features.noticed && context.state.map !== null;
  if (unnoticed && hasCounter(context, party)) features.noticed = true;
  // A hex that is keyed with minutes has its saves when it has been crossed.
  if (zone.timed || (walking && features?.exposureMinutes !== undefined)) return;
  const { tally } = party;
  if (tally.zoneFaced !== undefined && !isWorse(zone.intensity, tally.zoneFaced)) return;
  tally.zoneFaced = zone.intensity;
  radiationSaves(context, party, living(context.state, party), zone);
}

/** A hot zone and weak ground each call for one save a segment, as the party first sets foot on them. */
export function stepOnto(
  context: AshfallContext,
  party: Party,
  here: Place,
  zone: Zone | undefined,
  { afield, offRoad }: Spending,
): void {
  const { tally } = party;
  if (zone !== undefined) {
    context.actAs(party);
    enterZone(context, party, here, zone, afield === "walking");
  }
  const fall = offRoad ? context.rules.terrains[here.terrain]?.fall : undefined;
  // Ruling: a scout who has spotted the weak ground leads the party round it.
  if (fall === undefined || tally.warned || tally.groundFaced) return;
  tally.groundFaced = true;
  context.actAs(party);
  context.card(() => crossWeakGround(context, party, fall));
}

/** The minutes for which the saves that they have made stand. The evening is cut into segments like the day. */
export function groundHolds({ rules }: AshfallGame, { tally, time }: Party): number {
  if (tally.zoneFaced === undefined && !tally.groundFaced) return Number.POSITIVE_INFINITY;
  return nextMark(sinceDawn(time), rules.travelDay.hours * HOUR) - sinceDawn(time);
}

/** Minutes on the ground, ending no later than the segment does. */
export function stayOnGround(
  context: AshfallContext,
  party: Party,
  zone: Zone | undefined,
  minutes: number,
): void {
  const { tally } = party;
  if (zone?.timed) irradiate(context, party, zone, minutes);
  if (tally.zoneFaced === undefined && !tally.groundFaced) return;
  if (sinceDawn(party.time) % (context.rules.travelDay.hours * HOUR) !== 0) return;
  tally.zoneFaced = undefined;
  tally.groundFaced = undefined;
}

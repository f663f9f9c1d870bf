import { HOUR, sinceDawn } from "../../../base/clock";
import { anyLiving, changeStock } from "../../../world/groups";
import { NEAR_ENOUGH } from "../../../world/journey/journey";
import { milesOf, type Walked, walk } from "../../../world/journey/walk";
import { terrainOf } from "../../../world/map/terrain";
import { irradiate } from "../health/radiation";
import type { Ashfall, AshfallContext, AshfallRoute, Party } from "../schemas";
import { zoneSource } from "../time/ground";
import { passTime } from "../time/pass-time";
import type { Spending } from "../time/spending";
import { overlap, weatherOf, weatherOver } from "../weather/sky";
import * as events from "./events";
import { radiationAt } from "./hazards";
import { hoursOfFuel, marchOf, milesADay, underfoot } from "./march";
import { obstaclesFor } from "./obstacles";
import type { Vehicle } from "./vehicles";

export type Covered = Walked<Ashfall["features"]>[];

/** How a party goes for a segment, or for an hour of forced march. */
interface Trek {
  milesADayOn(footing: string): number;
  vehicle: Vehicle | undefined;
  spending: Pick<Spending, "effort" | "shelter" | "sealed" | "pressingOn">;
  /** Minutes on the clock for each hour on the move, since hours that are lost are spread through the walk. */
  minutesAnHour: number;
}

/** Ruling: when the fuel runs out they go on foot, unless they cannot, or the vehicle is keeping a storm off them. */
function outOfFuel(context: AshfallContext, party: Party, trek: Trek, hoursLeft: number): Trek {
  const { modifiers, halted } = marchOf(context, party);
  const today = weatherOver(context, party);
  const now = sinceDawn(party.time) / HOUR;
  const { name, dangerous } = weatherOf(context.rules, today);
  const stormbound =
    dangerous && trek.spending.shelter === "adequate" && overlap(today, now, now + hoursLeft) > 0;
  context.report(events.ranDry, party, halted, stormbound ? name : undefined);
  context.alert();
  const stopped = stormbound || halted !== undefined;
  return {
    milesADayOn: (footing) => (stopped ? 0 : milesADay(context.rules, modifiers, footing).value),
    vehicle: undefined,
    spending: { ...trek.spending, shelter: "none", sealed: false },
    minutesAnHour: trek.minutesAnHour,
  };
}

/**
 * Returns the way to walk on for some hours. Ruling: miles are pace × terrain × the share of the travel day
 * spent moving, with fractions kept.
 */
export function setOut(context: AshfallContext, party: Party, route: AshfallRoute, begun: Trek) {
  const { rules, state } = context;
  const dayHours = rules.travelDay.segments * rules.travelDay.hours;
  const shareOn = obstaclesFor(context, party);
  let trek = begun;
  let clock = party.time;

  function liveThrough({ terrain, features, ways, time, finished }: Covered[number]) {
    party.tally.shelter = "none";
    party.tally.fortified = false;
    party.tally.reinforced = false;
    clock += time * trek.minutesAnHour;
    const place = { terrain, features, haven: false, landmark: false };
    const offRoad = underfoot(terrain, ways) !== "road";
    const { effort, shelter, sealed, pressingOn } = trek.spending;
    const walking = { effort, shelter, sealed, pressingOn, afield: "walking", offRoad } as const;
    passTime(context, party, Math.round(clock) - party.time, walking, place);
    if (finished && features?.exposureMinutes !== undefined) {
      const intensity = radiationAt(context, place);
      if (intensity) irradiate(context, party, zoneSource(intensity, place), features.exposureMinutes);
    }
    if (!anyLiving(state, party)) return "halt";

    if (trek.vehicle !== undefined) changeStock(party, "fuel", -trek.vehicle.fuel * time);
    const { name, text } = terrainOf(rules.terrains, terrain);
    if (finished && text !== undefined && offRoad && route.here().terrain !== terrain)
      context.report(events.terrainEntered, name, text);
    return undefined;
  }

  function goOn(hours: number): Covered {
    let left = hours;
    return walk(route, hours, {
      speedOn({ terrain, ways }) {
        const footing = underfoot(terrain, ways);
        const speed = trek.milesADayOn(footing) / dayHours;
        // Ground that they will not set foot on calls for no check.
        return speed * left > NEAR_ENOUGH ? speed * shareOn(footing) : 0;
      },
      during(walked) {
        left -= walked.time;
        return liveThrough(walked);
      },
    });
  }

  return (hours: number): Covered => {
    const fuelled = trek.vehicle === undefined ? hours : hoursOfFuel(party, trek.vehicle);
    if (fuelled >= hours - NEAR_ENOUGH) return goOn(hours);
    const driven = goOn(fuelled);
    if (route.ahead() === undefined || !anyLiving(state, party)) return driven;
    trek = outOfFuel(context, party, trek, hours - fuelled);
    return [...driven, ...goOn(hours - fuelled)];
  };
}

/** Time on the road that takes them nowhere is spent on the ground that they had got to. */
export function getNowhere(
  context: AshfallContext,
  party: Party,
  route: AshfallRoute,
  minutes: number,
  spending: Spending,
): void {
  const partWay = party.journey.progress > 0 ? route.ahead() : undefined;
  const place = partWay ? { ...partWay, haven: false, landmark: false } : route.here();
  passTime(context, party, minutes, { ...spending, afield: place.haven ? undefined : "walking" }, place);
}

export function endWalk(context: AshfallContext, party: Party, route: AshfallRoute, covered: Covered): void {
  context.report(
    events.covered,
    party,
    milesOf(covered),
    covered.length === 0 && route.ahead() === undefined,
  );
}

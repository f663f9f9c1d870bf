import { DAY, HOUR, nextMark } from "../../../base/clock";
import { die } from "../../../base/dice/notation";
import { add, explain, set } from "../../../base/modifiers";
import { clamp } from "../../../base/numbers";
import { anyLiving } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { provides } from "../base/figures";
import { saveOrTire } from "../health/exhaustion";
import type { AshfallContext, Party } from "../schemas";
import { passTime } from "../time/pass-time";
import { finishShortRest, hasSleptEnough } from "../time/short-rest";
import { checkForEncounter, ENCOUNTERS } from "./encounters";
import * as events from "./events";
import { doEveningJobs } from "./jobs";
import { type March, marchOf, milesADay } from "./march";
import { takeStock } from "./navigation";
import { hoursLost, meetWeather, workOutside } from "./storms";
import { type Covered, endWalk, getNowhere, setOut } from "./walk";

const FORCED_MARCH = "Exploration: Forced March";

/** A rider's save is their mount's, and nobody tires in a vehicle or while they are carried. */
function tire(context: AshfallContext, party: Party, { mounts, vehicle, roster }: March): void {
  const { segments, hours, forcedMarchDc } = context.rules.travelDay;
  const { worked, inspired } = party.tally.today;
  const extra = Math.floor(worked / HOUR) - segments * hours;
  if (extra < 1 || (extra === 1 && inspired === "done")) return;
  const riding = mounts.length > 0 || vehicle !== undefined;
  const dc = explain("DC", [set("Forced march", forcedMarchDc), add("Extra hours", extra)]);
  const title = `Forced march, hour ${segments * hours + extra}`;
  const walkers = roster.column.bearers.filter((who) => !riding || who.role === "animal");
  context.card(() => {
    for (const who of walkers)
      saveOrTire(context, who, { purpose: "forced-march", title, rule: FORCED_MARCH, dc });
  });
}

/** Hours on the road after the day's segments. They keep their bearing, and take no activities. */
export function forcedMarch(context: AshfallContext, party: Party, hours: number): void {
  const route = context.route(party);
  doEveningJobs(context, party, ["inspire-the-march"]);
  const covered: Covered = [];
  for (let hour = 0; hour < hours && route.ahead() !== undefined; hour++) {
    const march = marchOf(context, party);
    if (march.halted !== undefined || !anyLiving(context.state, party)) break;
    const end = party.time + HOUR;
    const { losses, cover } = meetWeather(context, party, march.vehicle, 1);
    const moving = Math.max(1 - hoursLost(losses), 0);
    const walkFor = setOut(context, party, route, {
      milesADayOn: (footing) => milesADay(context.rules, march.modifiers, footing).value,
      vehicle: march.vehicle,
      spending: { effort: "strain", ...cover },
      minutesAnHour: HOUR / moving,
    });
    covered.push(...walkFor(moving));
    // Ruling: the save comes at the end of a full hour, so arriving within it spares them.
    if (party.time === end) tire(context, party, march);
    if (moving === 0) getNowhere(context, party, route, HOUR, { effort: "work", ...cover });
    passTime(context, party, end - party.time, { effort: "rest" });
  }
  endWalk(context, party, route, covered);
  takeStock(context, party, route, "found");
}

/** The minutes of a night that pass before an encounter, which are all of them if there is none. */
function quietFor(context: AshfallContext, party: Party, terrain: string, minutes: number): number {
  const hours = Math.floor((minutes - 1) / HOUR);
  if (!checkForEncounter(context, party, terrain, true) || hours === 0) return minutes;
  const after = context.roll({
    purpose: "encounter-hour",
    title: "It comes after",
    rule: ENCOUNTERS,
    by: "app",
    secret: true,
    dice: die(hours),
    unit: "hour",
  });
  context.report(events.nightBroken);
  return clamp(after, 1, hours) * HOUR;
}

/** Fortify Camp takes an hour. Ruling: it is one hour for the party, however many work. */
function fortify(context: AshfallContext, party: Party, dawn: number): void {
  const { stopHours } = context.rules.activities;
  if (party.time + stopHours * HOUR > dawn) return;
  if (doEveningJobs(context, party, ["fortify-camp", "reinforce-camp"]).length === 0) return;
  context.report(events.campWorked, stopHours);
  workOutside(context, party, stopHours * HOUR, { effort: "work" });
}

/** The night, up to dawn or up to an encounter. After one, the next turn plays the rest of it. */
export function camp(context: AshfallContext, party: Party): void {
  const { tally } = party;
  const here = surroundings(context.state, party);
  const dawn = nextMark(party.time, DAY);
  const first = !tally.today.camped && !provides(here);
  tally.today.camped = true;
  if (first) fortify(context, party, dawn);
  const untilDawn = dawn - party.time;
  if (untilDawn <= 0 || !anyLiving(context.state, party)) return;
  const minutes = first ? context.card(() => quietFor(context, party, here.terrain, untilDawn)) : untilDawn;
  if (provides(here)) context.report(events.sleptIndoors);
  passTime(context, party, minutes, { effort: "rest" });
  // They meet what wakes them with the rest that they have had.
  if (hasSleptEnough(context, party)) finishShortRest(context, party);
}

import { HOUR, nextMark, sinceDawn } from "../../../base/clock";
import { add, atLeast, explain, type Modifier, multiply, set } from "../../../base/modifiers";
import { anyLiving, stock } from "../../../world/groups";
import { isUnderway } from "../../../world/journey/journey";
import type { AshfallContext, AshfallGame, AshfallRoute, Party } from "../schemas";
import { ACTIVITY, LOST, TRAVEL } from "../sections";
import type { Activity } from "../tables/terms";
import { dailyNeeds, inHeat } from "../time/needs";
import { passTime } from "../time/pass-time";
import type { Spending } from "../time/spending";
import { workLost } from "../weather/events";
import { barredFrom } from "./activities";
import { checkForEncounter } from "./encounters";
import * as events from "./events";
import { warnOfZone } from "./hazards";
import { doJobs, type Job, jobsOf } from "./jobs";
import { type March, marchOf, milesADay, underfoot } from "./march";
import { delayFrom, followBearing, navigate, navigatorFor, takeStock } from "./navigation";
import { rosterOf } from "./roster";
import { hoursLost, meetWeather } from "./storms";
import { endWalk, getNowhere, setOut } from "./walk";

const ON_SETTING_OUT = [
  "gather-information",
  "gather-intelligence",
  "scavenge",
  "scout-ahead",
  "scout-terrain",
  "identify-hazards",
  "maintain-morale",
] as const;

const AT_ANY_HALT = ["gather-information", "gather-intelligence", "maintain-morale"] as const;
const KEEPING_WATCH = ["scout-ahead", "scout-terrain", "identify-hazards"] as const;

/** The minute after dawn at which a party's segments end, and a forced march or the night begins. */
export function endOfSegments({ rules }: AshfallGame, party: Party): number {
  const usual = rules.travelDay.segments * rules.travelDay.hours;
  return Math.min(party.orders.hoursPerDay ?? usual, usual) * HOUR;
}

/** Ruling: only Cautious pace forages on the move. At any other, the party halts for the segment. */
function haltsToForage(
  context: AshfallContext,
  party: Party,
  route: AshfallRoute,
  { roster }: March,
): boolean {
  const { orders, tally } = party;
  if (context.rules.paces[orders.pace].foragesOnTheMove) return false;
  if (!jobsOf(roster, party).some(({ activity }) => activity === "forage")) return false;
  const here = route.here();
  if (here.haven) return false;
  if (orders.forage === "always") return true;
  if (tally.today.foraged) return false;
  const needs = dailyNeeds(context, party, inHeat(context, here));
  return stock(party, "rations") < needs.rations || stock(party, "water") < needs.water;
}

/** The hours left for walking. What a segment is too short to lose is lost from the next. */
function hoursOnTheMove(context: AshfallContext, party: Party, length: number, losses: Modifier[]): number {
  const { tally } = party;
  if (tally.hoursOwed > 0) losses.push(add("Left over from the last delay", -tally.hoursOwed, LOST));
  if (losses.length === 0) return length;
  const left = length - hoursLost(losses);
  const value = explain("Hours", [
    set("Segment", length),
    ...losses,
    left < 0 && atLeast("The rest is lost later", 0),
  ]);
  const hours = context.figure({
    purpose: "hours",
    title: "On the move",
    rule: TRAVEL,
    unit: "hour",
    value,
  });
  tally.hoursOwed = hours === 0 ? Math.max(-left, 0) : 0;
  return hours;
}

/** The pace on the ground ahead. If the GM changes it, it changes in proportion on any other ground too. */
function settlePace(context: AshfallContext, march: March, ahead: string): (footing: string) => number {
  const value = milesADay(context.rules, march.modifiers, ahead);
  const miles = context.figure({
    purpose: "pace",
    title: "A day's march",
    unit: "mile",
    rule: TRAVEL,
    value,
  });
  const ruling = miles === value.value ? [] : [multiply("The GM's ruling", miles / value.value)];
  return (footing) =>
    footing === ahead ? miles : milesADay(context.rules, [...march.modifiers, ...ruling], footing).value;
}

/** Scavenging takes an hour out of the segment, and so does gathering intelligence. */
function stopsFor({ rules }: AshfallGame, done: readonly Job[]): Modifier[] {
  const stopped = done.some(({ activity }) => activity === "scavenge" || activity === "gather-intelligence");
  return stopped ? [add("Stopping to search or ask", -rules.activities.stopHours, ACTIVITY)] : [];
}

function meet(context: AshfallContext, party: Party, terrain: string, jobs: readonly Job[]): void {
  if (checkForEncounter(context, party, terrain)) doJobs(context, party, jobs, ["negotiate-passage"]);
}

/**
 * Overland Travel: each character takes one activity, one of them navigating where the way is in doubt, and the
 * party goes as far as its pace and the terrain allow in the hours that are left to it.
 */
function travel(
  context: AshfallContext,
  party: Party,
  route: AshfallRoute,
  march: March,
  minutes: number,
): void {
  const { rules } = context;
  const pace = rules.paces[party.orders.pace];
  const end = party.time + minutes;
  if (!rules.subsystems.gettingLost && route.lost()) route.findBearings();
  const ahead = route.ahead() ?? { ...route.here(), ways: [], known: false };
  const footing = underfoot(ahead.terrain, ahead.ways);
  const navigator = navigatorFor(context, march.roster, route, ahead);
  const jobs = jobsOf(march.roster, party, navigator);

  // Activities, the weather and finding the way each take their hours out of the segment.
  const stops = stopsFor(context, doJobs(context, party, jobs, ON_SETTING_OUT));
  // Where a path must be cut, that is the job of whoever would force one.
  if (!rules.obstacles[footing]?.cut) doJobs(context, party, jobs, ["force-path"]);
  const { murk, losses, cover } = meetWeather(context, party, march.vehicle, minutes / HOUR);
  const navigating = navigator !== undefined && hoursLost(losses) < minutes / HOUR;
  const bearing = navigating ? navigate(context, party, route, { who: navigator, ahead, murk }) : "found";
  const delays = [...losses, ...delayFrom(context, bearing), ...stops];
  const { milesADayOn, hours } = context.card(() => ({
    milesADayOn: settlePace(context, march, footing),
    hours: hoursOnTheMove(context, party, minutes / HOUR, delays),
  }));

  // They walk for the rest of it, and rest if they arrive early.
  const { shelter, sealed, pressingOn } = cover;
  const spending = { effort: pace.strenuous ? "strain" : "work", shelter, sealed, pressingOn } as const;
  const trek = { milesADayOn, vehicle: march.vehicle, spending, minutesAnHour: minutes / hours };
  const covered = followBearing(context, route, bearing, hours, setOut(context, party, route, trek));
  endWalk(context, party, route, covered);
  if (hours === 0) getNowhere(context, party, route, minutes, spending);
  passTime(context, party, end - party.time, { effort: "rest" });
  if (!anyLiving(context.state, party)) return;

  // Then they see where they have come to, what they gathered on the way, and who else is about.
  takeStock(context, party, route, bearing);
  const forages = pace.foragesOnTheMove && !route.here().haven;
  doJobs(context, party, jobs, forages ? ["forage", "map-the-route"] : ["map-the-route"]);
  const last = covered.at(-1) ?? (party.journey.progress > 0 ? ahead : route.here());
  warnOfZone(context, party, route, last.features?.radiation !== undefined);
  meet(context, party, footing, jobs);
}

/** A segment spent in one place: resting, unless there is work to do. */
function stay(
  context: AshfallContext,
  party: Party,
  route: AshfallRoute,
  minutes: number,
  exploring: boolean,
): void {
  const here = route.here();
  const jobs = jobsOf(rosterOf(context, party), party);
  const fieldwork: Activity[] = here.haven ? [] : ["forage", "scavenge"];
  if (exploring || (!here.haven && !here.features?.mapped)) fieldwork.push("map-the-route");
  const goesOut = ({ who, activity }: Job) =>
    fieldwork.includes(activity) && !barredFrom(context, party, who, activity, here);
  const outdoors = !here.haven && (exploring || jobs.some(goesOut));
  const weather = outdoors ? meetWeather(context, party, undefined, minutes / HOUR) : undefined;
  const spending: Spending = weather
    ? { effort: "work", afield: "working", ...weather.cover }
    : { effort: "rest" };
  // Ruling: a segment's work is lost if sheltering takes more than half of it.
  if (weather?.sheltering && hoursLost(weather.losses) > minutes / HOUR / 2) {
    context.report(workLost);
    party.tally.today.foraged = false;
    passTime(context, party, minutes, spending);
    if (anyLiving(context.state, party)) meet(context, party, here.terrain, jobs);
    return;
  }
  if (exploring) route.explore();
  if (exploring || !here.haven) doJobs(context, party, jobs, KEEPING_WATCH);
  doJobs(context, party, jobs, [...AT_ANY_HALT, ...fieldwork]);
  passTime(context, party, minutes, { ...spending, offRoad: outdoors && exploring });
  if (outdoors && anyLiving(context.state, party)) meet(context, party, here.terrain, jobs);
}

export function playSegment(context: AshfallContext, party: Party, exploring = false): void {
  const route = context.route(party);
  const { tally } = party;
  const start = sinceDawn(party.time);
  const mark = nextMark(start, context.rules.travelDay.hours * HOUR);
  const last = endOfSegments(context, party);
  const minutes = (start < last ? Math.min(mark, last) : mark) - start;
  const march = !exploring && isUnderway(party.journey) ? marchOf(context, party) : undefined;

  if (march === undefined) {
    if (!exploring) context.report(events.nowhereToGo);
    stay(context, party, route, minutes, exploring);
  } else if (march.halted !== undefined) {
    context.report(events.halted, march.halted);
    context.alert();
    stay(context, party, route, minutes, false);
  } else if (haltsToForage(context, party, route, march)) {
    tally.today.foraged = true;
    const foragers = jobsOf(march.roster, party).filter(({ activity }) => activity === "forage");
    context.report(
      events.haltedToForage,
      foragers.map(({ who }) => who),
    );
    stay(context, party, route, minutes, false);
  } else travel(context, party, route, march, minutes);
  tally.scouted = undefined;
  tally.warned = false;
  tally.acted = [];
}

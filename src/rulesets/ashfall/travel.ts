import { HOUR, nextMark, sinceDawn } from "../../core/clock";
import { dice } from "../../core/dice/notation";
import type { Way } from "../../core/map/atlas";
import { terrainOf } from "../../core/map/terrain";
import { add, atLeast, explain, multiply, set } from "../../core/modifiers";
import type { Route } from "../../core/play/route";
import { count } from "../../core/words";
import { checkForEncounter } from "./encounters";
import { navigate, randomHeading } from "./navigation";
import { type AshfallContext, type AshfallGame, PACES, type Party } from "./shapes";
import { hoursOfWeather, todaysWeather } from "./weather";

const RULE = "Exploration: Overland Travel";
const LOST = "Exploration: Getting Lost";

/** A road or trail is a terrain of its own, whatever it runs through. */
export function underfoot(terrain: string, ways: readonly Way[]): string {
  return ways.includes("road") || ways.includes("trail") ? "road" : terrain;
}

export function milesADay({ rules }: AshfallGame, party: Party, terrain: string) {
  const { pace } = party.orders;
  const ground = terrainOf(rules.terrains, terrain);
  return explain("Miles a day", [
    set(`${PACES[pace]} pace`, rules.paces[pace].miles),
    multiply(ground.name, ground.speed),
  ]);
}

/** Ruling: miles are pace × terrain × the share of the travel day spent moving, with fractions kept. */
function walk(
  context: AshfallContext,
  party: Party,
  route: Route,
  hours: number,
): { miles: number; terrains: Map<string, number> } {
  const dayHours = context.rules.travelDay.segments * context.rules.travelDay.hours;
  const terrains = new Map<string, number>();
  let miles = 0;
  let left = hours;
  for (let stretch = route.ahead(); stretch !== undefined && left > 1e-9; stretch = route.ahead()) {
    const terrain = underfoot(stretch.terrain, stretch.ways);
    const speed = milesADay(context, party, terrain).value / dayHours;
    const covered = Math.min(stretch.miles, speed * left);
    route.advance(covered);
    terrains.set(terrain, (terrains.get(terrain) ?? 0) + covered);
    miles += covered;
    left -= covered / speed;
  }
  return { miles, terrains };
}

function travel(context: AshfallContext, party: Party, route: Route, hour: number, length: number): void {
  const { rules } = context;
  const first = route.ahead();
  const terrain = first === undefined ? route.here().terrain : underfoot(first.terrain, first.ways);
  const onKnownRoad = terrain === "road" && !route.lost();
  const bearing = onKnownRoad ? "found" : navigate(context, party, terrain, hour);
  if (route.lost() && (bearing === "found" || bearing === "sure")) {
    context.say("They work out where they are.");
    route.findBearings();
  }

  const lostRoll = (purpose: string, title: string, notation: string, unit: string, secret = false) =>
    context.roll({ purpose, title, rule: LOST, by: "app", secret, dice: dice(notation), unit });
  const delay =
    bearing === "delayed" ? lostRoll("delay", "Time lost", rules.gettingLost.delayHours, "hour") : 0;
  const weather = todaysWeather(context);
  const sheltering = weather.dangerous ? hoursOfWeather(context, hour, hour + length) : 0;
  const hours = context.figure({
    purpose: "hours",
    title: "On the move",
    rule: RULE,
    unit: "hour",
    value: explain("Hours", [
      set("Segment", length),
      delay > 0 && add("Finding the way", -delay, LOST),
      sheltering > 0 && add(`Sheltering from the ${weather.name}`, -sheltering, "Exploration: Shelter Rules"),
      delay + sheltering > length && atLeast("No more can be lost", 0),
    ]),
  });

  let wandered = 0;
  let miles = 0;
  if (bearing === "lost") {
    wandered = Math.min(
      lostRoll("wander", "Before they notice", rules.gettingLost.lostHours, "hour", true),
      hours,
    );
    route.veer(randomHeading(context, route, true));
    miles += walk(context, party, route, wandered).miles;
    route.veer(null);
  }
  const rest = walk(context, party, route, hours - wandered);
  miles += rest.miles;
  context.note({ title: "Distance", rule: RULE }, () => `${count(miles, "mile")}.`);
  context.tell(() => `${party.name} travelled ${count(miles, "mile")}.`);

  if (bearing === "off-course" && route.underway()) {
    const off = lostRoll("off-course", "Off course by", rules.gettingLost.offCourseMiles, "mile");
    const wasLost = route.lost();
    route.stray(randomHeading(context, route, false), off);
    if (!wasLost) route.findBearings();
  }
  if (route.here().landmark && (route.lost() || party.tally.disoriented)) {
    context.note({ title: "A landmark", rule: LOST }, "They know where they are.");
    party.tally.disoriented = false;
    route.findBearings();
  }
  checkForEncounter(context, terrain === "road");
}

export function playSegment(context: AshfallContext, party: Party, exploring = false): void {
  const route = context.route(party);
  const start = sinceDawn(party.time);
  const minutes = nextMark(start, context.rules.travelDay.hours * HOUR) - start;
  if (exploring) route.explore();
  else if (route.underway()) travel(context, party, route, start / HOUR, minutes / HOUR);
  else context.note({ title: "Halt" }, "They have no destination, and stay where they are.");
  party.time += minutes;
  if (exploring || route.underway()) party.tally.lastMoved = party.time;
}

import { add, atLeast, atMost, type Explained, explain, set } from "../../../base/modifiers";
import { clamp } from "../../../base/numbers";
import { count } from "../../../base/words";
import { travelled } from "../../../kit/journey/events";
import { milesOf, walk } from "../../../world/journey/walk";
import { RULINGS } from "../rulings";
import type { PolemicContext, PolemicGame } from "../schemas";
import type { Watch } from "../time/watch-so-far";
import { isShielded } from "../weather/exposure";
import { seeksShelter } from "../weather/weather";
import * as events from "./events";
import { type Pace, paceOf, speedOf, trainOf } from "./load";
import { veeringPoints, wrongTurn } from "./lost";
import { footingOf, leaveTrail, milesBack, walkBack } from "./trails";
import { rollCrashes, sufferCrash } from "./vehicles";
import {
  endsInShelter,
  inReach,
  type Mile,
  mileByMile,
  trueWay,
  upToShelter,
  type WrongTurn,
  wayBack,
} from "./way";

const RULE = "Travel: Maximum Travel Distance";

function distance(
  game: PolemicGame,
  { party, train, milesLost }: Watch,
  pace: Pace,
  miles: number,
): Explained {
  const { slowest } = pace;
  const speed = speedOf(game, party);
  const driving = train.wagons.length > 0;
  const walker =
    slowest &&
    `${slowest.who.name}, ${slowest.band.toLowerCase()} at ${count(slowest.encumbrance.value, "point")}`;
  return explain("Miles", [
    driving && set(`Driving: ${speed.name}`, speed.miles, RULINGS.vehicleSpeeds),
    slowest && walker !== undefined && (driving ? atMost : set)(walker, slowest.miles, RULE),
    train.wagons.some(({ vehicle }) => vehicle.repairs > 0) && atMost("A vehicle needs repair", 0),
    miles > pace.miles && add("Paved road", miles - pace.miles, "Travel by Vehicle: Speed"),
    milesLost > 0 && add("The encounter", -milesLost),
    milesLost > miles && atLeast("No more can be lost", 0),
  ]);
}

function milesThisWatch(context: PolemicContext, watch: Watch, pace: Pace, miles: number): number {
  const value = distance(context, watch, pace, miles);
  return context.figure({ purpose: "distance", title: "Distance", rule: RULE, unit: "mile", value });
}

/** Stops short at the end of the course, or at shelter when they are running for it. */
function goOn(game: PolemicGame, { route, party, weather }: Watch, miles: number) {
  let sheltered = false;
  let left = footingOf(party);
  const covered = walk(route, miles, {
    after({ finished }) {
      leaveTrail(game, party, left);
      left = footingOf(party);
      sheltered = finished && seeksShelter(game, party, weather) && isShielded(route.here());
      return sheltered ? "halt" : undefined;
    },
  });
  return { walked: milesOf(covered), sheltered };
}

/** The lost keep to their path for some of the miles, and walk the rest in the wrong direction. */
function goAstray(context: PolemicContext, watch: Watch, miles: number, turn: WrongTurn) {
  const onPath = goOn(context, watch, Math.min(turn.after, miles));
  if (onPath.sheltered || miles <= turn.after) return onPath;
  watch.route.veer(turn.direction);
  const astray = goOn(context, watch, miles - onPath.walked);
  watch.route.veer(null);
  return { walked: onPath.walked + astray.walked, sheltered: astray.sheltered };
}

/** Drives or walks some miles of known ground, after any wrong turn has been settled. */
function cover(
  context: PolemicContext,
  watch: Watch,
  stretches: readonly Mile[],
  miles: number,
  turn?: WrongTurn,
): void {
  const { party } = watch;
  const crossed = mileByMile(stretches, miles);
  const { mishaps, reach } = rollCrashes(
    context,
    watch,
    crossed,
    Math.min(miles, milesOf(stretches) || miles),
  );
  const limit = mishaps.some(({ crash }) => crash.halts) ? reach : miles;
  const { walked, sheltered } = turn ? goAstray(context, watch, limit, turn) : goOn(context, watch, limit);
  context.report(events.walked, walked);
  context.report(travelled, party, walked, "mile");
  if (sheltered) {
    context.report(events.tookShelter, party);
    context.alert();
  }
  for (const mishap of mishaps) sufferCrash(context, watch, mishap);
}

export function travel(context: PolemicContext, watch: Watch): void {
  const { party, route } = watch;
  // The weather and the encounter may have changed who is left to walk, and what they carry.
  watch.train = trainOf(context, party);
  const pace = paceOf(context, party, watch.train);
  const ahead = inReach(pace, trueWay(context, party, pace));
  const miles = milesThisWatch(context, watch, pace, ahead.miles);
  if (miles === 0) {
    context.alert();
    context.report(events.noHeadway, party);
    return;
  }
  const meant = upToShelter(context, party, ahead.stretches);
  const points = veeringPoints(context, watch, meant, miles);
  const first = points[0];
  if (first === undefined || route.direction() === undefined) {
    // Ruling, veering: with no map to stray over, they gain nothing from where they could first go wrong.
    if (first !== 0) cover(context, watch, meant, first ?? miles);
    return;
  }

  const turn = wrongTurn(context, party, points);
  const truly = inReach(pace, trueWay(context, party, pace, turn));
  const slower = clamp(ahead.miles - truly.miles, 0, Math.max(miles - turn.after - 1, 0));
  if (slower > 0) context.report(events.leftThePaving, miles - slower);
  cover(context, watch, upToShelter(context, party, truly.stretches), miles - slower, turn);
}

/** Ruling, trails: those who lose their way while retracing cast about for their marks, and get nowhere. */
export function retrace(context: PolemicContext, watch: Watch): void {
  const { party } = watch;
  if (watch.lostAt !== undefined) {
    context.report(events.trailLost, party);
    return;
  }
  watch.train = trainOf(context, party);
  const pace = paceOf(context, party, watch.train);
  const behind = inReach(pace, wayBack(context, party));
  const way = upToShelter(context, party, behind.stretches);
  const shelters = seeksShelter(context, party, watch.weather) && way.some(endsInShelter);
  const able = milesThisWatch(context, watch, pace, behind.miles);
  const miles = shelters ? Math.min(able, milesBack(context, party, milesOf(way))) : able;
  const { mishaps, reach } =
    miles === 0 ? { mishaps: [], reach: 0 } : rollCrashes(context, watch, way, miles);
  context.report(events.retraced, party, walkBack(context, party, reach));
  if (shelters && isShielded(watch.route.here())) context.report(events.tookShelter, party);
  for (const mishap of mishaps) sufferCrash(context, watch, mishap);
}

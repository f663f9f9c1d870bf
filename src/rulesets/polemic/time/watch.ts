import { living } from "../../../world/groups";
import { isUnderway } from "../../../world/journey/journey";
import { takeUpKit } from "../characters/inheritance";
import type { Party, PolemicContext } from "../schemas";
import { encounter } from "../travel/encounters";
import { tookShelter } from "../travel/events";
import { trainOf } from "../travel/load";
import { checkLost, drift, seekBearings } from "../travel/lost";
import { followDetour, turnAside } from "../travel/shelters";
import { retrace, travel } from "../travel/travel";
import { repair } from "../travel/vehicles";
import { inReach, type Mile, trueWay, upToShelter, wayBack } from "../travel/way";
import { isRelief, isShielded, sufferWeather, takeTheAir } from "../weather/exposure";
import { forecast, weatherNow } from "../weather/weather";
import { endOfWatch, watchLength } from "./calendar";
import * as events from "./events";
import { trackExpedition } from "./expeditions";
import { cook, forage } from "./food";
import { type Activity, expectedPace, OUTFIELD, outInTheWeather, standingActivity } from "./orders";
import { rest, stayAwake } from "./rest";
import type { Watch } from "./watch-so-far";

function begin(context: PolemicContext, party: Party, chosen: Activity | undefined, ordered: boolean): Watch {
  takeUpKit(context, party);
  const route = context.route(party);
  const here = route.here();
  const bound = party.journey.legs.length > 0 || party.journey.path.length > 0;
  const train = trainOf(context, party);
  const { activity, shelter, pace } =
    chosen === undefined ? standingActivity(context, party, train, here, bound) : { activity: chosen };
  if (shelter !== undefined) turnAside(context, party, shelter);
  const weather = weatherNow(context);
  const outfield = OUTFIELD.includes(activity);
  const shielded = !outfield && isShielded(here);
  if (!outfield) party.tally.campedUntil = endOfWatch(context, party);
  return {
    party,
    route,
    here,
    train,
    pace,
    activity,
    ordered,
    outfield,
    shielded,
    outside: outInTheWeather(context, party, train, activity, shielded),
    lostAt: undefined,
    weather,
    strikes: 1,
    milesLost: 0,
    disturbed: false,
  };
}

function setCamp(context: PolemicContext, { party, route, shielded }: Watch): void {
  route.mark().camp = true;
  context.report(events.campSet, party, shielded);
}

const RESOLVE: Record<Activity, (context: PolemicContext, watch: Watch) => void> = {
  travel,
  retrace,
  forage: (context, watch) => context.card(() => forage(context, watch)),
  cook: (context, watch) => context.card(() => cook(context, watch)),
  repair,
  explore: (_context, { route }) => route.explore(),
  "set-camp": setCamp,
  forecast: (context, { party }) => forecast(context, party),
  rest: (context, watch) => (watch.disturbed ? undefined : context.card(() => rest(context, watch))),
};

function weatherTheWatch(
  context: PolemicContext,
  { party, weather, outfield, outside, shielded, strikes }: Watch,
): void {
  if (isRelief(weather) && (outside.length === 0 || strikes <= 1)) {
    // Ruling, Clear: nobody stays under cover from it, so shelter never costs them its relief.
    const housed = living(context.state, party).filter(
      (who) => who.sheet.exhaustion > 0 && !outside.includes(who),
    );
    if (housed.length > 0) context.card(() => takeTheAir(context, weather, housed));
  }
  if (outfield && outside.length === 0 && !weather.lethal) context.report(events.rodeUnderCover, weather);
  else if (!shielded) sufferWeather(context, party, weather, outside, strikes);
}

/** The ground that they set out over. It is empty for those who stay in one hex. */
function wayOf(context: PolemicContext, watch: Watch): readonly Mile[] {
  const { party, activity } = watch;
  if (activity !== "travel" && activity !== "retrace") return [];
  const pace = watch.pace ?? expectedPace(context, party, watch.train);
  const way = activity === "retrace" ? wayBack(context, party) : trueWay(context, party, pace);
  return upToShelter(context, party, inReach(pace, way).stretches);
}

function doActivity(context: PolemicContext, watch: Watch): void {
  const { party, activity } = watch;
  if (watch.lostAt !== undefined && (activity === "explore" || activity === "forage")) drift(context, watch);
  if (activity === "travel") party.tally.sheltering = false;
  RESOLVE[activity](context, watch);
}

/** Basic Procedure, steps 3 to 6. Every watch that a group lives, under any command, passes through here once. */
function live(context: PolemicContext, watch: Watch): void {
  const { party, route, activity } = watch;
  const { subsystems } = context.rules;
  if (subsystems.lost && watch.outfield) checkLost(context, watch, wayOf(context, watch));
  encounter(context, watch);
  if (subsystems.weather) weatherTheWatch(context, watch);

  takeUpKit(context, party);
  const survivors = living(context.state, party);
  if (survivors.length === 0) return;
  for (const { sheet } of survivors) {
    if (sheet.perk !== null)
      sheet.perk = sheet.perk.watches > 1 ? { ...sheet.perk, watches: sheet.perk.watches - 1 } : null;
  }
  // Ruling, Shielded Camps: those who stumble on one in a Front give up the rest of their watch to it.
  if (watch.outfield && watch.shielded) context.report(tookShelter, party);
  else doActivity(context, watch);
  if (activity !== "rest" || watch.disturbed) stayAwake(context, watch);
  takeUpKit(context, party);
  seekBearings(context, watch);
  followDetour(context, party);
  trackExpedition(context, party, activity === "travel", !isUnderway(party.journey) && route.here().haven);
}

/** With no activity given, it is the one that standing orders call for. */
export function playWatch(context: PolemicContext, party: Party, activity?: Activity): void {
  live(context, begin(context, party, activity, true));
  party.time = endOfWatch(context, party);
}

/** A group that waits or stays behind rests, and each watch is resolved as it ends. */
export function idle(context: PolemicContext, party: Party, until: number): void {
  if (until % watchLength(context.rules) === 0) live(context, begin(context, party, "rest", false));
}

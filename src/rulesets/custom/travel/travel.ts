import { HOUR } from "../../../base/clock";
import { explain, multiply } from "../../../base/modifiers";
import { anyLiving, living } from "../../../world/groups";
import { NEAR_ENOUGH } from "../../../world/journey/journey";
import type { Stretch } from "../../../world/journey/route";
import { type Walked, walk } from "../../../world/journey/walk";
import { befall, takeToll } from "../characters/effects";
import { hindrancesOf } from "../characters/hindrances";
import type { Rules } from "../procedure";
import { dayIn } from "../procedure/time";
import { turnOf } from "../procedure/turn-words";
import type { Custom, CustomContext, CustomGame, Party } from "../schemas";
import { noteCovered, type Turn } from "../time/turn-so-far";
import { weatherNow } from "../weather/weather";
import * as events from "./events";
import { byRiver, hexHere } from "./ground";
import { holdVeer, milesToNextHex, navigate, regainBearings } from "./navigation";
import { allowanceOf, type Going, goingOn, isCarried, modeInUse, modeOf } from "./speed";

/** The id of the counter that each character keeps of pushing on. */
export const PUSHING = "pushing/on";

/** The stretch of time that is being travelled: a turn, or one push of either other kind. */
type Span = "turns" | "hours" | "percent";

function shareOfTheDay(game: CustomGame, { pace, turns }: Going, span: Span) {
  if (span === "percent") return multiply("Pushing on", game.rules.push.percent / 100);
  if (span === "turns") return multiply(`One ${turnOf(game.rules)} of the day's travel`, 1 / turns);
  return multiply(
    "One extra hour",
    pace?.hourly === undefined ? 1 / dayIn(game.rules).travelHours : pace.hourly / pace.miles,
  );
}

function hoursIn(rules: Rules, span: Span): number {
  const { travelHours, travelTurns } = dayIn(rules);
  return { turns: travelHours / travelTurns, hours: 1, percent: (travelHours * rules.push.percent) / 100 }[
    span
  ];
}

const TITLES = { turns: "Pace", hours: "An extra hour", percent: "Pushing on" };

/** Gives the miles that a whole span would cover on some ground. The GM is shown each kind of ground once. */
function speedsFor(context: CustomContext, span: Span): (going: Going) => number {
  let last: { ground: object; reckoned: number; miles: number } | undefined;
  return (going) => {
    const { ground } = going;
    const value = explain("Miles", [...going.lines, shareOfTheDay(context, going, span)]);
    if (last?.ground !== ground || last.reckoned !== value.value) {
      const request = {
        purpose: "distance",
        title: `${TITLES[span]}: ${ground.name}`,
        rule: "Movement",
        unit: "mile",
        value,
      };
      last = { ground, reckoned: value.value, miles: context.figure(request) };
    }
    return last.miles;
  };
}

/** A river is crossed on coming to it from dry ground by no way. */
function ford(
  context: CustomContext,
  { party }: Turn,
  { finished, ways }: Walked,
  wasByRiver: boolean,
): void {
  const { on, ford: toll } = context.rules.movement;
  if (!on || toll === undefined || !finished || ways.length > 0 || wasByRiver || !byRiver(context, party))
    return;
  const mode = modeOf(context, party);
  if (mode?.afloat || mode?.ignoresTerrain) return;
  context.card(() => {
    context.report(events.forded, party);
    takeToll(context, party, living(context.state, party), toll, {
      purpose: "ford",
      title: "Crossing the river",
      rule: "Movement",
    });
  });
}

function noteGround(
  context: CustomContext,
  turn: Turn,
  walked: Walked<Custom["features"]>,
  { ground, pace }: Going,
): void {
  const { party } = turn;
  const { terrain, ways, features, finished, time } = walked;
  const region = hexHere(context, party)?.region;
  noteCovered(
    turn,
    { terrain, region, eventDice: features?.eventDice, onRoad: ways.includes("road"), pace },
    time,
  );
  const reached = finished && (features?.water === true || byRiver(context, party));
  if (ground.watered || ways.includes("river") || reached) party.tally.watered = true;
}

/** Takes what it can of the delay that is owed out of the time that is left. */
function afterDelay(context: CustomContext, { party }: Turn, left: number): number {
  const lost = Math.min(party.tally.delay, left);
  if (lost <= 0) return left;
  party.tally.delay -= lost;
  context.report(events.heldUp, context.rules, party, lost);
  return left - lost;
}

/** Travels for one span, a stretch at a time, since the speed and the way may change with each. Returns the miles. */
function cover(context: CustomContext, turn: Turn, span: Span): number {
  const { party, route } = turn;
  const { navigation } = context.rules;
  const hindrances = hindrancesOf(context, party);
  const speedOn = speedsFor(context, span);
  const goingOver = ({ terrain, ways }: Stretch) => goingOn(context, party, terrain, ways, hindrances);
  let miles = 0;
  for (let left = span === "turns" ? turn.share : 1; anyLiving(context.state, party); ) {
    if (span === "turns") left = afterDelay(context, turn, left);
    const meant = left > NEAR_ENOUGH ? route.ahead() : undefined;
    if (meant === undefined) break;
    const expected = goingOver(meant);
    const moving = explain("", [...expected.lines]).value > 0;
    if (moving && navigate(context, turn, meant, expected) === "halt") break;
    holdVeer(turn);
    const stretch = route.ahead();
    if (stretch === undefined) break;
    const going =
      stretch.terrain === meant.terrain && stretch.ways === meant.ways ? expected : goingOver(stretch);
    const speed = speedOn(going);
    const reach =
      navigation.on && navigation.every === "hex"
        ? Math.min(left, milesToNextHex(context, party) / speed)
        : left;
    const wasByRiver = byRiver(context, party);
    const [walked] = speed > 0 ? walk(route, reach, { speedOn: () => speed, after: () => "halt" }) : [];
    route.veer(null);
    if (walked === undefined) {
      if (miles === 0) context.report(events.noHeadway, party);
      context.alert();
      // Water where they expected none tells them that they are lost.
      if (going.ground.afloat || going.ground.speed === 0) regainBearings(context, turn);
      break;
    }
    noteGround(context, turn, { ...walked, time: walked.time * hoursIn(context.rules, span) }, going);
    miles += walked.miles;
    left -= walked.time;
    ford(context, turn, walked, wasByRiver);
  }
  return miles;
}

function payForPushing(context: CustomContext, party: Party): void {
  const { counts, toll } = context.rules.push;
  if (++party.tally.pushed > 1 && counts === "days") return;
  const cause = { purpose: "push", title: "Pushing on", rule: "Pushing on" };
  context.card(() => takeToll(context, party, living(context.state, party), toll, cause, PUSHING));
}

/** How far a group has been ordered to push on, as far as the procedure allows. */
export function pushOrdered(game: CustomGame, party: Party): number {
  const { on, most } = game.rules.push;
  return on && modeInUse(game, party)?.turns === undefined ? Math.min(party.orders.push, most) : 0;
}

function braveWeather(context: CustomContext, party: Party): void {
  const weather = weatherNow(context);
  const effect = weather?.effect;
  if (weather === undefined || effect === undefined || (party.tally.marched > 0 && !weather.everyTurn))
    return;
  context.card(() => {
    context.report(events.weathered, weather);
    befall(context, party, living(context.state, party), effect, {
      purpose: "weather-cost",
      title: weather.name,
      rule: "Weather",
    });
  });
}

/** Pushes on by hours, or by a share of the day, for as long as it gains ground. Returns the miles. */
function push(context: CustomContext, turn: Turn, times: number): number {
  const { party, route } = turn;
  const { by } = context.rules.push;
  let miles = 0;
  for (
    let pushed = 0;
    pushed < times && route.ahead() !== undefined && anyLiving(context.state, party);
    pushed++
  ) {
    const gained = cover(context, turn, by);
    if (gained === 0) break;
    miles += gained;
    party.tally.overtime += Math.round(hoursIn(context.rules, by) * HOUR);
    payForPushing(context, party);
  }
  return miles;
}

function tellDistance(context: CustomContext, party: Party, miles: number): void {
  if (miles === 0) return;
  if (party.tally.gleaned.length > 0) party.tally.gleaned = [];
  context.report(events.walked, party, miles);
}

/** Pushing on that is decided once the day's travel is over. */
export function pushFurther(context: CustomContext, turn: Turn, times: number): void {
  tellDistance(context, turn.party, push(context, turn, times));
}

/** One turn of travel, and whatever pushing on follows the day's last. */
export function travel(context: CustomContext, turn: Turn): void {
  const { state, rules } = context;
  const { party } = turn;
  braveWeather(context, party);
  const over = ++party.tally.marched - allowanceOf(context, party);
  if (!isCarried(context, party)) for (const { sheet } of living(state, party)) sheet.today.travelled = true;
  let miles = cover(context, turn, "turns");
  if (rules.push.on && over > 0) payForPushing(context, party);
  if (over === 0 && rules.push.by !== "turns" && miles > 0)
    miles += push(context, turn, pushOrdered(context, party));
  tellDistance(context, party, miles);
}

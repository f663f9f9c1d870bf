import { DIRECTIONS, turned } from "../../../base/hex/hex";
import { rollRow } from "../../../kit/draw";
import { wentAstray } from "../../../kit/journey/events";
import { people } from "../../../world/groups";
import { NEAR_ENOUGH } from "../../../world/journey/journey";
import type { Stretch } from "../../../world/journey/route";
import { nextStretch } from "../../../world/journey/stretches";
import { hindrancesOf } from "../characters/hindrances";
import { attemptOf, bestAt, cannotFail, hardnessOf, makeRoll, type Setting } from "../characters/rolls";
import { NAVIGATE } from "../procedure/party";
import { RULINGS } from "../rulings";
import type { CustomContext, CustomGame, Party } from "../schemas";
import type { Turn } from "../time/turn-so-far";
import * as events from "./events";
import { hexMiles } from "./ground";
import { goingOn } from "./speed";

const RULE = "Navigation";
/** It is harder than any ground, so a failure is not rolled again. */
const FAILED = 1_000_000;
const OUTCOMES = { success: "They keep their way", failure: "Lost" };
const FOUND = { success: "They find their way", failure: "Still lost" };

/** The one who has the job, or else the best at it. */
export function navigatorOf({ state, rules }: CustomGame, party: Party, setting: Setting) {
  const everyone = people(state, party);
  const given = everyone.filter(({ id }) => party.orders.jobs[id] === NAVIGATE);
  return bestAt(rules, given.length > 0 ? given : everyone, rules.navigation.roll, setting);
}

function isGuided({ rules: { navigation } }: CustomGame, party: Party, { ways, known }: Stretch): boolean {
  return (
    (known && (navigation.known || party.journey.legs.length > 0)) ||
    ways.some((way) => navigation.exempt.includes(way))
  );
}

/** The miles to the edge of the next hex. A leg has hexes all along it, though none is drawn. */
export function milesToNextHex(game: CustomGame, { journey }: Party): number {
  const hex = hexMiles(game);
  const walked = journey.legs.length > 0 ? journey.along : journey.progress;
  return hex - Math.max(((walked + NEAR_ENOUGH) % hex) - NEAR_ENOUGH, 0);
}

/** One roll serves for its day or turn, until they come to ground that is harder than it was made for. */
function isDue(game: CustomGame, { party, navigated }: Turn, hardness: number): boolean {
  const { every } = game.rules.navigation;
  const { tally, journey } = party;
  if (every === "hex")
    return (
      milesToNextHex(game, party) > hexMiles(game) - NEAR_ENOUGH ||
      (tally.veer > 0 && journey.legs.length > 0)
    );
  const made = every === "day" ? tally.navigated : navigated;
  return made === null || hardness > made;
}

export function regainBearings(context: CustomContext, { party, route }: Turn): void {
  party.tally.veer = 0;
  route.veer(null);
  if (!route.lost()) return;
  context.report(events.bearingsFound, party, RULINGS.bearings);
  context.alert();
  route.findBearings();
}

function goWrong(context: CustomContext, { party, route }: Turn): "halt" | undefined {
  const { failure, ask } = context.rules.navigation;
  context.report(wentAstray);
  context.alert();
  if (failure === "ask") context.report(events.strayedAsYouRule, ask);
  if (failure === "delay") context.report(events.timeLost, context.rules);
  if (failure === "ask" || failure === "delay") return failure === "delay" ? "halt" : undefined;

  const meant = route.direction();
  if (meant === undefined) {
    party.tally.veer = 1;
    context.report(events.gainNothing);
    return undefined;
  }
  const request = { purpose: "astray", title: "Which way", rule: RULE, secret: true, by: "app" } as const;
  if (failure === "neighbour")
    route.veer(rollRow(context, request, DIRECTIONS, (each) => `To the ${route.compass(each)}`));
  else
    party.tally.veer = rollRow(
      context,
      request,
      [5, 1],
      (each) => `To the ${route.compass(turned(meant, each))}`,
    );
  return undefined;
}

/** Whether players would expect a roll, going by the way that they believe they are on. */
function isExpected(game: CustomGame, party: Party): boolean {
  const meant = nextStretch(game, party);
  return meant !== undefined && !isGuided(game, party, meant);
}

/** Makes any roll that is due before a stretch. It may change the course, so look ahead again afterwards. */
export function navigate(
  context: CustomContext,
  turn: Turn,
  stretch: Stretch,
  setting: Setting,
): "halt" | undefined {
  const { party, route } = turn;
  const { on, every, roll } = context.rules.navigation;
  if (!on) party.tally.veer = 0;
  const who = on ? navigatorOf(context, party, setting) : undefined;
  if (who === undefined) return undefined;
  const attempt = attemptOf(context.rules, who, roll, setting);
  const hardness = hardnessOf(roll, attempt);
  if (!isDue(context, turn, hardness)) return undefined;
  const lost = route.lost();
  // A lost group that meets a road does not know which road it is.
  if ((!lost && isGuided(context, party, stretch)) || cannotFail(roll, attempt)) {
    regainBearings(context, turn);
    return undefined;
  }

  // Asking a player a second time in a day would tell them that the first roll had succeeded.
  const again = (every === "day" ? party.tally.navigated : turn.navigated) !== null && every !== "hex";
  const unasked = again || (lost && !isExpected(context, party));
  const outcomes = lost ? FOUND : OUTCOMES;
  const request = { purpose: "navigation", title: "Navigation", rule: RULE, who, outcomes };
  const { success } = makeRoll(
    context,
    unasked ? { ...request, by: "app", secret: true } : request,
    roll,
    setting,
  );
  turn.navigated = success ? hardness : FAILED;
  party.tally.navigated = turn.navigated;
  if (!success) return goWrong(context, turn);
  regainBearings(context, turn);
  return undefined;
}

/** Turns a group that is veering off the next stretch of its course. */
export function holdVeer({ party, route }: Turn): void {
  if (party.tally.veer > 0) route.veer(turned(route.direction() ?? 0, party.tally.veer));
}

/** A lost group knows a landmark when it comes to one. One that thinks it has arrived rolls each turn by day. */
export function seekBearings(context: CustomContext, turn: Turn): void {
  const { party, route, night } = turn;
  const { on, roll } = context.rules.navigation;
  if (!route.lost()) return;
  if (route.here().landmark && party.journey.progress <= 0) {
    regainBearings(context, turn);
    return;
  }
  const { terrain } = route.here();
  const { ground, difficulty } = goingOn(context, party, terrain, [], hindrancesOf(context, party));
  const setting = { ground, difficulty };
  const who =
    on && !night && party.journey.path.length === 0 ? navigatorOf(context, party, setting) : undefined;
  if (who === undefined) return;
  const request = {
    purpose: "bearings",
    title: "Find their bearings",
    rule: RULINGS.bearings,
    who,
    by: "app",
    secret: true,
    outcomes: FOUND,
  } as const;
  if (makeRoll(context, request, roll, setting).success) regainBearings(context, turn);
}

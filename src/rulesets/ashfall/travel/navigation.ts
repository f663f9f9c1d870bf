import { dice } from "../../../base/dice/notation";
import { add, advantage, disadvantage, explain, type Modifier, set } from "../../../base/modifiers";
import { wentAstray } from "../../../kit/journey/events";
import { isUnderway } from "../../../world/journey/journey";
import type { Stretch } from "../../../world/journey/route";
import { terrainOf } from "../../../world/map/terrain";
import { bestOf, edgeFrom } from "../characters/bonus";
import { graded, type Test } from "../characters/checks";
import { hasTrait } from "../characters/figures";
import type { Ashfall, AshfallContext, AshfallGame, AshfallRoute, Party, Survivor } from "../schemas";
import { LOST } from "../sections";
import { PACES } from "../tables/terms";
import * as events from "./events";
import { underfoot } from "./march";
import { NAVIGATING, type Roster } from "./roster";
import type { Covered } from "./walk";

type Ahead = Pick<Stretch<Ashfall["features"]>, "terrain" | "features" | "ways" | "known">;

const BEARINGS = {
  sure: "On course, and sure of it",
  found: "On course",
  delayed: "Delayed",
  "off-course": "Off course",
  lost: "Lost",
};
type Bearing = keyof typeof BEARINGS;

/** Ruling: there is no check on a road, or on ground that they have walked. */
function isPlainSailing(who: Survivor, { known, ways, terrain }: Ahead): boolean {
  if (known || ways.includes("road")) return true;
  return underfoot(terrain, ways) === "road" && hasTrait(who, "caravan-runner");
}

/** Who must navigate, if anyone must. A party that is lost always does. */
export function navigatorFor(
  game: AshfallGame,
  { navigator: who }: Roster,
  route: AshfallRoute,
  ahead: Ahead,
) {
  if (who === undefined || !game.rules.subsystems.gettingLost) return undefined;
  return route.lost() || !isPlainSailing(who, ahead) ? who : undefined;
}

/** One check as a segment begins. */
export function navigate(
  context: AshfallContext,
  party: Party,
  route: AshfallRoute,
  { who, ahead, murk }: { who: Survivor; ahead: Ahead; murk: Modifier | false },
): Bearing {
  const { rules } = context;
  const { tally, orders } = party;
  const ground = terrainOf(rules.terrains, underfoot(ahead.terrain, ahead.ways));
  const disoriented = tally.disoriented && disadvantage("Lost", LOST);
  const test: Test = {
    // Only a lost party checks where the way seems plain, so asking for the die would tell them.
    by: isPlainSailing(who, ahead) ? "app" : "player",
    unknown: disoriented,
    purpose: "navigate",
    title: "Navigate",
    rule: LOST,
    dc: explain("DC", [set(ground.name, ground.navigationDc), murk]),
    about: ["navigate", "sight"],
    situation: [
      edgeFrom(`${PACES[orders.pace]} pace`, rules.paces[orders.pace].navigate),
      edgeFrom(ground.name, ground.navigate),
      disoriented,
      tally.briefed && advantage("Gather Intelligence"),
      (ahead.features?.mapped || route.here().features?.mapped) && advantage("Map the Route"),
    ],
  };
  const { offCourseBy, lostBy, recoverBy } = rules.gettingLost;
  const bearing = graded(context, who, bestOf(context, who, NAVIGATING, test), test, {
    outcomes: BEARINGS,
    of(margin) {
      if (margin >= 0) return margin >= recoverBy ? "sure" : "found";
      if (-margin >= lostBy) return "lost";
      return -margin >= offCourseBy ? "off-course" : "delayed";
    },
  });
  tally.briefed = false;
  if (bearing !== "sure" && bearing !== "found") context.report(wentAstray);
  if (bearing === "sure") tally.disoriented = false;
  if (bearing === "lost") tally.disoriented = true;
  if (bearing === "lost" || bearing === "off-course") context.alert();
  if (route.lost() && (bearing === "found" || bearing === "sure")) {
    context.report(events.bearingsFound);
    route.findBearings();
  }
  return bearing;
}

const ASTRAY = {
  delay: { title: "Time lost", rolls: "delayHours", unit: "hour", secret: false },
  wander: { title: "Before they notice", rolls: "lostHours", unit: "hour", secret: true },
  "off-course": { title: "Off course by", rolls: "offCourseMiles", unit: "mile", secret: false },
} as const;

function rollAstray(context: AshfallContext, purpose: keyof typeof ASTRAY): number {
  const { title, unit, secret, rolls } = ASTRAY[purpose];
  return context.roll({
    purpose,
    title,
    rule: LOST,
    secret,
    by: "app",
    dice: dice(context.rules.gettingLost[rolls]),
    unit,
  });
}

function randomDirection(context: AshfallContext, route: AshfallRoute, secret: boolean): number {
  const { outcome } = context.check({
    purpose: "heading",
    title: "Which way",
    rule: LOST,
    by: "app",
    secret,
    dice: dice("1d6"),
    outcomes: () =>
      Object.fromEntries(
        [0, 1, 2, 3, 4, 5].map((direction) => [direction, `To the ${route.compass(direction)}`]),
      ),
    judge: (total) => String(total - 1),
  });
  return Number(outcome);
}

/** Fail by less than 5: the journey takes extra hours. */
export function delayFrom(context: AshfallContext, bearing: Bearing): Modifier[] {
  return bearing === "delayed" ? [add("Finding the way", -rollAstray(context, "delay"), LOST)] : [];
}

/** Fail by 10 or more: they walk in some other direction for hours before they realise it. */
export function followBearing(
  context: AshfallContext,
  route: AshfallRoute,
  bearing: Bearing,
  hours: number,
  walkFor: (hours: number) => Covered,
): Covered {
  // Ruling: with no map, the miles off course are added to the route, and so may put off an arrival.
  if (bearing === "off-course" && context.state.map === null)
    route.stray(0, rollAstray(context, "off-course"));
  if (bearing !== "lost") return walkFor(hours);
  const { unaware, direction } = context.card(() => ({
    unaware: Math.min(rollAstray(context, "wander"), hours),
    direction: randomDirection(context, route, true),
  }));
  route.veer(direction);
  const astray = walkFor(unaware);
  route.veer(null);
  return [...astray, ...walkFor(hours - unaware)];
}

/** Fail by 5 to 9: they end some miles from where they meant to, in a random direction, and plot again. */
function endOffCourse(context: AshfallContext, party: Party, route: AshfallRoute): void {
  if (!isUnderway(party.journey)) context.report(events.arrivedAnyway);
  // A lost party that thinks it has arrived stays put, as one that truly has would.
  if (route.ahead() === undefined) return;
  const wasLost = route.lost();
  const { miles, direction } = context.card(() => ({
    miles: rollAstray(context, "off-course"),
    direction: randomDirection(context, route, false),
  }));
  route.stray(direction, miles, true);
  if (!wasLost) route.findBearings();
}

/** What a bearing leaves behind once the walking is done. A landmark that they recognise ends being lost. */
export function takeStock(
  context: AshfallContext,
  party: Party,
  route: AshfallRoute,
  bearing: Bearing,
): void {
  if (bearing === "off-course" && context.state.map !== null) endOffCourse(context, party, route);
  if (route.here().landmark && (route.lost() || party.tally.disoriented)) {
    context.report(events.landmarkSeen);
    party.tally.disoriented = false;
    route.findBearings();
  }
}

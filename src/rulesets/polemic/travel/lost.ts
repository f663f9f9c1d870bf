import { DIRECTIONS, directionTo, distance, turned } from "../../../base/hex/hex";
import { add, type Explained, explain, set, strongestOf } from "../../../base/modifiers";
import { highest } from "../../../base/numbers";
import { certain } from "../../../base/result";
import { count } from "../../../base/words";
import { rollRow } from "../../../kit/draw";
import { wentAstray } from "../../../kit/journey/events";
import { milesPerHex, surroundings } from "../../../world/journey/stretches";
import { bestAtBushcraft, ratingOf, rollInSix, skillCheck } from "../characters/checks";
import { RULINGS } from "../rulings";
import type { Party, PolemicContext, PolemicGame } from "../schemas";
import type { Watch } from "../time/watch-so-far";
import { sightModifiers, weatherNow } from "../weather/weather";
import * as events from "./events";
import { followsWaymarks } from "./shelters";
import { footingOf, leaveTrail } from "./trails";
import { directionAfter, type Mile, mileByMile, type WrongTurn } from "./way";

const RULE = "Getting Lost";

/** Ruling, guides: each mile has the chance that its own guides give it. A road and a trail do not stack. */
function chancesFor(game: PolemicGame, party: Party, moving = true) {
  const { lost } = game.rules;
  const waymarked = moving && followsWaymarks(game, party);
  const { sky, night } = sightModifiers(game, weatherNow(game), lost);
  return ({ ways, features }: Pick<Mile, "ways" | "features">) =>
    explain("Chance in 6", [
      set("Outfield", lost.base, RULE),
      (ways.includes("road") || ways.includes("river")) &&
        strongestOf("way", add("Road or river", lost.road)),
      ways.includes("trail") && strongestOf("way", add("Trail", lost.trail)),
      ((moving && party.orders.landmark) || features?.landmark || waymarked) &&
        add(waymarked ? "Waymarks to the camp" : "Visible landmark", lost.landmark),
      (party.orders.map || features?.mapped) && add("Map", lost.map),
      sky,
      night,
    ]);
}

/** That of the worst mile of the way. With no way, it is for those who work in one hex. */
export function lostChance(game: PolemicGame, party: Party, way: readonly Mile[]): Explained {
  const chances = way.map(chancesFor(game, party));
  return (
    highest(chances, ({ value }) => value) ??
    chancesFor(game, party, false)({ ways: [], features: surroundings(game.state, party).features })
  );
}

/** Step 3. One die serves for the whole way. */
export function checkLost(context: PolemicContext, watch: Watch, way: readonly Mile[]): void {
  const chance = lostChance(context, watch.party, way);
  const outcomes = { yes: "Lost", no: watch.route.lost() ? "No further astray" : "They keep their way" };
  const request = { purpose: "lost", title: "Getting lost", rule: RULE, secret: true };
  const { outcome, total } = rollInSix(context, request, chance, outcomes);
  if (outcome === "no") return;
  watch.lostAt = Math.min(total, chance.value);
  context.alert();
  context.report(wentAstray);
}

/** The miles after which they could take a wrong turn: those whose own chance the die is within. */
export function veeringPoints(
  context: PolemicContext,
  { party, lostAt }: Watch,
  way: readonly Mile[],
  miles: number,
): number[] {
  if (lostAt === undefined) return [];
  const chanceOn = chancesFor(context, party);
  const points: number[] = [];
  mileByMile(way, miles).forEach((mile, point) => {
    if (chanceOn(mile).value >= lostAt) points.push(point);
  });
  if (points.length === 0) context.report(events.stoppedInTime);
  return points;
}

export function wrongTurn(context: PolemicContext, party: Party, points: readonly number[]): WrongTurn {
  const request = { secret: true, by: "app" } as const;
  const after =
    points.length === 1
      ? certain(points[0])
      : rollRow(
          context,
          { ...request, rule: RULE, purpose: "veer-after", title: "They leave their path" },
          points,
          (point) => (point === 0 ? "At once" : `After ${count(point, "mile")}`),
        );
  const meant = directionAfter(context, party, after);
  const route = context.route(party);
  const { turn } = rollRow(
    context,
    { ...request, purpose: "veer", title: "Which way", rule: RULINGS.veering },
    context.rules.veering,
    (row) => `${row.name}, to the ${route.compass(turned(meant, row.turn))}`,
  );
  return { after, direction: turned(meant, turn) };
}

/** Those lost while exploring or foraging end up in a hex nearby, and do it there. */
export function drift(context: PolemicContext, { party, route }: Watch): void {
  const request = { secret: true, by: "app", rule: RULE, purpose: "drift", title: "They drift" } as const;
  const direction = rollRow(context, request, DIRECTIONS, (each) => `One hex ${route.compass(each)}`);
  const left = footingOf(party);
  route.stray(direction, milesPerHex(context.state));
  leaveTrail(context, party, left);
}

/** Ruling, bearings: a check ends each watch spent lost. The app rolls it, since asking would give it away. */
export function seekBearings(context: PolemicContext, { party, route }: Watch): void {
  const who = route.lost() ? bestAtBushcraft(context, party) : undefined;
  if (who === undefined) return;
  const caption = { secret: true, rule: RULE, title: "Find their bearings", who };
  if (route.here().landmark) context.report(events.placeRecognised, caption);
  else if (
    !skillCheck(
      context,
      { ...caption, by: "app", purpose: "bearings" },
      ratingOf(context, who, "bushcraft"),
      {
        yes: "They work out where they are",
        no: "They have no idea",
      },
    )
  )
    return;
  context.alert();
  const astray = distance(party.at, party.believed) * milesPerHex(context.state);
  route.findBearings();
  // They learn which way their destination lies. The course may set off another way, round a lake in the fog.
  const { destination } = party.journey;
  const onward = destination === null ? undefined : route.compass(directionTo(party.at, destination));
  context.report(events.bearingsFound, party, astray, onward);
}

import { z } from "zod";
import { HOUR } from "../../base/clock";
import { differences } from "../../base/field-words";
import { choiceField, flagField, groupField, placeField, switchField } from "../../base/fields";
import { HEADINGS } from "../../base/hex/compass";
import { type Hex, hexKey } from "../../base/hex/hex";
import { atOnce, type Pieces } from "../../base/pieces";
import { allOf, isRefusal, type Refusal, type Result, refuse } from "../../base/result";
import { patched, patchOf } from "../../base/schemas";
import { checkTime } from "../../base/time-limit";
import { midSentence } from "../../base/words";
import { command, groupCommand, notReady } from "../../kit/command";
import { edited } from "../../kit/events";
import { plotHeading } from "../../kit/journey/course";
import { plotWayBack } from "../../kit/journey/way-back";
import type { Command, Game, RuleSet } from "../../kit/ruleset";
import { activeGroups, findGroup } from "../../world/groups";
import { setCourse } from "../../world/journey/journey";
import { findPlace, placeName } from "../../world/map/atlas";
import type { Group, State } from "../../world/state";
import { keyedById, keyedByName } from "../engine/character-keys";
import * as events from "./events";
import { giveJobs } from "./jobs";
import { clockWarning } from "./lethal-clocks";
import { travelInOneGo } from "./one-go";
import { orderedCourse } from "./plotted";
import { wait } from "./waiting";

const LONGEST_WAIT = 24 * 366;
/** An adopted plan gives every hex of its course as a stop. */
const MOST_STOPS = 2000;

export function findPlaces(state: State, places: readonly string[]): Result<Hex[]> {
  return allOf(
    places.map((place) => {
      checkTime();
      return findPlace(state, place);
    }),
  );
}

export function newOrdersSchema(ruleset: RuleSet) {
  return z.strictObject({
    group: groupField,
    destination: placeField("Destination").optional(),
    via: z.array(placeField("Place")).max(MOST_STOPS).optional().meta({ title: "By way of" }),
    heading: choiceField("Or a heading", HEADINGS).optional(),
    backtrack: flagField("Or back the way they came"),
    orders: patchOf(ruleset.schemas.orders).meta({ title: "Standing orders" }),
    jobs: z.record(z.string(), z.string()).optional().meta({ title: "Players' picks", widget: "hidden" }),
  });
}
export type NewOrders = z.infer<ReturnType<typeof newOrdersSchema>>;

/** Undefined if the orders leave the course as it is. A destination where they believe they stand is a halt. */
function* newCourse(game: Game, group: Group, given: NewOrders): Pieces<Result<Hex[]> | undefined> {
  const { destination, via = [], heading, backtrack } = given;
  if ([destination, heading, backtrack].filter(Boolean).length > 1)
    return refuse("Give only one of a destination, a heading and the way back.");
  if (heading !== undefined) return plotHeading(game, group, heading);
  if (backtrack) return plotWayBack(game, group);
  if (destination === undefined) return undefined;
  const stops = findPlaces(game.state, [...via, destination]);
  return isRefusal(stops) ? stops : yield* orderedCourse(game, group, stops);
}

export function* giveOrders(game: Game, group: Group, given: NewOrders): Pieces<Refusal | undefined> {
  const standing = patched(game.ruleset.schemas.orders, group.orders, given.orders);
  if (isRefusal(standing)) return standing;
  const keyed = keyedById(game.ruleset.schemas.orders, game.state, group, standing);
  if (isRefusal(keyed)) return keyed;
  const wrongJob = giveJobs(game, group, keyed, given.jobs);
  if (wrongJob !== undefined) return wrongJob;
  const course = yield* newCourse(game, group, given);
  if (course === undefined || isRefusal(course)) return course;
  setCourse(group.journey, course, given.heading);
  const via = given.backtrack ? course : findPlaces(game.state, given.via ?? []);
  const onCourse = new Set(course.map(hexKey));
  const stops = isRefusal(via) ? [] : via.filter((stop) => onCourse.has(hexKey(stop)));
  group.journey.via = stops.length === 0 ? undefined : stops;
}

export function travelCommands(ruleset: RuleSet): Command[] {
  const input = newOrdersSchema(ruleset);
  return [
    groupCommand({
      name: "turn",
      title: `Play a ${ruleset.turnName}`,
      summary:
        "Plays one turn of a group's standing orders. A destination, a heading or orders given here stand from now on.",
      topic: "Travel",
      kind: "play",
      input,
      run(context, group, orders) {
        const refusal = atOnce(giveOrders(context, group, orders));
        if (refusal !== undefined) return refusal;
        group.staying = false;
        group.waitUntil = 0;
        context.report(events.turnBegun, context, group);
        return ruleset.turn(context, group);
      },
    }),

    groupCommand({
      name: "one-go",
      title: "Travel in one go",
      summary:
        "Plays every turn to the end of the journey as one proposal, and sums the costs. Wayworn rolls all the dice, and stops short if anyone is about to die.",
      topic: "Travel",
      kind: "play",
      unattended: true,
      input: input.extend({
        encounters: choiceField("At an encounter", { list: "List it, and go on", stop: "Stop" }).optional(),
      }),
      forbidden: (game) => clockWarning(game),
      run(context, group, { encounters, ...orders }) {
        const refusal = atOnce(giveOrders(context, group, orders));
        if (refusal !== undefined) return refusal;
        group.staying = false;
        group.waitUntil = 0;
        return travelInOneGo(context, group, encounters === "stop");
      },
    }),

    groupCommand({
      name: "orders",
      title: "Give standing orders",
      summary: "Sets a group's destination or heading, and its standing orders, without passing time.",
      topic: "Travel",
      kind: "edit",
      input,
      run(context, group, orders) {
        const before = group.orders;
        const refusal = atOnce(giveOrders(context, group, orders));
        if (refusal !== undefined) return refusal;
        const { destination, heading } = group.journey;
        const bound =
          destination === null ? "No destination." : `Bound for ${placeName(context.state, destination)}.`;
        const named = (each: object) => keyedByName(ruleset.schemas.orders, context.state, each);
        const changes = differences(
          ruleset.schemas.orders,
          named(before),
          named(group.orders),
          context.rules,
        );
        context.report(edited, {
          headline: `Orders for ${midSentence(group.name)}`,
          title: "Orders",
          gm: [heading === undefined ? bound : `Heading ${heading}.`, ...changes],
        });
      },
    }),

    command({
      name: "wait",
      title: "Wait",
      summary: "A group stays where it is while time passes, eating and resting as it needs.",
      topic: "Travel",
      kind: "play",
      input: z.strictObject({
        group: groupField,
        hours: z
          .number()
          .min(1 / HOUR)
          .max(LONGEST_WAIT)
          .default(4)
          .meta({ title: "Hours" }),
        regardless: switchField("Go on even if someone is about to die"),
      }),
      find: ({ state }, { group }) => ({ group: findGroup(state, group) }),
      forbidden: (game, { hours, regardless }) => (regardless ? undefined : clockWarning(game, hours * HOUR)),
      run(context, { group, hours, regardless }) {
        // With nobody left to act, waiting is still the way to move the clock.
        const refusal = activeGroups(context.state).length > 0 ? notReady(context, group) : undefined;
        return refusal ?? wait(context, group, hours, regardless);
      },
    }),

    groupCommand({
      name: "find-bearings",
      title: "Give them their bearings",
      summary: "A lost group learns where it is. Its token and the hexes that it drew wrongly are put right.",
      topic: "Travel",
      kind: "edit",
      input: z.strictObject({ group: groupField }),
      run(context, group) {
        context.report(edited, {
          headline: `${group.name} finds its bearings`,
          title: "Bearings",
          gm: `They are at ${placeName(context.state, group.at)}.`,
          players: `${group.name} took its bearings.`,
        });
        context.route(group).findBearings();
      },
    }),
  ];
}

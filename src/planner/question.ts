import equal from "fast-deep-equal";
import { z } from "zod";
import { groupField, placeField } from "../base/fields";
import { type Hex, sameHex } from "../base/hex/hex";
import { noSuch } from "../base/lookup";
import type { Pieces } from "../base/pieces";
import { allOf, isRefusal, type Result, refuse } from "../base/result";
import { patched } from "../base/schemas";
import { count } from "../base/words";
import { measureCourse } from "../kit/journey/course";
import { policyOf } from "../kit/planner";
import type { Game } from "../kit/ruleset";
import { MOST_DAYS, USUAL_DAYS } from "../kit/trips";
import { setCourse } from "../world/journey/journey";
import { findPlace, hexLabel, placeName } from "../world/map/atlas";
import type { Group, State } from "../world/state";
import { type Route, routesTo, wayInWords } from "./routes";
import { partyOf, type Scenario, shortPortionsOf, staplesOf, withParty } from "./scenario";
import { type Viewpoint, viewpointOf } from "./viewpoint";

/** What a GM asks of a campaign. Each route is tried at each pace, and each way. */
export const questionSchema = z.strictObject({
  group: groupField,
  view: z.enum(["gm", "players"]).default("gm"),
  /** Without it, they go where they are bound already. */
  destination: placeField("Destination").optional(),
  /** The stops of a route drawn by hand. */
  via: z.array(placeField("Place")).max(50).default([]),
  /** By name. Without any, they keep their standing orders. */
  paces: z.array(z.string()).max(10).default([]),
  ways: z
    .array(z.enum(["there", "back"]))
    .min(1)
    .max(2)
    .default(["there"]),
  maxDays: z.int().min(1).max(MOST_DAYS).default(USUAL_DAYS),
});
export type Question = z.infer<typeof questionSchema>;

export interface Plan {
  route: string;
  /** The route as a guide would point it out. Null off any map. */
  way: string | null;
  pace: string | null;
  /** The hex from which `path` is counted. */
  start: Hex;
  path: Hex[];
  /** One way. Null off any map. */
  miles: number | null;
  /** The supplies that can run out. */
  staples: { id: string; name: string }[];
  /** The short portions that their orders hold them to. */
  portions: string | null;
  /** The group is lost, and must be given its bearings before it can adopt this. */
  needsBearings: boolean;
  /** The input of the `orders` command that adopts it. */
  adoption: {
    group: string;
    destination?: string | undefined;
    via?: string[];
    orders: Record<string, unknown>;
  };
  assumptions: string[];
  scenario: Scenario;
}

/** What holds for any trip, followed by what the rule set takes this party to do. */
export function assumptionsOf(game: Game, { maxDays, returning }: Scenario): string[] {
  return [
    ...(returning ? ["They turn back at once, by the same way, and buy nothing there."] : []),
    "Fights are not played. Encounters are counted, but cost no HP.",
    ...policyOf(game).assumptions(game, partyOf(game)),
    `Nobody is spared from death. A trip ends on arrival, when all are dead, or after ${count(maxDays, "day")}.`,
  ];
}

/** The paces that can be compared, with the one that the group's orders amount to once it is moving. */
export function pacesOf(game: Game, group: Group) {
  const moving = { ...group.orders, ...policyOf(game).ordersToMove?.(group) };
  return policyOf(game)
    .paces(game, group)
    .map((pace) => ({
      ...pace,
      standing: equal({ ...moving, ...pace.orders }, moving),
    }));
}

/** A route, and the game that it is played on. One that is `kept` is the course that they have already. */
interface Course extends Route {
  game: Game;
  kept?: boolean;
}

/** Their own course to a goal, where it is none of the routes. Players know their goal, but not the way ahead. */
function asOrdered({ game, lost }: Viewpoint, goal: Hex, routes: readonly Route[]): Course[] {
  const { path } = partyOf(lost ?? game).journey;
  if (!equal(path.at(-1), goal)) return [];
  if (lost !== undefined) return [{ name: "As ordered, still lost", path, game: lost, kept: true }];
  return routes.some((route) => equal(route.path, path))
    ? []
    : [{ name: "As ordered", path, game, kept: true }];
}

function* coursesFor(
  viewpoint: Viewpoint,
  { destination, via, view }: Question,
  truth: State,
): Pieces<Result<{ to: string; courses: Course[] }>> {
  const { game, lost } = viewpoint;
  const { journey } = partyOf(lost ?? game);
  // The end of a heading is no goal of theirs, and naming it would show players a shore in the fog.
  const ordered = viewpoint.onward ?? (journey.heading === undefined ? journey.destination : null);
  const last = journey.legs.at(-1)?.to;
  // Players do not know their course beyond the last leg, so it is plotted like any other.
  if (last !== undefined && destination === undefined && (view === "gm" || ordered === null)) {
    const path = view === "gm" ? journey.path : [];
    const end = path.at(-1);
    const to = end === undefined ? last : placeName(game.state, end);
    return { to, courses: [{ name: "As planned", path, game: lost ?? game, kept: view === "gm" }] };
  }
  // A name means the place that they have drawn. Failing that, the GM may name one that they have only heard of.
  const find = (place: string) => {
    const known = findPlace(game.state, place);
    return isRefusal(known) ? findPlace(truth, place) : known;
  };
  const goal = destination === undefined ? ordered : find(destination);
  if (goal === null)
    return refuse(
      game.state.map === null
        ? "They have no journey ahead. Plan a leg on the Play page first."
        : "Choose a destination.",
    );
  if (isRefusal(goal)) return goal;
  const stops = allOf(via.map(find));
  const routes = isRefusal(stops) ? stops : yield* routesTo(game, goal, stops);
  if (isRefusal(routes)) return routes;
  if (routes.length === 0) {
    const unaware = lost !== undefined && !sameHex(partyOf(lost).believed, goal);
    return refuse(
      `They are there already${unaware ? ", though they do not know it" : ""}. Choose another destination.`,
    );
  }
  const own = view === "gm" ? asOrdered(viewpoint, goal, routes) : [];
  return {
    to: placeName(game.state, goal),
    courses: [...routes.map((route) => ({ ...route, game })), ...own],
  };
}

/** The paces that a question names, or else the group's own, each with the whole orders that it comes to. */
export function pacesAsked(game: Game, asked: readonly string[]) {
  const party = partyOf(game);
  const offered = pacesOf(game, party);
  const known = offered.map(({ name }) => name);
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown !== undefined) return noSuch("pace", unknown, known);
  const chosen = offered.filter(({ name }) => asked.includes(name));
  const paces: { name: string | null; orders: Record<string, unknown> }[] =
    chosen.length > 0
      ? chosen
      : [{ name: offered.find(({ standing }) => standing)?.name ?? null, orders: {} }];
  const toMove = policyOf(game).ordersToMove?.(party);
  return allOf(
    paces.map(({ name, orders: ofPace }) => {
      const changes = { ...toMove, ...ofPace };
      const orders = patched(game.ruleset.schemas.orders, party.orders, changes);
      return isRefusal(orders) ? orders : { name, changes, orders };
    }),
  );
}

/** The state in which the party has been given a course hex by hex, as adopting a plan gives it. */
export function withCourse(state: State, path: Hex[]): State {
  const journey = { ...partyOf({ state }).journey, via: path.length > 1 ? path.slice(0, -1) : undefined };
  setCourse(journey, path);
  return withParty(state, { journey });
}

/** The plans that a question asks about. The campaign is only read. */
export function* plansFor(campaign: Game, question: Question): Pieces<Result<{ to: string; plans: Plan[] }>> {
  const viewpoint = viewpointOf(campaign, question);
  if (isRefusal(viewpoint)) return viewpoint;
  yield;
  const found = yield* coursesFor(viewpoint, question, campaign.state);
  if (isRefusal(found)) return found;
  const paces = pacesAsked(viewpoint.game, question.paces);
  if (isRefusal(paces)) return paces;

  const plans: Plan[] = [];
  for (const { name, path, game, kept } of found.courses) {
    const stops = kept ? [] : path.map((hex) => hexLabel(game.state, hex));
    const needsBearings = viewpoint.lost !== undefined && !kept;
    for (const { name: pace, changes, orders } of paces) {
      const state = withParty(kept ? game.state : withCourse(game.state, path), { orders });
      const ordered = { ...game, state };
      const party = partyOf(ordered);
      for (const way of new Set(question.ways)) {
        const scenario = { state, unbegun: false, returning: way === "back", maxDays: question.maxDays };
        plans.push({
          route: name,
          way: wayInWords(ordered, path, question.view),
          pace,
          start: party.believed,
          path,
          miles: path.length === 0 ? null : measureCourse(ordered, party, path).miles,
          staples: staplesOf(ordered),
          portions: shortPortionsOf(ordered),
          needsBearings,
          adoption: { group: party.id, destination: stops.at(-1), via: stops.slice(0, -1), orders: changes },
          assumptions: [
            ...viewpoint.assumptions,
            ...(needsBearings ? ["They are given their bearings before they set out."] : []),
            ...assumptionsOf(ordered, scenario),
          ],
          scenario,
        });
      }
    }
  }
  return { to: found.to, plans };
}

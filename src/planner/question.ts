import equal from "fast-deep-equal";
import { z } from "zod";
import { groupField, placeField } from "../base/fields";
import { type Hex, hexKey } from "../base/hex/hex";
import { noSuch } from "../base/lookup";
import { isRefusal, type Result, refuse } from "../base/result";
import { patched } from "../base/schemas";
import { count, listed } from "../base/words";
import { asPlayersKnowIt } from "../kit/as-known";
import { assumedTerrain, withFogFilled } from "../kit/fog";
import { type Aversion, measureCourse, plotCourse } from "../kit/journey/course";
import { policyOf, whyNoPlanner } from "../kit/planner";
import type { Game } from "../kit/ruleset";
import { MOST_DAYS, USUAL_DAYS } from "../kit/trips";
import { noGazetteer } from "../world/gazetteer/records";
import { findGroup, living, people } from "../world/groups";
import { setCourse } from "../world/journey/journey";
import { findPlace, hexLabel, placeName } from "../world/map/atlas";
import { terrainOf } from "../world/map/terrain";
import type { Group, State } from "../world/state";
import { partyOf, type Scenario, withParty } from "./scenario";

const ROUTES = { fastest: "Fastest", safest: "Safest", drawn: "By hand" };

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
  pace: string | null;
  path: Hex[];
  /** One way. Null off any map. */
  miles: number | null;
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
export function assumptionsOf(game: Game, { maxDays }: Scenario): string[] {
  return [
    "Fights are not played. Encounters are counted, but cost no HP.",
    ...policyOf(game).assumptions(game, partyOf(game)),
    `Nobody is spared from death. A trip ends on arrival, when all are dead, or after ${count(maxDays, "day")}.`,
  ];
}

/** The paces that can be compared, with the one that the group's orders amount to. */
export function pacesOf(game: Game, group: Group) {
  return policyOf(game)
    .paces(game, group)
    .map((pace) => ({
      ...pace,
      standing: equal({ ...group.orders, ...pace.orders }, group.orders),
    }));
}

/** A campaign with only one group's living members in it, and nothing that a trial has no use for. */
function alone({ state }: Game, group: Group): State {
  const members = living(state, group);
  return {
    ...state,
    settings: { ...state.settings, seed: "" },
    map: state.map && { layout: state.map.layout, milesPerHex: state.map.milesPerHex },
    groups: { [group.id]: { ...group, members: members.map(({ id }) => id), staying: false, waitUntil: 0 } },
    characters: Object.fromEntries(members.map((who) => [who.id, who])),
    attempts: {},
    keys: {},
    stocked: {},
    archive: {},
    lastSeen: {},
    ...noGazetteer(),
    reports: {},
  };
}

type Course = { route: string; path: Hex[] };

/** Routes that turn out to be the same are one course, under all their names. */
function coursesTo(game: Game, goal: Hex, via: Hex[], ordered: Hex[]): Result<Course[]> {
  const party = partyOf(game);
  const aversion: Aversion = (ground, to) =>
    policyOf(game).peril(game, { ...ground, features: game.state.features[hexKey(to)] });
  const plotted = [
    { name: ROUTES.fastest, path: plotCourse(game, party, [goal]) },
    { name: ROUTES.safest, path: plotCourse(game, party, [goal], aversion) },
    ...(via.length > 0 ? [{ name: ROUTES.drawn, path: plotCourse(game, party, [...via, goal]) }] : []),
    ...(equal(ordered.at(-1), goal) ? [{ name: "As ordered", path: ordered, ifNew: true }] : []),
  ];
  const courses: { names: string[]; path: Hex[] }[] = [];
  for (const { name, path, ifNew } of plotted) {
    if (isRefusal(path)) return path;
    const same = courses.find((course) => equal(course.path, path));
    if (same === undefined) courses.push({ names: [name], path });
    else if (!ifNew) same.names.push(name.toLowerCase());
  }
  const real = courses.filter(({ path }) => path.length > 0);
  if (real.length === 0) return refuse("They are there already. Choose another destination.");
  return real.map(({ names, path }) => ({ route: listed(names), path }));
}

function coursesFor(
  game: Game,
  { destination, via, view }: Question,
  truth: State,
): Result<{ to: string; courses: Course[] }> {
  const { journey } = partyOf(game);
  // Players know where they are bound, but not the course, which was plotted on the true map.
  const course = view === "gm" ? journey.path : [];
  const last = journey.legs.at(-1)?.to;
  if (last !== undefined && destination === undefined)
    return { to: last, courses: [{ route: "As planned", path: course }] };
  // The end of a heading is no goal of theirs, and naming it would show players a shore in the fog.
  const ordered = journey.heading === undefined ? journey.destination : null;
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
  const stops = via.map(find);
  if (isRefusal(goal)) return goal;
  const courses =
    stops.find(isRefusal) ??
    coursesTo(
      game,
      goal,
      stops.flatMap((hex) => (isRefusal(hex) ? [] : hex)),
      course,
    );
  return isRefusal(courses) ? courses : { to: placeName(game.state, goal), courses };
}

function viewAssumption(game: Game, { view }: Question): string {
  if (view === "gm") return "It uses the true map and all that you know, so these odds are not for players.";
  const unseen = terrainOf(game.rules.terrains, assumedTerrain(game)).name;
  const country =
    game.state.map === null
      ? ""
      : ` Country that they have not seen is taken for ${unseen}, with no hazards.`;
  return `It uses only what the players know.${country}`;
}

/** The plans that a question asks about. The campaign is only read. */
export function plansFor(campaign: Game, question: Question): Result<{ to: string; plans: Plan[] }> {
  const group = whyNoPlanner(campaign.ruleset) ?? findGroup(campaign.state, question.group);
  if (isRefusal(group)) return group;
  if (people(campaign.state, group).length === 0) return refuse(`${group.name} has nobody who can travel.`);
  const seen = question.view === "gm" ? { game: campaign, group } : asPlayersKnowIt(campaign, group);
  const lone = { ...campaign, state: alone(seen.game, seen.group) };
  const game = question.view === "gm" ? lone : withFogFilled(lone);
  const found = coursesFor(game, question, campaign.state);
  if (isRefusal(found)) return found;

  const offered = pacesOf(game, group);
  const known = offered.map(({ name }) => name);
  const unknown = question.paces.find((name) => !known.includes(name));
  if (unknown !== undefined) return noSuch("pace", unknown, known);
  const chosen = offered.filter(({ name }) => question.paces.includes(name));
  const paces =
    chosen.length > 0
      ? chosen
      : [{ name: offered.find(({ standing }) => standing)?.name ?? null, orders: {} }];

  const plans: Plan[] = [];
  for (const { route, path } of found.courses) {
    const stops = path.map((hex) => hexLabel(game.state, hex));
    for (const pace of paces) {
      const orders = patched(game.ruleset.schemas.orders, group.orders, pace.orders);
      if (isRefusal(orders)) return orders;
      const journey = { ...partyOf(game).journey };
      if (path.length > 0 || question.view !== "gm") setCourse(journey, path);
      const state = withParty(game.state, { orders, journey });
      const ordered = { ...game, state };
      for (const way of new Set(question.ways)) {
        const scenario = { state, unbegun: false, returning: way === "back", maxDays: question.maxDays };
        plans.push({
          route,
          pace: pace.name,
          path,
          miles: path.length === 0 ? null : measureCourse(ordered, partyOf(ordered), path).miles,
          adoption: {
            group: group.id,
            destination: stops.at(-1),
            via: stops.slice(0, -1),
            orders: pace.orders,
          },
          assumptions: [
            viewAssumption(game, question),
            ...(scenario.returning
              ? ["They turn back at once, by the same way, and buy nothing there."]
              : []),
            ...assumptionsOf(ordered, scenario),
          ],
          scenario,
        });
      }
    }
  }
  return { to: found.to, plans };
}

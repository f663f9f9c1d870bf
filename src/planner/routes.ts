import equal from "fast-deep-equal";
import { directionTo, type Hex } from "../base/hex/hex";
import { centreOf } from "../base/hex/layout";
import type { Pieces } from "../base/pieces";
import { isRefusal, type Result } from "../base/result";
import { listed } from "../base/words";
import type { Aversion } from "../kit/journey/costs";
import { plotTrueCourse } from "../kit/journey/course";
import { policyOf } from "../kit/planner";
import type { Game } from "../kit/ruleset";
import { crossing, knownSite } from "../world/journey/stretches";
import { sightingAt } from "../world/knowledge/knowledge";
import { featuresAt } from "../world/map/features";
import { terrainOf } from "../world/map/terrain";
import { partyOf } from "./scenario";

export interface Route {
  name: string;
  path: Hex[];
}

/** What makes the safest route: the rule set's own dislike of some ground. */
export function cautionOf(game: Game): Aversion {
  const { peril } = policyOf(game);
  return (ground, to) => peril(game, { ...ground, features: featuresAt(game.state, to) });
}

/** The routes that are worth comparing. Those that turn out to be the same are one, under all their names. */
export function* routesTo(game: Game, goal: Hex, via: readonly Hex[]): Pieces<Result<Route[]>> {
  const party = partyOf(game);
  const plotted = [
    { name: "Fastest", path: yield* plotTrueCourse(game, party, [goal]) },
    { name: "Safest", path: yield* plotTrueCourse(game, party, [goal], cautionOf(game)) },
    ...(via.length > 0
      ? [{ name: "By hand", path: yield* plotTrueCourse(game, party, [...via, goal]) }]
      : []),
  ];
  const routes: { names: string[]; path: Hex[] }[] = [];
  for (const { name, path } of plotted) {
    if (isRefusal(path)) return path;
    const same = routes.find((route) => equal(route.path, path));
    if (same === undefined) routes.push({ names: [name], path });
    else same.names.push(name.toLowerCase());
  }
  return routes.flatMap(({ names, path }) => (path.length > 0 ? { name: listed(names), path } : []));
}

const POINTS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];
const FOLLOWING = { road: "by road", trail: "by the trail", river: "along the river" };
const MOST_LANDMARKS = 2;

function commonest(words: readonly string[]): string | undefined {
  const times = (word: string) => words.filter((each) => each === word).length;
  return [...new Set(words)].sort((a, b) => times(b) - times(a))[0];
}

/** A course as a guide would point it out: "south-east by road, past Toll Seven". */
export function wayInWords(game: Game, path: readonly Hex[], view: "gm" | "players" = "gm"): string | null {
  const { state, rules } = game;
  const party = partyOf(game);
  const halfway = path[Math.floor((path.length - 1) / 2)];
  if (state.map === null || halfway === undefined || party.journey.legs.length > 0) return null;
  const { orientation } = state.map.layout;
  const [start, middle] = [centreOf(orientation, party.believed), centreOf(orientation, halfway)];
  const turn = Math.atan2(middle.y - start.y, middle.x - start.x) / (2 * Math.PI);
  const point = POINTS.at(Math.round(turn * POINTS.length));

  const grounds = path.flatMap((to, at) => {
    const from = path[at - 1] ?? party.believed;
    const ground = crossing(game, from, directionTo(from, to), to);
    // The players' map takes the fog for open ground, which a guide would not vouch for.
    const unseen = view === "players" && sightingAt(state.knowledge, party, to) === undefined;
    return ground === undefined ? [] : { ...ground, unseen };
  });
  const followed = grounds.flatMap(({ ways: [way] }) => (way === undefined ? [] : FOLLOWING[way]));
  const crossed = grounds.flatMap(({ terrain, ways, unseen }) => {
    if (ways.length > 0) return [];
    return unseen
      ? "into unknown country"
      : `across the ${terrainOf(rules.terrains, terrain).name.toLowerCase()}`;
  });
  const going = commonest(followed.length >= crossed.length ? followed : crossed);
  const sites = new Set(path.slice(0, -1).flatMap((hex) => knownSite(state, party, hex)?.name ?? []));
  const past = sites.size === 0 ? "" : `, past ${listed([...sites].slice(0, MOST_LANDMARKS))}`;
  return `${[point, going].filter(Boolean).join(" ")}${past}`;
}

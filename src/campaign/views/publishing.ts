import { dayOf } from "../../base/clock";
import { hexKey, hexOfKey } from "../../base/hex/hex";
import { remembered } from "../../base/remembered";
import { certain } from "../../base/result";
import { checkTime } from "../../base/time-limit";
import { asPlayersKnowIt } from "../../kit/as-known";
import { calendarOf, todayIn } from "../../kit/calendar";
import { downtimeShown } from "../../kit/downtime";
import type { Game } from "../../kit/ruleset";
import { sharedRegionNames } from "../../world/drawing/region-names";
import { loreOf } from "../../world/gazetteer/lore";
import { membersOf, nextToAct } from "../../world/groups";
import { surroundings } from "../../world/journey/stretches";
import { hasStoodIn, jointMap, prefixOf, shownGroups } from "../../world/knowledge/knowledge";
import type { Sighting } from "../../world/knowledge/sighting";
import { dealColours } from "../../world/looks";
import type { Chunk } from "../../world/map/chunk";
import { cellsOf, cornerOf } from "../../world/map/chunks";
import { terrainOf } from "../../world/map/terrain";
import type { Group, State } from "../../world/state";
import type { Report } from "../../world/summary";
import { withFirstSight } from "../engine/first-sight";
import { awayAfter } from "./away";
import { firstDrawnAfter, twinsAfter } from "./first-drawn";
import { lastSeenAfter } from "./last-seen";
import { unchangedGroups } from "./unchanged-groups";

/** A chunk is never changed in place, and a turn replaces only a few of them. */
const terrainsIn = remembered(
  ({ palette }: Chunk<Sighting>) => new Set(palette.map(({ terrain }) => terrain)),
);

/** How to draw the terrains on a group's map. One that it has never seen is not even named. */
function legendOf({ state, rules }: Game): Report["legend"] {
  const drawn = new Set<string>();
  for (const chunk of Object.values(state.knowledge))
    for (const terrain of terrainsIn(chunk)) drawn.add(terrain);
  return Object.fromEntries(
    [...drawn].sort().map((id) => {
      const { name, colour, glyph } = terrainOf(rules.terrains, id);
      return [id, { name, colour, glyph }];
    }),
  );
}

/** The hexes of a chunk that have been stood in, counted from its corner. */
const stoodIn = remembered((chunk: Chunk<Sighting>) =>
  [...cellsOf({ "0,0": chunk })].flatMap(([hex, sighting]) => (hasStoodIn(sighting) ? hex : [])),
);

/** The features of the hexes that a group has stood in. The game's knowledge is all its own. */
function marksOf(game: Game, group: Group): Report["marks"] {
  const { state, ruleset } = game;
  return Object.entries(state.knowledge)
    .flatMap(([key, chunk]) => {
      const corner = cornerOf(key.slice(prefixOf(group).length));
      return stoodIn(chunk).map(({ q, r }) => hexKey({ q: corner.q + q, r: corner.r + r }));
    })
    .filter((key) => state.features[key] !== undefined)
    .sort()
    .flatMap((key) =>
      ruleset
        .describeFeatures(game, certain(state.features[key]))
        .filter(({ gmOnly }) => !gmOnly)
        .map((mark) => ({ ...mark, hex: hexOfKey(key) })),
    );
}

/** It is handed the game as the group's players know it, so it has no secret to leave out. */
function reportOf({ game, group }: ReturnType<typeof asPlayersKnowIt>, downtime: Report["downtime"]): Report {
  const { ruleset, state } = game;
  checkTime();
  const summary = ruleset.describeGroup(game, group);
  const lodged = group.staying && surroundings(state, group).haven;
  return {
    ...summary,
    // A settlement feeds those who stay in it, so their packs count no days.
    supplies: lodged ? summary.supplies.map((supply) => ({ ...supply, days: null })) : summary.supplies,
    name: group.name,
    at: group.at,
    bound: group.journey.destination,
    heading: group.journey.heading,
    staying: group.staying,
    downtime,
    members: membersOf(state, group).map((character) => ({
      ...ruleset.describeSheet(game, character),
      id: character.id,
      name: character.name,
      dead: character.fate === "dead",
      colour: character.colour,
      portrait: character.portrait,
    })),
    legend: legendOf(game),
    marks: marksOf(game, group),
  };
}

/** The screen shows the world as this group sees it. */
function nextOnScreen(state: State): Group {
  const shown = shownGroups(state);
  const groups = Object.fromEntries(shown.map((group) => [group.id, group]));
  return nextToAct(shown.length === 0 ? state : { ...state, groups });
}

/** Whether time has passed for anyone on the screen. What a group does out of sight must move nothing there. */
function playedOn(before: State, after: State): boolean {
  return shownGroups(after).some(({ id, time }) => time !== (before.groups[id]?.time ?? time));
}

function regionsShown(state: State) {
  const regions = sharedRegionNames(state, () => jointMap(state.knowledge, shownGroups(state)));
  return regions.length > 0 && { regions };
}

/** Rewrites the summaries that players see, each from the game as they know it. */
export function published(played: Game, before?: State, unseen = false): State {
  const sighted = before === undefined ? played.state : withFirstSight(before, played.state, unseen);
  const state =
    before === undefined
      ? sighted
      : { ...sighted, lastSeen: lastSeenAfter(before, { ...played, state: sighted }) };
  const game = { ...played, state };
  const knownTo = remembered((group: Group) => asPlayersKnowIt(game, group));
  const worldReport = {
    ...game.ruleset.describeWorld(knownTo(nextOnScreen(state)).game),
    name: state.settings.name,
    day: dayOf(state.clock.now),
    today: todayIn(game),
    layout: state.map?.layout ?? null,
    pictured: state.map?.picture?.shared === true,
    ...regionsShown(state),
    colours: dealColours(
      state.worldReport.colours,
      shownGroups(state).flatMap(({ members }) => members),
    ),
    away: awayAfter(before ?? state, state),
    ...firstDrawnAfter(before ?? state, state),
    ...twinsAfter(before ?? state, state),
  };
  const kept = before && unchangedGroups(before, state);
  const reports = shownGroups(state).map((group) => [
    group.id,
    (kept?.has(group.id) && state.reports[group.id]) || reportOf(knownTo(group), downtimeShown(group)),
  ]);
  const spotlight = before && state.spotlight.screen && playedOn(before, state) ? {} : state.spotlight;
  return {
    ...state,
    worldReport,
    lore: loreOf(state, calendarOf(game)),
    reports: Object.fromEntries(reports),
    spotlight,
  };
}

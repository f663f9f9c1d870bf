import { dayOf } from "../core/clock";
import { type Hex, hexKey, hexOfKey } from "../core/hex/hex";
import type { Chunk } from "../core/map/chunks";
import { terrainOf } from "../core/map/terrain";
import { inSettlement } from "../core/play/hex-route";
import { prefixOf, sightingAt } from "../core/play/knowledge";
import { membersOf } from "../core/play/party";
import type { Game } from "../core/play/ruleset";
import type { Sighting } from "../core/play/sighting";
import type { Group, State } from "../core/play/state";
import type { Report } from "../core/play/summary";
import { certain } from "../core/refusal";
import { undisturbed } from "./undisturbed";

/** A chunk is never changed in place, and a turn replaces only a few of them. */
const chunkTerrains = new WeakMap<Chunk<Sighting>, Set<string>>();

function terrainsIn(chunk: Chunk<Sighting>): Set<string> {
  const terrains = chunkTerrains.get(chunk) ?? new Set(chunk.palette.map(({ terrain }) => terrain));
  chunkTerrains.set(chunk, terrains);
  return terrains;
}

/** How to draw the terrains on a group's map. One that it has never seen is not even named. */
function legendOf({ state, rules }: Game, group: Group, chunks: readonly string[]): Report["legend"] {
  const prefix = prefixOf(group);
  const drawn = new Set<string>();
  for (const key of chunks) {
    if (key.startsWith(prefix))
      for (const terrain of terrainsIn(certain(state.knowledge[key]))) drawn.add(terrain);
  }
  return Object.fromEntries(
    [...drawn].sort().map((id) => {
      const { name, colour, glyph } = terrainOf(rules.terrains, id);
      return [id, { name, colour, glyph }];
    }),
  );
}

/** The public features of the hexes that a group has stood in, drawn where it believes that it stood. */
function marksOf(game: Game, group: Group, away: readonly Group[]): Report["marks"] {
  const { state, ruleset } = game;
  const astray = group.misfiled.filter(({ familiarity }) => familiarity !== "seen");
  const takenFor = new Map(astray.map(({ drawnAt, truly }) => [hexKey(drawnAt), hexKey(truly)]));
  // A fresh mark would show where a lost group has truly been, or what a group that is away has been doing.
  const footsteps = [...astray.map(({ truly }) => truly), ...away.flatMap(({ track, at }) => [...track, at])];
  const frozen = new Set(footsteps.map(hexKey).filter((key) => key !== hexKey(group.believed)));
  const before = state.reports[group.id]?.marks ?? [];

  const visited = (hex: Hex) => (sightingAt(state.knowledge, group, hex)?.familiarity ?? "seen") !== "seen";
  const keys = new Set([...Object.keys(state.features), ...takenFor.keys(), ...frozen]);
  return [...keys]
    .filter((key) => visited(hexOfKey(key)))
    .sort()
    .flatMap((key) => {
      if (frozen.has(key) && !takenFor.has(key)) return before.filter(({ hex }) => hexKey(hex) === key);
      const features = state.features[takenFor.get(key) ?? key];
      const marks = features === undefined ? [] : ruleset.describeFeatures(game, features, "players");
      return marks.map((mark) => ({ ...mark, hex: hexOfKey(key) }));
    });
}

function reportOf(game: Game, group: Group, away: readonly Group[], chunks: readonly string[]): Report {
  const { ruleset, state } = game;
  const summary = ruleset.describeGroup(game, group, "players");
  const lodged = group.staying && inSettlement(game, group);
  return {
    ...summary,
    // A settlement feeds those who stay in it, so their packs count no days.
    supplies: lodged ? summary.supplies.map((supply) => ({ ...supply, days: null })) : summary.supplies,
    name: group.name,
    at: group.believed,
    // The course itself is plotted on the true map, so its bends would show roads and lakes in the fog.
    // So would the end of a heading, which is the first shore that it meets.
    bound: group.heading === undefined ? (group.path.at(-1) ?? null) : null,
    // A lost group keeps its heading at the end of its course, where its twin would have given it up.
    heading: group.path.length > 0 ? group.heading : undefined,
    staying: group.staying,
    members: membersOf(state, group).map((character) => ({
      ...ruleset.describeSheet(game, character, "players"),
      id: character.id,
      name: character.name,
      dead: character.fate === "dead",
    })),
    legend: legendOf(game, group, chunks),
    marks: marksOf(game, group, away),
  };
}

/** Rewrites the summaries that players see. This is the one place where true records feed shared ones. */
export function published(game: Game, before?: State): State {
  const { ruleset, state } = game;
  const groups = Object.values(state.groups);
  const away = groups.filter(({ heldBack }) => heldBack);
  const bulletin = {
    ...ruleset.describeWorld(game, "players"),
    name: state.settings.name,
    day: dayOf(state.clock.now),
    layout: state.map?.layout ?? null,
    pictured: state.map?.picture?.shared === true,
    away: away.map((group) => ({
      name: group.name,
      members: membersOf(state, group).map(({ name }) => name),
    })),
  };
  const kept = before && undisturbed(before, state);
  const chunks = Object.keys(state.knowledge);
  const reports = groups
    .filter(({ heldBack }) => !heldBack)
    .map((group) => [
      group.id,
      (kept?.has(group.id) && state.reports[group.id]) || reportOf(game, group, away, chunks),
    ]);
  return { ...state, bulletin, reports: Object.fromEntries(reports) };
}

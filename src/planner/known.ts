import { type Hex, hexKey } from "../core/hex/hex";
import { hexesOf } from "../core/hex/layout";
import { bareGround, type Ground, type Site, siteDetailsSchema } from "../core/map/atlas";
import { cellsOf, type Layer, writeCells } from "../core/map/chunks";
import { terrainFor } from "../core/map/terrain";
import { prefixOf } from "../core/play/knowledge";
import { membersOf } from "../core/play/party";
import type { Game } from "../core/play/ruleset";
import type { State } from "../core/play/state";
import { partyOf } from "./scenario";

/** The ground that players take a hex to be until they have seen it. */
export function assumedTerrain({ rules }: Game): string {
  return terrainFor(rules.terrains, "plains");
}

/**
 * A lone group's game as its players believe it to be. The country is drawn afresh from their own map, so
 * nothing that they have not seen is in it. A lost group stands where it thinks it does.
 */
export function asPlayersKnowIt(game: Game): State {
  const { state } = game;
  const party = partyOf(game);
  const known = game.ruleset.planner.known(game, party);
  const sightings = [...cellsOf(state.knowledge, prefixOf(party))];

  const ground: Layer<Ground> = {};
  const unseen = bareGround(assumedTerrain(game));
  if (state.map !== null)
    writeCells(
      ground,
      Array.from(hexesOf(state.map.layout), (hex) => [hex, unseen] as const),
    );
  writeCells(
    ground,
    sightings.map(
      ([hex, { terrain, road, trail, river }]) => [hex, { terrain, road, trail, river }] as const,
    ),
  );

  const havens = new Set(Object.values(state.sites).flatMap(({ name, haven }) => (haven ? [name] : [])));
  // What a lost group found is filed where it believes that it found it.
  const truly = new Map<string, Hex>(party.misfiled.map(({ drawnAt, truly }) => [hexKey(drawnAt), truly]));
  const stoodIn = new Map<string, Hex>(
    party.misfiled.flatMap(({ drawnAt, truly, familiarity }) =>
      familiarity === "seen" ? [] : [[hexKey(drawnAt), truly]],
    ),
  );
  const sites: Record<string, Site> = {};
  const features: State["features"] = {};
  for (const [hex, { site, familiarity }] of sightings) {
    const key = hexKey(hex);
    if (site !== undefined)
      sites[key] = {
        ...siteDetailsSchema.parse({ name: site.name, glyph: site.glyph, haven: havens.has(site.name) }),
        hex,
      };
    const visited = familiarity !== "seen";
    const there = state.features[hexKey((visited ? stoodIn : truly).get(key) ?? hex)];
    const noticed = there && known.features(there, visited, site !== undefined);
    if (noticed !== undefined) features[key] = noticed;
  }

  const { tally, supplies, world } = known;
  return {
    ...state,
    ground,
    sites,
    features,
    world,
    groups: {
      [party.id]: { ...party, at: party.believed, veering: null, misfiled: [], track: [], tally, supplies },
    },
    characters: Object.fromEntries(
      membersOf(state, party).map((who) => [who.id, { ...who, sheet: known.sheet(who) }]),
    ),
  };
}

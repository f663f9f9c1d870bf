import type { Layout } from "../base/hex/layout";
import { byName, remembered } from "../base/remembered";
import { bareGround, type Ground } from "../world/map/atlas";
import { type Chunk, open, pack } from "../world/map/chunk";
import { cellsOf, filled, type Layer, writeCells } from "../world/map/chunks";
import { terrainFor } from "../world/map/terrain";
import type { Game } from "./ruleset";

/** The ground that players take a hex to be until they have seen it. */
export const assumedTerrain = ({ rules }: Game): string => plainsIn(rules.terrains);

const plainsIn = remembered((terrains: Game["rules"]["terrains"]) => terrainFor(terrains, "plains"));

const fogOver = remembered((layout: Layout) => byName((terrain) => filled(layout, bareGround(terrain))));

/** A chunk of what is known, laid over one of fog. A turn replaces only a few, and the rest need no laying again. */
const laidOver = remembered((known: Chunk<Ground>) =>
  remembered((fog: Chunk<Ground>) => {
    const layer = { "0,0": fog };
    writeCells(
      layer,
      Array.from(
        cellsOf({ "0,0": known }),
        ([hex, { terrain, road, trail, river }]) => [hex, { terrain, road, trail, river }] as const,
      ),
    );
    return layer["0,0"];
  }),
);

const NO_FOG: Chunk<Ground> = pack(open<Ground>(undefined));

/** The game as players know it, with open ground in all the fog, so that a course can be plotted through it. */
export function withFogFilled(game: Game): Game {
  const { state } = game;
  const ground: Layer<Ground> = { ...(state.map && fogOver(state.map.layout)(assumedTerrain(game))) };
  for (const [key, known] of Object.entries(state.ground))
    ground[key] = laidOver(known)(ground[key] ?? NO_FOG);
  return { ...game, state: { ...state, ground } };
}

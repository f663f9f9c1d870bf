import { remembered } from "../base/remembered";
import { bareGround, type Ground } from "../world/map/atlas";
import { cellsOf, filled, type Layer, writeCells } from "../world/map/chunks";
import { terrainFor } from "../world/map/terrain";
import type { Game } from "./ruleset";

/** The ground that players take a hex to be until they have seen it. */
export const assumedTerrain = ({ rules }: Game): string => plainsIn(rules.terrains);

const plainsIn = remembered((terrains: Game["rules"]["terrains"]) => terrainFor(terrains, "plains"));

/** The game as players know it, with open ground in all the fog, so that a course can be plotted through it. */
export function withFogFilled(game: Game): Game {
  const { state } = game;
  const unseen = bareGround(assumedTerrain(game));
  const ground: Layer<Ground> = state.map === null ? {} : filled(state.map.layout, unseen);
  writeCells(
    ground,
    Array.from(
      cellsOf(state.ground),
      ([hex, { terrain, road, trail, river }]) => [hex, { terrain, road, trail, river }] as const,
    ),
  );
  return { ...game, state: { ...state, ground } };
}

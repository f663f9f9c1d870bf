import { distance, type Hex } from "../../core/hex/hex";
import { hexLabel } from "../../core/map/atlas";
import { plotCourse } from "../../core/play/course";
import { sightingAt } from "../../core/play/knowledge";
import { isRefusal } from "../../core/refusal";
import type { Party, PolemicGame } from "./shapes";

/** Courses are plotted only to this many, the nearest as the crow flies. */
const CONSIDERED = 4;

function hexOfKey(key: string): Hex {
  const [q = 0, r = 0] = key.split(",").map(Number);
  return { q, r };
}

/** The settlements and Shielded Camps on a group's own map, nearest first from where it believes it is. */
export function knownShelters(game: PolemicGame, party: Party): { name: string; path: Hex[] }[] {
  const { state } = game;
  const camps = Object.entries(state.features).flatMap(([key, { shielded }]) =>
    shielded ? [hexOfKey(key)] : [],
  );
  const havens = Object.entries(state.sites).flatMap(([key, { haven, hex }]) =>
    haven && !state.features[key]?.shielded ? [hex] : [],
  );
  return [...camps, ...havens]
    .flatMap((hex) => {
      const drawn = sightingAt(state.knowledge, party, hex);
      const known = drawn !== undefined && (drawn.site !== undefined || drawn.familiarity !== "seen");
      return known ? [{ hex, name: drawn.site?.name ?? `the camp in ${hexLabel(state, hex)}` }] : [];
    })
    .sort((a, b) => distance(a.hex, party.believed) - distance(b.hex, party.believed))
    .slice(0, CONSIDERED)
    .flatMap(({ hex, name }) => {
      const path = plotCourse(game, party, [hex]);
      return isRefusal(path) ? [] : [{ name, path }];
    })
    .sort((a, b) => a.path.length - b.path.length);
}

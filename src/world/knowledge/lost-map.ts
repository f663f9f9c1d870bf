import {
  DIRECTIONS,
  distance,
  type Hex,
  hexKey,
  neighbour,
  sameHex,
  turned,
  within,
} from "../../base/hex/hex";
import { type Ground, groundAt, siteAt, WAYS, type Way } from "../map/atlas";
import type { Group, State } from "../state";
import { shownGroups, sightingAt } from "./knowledge";
import type { Sighting } from "./sighting";

// A lost group's map must not tell its players that they are lost. So it draws only on blank hexes, and what
// it draws there fits what is round them.

/** Looks a hex up on a map that players have drawn. */
export type Drawn = (hex: Hex) => Sighting | undefined;

/** Whether what a group draws may be in the wrong place. It stays so until its bearings, even if it strays back. */
export function isAstray(group: Group): boolean {
  return group.misfiled.length > 0 || !sameHex(group.at, group.believed);
}

/** What other groups have drawn while lost that the screen would keep, if this one now saw otherwise. */
export function othersMistakes(state: State, group: Group): Drawn | undefined {
  const lost = shownGroups(state).filter((other) => other.id !== group.id && isAstray(other));
  if (lost.length === 0 || group.heldBack) return undefined;
  const stands = (hex: Hex) =>
    sightingAt(state.knowledge, group, hex) === undefined ||
    state.worldReport.firstDrawn?.some((each) => sameHex(each.hex, hex));
  const mistakes = new Map(
    lost.flatMap((other) =>
      other.misfiled
        .filter(({ drawnAt, kept }) => !kept && stands(drawnAt))
        .map(({ drawnAt }) => [hexKey(drawnAt), sightingAt(state.knowledge, other, drawnAt)] as const),
    ),
  );
  return (hex) => mistakes.get(hexKey(hex));
}

/** Where a group takes a hex to be. */
export function takenFor({ at, believed }: Group, truly: Hex): Hex {
  return { q: truly.q - at.q + believed.q, r: truly.r - at.r + believed.r };
}

/** A hex's ways as the hexes that are drawn round it have them. `edges` has a bit for each of those that is. */
export function waysRound(hex: Hex, drawn: Drawn): Record<Way | "edges", number> {
  const round = { edges: 0, road: 0, trail: 0, river: 0 };
  for (const direction of DIRECTIONS) {
    const beyond = drawn(neighbour(hex, direction));
    if (beyond === undefined) continue;
    const back = turned(direction, 3);
    round.edges |= 1 << direction;
    round.road |= ((beyond.road >> back) & 1) << direction;
    round.trail |= ((beyond.trail >> back) & 1) << direction;
    round.river |= ((beyond.river >> back) & 1) << direction;
  }
  return round;
}

/** A road, trail or river crosses each edge just as the hex beyond has it, so that none jumps. */
export function joinedUp({ terrain, road, trail, river }: Ground, hex: Hex, drawn: Drawn): Ground {
  const round = waysRound(hex, drawn);
  const blank = ~round.edges;
  return {
    terrain,
    road: (road & blank) | round.road,
    trail: (trail & blank) | round.trail,
    river: (river & blank) | round.river,
  };
}

/** Something in a hex of a lost group's map that is not as the group sees it. */
export interface Contradiction {
  hex: Hex;
  what: "site" | "terrain" | "way";
  drawn?: string | undefined;
  seen?: string | undefined;
}

/** The one thing about a hex that most plainly is not as the map has it. */
function mismatch(state: State, group: Group, truly: Hex, map: Drawn): Contradiction | undefined {
  const hex = takenFor(group, truly);
  const ground = groundAt(state, truly);
  const drawn = map(hex);
  if (ground === undefined || drawn === undefined) return undefined;
  const site = siteAt(state, truly);
  if (drawn.site === undefined ? site?.hidden === false : drawn.site.name !== site?.name)
    return { hex, what: "site", drawn: drawn.site?.name, seen: site?.name };
  if (drawn.terrain !== ground.terrain)
    return { hex, what: "terrain", drawn: drawn.terrain, seen: ground.terrain };
  // Trails are left out, since the group's own would never match.
  const way = WAYS.find((each) => each !== "trail" && drawn[each] !== ground[each]);
  return way && { hex, what: "way", ...(ground[way] === 0 ? { drawn: way } : { seen: way }) };
}

/** The ways in which what a lost group sees contradicts its map, nearest first. They are for the GM alone. */
export function contradictions(state: State, group: Group, map: Drawn, rings: number): Contradiction[] {
  return within(group.at, rings)
    .sort((a, b) => distance(a, group.at) - distance(b, group.at))
    .flatMap((truly) => mismatch(state, group, truly, map) ?? []);
}

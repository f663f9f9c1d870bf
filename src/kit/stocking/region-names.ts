import { DIRECTIONS, distance, type Hex, hexKey, neighbour } from "../../base/hex/hex";
import { certain } from "../../base/result";
import { groundAt } from "../../world/map/atlas";
import { writeCells } from "../../world/map/chunks";
import { landformsAt } from "./placing";
import type { Stocker } from "./stocker";
import { dealName } from "./writing";

const SMALLEST_REGION = 9;
const HEXES_TO_A_REGION = 100;

type Hexes = Map<string, Hex>;

/** Spreads from some hexes, a ring at a time, for as long as `enter` lets it. */
function spread(from: Iterable<Hex>, enter: (from: Hex, to: Hex) => boolean): Hex[] {
  const reached = [...from];
  for (const hex of reached)
    for (const next of DIRECTIONS.map((way) => neighbour(hex, way))) if (enter(hex, next)) reached.push(next);
  return reached;
}

/** The middles of the regions into which a patch of one terrain falls, each as far as can be from the rest. */
function heartsOf(patch: readonly Hex[]): Hex[] {
  const hearts = [certain(patch[patch.length >> 2])];
  const gaps = patch.map((hex) => ({ hex, gap: Number.POSITIVE_INFINITY }));
  while (hearts.length < Math.round(patch.length / HEXES_TO_A_REGION)) {
    for (const each of gaps) each.gap = Math.min(each.gap, distance(each.hex, certain(hearts.at(-1))));
    hearts.push(gaps.reduce((a, b) => (b.gap > a.gap ? b : a)).hex);
  }
  return hearts;
}

/** Names each stretch of one terrain. A wide one is several regions, and a small one joins its neighbour. */
export function nameRegions(stocker: Stocker, area: readonly Hex[]): void {
  const { land, tables } = stocker;
  const alike = (a: Hex, b: Hex) => groundAt(land, a)?.terrain === groundAt(land, b)?.terrain;
  const unvisited: Hexes = new Map(area.map((hex) => [hexKey(hex), hex]));
  const unnamed: Hexes = new Map(unvisited);
  const names = new Map<string, string>();
  const hearts: Hex[] = [];
  for (const [key, first] of unvisited) {
    unvisited.delete(key);
    const patch = spread([first], (from, to) => alike(from, to) && unvisited.delete(hexKey(to)));
    const landform = landformsAt(stocker, first).find((each) => tables.regionNames[each]) ?? "plains";
    const rows = tables.regionNames[landform];
    if (patch.length < SMALLEST_REGION || rows === undefined) continue;
    for (const heart of heartsOf(patch)) {
      hearts.push(heart);
      unnamed.delete(hexKey(heart));
      names.set(hexKey(heart), dealName(stocker, `regionNames/${landform}`, rows).text);
    }
  }
  function join(from: Hex, to: Hex): boolean {
    if (!unnamed.delete(hexKey(to))) return false;
    names.set(hexKey(to), certain(names.get(hexKey(from))));
    return true;
  }
  const named = spread(
    spread(hearts, (from, to) => alike(from, to) && join(from, to)),
    join,
  );
  writeCells(
    land.ground,
    named.map((hex) => [hex, { ...certain(groundAt(land, hex)), region: names.get(hexKey(hex)) }] as const),
  );
}

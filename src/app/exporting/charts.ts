import { type Hex, hexKey } from "../../base/hex/hex";
import { cellOf, hexesOf, type Layout, labelOf, sizeOf } from "../../base/hex/layout";
import { isRefusal } from "../../base/result";
import { count } from "../../base/words";
import type { playerView } from "../../campaign/views/player-view";
import type { Chart, ChartHex } from "../../formats/chart";
import { layoutAround } from "../../formats/imported-map";
import type { Game } from "../../kit/ruleset";
import { regionNames } from "../../world/drawing/region-names";
import { groundAt, siteAt } from "../../world/map/atlas";
import { cellsOf } from "../../world/map/chunks";
import { regionNamer } from "../../world/map/regions";
import { terrainOf } from "../../world/map/terrain";

/** Players get the map's whole frame to draw on, unless it is larger than this. */
const LARGEST_FRAME = 2500;

/** With `part`, it holds only the hexes of that part of the map. */
export function gmChart(game: Game, part?: Layout): Chart | undefined {
  const { state, rules, ruleset } = game;
  if (state.map === null) return undefined;
  const { layout, milesPerHex } = state.map;
  const terrains: Chart["terrains"] = {};
  const named = regionNamer(state);
  // A map may have a million hexes, so each is listed once, and those with no marks share one list of none.
  const hexes: ChartHex[] = [];
  const unmarked: ChartHex["marks"] = [];
  for (const hex of hexesOf(part ?? layout)) {
    const ground = groundAt(state, hex);
    if (ground === undefined) continue;
    terrains[ground.terrain] ??= terrainOf(rules.terrains, ground.terrain);
    const features = state.features[hexKey(hex)];
    hexes.push({
      q: hex.q,
      r: hex.r,
      ...ground,
      region: ground.region && named(ground.region),
      label: labelOf(layout, hex),
      site: siteAt(state, hex),
      marks: features === undefined ? unmarked : ruleset.describeFeatures(game, features),
    });
  }
  return {
    title: state.settings.name,
    caption: `The GM's map · ${count(milesPerHex, "mile")} across a hex`,
    layout,
    numbers: true,
    terrains,
    hexes,
    regions: regionNames(state),
    tokens: Object.values(state.groups).map(({ at }) => ({ hex: at, glyph: "meeple", label: "Party" })),
  };
}

function framed(layout: Layout, hexes: readonly Hex[], largest: number): Layout {
  const { columns, rows } = sizeOf(layout);
  if (columns * rows <= largest || hexes.length === 0) return layout;
  const around = layoutAround(hexes.map((hex) => cellOf(layout, hex)));
  return isRefusal(around) ? layout : { ...layout, first: around.first, last: around.last };
}

/** It is handed the players' view alone, so it has no secret to leave out. */
export function playersChart(
  { name, date, map, groups, pins }: ReturnType<typeof playerView>,
  largestFrame = LARGEST_FRAME,
): Chart | undefined {
  if (map === null) return undefined;
  const { layout, numbers } = map;
  const hexes = Array.from(
    cellsOf(map.cells),
    ([hex, { site, familiarity: _, ...ground }]): ChartHex => ({
      ...hex,
      ...ground,
      label: numbers ? labelOf(layout, hex) : "",
      site: site && {
        name: site.name,
        glyph: site.glyph,
        seen: site.text,
        found: "",
        secret: "",
        hidden: false,
        haven: false,
      },
      marks: map.marks.filter((mark) => hexKey(mark.hex) === hexKey(hex)),
    }),
  );
  const tokens = [
    ...groups.flatMap(({ at }): Chart["tokens"] =>
      at === null ? [] : [{ hex: at, glyph: "meeple", label: "Party" }],
    ),
    ...pins.flatMap(({ hex, text }): Chart["tokens"] =>
      hex === null ? [] : [{ hex, glyph: "position-marker", label: "Pin or rumour", text }],
    ),
  ];
  return {
    title: name,
    caption: `The players' map · ${date}`,
    layout: framed(layout, [...hexes, ...tokens.map(({ hex }) => hex)], largestFrame),
    numbers,
    terrains: map.legend,
    regions: map.regions,
    hexes: hexes.sort((a, b) => cellOf(layout, a).column - cellOf(layout, b).column || a.r - b.r),
    tokens,
  };
}

import { z } from "zod";
import { choiceField, keysOf, pickField, switchField } from "../../base/fields";
import { DIRECTIONS, distance, neighbour, sameHex, turned, within } from "../../base/hex/hex";
import { addTo } from "../../base/numbers";
import { certain } from "../../base/result";

// A source of weather: a marker that a d6 moves over nineteen hexes, each with the id of one of a game's
// `weathers`. The game says when it moves, and what each weather does.

/** The chart's hexes, numbered from 1 down each column from west to east. */
export const CHART = within({ q: 0, r: 0 }, 2);
export const HEX_NUMBERS = CHART.map((_, index) => index + 1);
const CENTRE = 10;

/** In the order of the d6. */
const SIDES = {
  north: "North",
  "north-east": "North-east",
  "south-east": "South-east",
  south: "South",
  "south-west": "South-west",
  "north-west": "North-west",
};
const SIDE_IDS = keysOf(SIDES);
export const sideOf = (direction: number) => certain(SIDE_IDS[direction]);

export const EDGE_RULES = {
  back: "Turns the marker back",
  holds: "Holds it",
  wraps: "Wraps to the far side",
};
export type EdgeRule = keyof typeof EDGE_RULES;

const hexSchema = z.object({
  weather: pickField("Weather", "weathers"),
  holds: switchField("Its outer edges hold the marker"),
  edges: z
    .partialRecord(choiceField("Edge", SIDES), choiceField("Rule", EDGE_RULES))
    .optional()
    .meta({ title: "Outer edges with a rule of their own" }),
});

/** By the number of each hex. */
export const chartSchema = z
  .object(Object.fromEntries(HEX_NUMBERS.map((hex) => [hex, hexSchema.meta({ title: `Hex ${hex}` })])))
  .meta({ widget: "folded" });
export type Chart = z.infer<typeof chartSchema>;

export const chartHexField = (title: string) => z.int().min(1).max(CHART.length).meta({ title });

export const markerSchema = z.strictObject({
  hex: chartHexField("Hex of the chart"),
  heading: z.int().min(0).max(5).nullable().meta({ title: "Last move, clockwise from north" }),
});
/** Where the weather's marker is, and the way that it came. */
export type Marker = z.infer<typeof markerSchema>;

/** For each hex, the number of its neighbour in each direction, or 0 past the edge. */
const BEYOND = CHART.map((hex) =>
  DIRECTIONS.map((direction) => CHART.findIndex((other) => sameHex(other, neighbour(hex, direction))) + 1),
);

function beyond(hex: number, direction: number): number {
  return BEYOND[hex - 1]?.[direction] ?? 0;
}

function lastInLine(hex: number, direction: number): number {
  return beyond(hex, direction) === 0 ? hex : lastInLine(beyond(hex, direction), direction);
}

function ruleAt(chart: Chart, hex: number, direction: number): EdgeRule {
  return chart[hex]?.edges?.[sideOf(direction)] ?? (chart[hex]?.holds ? "holds" : "back");
}

/** The marker never steps straight back. At the rim, it does as that edge says. */
function moved(chart: Chart, { hex, heading }: Marker, rolled: number): Marker {
  const direction = heading !== null && rolled === turned(heading, 3) ? heading : rolled;
  if (beyond(hex, direction) > 0) return { hex: beyond(hex, direction), heading: direction };
  const back = turned(direction, 3);
  const rule = ruleAt(chart, hex, direction);
  if (rule === "wraps") return { hex: lastInLine(hex, back), heading: direction };
  return rule === "holds" ? { hex, heading: null } : { hex: beyond(hex, back), heading: back };
}

/** Where each face of the d6 takes the marker: 1 is north, and so on clockwise. */
export function movesFrom(chart: Chart, marker: Marker): Marker[] {
  return DIRECTIONS.map((direction) => moved(chart, marker, direction));
}

export interface Edge {
  direction: number;
  rule: EdgeRule;
}

/** Those of a hex's edges that are on the rim. */
export function edgesOf(chart: Chart, hex: number): Edge[] {
  return DIRECTIONS.flatMap((direction) =>
    beyond(hex, direction) === 0 ? { direction, rule: ruleAt(chart, hex, direction) } : [],
  );
}

/** The chart with one edge's rule changed. A hex whose edges all hold is written in the short way. */
export function withEdge(chart: Chart, hex: number, changed: Edge): Chart {
  const edges = edgesOf(chart, hex).map((edge) => (edge.direction === changed.direction ? changed : edge));
  const holds = edges.every(({ rule }) => rule === "holds");
  const own = edges.flatMap(({ direction, rule }) =>
    holds || rule === "back" ? [] : [[sideOf(direction), rule]],
  );
  const { weather } = certain(chart[hex]);
  return { ...chart, [hex]: { weather, holds, ...(own.length > 0 && { edges: Object.fromEntries(own) }) } };
}

/** The hex of the chart, nearest to another, that is as wanted. */
export function nearestHex(from: number, wanted: (hex: number) => boolean): number | undefined {
  const away = (hex: number) => distance(certain(CHART[hex - 1]), certain(CHART[from - 1]));
  return HEX_NUMBERS.filter(wanted).sort((a, b) => away(a) - away(b))[0];
}

/** A marker put down on the nearest hex that shows a weather. If none does, it stays on `near`. */
export function markerOn(chart: Chart, weather: string | null | undefined, near = CENTRE): Marker {
  return { hex: nearestHex(near, (hex) => chart[hex]?.weather === weather) ?? near, heading: null };
}

/** A first chart for the GM to redraw. The weathers run from south to north, and one given twice has twice the room. */
export function starterChart(weathers: readonly string[]): Chart {
  const height = (hex: number) => {
    const { q, r } = certain(CHART[hex - 1]);
    return -(2 * r + q);
  };
  const hexes = HEX_NUMBERS.toSorted((a, b) => height(a) - height(b)).map((hex, at) => [
    hex,
    { weather: certain(weathers[Math.floor((at * weathers.length) / CHART.length)]), holds: false },
  ]);
  return Object.fromEntries(hexes);
}

/** By then the odds have forgotten where the marker began, to well within a percent. */
const CHANGES = 100;

/** The long-run share of the time that each weather takes, by its id. */
export function climateOf(chart: Chart): Map<string, number> {
  let odds = HEX_NUMBERS.map((hex): [Marker, number] => [{ hex, heading: null }, 1 / HEX_NUMBERS.length]);
  for (let change = 0; change < CHANGES; change++) {
    const next = new Map<string, [Marker, number]>();
    for (const [marker, chance] of odds) {
      const moves = movesFrom(chart, marker);
      for (const move of moves) {
        const key = `${move.hex}/${move.heading}`;
        next.set(key, [move, (next.get(key)?.[1] ?? 0) + chance / moves.length]);
      }
    }
    odds = [...next.values()];
  }
  const shares = new Map<string, number>();
  for (const [{ hex }, chance] of odds) {
    const id = chart[hex]?.weather ?? "";
    addTo(shares, id, chance);
  }
  return shares;
}

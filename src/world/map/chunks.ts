import { z } from "zod";
import { type Hex, hexOfKey } from "../../base/hex/hex";
import { hexAt, holds, type Layout } from "../../base/hex/layout";
import { checkTime } from "../../base/time-limit";
import {
  type Chunk,
  chunkKey,
  EMPTY,
  indexOf,
  type Opened,
  open,
  pack,
  placeOf,
  SIDE,
  valueIn,
} from "./chunk";
import { overlayOf } from "./overlay";

/** A value for some hexes, kept in chunks so that a change writes little on any size of map. */
export type Layer<Value> = Record<string, Chunk<Value>>;

export function chunkSchema<Value>(value: z.ZodType<Value>): z.ZodType<Chunk<Value>> {
  return z.object({ palette: z.array(value), cells: z.string().length(SIDE * SIDE) });
}

export function readCell<Value>(layer: Layer<Value>, hex: Hex, prefix = ""): Value | undefined {
  const overlay = overlayOf(layer);
  return overlay ? overlay.read(hex, prefix) : valueIn(layer[chunkKey(hex, prefix)], indexOf(hex));
}

type Cells<Value> = Iterable<readonly [Hex, Value | undefined]>;

/** Writes many cells, packing each chunk once. `undefined` empties a cell. */
export function writeCells<Value>(layer: Layer<Value>, cells: Cells<Value>, prefix = ""): void {
  const overlay = overlayOf(layer);
  if (overlay === undefined) writePacked(layer, cells, prefix);
  else for (const cell of cells) overlay.write(cell[0], cell[1], prefix);
}

function writePacked<Value>(layer: Layer<Value>, cells: Cells<Value>, prefix: string): void {
  const chunks = new Map<string, Opened<Value>>();
  for (const [hex, value] of cells) {
    const key = chunkKey(hex, prefix);
    checkTime();
    const opened = chunks.get(key) ?? open(layer[key]);
    opened.places[indexOf(hex)] = placeOf(opened, value);
    chunks.set(key, opened);
  }
  for (const [key, opened] of chunks) {
    checkTime();
    const chunk = pack(opened);
    if (chunk.palette.length === 0) delete layer[key];
    else layer[key] = chunk;
  }
}

/** A layer with one value in every hex of a layout. The chunks that lie wholly inside it are one object. */
export function filled<Value>(layout: Layout, value: Value): Layer<Value> {
  const { first, last } = layout;
  const corners = [first, last].flatMap(({ column }) =>
    [first, last].map(({ row }) => hexAt(layout, { column, row })),
  );
  const span = (axis: "q" | "r") => {
    const chunks = corners.map((corner) => corner[axis] >> 4);
    const least = Math.min(...chunks);
    return Array.from({ length: Math.max(...chunks) - least + 1 }, (_, at) => least + at);
  };
  const whole = { palette: [value], cells: String.fromCharCode(EMPTY + 1).repeat(SIDE * SIDE) };
  const layer: Layer<Value> = {};
  for (const q of span("q")) {
    for (const r of span("r")) {
      const hexOf = (index: number) => ({ q: q * SIDE + (index % SIDE), r: r * SIDE + (index >> 4) });
      const inside = [0, SIDE - 1, SIDE * (SIDE - 1), SIDE * SIDE - 1].filter((index) =>
        holds(layout, hexOf(index)),
      );
      if (inside.length === 4) layer[`${q},${r}`] = whole;
      else {
        const codes = Array.from(
          { length: SIDE * SIDE },
          (_, index) => EMPTY + Number(holds(layout, hexOf(index))),
        );
        if (codes.includes(EMPTY + 1))
          layer[`${q},${r}`] = { palette: [value], cells: String.fromCharCode(...codes) };
      }
    }
  }
  return layer;
}

/** The chunks that hold some hexes, and those next to them. */
export function chunksNear(hexes: readonly Hex[]): { keys: Set<string>; holds(hex: Hex): boolean } {
  const steps = [-SIDE, 0, SIDE];
  const keys = new Set(
    hexes.flatMap(({ q, r }) =>
      steps.flatMap((across) => steps.map((down) => chunkKey({ q: q + across, r: r + down }, ""))),
    ),
  );
  return { keys, holds: (hex) => keys.has(chunkKey(hex, "")) };
}

/** The first hex of the chunk that has a key, with no prefix. */
export function cornerOf(key: string): Hex {
  const { q, r } = hexOfKey(key);
  return { q: q * SIDE, r: r * SIDE };
}

export function* cellsOf<Value>(layer: Layer<Value>, prefix = ""): Generator<[Hex, Value]> {
  for (const key of Object.keys(layer).sort()) {
    if (!key.startsWith(prefix)) continue;
    const { q, r } = cornerOf(key.slice(prefix.length));
    for (let index = 0; index < SIDE * SIDE; index++) {
      const value = valueIn(layer[key], index);
      if (value !== undefined) yield [{ q: q + (index % SIDE), r: r + (index >> 4) }, value];
    }
  }
}

/** A layer as one grid, a row to each r, with 1 where a value passes `test`. A rim of 0 runs all round it. */
export function gridOf<Value>(layer: Layer<Value>, test: (value: Value) => boolean) {
  const chunks = Object.entries(layer).map(([key, chunk]) => ({ chunk, corner: hexOfKey(key) }));
  const span = (axis: "q" | "r") => {
    const all = chunks.map(({ corner }) => corner[axis] * SIDE);
    const least = all.reduce((a, b) => Math.min(a, b), 0) - 1;
    return { least, length: all.reduce((a, b) => Math.max(a, b), 0) + SIDE + 1 - least };
  };
  const [across, down] = [span("q"), span("r")];
  const cellAt = ({ q, r }: Hex) => (r - down.least) * across.length + q - across.least;
  const cells = new Uint8Array(across.length * down.length);
  for (const { chunk, corner } of chunks) {
    const passes = [0, ...chunk.palette.map((value) => Number(test(value)))];
    const first = cellAt({ q: corner.q * SIDE, r: corner.r * SIDE });
    for (let index = 0; index < SIDE * SIDE; index++)
      cells[first + (index >> 4) * across.length + (index & 15)] =
        passes[chunk.cells.charCodeAt(index) - EMPTY] ?? 0;
  }
  return { cells, width: across.length, cellAt };
}
export type Grid = ReturnType<typeof gridOf>;

/** Puts 0 in a grid wherever a layer has a value that fails `test`. */
export function closeCells<Value>(
  { cells, width, cellAt }: Grid,
  layer: Layer<Value>,
  test: (value: Value) => boolean,
  prefix: string,
): void {
  for (const [key, chunk] of Object.entries(layer)) {
    if (!key.startsWith(prefix)) continue;
    const passes = [true, ...chunk.palette.map(test)];
    const first = cellAt(cornerOf(key.slice(prefix.length)));
    for (let index = 0; index < SIDE * SIDE; index++)
      if (!passes[chunk.cells.charCodeAt(index) - EMPTY])
        cells[first + (index >> 4) * width + (index & 15)] = 0;
  }
}

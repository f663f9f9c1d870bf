import { z } from "zod";
import { type Hex, hexOfKey, keyOf } from "../../base/hex/hex";
import { hexAt, holds, type Layout } from "../../base/hex/layout";
import { remembered } from "../../base/remembered";
import { certain } from "../../base/result";

const SIDE = 16;
/** The character for an empty cell. Palette entries follow it in order. */
const EMPTY = "0".charCodeAt(0);

/** 16 by 16 hexes: each distinct value once, and a character for each hex that points to its value. */
export interface Chunk<Value> {
  palette: Value[];
  cells: string;
}

/** A value for some hexes, kept in chunks so that a change writes little on any size of map. */
export type Layer<Value> = Record<string, Chunk<Value>>;

export function chunkSchema<Value>(value: z.ZodType<Value>): z.ZodType<Chunk<Value>> {
  return z.object({ palette: z.array(value), cells: z.string().length(SIDE * SIDE) });
}

/** `prefix` lets several layers share one collection of records. */
function chunkKey(hex: Hex, prefix: string): string {
  return keyOf(prefix, hex.q >> 4, hex.r >> 4);
}

function indexOf(hex: Hex): number {
  return (hex.r & 15) * SIDE + (hex.q & 15);
}

function valueIn<Value>(chunk: Chunk<Value> | undefined, index: number): Value | undefined {
  if (chunk === undefined) return undefined;
  if (chunk instanceof LooseChunk) return chunk.values[index];
  const place = chunk.cells.charCodeAt(index) - EMPTY;
  return place === 0 ? undefined : chunk.palette[place - 1];
}

export function readCell<Value>(layer: Layer<Value>, hex: Hex, prefix = ""): Value | undefined {
  return valueIn(layer[chunkKey(hex, prefix)], indexOf(hex));
}

/** A chunk that is being written. Its values are told apart by their JSON, and a place of 0 is an empty cell. */
interface Opened<Value> {
  palette: Value[];
  texts: string[];
  places: number[];
}

/** The JSON of each chunk's palette. A chunk is replaced and never changed, so this stays true. */
const textsOf = new WeakMap<object, string[]>();

function open<Value>(chunk: Chunk<Value> | undefined): Opened<Value> {
  const places = new Array<number>(SIDE * SIDE).fill(0);
  if (chunk === undefined) return { palette: [], texts: [], places };
  const { palette, cells } = chunk;
  for (let at = 0; at < places.length; at++) places[at] = cells.charCodeAt(at) - EMPTY;
  const texts = textsOf.get(chunk) ?? palette.map((value) => JSON.stringify(value));
  textsOf.set(chunk, texts);
  return { palette: [...palette], texts: [...texts], places };
}

function placeOf<Value>({ palette, texts }: Opened<Value>, value: Value | undefined): number {
  if (value === undefined) return 0;
  if (palette.includes(value)) return palette.indexOf(value) + 1;
  const text = JSON.stringify(value);
  if (texts.includes(text)) return texts.indexOf(text) + 1;
  texts.push(text);
  return palette.push(value);
}

/** Equal cells always pack to an equal chunk, whatever order they were written in. */
function pack<Value>(opened: Opened<Value>): Chunk<Value> {
  const palette: Value[] = [];
  const texts: string[] = [];
  const renumbered = new Uint16Array(opened.palette.length + 1);
  const codes = opened.places.map((place) => {
    if (place > 0 && renumbered[place] === 0) {
      texts.push(opened.texts[place - 1] ?? "");
      renumbered[place] = palette.push(certain(opened.palette[place - 1]));
    }
    return EMPTY + (renumbered[place] ?? 0);
  });
  const chunk = { palette, cells: String.fromCharCode(...codes) };
  textsOf.set(chunk, texts);
  return chunk;
}

/** A chunk of an overlay: a plain list of each cell's value. It is packed only for a reader that wants it whole. */
class LooseChunk<Value> implements Chunk<Value> {
  private packed: Chunk<Value> | undefined;

  constructor(readonly values: readonly (Value | undefined)[]) {}

  get palette() {
    return this.toJSON().palette;
  }

  get cells() {
    return this.toJSON().cells;
  }

  toJSON(): Chunk<Value> {
    if (this.packed !== undefined) return this.packed;
    const opened = open<Value>(undefined);
    opened.places = this.values.map((value) => placeOf(opened, value));
    this.packed = pack(opened);
    return this.packed;
  }
}

function valuesOf<Value>(chunk: Chunk<Value> | undefined): (Value | undefined)[] {
  if (chunk instanceof LooseChunk) return chunk.values.slice();
  const values = new Array<Value | undefined>(SIDE * SIDE).fill(undefined);
  return chunk === undefined ? values : values.map((_, index) => valueIn(chunk, index));
}

/** For each overlay, the keys of the chunks that have been written since it was last wiped. */
const overlays = new WeakMap<object, Set<string>>();

/**
 * A layer to write on for a while and then wipe, as a trial does. The layer `under` it shows through, and is never
 * changed. Nothing is packed as it is written, since nothing will be saved.
 */
export function overlayOn<Value>(under: Layer<Value>): { layer: Layer<Value>; wipe(): void } {
  const layer = { ...under };
  const written = new Set<string>();
  const loosened = remembered((chunk: Chunk<Value>) => new LooseChunk(valuesOf(chunk)));
  overlays.set(layer, written);
  function wipe(): void {
    for (const key of written) {
      const chunk = under[key];
      if (chunk === undefined) delete layer[key];
      else layer[key] = loosened(chunk);
    }
    written.clear();
  }
  return { layer, wipe };
}

type Cells<Value> = Iterable<readonly [Hex, Value | undefined]>;

function writeLoose<Value>(layer: Layer<Value>, cells: Cells<Value>, prefix: string, written: Set<string>) {
  let last: { key: string; values: (Value | undefined)[] } | undefined;
  for (const [hex, value] of cells) {
    const key = chunkKey(hex, prefix);
    if (last?.key !== key) {
      last = { key, values: valuesOf(layer[key]) };
      layer[key] = new LooseChunk(last.values);
      written.add(key);
    }
    last.values[indexOf(hex)] = value;
  }
}

/** Writes many cells, packing each chunk once. `undefined` empties a cell. */
export function writeCells<Value>(layer: Layer<Value>, cells: Cells<Value>, prefix = ""): void {
  const written = overlays.get(layer);
  if (written !== undefined) {
    writeLoose(layer, cells, prefix, written);
    return;
  }
  const chunks = new Map<string, Opened<Value>>();
  for (const [hex, value] of cells) {
    const key = chunkKey(hex, prefix);
    const opened = chunks.get(key) ?? open(layer[key]);
    opened.places[indexOf(hex)] = placeOf(opened, value);
    chunks.set(key, opened);
  }
  for (const [key, opened] of chunks) {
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

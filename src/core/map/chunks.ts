import { z } from "zod";
import { type Hex, hexOfKey } from "../hex/hex";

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
  return `${prefix}${hex.q >> 4},${hex.r >> 4}`;
}

function indexOf(hex: Hex): number {
  return (hex.r & 15) * SIDE + (hex.q & 15);
}

function valueIn<Value>(chunk: Chunk<Value> | undefined, index: number): Value | undefined {
  return chunk?.palette[chunk.cells.charCodeAt(index) - EMPTY - 1];
}

export function readCell<Value>(layer: Layer<Value>, hex: Hex, prefix = ""): Value | undefined {
  return valueIn(layer[chunkKey(hex, prefix)], indexOf(hex));
}

/** Equal cells always pack to an equal chunk, whatever order they were written in. */
function pack<Value>(values: (Value | undefined)[]): Chunk<Value> {
  const palette: Value[] = [];
  const places = new Map<string, number>();
  const codes = values.map((value) => {
    if (value === undefined) return EMPTY;
    const text = JSON.stringify(value);
    const place = places.get(text) ?? palette.push(value);
    places.set(text, place);
    return EMPTY + place;
  });
  return { palette, cells: String.fromCharCode(...codes) };
}

/** Writes many cells, packing each chunk once. `undefined` empties a cell. */
export function writeCells<Value>(
  layer: Layer<Value>,
  cells: Iterable<readonly [Hex, Value | undefined]>,
  prefix = "",
): void {
  const opened = new Map<string, (Value | undefined)[]>();
  for (const [hex, value] of cells) {
    const key = chunkKey(hex, prefix);
    const values = opened.get(key) ?? Array.from({ length: SIDE * SIDE }, (_, at) => valueIn(layer[key], at));
    values[indexOf(hex)] = value;
    opened.set(key, values);
  }
  for (const [key, values] of opened) {
    const chunk = pack(values);
    if (chunk.palette.length === 0) delete layer[key];
    else layer[key] = chunk;
  }
}

export function* cellsOf<Value>(layer: Layer<Value>, prefix = ""): Generator<[Hex, Value]> {
  for (const key of Object.keys(layer).sort()) {
    if (!key.startsWith(prefix)) continue;
    const { q, r } = hexOfKey(key.slice(prefix.length));
    for (let index = 0; index < SIDE * SIDE; index++) {
      const value = valueIn(layer[key], index);
      if (value !== undefined) yield [{ q: q * SIDE + (index % SIDE), r: r * SIDE + (index >> 4) }, value];
    }
  }
}

import { type Hex, keyOf } from "../../base/hex/hex";
import { certain } from "../../base/result";

export const SIDE = 16;
/** The character for an empty cell. Palette entries follow it in order. */
export const EMPTY = "0".charCodeAt(0);

/** 16 by 16 hexes: each distinct value once, and a character for each hex that points to its value. */
export interface Chunk<Value> {
  palette: Value[];
  cells: string;
}

/** `prefix` lets several layers share one collection of records. */
export function chunkKey(hex: Hex, prefix: string): string {
  return keyOf(prefix, hex.q >> 4, hex.r >> 4);
}

export function indexOf(hex: Hex): number {
  return (hex.r & 15) * SIDE + (hex.q & 15);
}

export function valueIn<Value>(chunk: Chunk<Value> | undefined, index: number): Value | undefined {
  if (chunk === undefined) return undefined;
  const place = chunk.cells.charCodeAt(index) - EMPTY;
  return place === 0 ? undefined : chunk.palette[place - 1];
}

/** A chunk that is being written. Its values are told apart by their JSON, and a place of 0 is an empty cell. */
export interface Opened<Value> {
  palette: Value[];
  texts: string[];
  places: number[];
}

/** The JSON of each chunk's palette. A chunk is replaced and never changed, so this stays true. */
const textsOf = new WeakMap<object, string[]>();

export function open<Value>(chunk: Chunk<Value> | undefined): Opened<Value> {
  const places = new Array<number>(SIDE * SIDE).fill(0);
  if (chunk === undefined) return { palette: [], texts: [], places };
  const { palette, cells } = chunk;
  for (let at = 0; at < places.length; at++) places[at] = cells.charCodeAt(at) - EMPTY;
  const texts = textsOf.get(chunk) ?? palette.map((value) => JSON.stringify(value));
  textsOf.set(chunk, texts);
  return { palette: [...palette], texts: [...texts], places };
}

export function placeOf<Value>({ palette, texts }: Opened<Value>, value: Value | undefined): number {
  if (value === undefined) return 0;
  if (palette.includes(value)) return palette.indexOf(value) + 1;
  const text = JSON.stringify(value);
  if (texts.includes(text)) return texts.indexOf(text) + 1;
  texts.push(text);
  return palette.push(value);
}

/** Equal cells always pack to an equal chunk, whatever order they were written in. */
export function pack<Value>(opened: Opened<Value>): Chunk<Value> {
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

import type { Hex } from "../../base/hex/hex";
import { type Chunk, chunkKey, indexOf, open, pack, placeOf, SIDE, valueIn } from "./chunk";

/** A chunk of an overlay: a plain list of each cell's value. It is packed only for a reader that wants it whole. */
class LooseChunk<Value> implements Chunk<Value> {
  readonly unwritten: readonly (Value | undefined)[];
  values: (Value | undefined)[];
  packed: Chunk<Value> | undefined;

  constructor(
    readonly corner: Hex,
    readonly prefix: string,
    under: Chunk<Value> | undefined,
  ) {
    this.unwritten = Array.from({ length: SIDE * SIDE }, (_, index) => valueIn(under, index));
    this.values = this.unwritten.slice();
  }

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

const overlays = new WeakMap<object, Overlay<unknown>>();

/** The overlay that reads and writes a layer's cells, if it is one. */
export function overlayOf<Value>(layer: Record<string, Chunk<Value>>): Overlay<Value> | undefined;
export function overlayOf(layer: object) {
  return overlays.get(layer);
}

/**
 * A layer to write on for a while and then wipe, as a trial does. The layer `under` it shows through, and is never
 * changed. Nothing is packed as it is written, since nothing will be saved.
 */
export class Overlay<Value> {
  readonly layer: Record<string, Chunk<Value>>;
  private readonly chunks = new Map<string, LooseChunk<Value>>();
  private readonly written = new Set<LooseChunk<Value>>();
  /** A party reads and writes the hexes round it, which are nearly always in one chunk. */
  private latest: LooseChunk<Value>;

  constructor(private readonly under: Record<string, Chunk<Value>>) {
    this.layer = { ...under };
    overlays.set(this.layer, this);
    this.latest = this.find({ q: 0, r: 0 }, "");
  }

  private find(hex: Hex, prefix: string): LooseChunk<Value> {
    const key = chunkKey(hex, prefix);
    const chunk =
      this.chunks.get(key) ?? new LooseChunk({ q: hex.q & -SIDE, r: hex.r & -SIDE }, prefix, this.under[key]);
    this.chunks.set(key, chunk);
    return chunk;
  }

  private chunkAt(hex: Hex, prefix: string): LooseChunk<Value> {
    const { corner } = this.latest;
    if (corner.q !== (hex.q & -SIDE) || corner.r !== (hex.r & -SIDE) || this.latest.prefix !== prefix)
      this.latest = this.find(hex, prefix);
    return this.latest;
  }

  read(hex: Hex, prefix: string): Value | undefined {
    return this.chunkAt(hex, prefix).values[indexOf(hex)];
  }

  write(hex: Hex, value: Value | undefined, prefix: string): void {
    const chunk = this.chunkAt(hex, prefix);
    chunk.values[indexOf(hex)] = value;
    chunk.packed = undefined;
    if (this.written.has(chunk)) return;
    this.written.add(chunk);
    this.layer[chunkKey(hex, prefix)] = chunk;
  }

  wipe(): void {
    for (const chunk of this.written) {
      const key = chunkKey(chunk.corner, chunk.prefix);
      const under = this.under[key];
      if (under === undefined) delete this.layer[key];
      else this.layer[key] = under;
      chunk.values = chunk.unwritten.slice();
    }
    this.written.clear();
  }
}

import type { Hex } from "../base/hex/hex";
import type { Layout } from "../base/hex/layout";
import type { RegionName } from "../world/drawing/region-names";
import type { Ground, Site } from "../world/map/atlas";
import type { Box } from "../world/map/picture";
import type { Terrain } from "../world/map/terrain";
import type { Mark } from "../world/summary";

export interface ChartHex extends Hex, Ground {
  /** Its number, or nothing where players are not shown numbers. */
  label: string;
  site?: Omit<Site, "hex"> | undefined;
  marks: Mark[];
}

/** A map ready to be written in any format. Whoever makes one decides whose eyes it is for. */
export interface Chart {
  title: string;
  /** The scale, and whose map it is. */
  caption: string;
  layout: Layout;
  numbers: boolean;
  terrains: Record<string, Pick<Terrain, "name" | "colour" | "glyph">>;
  hexes: ChartHex[];
  regions?: readonly RegionName[] | undefined;
  /** Groups and pins. A pin's `text` is written beside it. */
  tokens: (Mark & { hex: Hex; text?: string })[];
  /** Where it is `badged`, each hex over it has a small sample of its terrain. */
  picture?: { box: Box; uri: string; badged: boolean } | undefined;
}

import type { Glyph } from "../../base/glyphs";
import type { Hex } from "../../base/hex/hex";
import type { Land } from "../../world/drawing/pen";
import type { RegionName } from "../../world/drawing/region-names";
import type { Box } from "../../world/map/picture";

/** A map picture, and where it lies. */
export interface Backdrop {
  image: ImageBitmap;
  box: Box;
}

/** The ground. It is drawn once into tiles, so keep the same object for as long as it looks the same. */
export interface Country extends Land {
  numbers: boolean;
  /** It is drawn under the hexes, which then only tint it. */
  picture?: Backdrop | undefined;
  regions?: readonly RegionName[] | undefined;
}

/** "party" is amber, "secret" is violet, "plain" is known to all and "faint" stands back. */
export type Tone = "party" | "secret" | "plain" | "faint";

export interface Marker {
  /** It may be fractional, for a token that is part of the way to the next hex. */
  hex: Hex;
  glyph: Glyph;
  label?: string | undefined;
  tone: Tone;
  /**
   * A site fills its hex, and a mark sits in a corner. A token is a filled disc, an outline a hollow one, and one
   * that is only proposed has a broken rim. A band is a shield, for anyone else who is on the move.
   */
  shape: "site" | "mark" | "token" | "outline" | "proposed" | "band";
}

export interface Line {
  hexes: readonly Hex[];
  tone: Tone;
  style: "solid" | "dashed" | "dotted";
  /** For a line that shows a quantity, in place of its tone's colour and the usual width. */
  ink?: { colour: string; width: number };
}

/** A tint over some hexes, with a line round the outside of them. */
export interface Wash {
  hexes: readonly Hex[];
  colour: string;
  /** From 0 to 1. */
  strength: number;
  edge?: Line["style"];
}

/** What moves. It is drawn afresh over the tiles in every frame. */
export interface Overlay {
  washes?: readonly Wash[];
  lines: readonly Line[];
  /** Later markers are drawn on top, and keep their labels when labels collide. */
  markers: readonly Marker[];
  selected?: Hex | undefined;
  /** The hexes under a stroke of the brush. */
  brushed?: readonly Hex[];
}

/** Where the map lies on the canvas: the pixel of hex 0,0, and the pixels from a centre to a corner. */
export interface Camera {
  x: number;
  y: number;
  size: number;
}

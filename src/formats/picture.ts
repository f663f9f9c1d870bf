import { createHash } from "node:crypto";
import { type Result, refuse } from "../base/result";

const MOST_PIXELS = 250_000_000;
/** A picture is kept at most this many pixels each way, which every browser can draw. */
const LONGEST_SIDE = 6000;
const SKETCH_SIDE = 1600;

/** The picture library is native, so it is loaded only when it is needed. */
export const loadSharp = async () => (await import("sharp")).default;

export interface ImportedPicture {
  id: string;
  /** WebP, with none of the original's metadata. */
  bytes: Uint8Array;
  /** Of the original, in whose pixels the grid is measured. */
  width: number;
  height: number;
  /** A small copy to read colours from, as bytes of red, green and blue. */
  sketch: { pixels: Uint8Array; width: number; height: number };
}

const idOf = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex").slice(0, 24);

const unreadable = (error: unknown) =>
  refuse(
    /pixel limit/.test(String(error))
      ? `It has over ${MOST_PIXELS / 1e6} million pixels. Save it smaller.`
      : "The picture is damaged or cut short. Save it again as PNG, JPEG or WebP.",
  );

/** A picture to show on a screen. A photograph's place and caption are left behind with its metadata. */
export async function readIllustration(
  source: Uint8Array,
): Promise<Result<{ id: string; bytes: Uint8Array }>> {
  const sharp = await loadSharp();
  return sharp(source, { limitInputPixels: MOST_PIXELS, autoOrient: true })
    .resize(SKETCH_SIDE, SKETCH_SIDE, { fit: "inside", withoutEnlargement: true })
    .webp({ quality: 85, effort: 1 })
    .toBuffer()
    .then((bytes) => ({ id: idOf(bytes), bytes }), unreadable);
}

export async function readPicture(source: Uint8Array): Promise<Result<ImportedPicture>> {
  const sharp = await loadSharp();
  try {
    const picture = sharp(source, { limitInputPixels: MOST_PIXELS, autoOrient: true });
    const { width, height } = (await picture.metadata()).autoOrient;
    const bytes = await picture
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true })
      .webp({ quality: 90, effort: 1 })
      .toBuffer();
    const { data: pixels, info } = await sharp(bytes)
      .resize(SKETCH_SIDE, SKETCH_SIDE, { fit: "inside", withoutEnlargement: true })
      .flatten({ background: "#ffffff" })
      .raw()
      .toBuffer({ resolveWithObject: true });
    return {
      id: idOf(bytes),
      bytes,
      width,
      height,
      sketch: { pixels, width: info.width, height: info.height },
    };
  } catch (error) {
    return unreadable(error);
  }
}

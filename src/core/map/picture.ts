import { z } from "zod";
import { switchField } from "../fields";
import { centreOf, type Layout, type Point } from "../hex/layout";

const place = (title: string) => z.number().min(-1e6).max(1e6).meta({ title });
const spacing = (title: string) => z.number().min(0.5).max(1e5).meta({ title });

/** In the picture's own pixels. Printed grids are often stretched, so the two spacings are separate. */
export const alignmentSchema = z.strictObject({
  x: place("First hex, from the left"),
  y: place("First hex, from the top"),
  across: spacing("Column to column"),
  down: spacing("Row to row"),
  shared: switchField("Players see the parts that they know", false, "Whatever is printed there shows too."),
});
export type Alignment = z.infer<typeof alignmentSchema>;

/** A map picture. `x` and `y` are the centre of axial 0,0. Its bytes are in the store, under `id`. */
export const pictureSchema = alignmentSchema.extend({ id: z.string(), width: z.int(), height: z.int() });
export type Picture = z.infer<typeof pictureSchema>;

/** A rectangle on the map, in units of the distance from a hex's centre to its corner. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** How far apart columns and rows are, in those units. */
export function spacingOf(orientation: Layout["orientation"]): Point {
  return { x: centreOf(orientation, { q: 1, r: 0 }).x, y: centreOf(orientation, { q: 0, r: 1 }).y };
}

export function boxOf({ orientation }: Layout, picture: Omit<Picture, "id" | "shared">): Box {
  const unit = spacingOf(orientation);
  const [across, down] = [unit.x / picture.across, unit.y / picture.down];
  return {
    x: -picture.x * across,
    y: -picture.y * down,
    width: picture.width * across,
    height: picture.height * down,
  };
}

/** The alignment at which a grid just fills a picture. */
export function filling(
  orientation: Layout["orientation"],
  { columns, rows }: { columns: number; rows: number },
  { width, height }: { width: number; height: number },
): Alignment {
  // Hexes interlock by a third of a spacing one way, and are staggered by half of one the other.
  const [spareX, spareY] = orientation === "flat" ? [1 / 3, 1 / 2] : [1 / 2, 1 / 3];
  const [across, down] = [width / (columns + spareX), height / (rows + spareY)];
  const [x, y] = orientation === "flat" ? [(across * 2) / 3, down / 2] : [across / 2, (down * 2) / 3];
  return { x, y, across, down, shared: false };
}

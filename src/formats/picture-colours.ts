import { lab, rgb } from "d3-color";
import { keysOf } from "../base/fields";
import { type Hex, within } from "../base/hex/hex";
import { centreOf, hexesOf, type Layout, sizeOf } from "../base/hex/layout";
import { clamp } from "../base/numbers";
import { certain } from "../base/result";
import { type Alignment, boxOf, inBox } from "../world/map/picture";
import type { Landform } from "../world/map/terrain";
import type { ImportedPicture } from "./picture";

/** Unless the GM asks for more. */
const USUAL_MOST_GROUPS = 12;
// Differences of colour are in CIELAB, where about 2 can just be seen.
const FINEST_DIFFERENCE = 2.5;
const PLAIN_DIFFERENCE = 8;
const MOST_SHADES = 120;
/** How far out from a hex's centre it is sampled, as a share of the way to its edge. The grid is left out. */
const REACH = 0.8;
/** An icon shows only in a hex's mean colour, but so does a road, so that counts for less than the median. */
const ICON_WEIGHT = 0.7;

/** The colours that map makers commonly give each landform. */
const USUAL_COLOURS = {
  water: "#5b9bd5 #2a5d9f #a8d4ee #1c86ee #3f6f8f",
  forest: "#3f7a3a #24501f #6fa050 #77904c",
  plains: "#a8c878 #c8d890 #b7c18c #b0b446 #f2ecd8 #ffffff",
  desert: "#ecd98a #e8c878 #e3bea3",
  hills: "#b8955a #c8b060",
  mountains: "#8a7a68 #8c8c8c #b0856a #b08010 #555555",
  swamp: "#6f9487 #5a6b4a",
  volcanic: "#a03020",
  strange: "#9a60b0",
};

/** A hex's median colour, which roads and lettering leave alone, and then its mean. */
type Look = number[];

interface Cluster {
  look: Look;
  members: { hex: Hex; look: Look }[];
}

export interface ColourGroup {
  /** The most typical come first. */
  hexes: Hex[];
  /** What its colour most often stands for. */
  landform: Landform;
}

function inLab(colour: ReturnType<typeof rgb>): number[] {
  const { l, a, b } = lab(colour);
  return [l, a, b];
}

function gap(a: Look, b: Look): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += ((a[at] ?? 0) - (b[at] ?? 0)) ** 2;
  return Math.sqrt(sum);
}

function least<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  const measures = items.map(measure);
  return items[measures.indexOf(measures.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY))];
}

function looksOf(picture: ImportedPicture, layout: Layout, alignment: Alignment): Cluster["members"] {
  const { pixels, width, height } = picture.sketch;
  const box = boxOf(layout, { ...alignment, width: picture.width, height: picture.height });
  const { columns, rows } = sizeOf(layout);
  // The spots are a small grid of the other orientation, which has the outline of the hex itself.
  const rings = columns * rows > 5000 ? 2 : 7;
  const turned = layout.orientation === "flat" ? "pointy" : "flat";
  const spots = within({ q: 0, r: 0 }, rings).map((spot) => centreOf(turned, spot));
  const scale = REACH / (rings * Math.sqrt(3));
  const pixelOf = (share: number, side: number) => clamp(Math.floor(share * side), 0, side - 1);
  return [...hexesOf(layout)].flatMap((hex) => {
    const centre = centreOf(layout.orientation, hex);
    if (!inBox(box, centre)) return [];
    const starts = spots.map(({ x, y }) => {
      const column = pixelOf((centre.x + x * scale - box.x) / box.width, width);
      return (pixelOf((centre.y + y * scale - box.y) / box.height, height) * width + column) * 3;
    });
    const channels = [0, 1, 2].map((at) =>
      new Uint8Array(starts.map((start) => pixels[start + at] ?? 0)).sort(),
    );
    const colour = (middle: (values: Uint8Array) => number) => {
      const [red = 0, green = 0, blue = 0] = channels.map(middle);
      return inLab(rgb(red, green, blue));
    };
    const median = colour((values) => values[values.length >> 1] ?? 0);
    const mean = colour((values) => values.reduce((sum, value) => sum + value) / values.length);
    return { hex, look: [...median, ...mean.map((part) => part * ICON_WEIGHT)] };
  });
}

/** Hexes that look all but the same, told apart as finely as leaves few enough shades to compare in pairs. */
function shadesOf(members: Cluster["members"], difference = FINEST_DIFFERENCE): Cluster[] {
  const shades: Cluster[] = [];
  for (const member of members) {
    const nearest = least(shades, ({ look }) => gap(look, member.look));
    if (nearest !== undefined && gap(nearest.look, member.look) < difference) nearest.members.push(member);
    else if (shades.push({ look: member.look, members: [member] }) > MOST_SHADES)
      return shadesOf(members, difference * 1.4);
  }
  return shades;
}

/** A few odd hexes, such as those under a town's name, join a group sooner than many would. */
function unlikeness(a: Cluster, b: Cluster, hexes: number): number {
  const share = Math.min(a.members.length, b.members.length) / hexes;
  return gap(a.look, b.look) * Math.min(share / 0.03, 1) ** 0.4;
}

function joined(a: Cluster, b: Cluster): Cluster {
  const share = b.members.length / (a.members.length + b.members.length);
  return {
    look: a.look.map((part, at) => part * (1 - share) + (b.look[at] ?? 0) * share),
    members: a.members.concat(b.members),
  };
}

function landformOf(look: Look): Landform {
  const usual = keysOf(USUAL_COLOURS).flatMap((landform) =>
    USUAL_COLOURS[landform].split(" ").map((colour) => ({ landform, look: inLab(rgb(colour)) })),
  );
  return certain(least(usual, (each) => gap(each.look, look))).landform;
}

/**
 * The hexes that a picture covers, in groups that look alike, the largest first. The two most alike are joined
 * until there are as many as `wanted`, or else until the rest are plainly different.
 */
export function groupByColour(
  picture: ImportedPicture,
  layout: Layout,
  alignment: Alignment,
  wanted?: number,
): ColourGroup[] {
  const members = looksOf(picture, layout, alignment);
  let clusters = shadesOf(members);
  while (clusters.length > (wanted ?? 1)) {
    const pairs = clusters.flatMap((a, at) =>
      clusters.slice(0, at).map((b) => ({ a, b, apart: unlikeness(a, b, members.length) })),
    );
    const { a, b, apart } = certain(least(pairs, (pair) => pair.apart));
    if (wanted === undefined && clusters.length <= USUAL_MOST_GROUPS && apart > PLAIN_DIFFERENCE) break;
    clusters = [...clusters.filter((each) => each !== a && each !== b), joined(a, b)];
  }
  return clusters
    .sort((a, b) => b.members.length - a.members.length)
    .map(({ look, members }) => ({
      hexes: members
        .map(({ hex, look: own }) => ({ hex, odd: gap(own, look) }))
        .sort((a, b) => a.odd - b.odd)
        .map(({ hex }) => hex),
      landform: landformOf(look),
    }));
}

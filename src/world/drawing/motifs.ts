import { groundOf, INK, mixed, PARCHMENT } from "./colours";

/** Motifs are drawn on a grid of this many steps to a unit, standing on 0,0 and lit from the left. */
export const MOTIF_GRID = 100;

/** Each paint is a shade of the terrain's colour. One with a width is a line, and any other is a fill. */
const PAINTS = {
  shadow: { toward: INK, share: 0.14 },
  lit: { toward: PARCHMENT, share: 0.4 },
  snow: { toward: "#ffffff", share: 0.85 },
  leaf: { toward: INK, share: 0.1 },
  shade: { toward: INK, share: 0.36 },
  dark: { toward: INK, share: 0.7 },
  line: { toward: INK, share: 0.7, width: 2.8 },
  bough: { toward: INK, share: 0.68, width: 4.6 },
  faint: { toward: INK, share: 0.36, width: 2.6 },
  hairline: { toward: INK, share: 0.34, width: 1.9 },
  bone: { toward: "#ffffff", share: 0.6, width: 3.4 },
  gleam: { toward: "#ffffff", share: 0.45, width: 2.8 },
};

/** Paints, lowest first, and the path that they are put on. */
type Layer = [...(keyof typeof PAINTS)[], string];

const UNDER_TREE: Layer = ["shadow", "M-14 4a19 6 0 1 0 38 0a19 6 0 1 0-38 0"];
const PINE = "M0-52L9-34H5L14-18H8L18-2H-18L-8-18H-14L-5-34H-9z";
const CROWN = "M-14-8C-26-10-25-26-15-28C-15-43 4-47 10-36C22-37 27-23 19-17C22-7 10-3 4-7C-1-2-11-3-14-8z";
const PEAK = "M-60 8L-38-26L-30-22L-4-78L14-47L22-51L60 8";
const HORN = "M-54 8L-24-46L-15-40L6-70L30-24L37-28L58 8";
const CONE = "M-56 8Q-26-18-14-56L-4-52L5-57L15-54Q26-18 56 8";
const HILL = "M-46 4C-30-8-22-32-2-32S28-10 46 4";
const KNOLLS = "M-50 4C-38-6-32-24-17-24C-8-24-3-18 2-12C8-18 13-20 20-19C32-17 38-4 50 4";
const WALLS = "M-24 2V-30L-17-36L-13-27L-6-29L-3-17L6-19L9-9L22-12V2z";
const STUMP = "M-13 2V-44L-6-40L-2-48L4-36L13-32V2z";
const SHARDS = "M-8 2L-12-28L-3-46L6-27L5 2zM7 2L12-20L23-28L24-14L15 2zM-10 2L-22-9L-23-21L-13-14z";
const THICKET = "M-15 3L-26-5L-19-10L-23-22L-12-21L-10-36L-1-27L7-39L11-25L23-27L19-15L28-8L16 3z";
const ROCK = "M-15 2L-11-9L-2-14L9-10L14 2z";
const FRONDS =
  "M2-34Q-12-50-26-32Q-12-38 2-34Q-18-34-20-14Q-10-28 2-34Q0-54 16-54Q6-46 2-34Q18-46 30-28Q16-36 2-34Q20-30 20-12Q12-26 2-34z";

const MOTIFS = {
  pine: [
    UNDER_TREE,
    ["bough", "M0-3V5"],
    ["leaf", PINE],
    ["shade", "M0-52L9-34H5L14-18H8L18-2H1z"],
    ["line", PINE],
  ],
  oak: [
    UNDER_TREE,
    ["bough", "M0-7V5"],
    ["shade", CROWN],
    ["leaf", "M-18-12C-25-16-23-26-15-28C-15-43 4-47 10-36C17-30 12-20 4-20C2-11-10-9-18-12z"],
    ["line", CROWN],
    ["gleam", "M-9-29Q-7-37 1-36"],
  ],
  palm: [UNDER_TREE, ["bough", "M-2 5Q-4-16 2-34"], ["lit", "line", FRONDS]],
  snag: [
    ["bough", "M0 4L1-16L-2-30"],
    ["line", "M-2-30L2-44M1-14L13-25L14-36M13-25L21-27M0-21L-12-29L-14-39M-12-29L-19-29"],
  ],
  bramble: [
    UNDER_TREE,
    ["shade", THICKET],
    ["leaf", "M-19-8L-21-21L-11-21L-9-34L0-27L3-15L-6-6z"],
    ["line", THICKET],
    ["line", "M-3 3Q-3-10-11-15M2 3Q3-12 11-19"],
  ],
  peak: [
    ["lit", `${PEAK}Q0 16-60 8z`],
    ["snow", "M-4-78L-18-48L-10-53L-5-43L3-50z"],
    ["shade", "M-4-78L14-47L22-51L60 8Q34 12 8 12L15-10L0-27L4-47z"],
    ["line", PEAK],
    ["faint", "M-30-22L-24-8L-30 2M-12-32L-15-20"],
  ],
  horn: [
    ["lit", `${HORN}Q0 16-54 8z`],
    ["shade", "M6-70L30-24L37-28L58 8Q38 12 18 12L8-8L14-24L4-42zM-24-46L-15-40L-11-20L-19-4L-20-26z"],
    ["line", HORN],
  ],
  volcano: [
    ["lit", `${CONE}Q0 16-56 8z`],
    ["shade", "M5-57L15-54Q26-18 56 8L14 12L16-12L6-28z"],
    ["line", CONE],
    ["dark", "M-14-56Q0-44 15-54Q0-62-14-56z"],
    ["gleam", "M0-64Q-8-72 2-77T10-88"],
  ],
  hill: [
    ["lit", `${HILL}Q0 10-46 4z`],
    ["leaf", "M-2-32C18-32 28-10 46 4Q28 8 8 7Q18-14-2-32z"],
    ["line", HILL],
  ],
  knolls: [
    ["lit", `${KNOLLS}Q0 10-50 4z`],
    ["leaf", "M-17-24Q-2-24 12 4H-6Q-4-14-17-24zM20-19C32-17 38-4 50 4H27Q30-10 20-19z"],
    ["line", `${KNOLLS}M2-12L11 0`],
  ],
  dune: [
    ["lit", "M-42 2Q-18-4 2-20Q-4-6 10 3z"],
    ["shadow", "M2-20Q20-4 42 2L10 3Q-4-6 2-20z"],
    ["faint", "M-42 2Q-18-4 2-20Q20-4 42 2"],
  ],
  drift: [
    ["snow", "M-36 2Q-14-2 0-15Q16-2 36 2z"],
    ["shadow", "M0-15Q16-2 36 2H8Q0-5 0-15z"],
    ["faint", "M-36 2Q-14-2 0-15Q16-2 36 2"],
  ],
  cactus: [
    ["bough", "M0 3V-30M0-9H-9V-21M0-14H9V-25"],
    ["faint", "M-12 4H14"],
  ],
  tuft: [["faint", "M0 0V-14M-4 0Q-5-7-10-10M4 0Q5-7 10-11"]],
  blades: [["faint", "M-9 0L-11-8M-3 0V-11M8 2L10-6M14 2L18-4"]],
  field: [
    ["lit", "M-30 8L-18-18H32L20 8z"],
    ["faint", "M-22 5L-13-15M-10 5L-1-15M2 5L11-15M14 5L23-15"],
  ],
  reeds: [
    ["gleam", "M-22 3H20M-11 10H12"],
    ["line", "M0 0V-26M-5 0Q-6-11-13-17M5 0Q6-12 12-20"],
    ["bough", "M0-21V-29"],
  ],
  pool: [
    ["shade", "M-26 0Q-24-9-6-8Q6-13 20-7Q32-1 18 4Q-14 10-26 0z"],
    ["gleam", "M-12-1H2M8-3H15"],
  ],
  crack: [
    ["shadow", "M-30 0L-20-12L4-16L27-9L31 3L12 12L-16 11z"],
    [
      "hairline",
      "M-31-1L-17-3L-10 4L4 2L10-6L24-4L32 1M-17-3L-13-13M-10 4L-14 13M4 2L11 12M10-6L5-17M-13-13L-2-9L10-6",
    ],
  ],
  scrub: [["faint", "M0 2V-9L-3-21M0-7L9-15L10-23M9-15L15-16M-1-12L-10-17M-9 3H10"]],
  ribs: [["bone", "M-17 2H16M-11 2Q-16-9-8-15M-2 2Q-7-11 2-17M7 2Q3-7 10-12"]],
  rock: [
    ["shadow", "M-8 3a15 4 0 1 0 30 0a15 4 0 1 0-30 0"],
    ["lit", ROCK],
    ["shade", "M-2-14L9-10L14 2H2z"],
    ["faint", ROCK],
  ],
  grit: [["faint", "M-15 0h1M-5-7h2M4 3h1M14-4h3M-7 8h1"]],
  shards: [
    ["lit", SHARDS],
    ["shade", "M-3-46L6-27L5 2H-2zM23-28L24-14L15 2H11z"],
    ["line", SHARDS],
  ],
  walls: [UNDER_TREE, ["lit", "line", WALLS], ["dark", "M-18-22h6v8h-6zM-6 2v-9h7v9z"]],
  stump: [
    UNDER_TREE,
    ["lit", STUMP],
    ["shade", "M4-36L13-32V2H4z"],
    ["line", STUMP],
    ["dark", "M-8-31h6v7h-6zM-8-17h6v7h-6z"],
  ],
  house: [
    ["lit", "line", "M-17 2V-15H17V2z"],
    ["shade", "line", "M-21-15L-11-30H11L21-15z"],
    ["dark", "M-4 2v-10h7v10z"],
  ],
  wave: [
    ["hairline", "M-22 3Q-14 3-11-3Q-7 3 0 3T11-3Q14 3 22 3"],
    ["gleam", "M-22 0Q-14 0-11-6Q-7 0 0 0T11-6Q14 0 22 0"],
  ],
  gull: [["line", "M-13-16Q-5-22 0-13Q5-22 13-17"]],
} satisfies Record<string, Layer[]>;
export type Motif = keyof typeof MOTIFS;

/** How far a motif reaches from where it stands, in steps of the grid. */
export function reachOf(motif: Motif) {
  if (motif === "peak" || motif === "horn" || motif === "volcano") return { side: 63, up: 92, down: 16 };
  const low = ["hill", "knolls", "dune", "drift"].includes(motif);
  return low ? { side: 53, up: 36, down: 12 } : { side: 34, up: 57, down: 13 };
}

/** A motif's paths in a terrain's colour, the lowest first. One with a width is stroked, and any other is filled. */
export function pathsOf(motif: Motif, colour: string): { path: string; colour: string; width?: number }[] {
  const layers: Layer[] = MOTIFS[motif];
  return layers.flatMap((layer) =>
    Object.entries(PAINTS)
      .filter(([name]) => layer.includes(name))
      .map(([name, { toward, share, ...line }]) => ({
        path: layer.at(-1) ?? "",
        colour: mixed(name === "shadow" ? groundOf(colour) : colour, toward, share),
        ...line,
      })),
  );
}

/** How a terrain's own icon is drawn where there is no motif for it: its width in units, and its colour. */
export const ICON_WIDTH = 0.5;
export const iconColour = (colour: string) => mixed(colour, INK, 0.5);

import { z } from "zod";
import {
  choiceField,
  flagField,
  LONGEST_TEXT,
  nameField,
  pickField,
  switchField,
  wholeField,
} from "../../../base/fields";
import { glyphSchema } from "../../../base/glyphs";
import { promptFields } from "../../../base/prompts";
import { open } from "../../../kit/tally";
import { listOf, whole } from "../tables/fields";
import { INTENSITIES } from "../tables/terms";

export const DENSITIES = { light: "Light", moderate: "Moderate", heavy: "Heavy", extreme: "Extreme" };

/** In the order of the d8 that picks one. */
export const HAZARDS = {
  collapse: "Structural Collapse",
  toxic: "Toxic Atmosphere",
  wiring: "Live Wiring",
  floor: "Unstable Flooring",
  radiation: "Radiation Pocket",
  security: "Automated Security",
  flood: "Flooded Section",
  thermal: "Thermal Extremes",
};
export type Hazard = keyof typeof HAZARDS;

export const VARIANTS = {
  dry: "Dry floor",
  wet: "Wet floor",
  turret: "Turret",
  "shock-grid": "Shock grid",
  lockdown: "Lockdown",
  alarm: "Alarm",
  shallow: "Waist deep",
  deep: "Over 10 feet deep",
  foul: "Contaminated",
  "deep-foul": "Deep and contaminated",
  heat: "Heat",
  cold: "Cold",
};

export const BARRIERS = { rubble: "Blocked by rubble", doors: "Blast doors" };
export const TURRETS = { standard: "Standard", military: "Military", "top-tier": "Top tier" };

export const PURPOSES = {
  medical: "A hospital or laboratory",
  military: "A bunker or vault",
  vessel: "A ship, train or aircraft",
  underground: "A mine or tunnel",
  works: "A factory or station",
  civic: "A shop, school or home",
};

export const MOST_ROOMS = 48;

export const proseField = (title: string) =>
  z.string().trim().max(LONGEST_TEXT).meta({ title, widget: "text" });

const dangerSchema = z.strictObject({
  hazard: choiceField("Hazard", HAZARDS).default("collapse"),
  variant: choiceField("Kind", VARIANTS).optional(),
  sign: proseField("Its warning sign, if not the usual").optional(),
  concealed: whole("Added to the DC to notice it").max(20).optional(),
  known: flagField("The party knows of it"),
  cleared: flagField("Cleared for good"),
  safeUntil: z.int().optional().meta({ title: "Safe until this minute", widget: "hidden" }),
});
export type Danger = z.infer<typeof dangerSchema>;

/** One place in a ruin: a hazard, or the two parts of a compound one. */
const spotSchema = z.strictObject({
  dangers: listOf("Hazards", dangerSchema).default([]),
  barrier: choiceField("In the way", BARRIERS).optional(),
  bypassed: flagField("They know a way round"),
});
export type Spot = z.infer<typeof spotSchema>;

/** What a GM writes about a room. Players see its name and icon once they are in it. */
export const roomFields = {
  name: nameField().optional(),
  glyph: glyphSchema.optional(),
  aloud: proseField("Read aloud").optional(),
  occupant: proseField("Who is here").optional(),
  creature: promptFields.creature,
  prize: proseField("Prize").optional(),
  from: z.int().min(0).max(MOST_ROOMS).optional().meta({
    title: "Reached from room",
    description: "If not the one before it. The way in is 0.",
  }),
};

/** A room: as much of a ruin as half an hour explores. */
const sectionSchema = z.strictObject({
  ...roomFields,
  spots: listOf("Places", spotSchema).default([]),
  unrolled: flagField("Its hazards are rolled when they come to it"),
  entered: flagField("The party has seen it"),
  breather: flagField("Ends in a breather room"),
  explored: flagField("Explored"),
  scavenged: flagField("Scavenged"),
});
export type Section = z.infer<typeof sectionSchema>;

export const ruinFields = {
  name: nameField().optional(),
  density: choiceField("Hazard density", DENSITIES).default("moderate"),
  depth: wholeField("Rooms, of half an hour each", 8, 1, MOST_ROOMS),
  purpose: choiceField("What it once was", PURPOSES).optional(),
  intensity: choiceField("Radiation pockets", INTENSITIES).default("moderate"),
  turrets: choiceField("Turrets", TURRETS).default("standard"),
};

export const ruinSchema = z.strictObject({
  ...ruinFields,
  known: switchField("The party has been inside"),
  sections: listOf("Rooms; those left out are rolled", sectionSchema)
    .default([])
    .meta({ title: "Rooms; those left out are rolled", widget: "folded" }),
  lastScavenged: z
    .record(z.string(), z.int())
    .default({})
    .meta({ title: "When each last scavenged", widget: "hidden" }),
});
export type Ruin = z.infer<typeof ruinSchema>;

/** Where a group is inside a ruin. */
const delveSchema = z.strictObject({
  hex: nameField("Hex"),
  section: whole("Segment"),
  passed: whole("Places behind them in it"),
  leaving: switchField("On the way out"),
  crossed: listOf("Parts of this hazard got past", choiceField("Hazard", HAZARDS)).default([]),
  searcher: pickField("Searching", "characters").optional(),
  searchBonus: whole("Salvage Die").optional(),
  protectedUntil: z.record(z.string(), z.int()).default({}).meta({ title: "Protection lasts until" }),
});
export type Delve = z.infer<typeof delveSchema>;

export const delveField = open(
  delveSchema.optional().meta({ title: "Inside a ruin", widget: "hidden" }),
  (ours, theirs) => {
    if (ours === undefined || theirs === undefined) return ours;
    const protectedUntil = { ...theirs.protectedUntil };
    for (const [id, until] of Object.entries(ours.protectedUntil))
      protectedUntil[id] = Math.max(until, protectedUntil[id] ?? 0);
    return { ...ours, protectedUntil };
  },
);

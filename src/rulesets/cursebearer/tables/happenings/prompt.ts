import type { Glyph } from "../../../../base/glyphs";
import { type Creature, type Fits, type Prompt, promptsFor } from "../../../../base/prompts";
import type { WrittenEffect } from "../effects";

export interface Written extends Prompt {
  effect: WrittenEffect;
}

const written =
  (fits?: Fits) =>
  (title: string, glyph: Glyph, aloud: string, text: string, effect: WrittenEffect, creature?: Creature) => ({
    ...promptsFor(fits)(title, glyph, aloud, text, creature),
    effect,
  });

/** Each takes a title, an icon, the words to read aloud, what only the Bearer knows, and the effect. */
export const anyTime = written();
export const walking = written({ party: "walking" });
export const inCamp = written({ party: "camped" });
export const atNight = written({ party: "camped", time: "night" });

export function only(terrains: string[], ...rows: Written[]): Written[] {
  return rows.map((row) => ({ ...row, fits: { ...row.fits, terrains } }));
}

export const GREEN = ["heath", "farmland", "forest", "hills"];
export const SNOWS = ["mountains", "tundra"];
export const WET = ["marsh", "jungle"];
export const BARREN = ["desert", "ashlands", "blight"];
export const BUILT = ["city", "ruins"];
export const OPEN_COUNTRY = [...GREEN, ...SNOWS, ...WET, ...BARREN];
export const DRY_LAND = [...OPEN_COUNTRY, ...BUILT];

/** An effect that hangs on what the players decide. */
export const maybe = (effect: WrittenEffect): WrittenEffect => ({ ...effect, avoidable: true });
export const risk = (hazard: string) => maybe({ hazard });
export const chase = (pursuers: string, adversaries: number) => maybe({ pursuers, adversaries });
export const take = (finds: string, uses: string, more?: WrittenEffect) => maybe({ finds, uses, ...more });

// The rule text has no bestiary, so these figures are ours.
export const STATS = {
  folk: "Difficulty 10, HP 5, cudgel 1d4",
  soldier: "Difficulty 15, HP 10, spear or bow 1d8",
  hunter: "Difficulty 10, HP 7, bite 1d6",
  brute: "Difficulty 15, HP 24, maul 1d12",
  dead: "Difficulty 10, HP 12, grip 1d6, feels no fear",
  horror: "Difficulty 20, HP 18, touch 1d6 and 1 Burden",
};

/** People who may answer to a faction. */
export const folk = (number: string, temper = 0): Creature => ({
  number,
  temper,
  faction: true,
  stats: STATS.folk,
});
export const armed = (number: string, temper = -1): Creature => ({
  ...folk(number, temper),
  stats: STATS.soldier,
});

import type { Glyph } from "../../../base/glyphs";
import type { Creature, Fits, Prompt } from "../../../base/prompts";

const written =
  (fits?: Fits) =>
  (title: string, glyph: Glyph, aloud: string, text: string, creature?: Creature): Prompt => ({
    text,
    scene: { title, glyph, aloud },
    ...(creature && { creature }),
    ...(fits && { fits }),
  });

// Each takes a title, an icon, the words to read aloud, and then what only the GM knows.
export const onTheMarch = written({ party: "walking", time: "day" });
export const onANightMarch = written({ party: "walking", time: "night" });
export const atAHalt = written({ party: "camped" });
export const inTheNight = written({ party: "camped", time: "night" });
export const byDay = written({ time: "day" });
export const byNight = written({ time: "night" });
export const anyTime = written();

/** No one stat line would suit every game, so a creature is likened to one that every bestiary has. */
export const like = (what: string, number: string, more: Creature = {}): Creature => ({
  number,
  stats: `Run as ${what}`,
  ...more,
});

export const one = (what: string, more: Creature = {}): Creature => ({ stats: `Run as ${what}`, ...more });

export const folk = (number: string) => like("commoners", number, { temper: 1 });

/** They may answer to a faction. */
export const armed = (number: string, temper = -1) => like("bandits", number, { temper, faction: true });

export const goblins = (number: string) => like("goblins", number, { lair: "goblin" });

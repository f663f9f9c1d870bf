import { type Creature, promptsFor } from "../../../base/prompts";

export const onTheMarch = promptsFor({ party: "walking", time: "day" });
export const onANightMarch = promptsFor({ party: "walking", time: "night" });
export const atAHalt = promptsFor({ party: "camped" });
export const inTheNight = promptsFor({ party: "camped", time: "night" });
export const byDay = promptsFor({ time: "day" });
export const byNight = promptsFor({ time: "night" });
export const anyTime = promptsFor();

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

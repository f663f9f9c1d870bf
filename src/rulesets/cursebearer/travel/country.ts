import { type Explained, explain, set, stated } from "../../../base/modifiers";
import { surroundings } from "../../../world/journey/stretches";
import { terrainOf } from "../../../world/map/terrain";
import type { BearerGame, Cursebearer, Locale, Party, Progress, Taken } from "../schemas";
import { weatherAdds, weatherNow } from "../weather/sky";

export interface JourneyStep {
  kind: Taken["kind"];
  name: string;
  /** The ground that sets its Difficulty. */
  locale: Locale;
  /** The ground that sets its Trouble rating. */
  danger: Locale;
  /** All the ground that it crosses, whose hardships they suffer. */
  ground: readonly Locale[];
  /** The ground on which it ends, and they take their Survival Actions. */
  camp: Locale;
  /** What spares it a Test, if anything does. */
  guide?: string | undefined;
  /** Safe land and a known destination. */
  safe: boolean;
  near: boolean;
  walkedBefore: boolean;
  /** How far along the journey it takes them: in miles on hexes, and in Steps on a planned leg. */
  length: number;
  /** On hexes, how it leaves them at the next obstacle. */
  stop?: Pick<Progress, "spareMiles" | "crossed"> | undefined;
}

export function localeOf(ground: {
  terrain: string;
  features?: Cursebearer["features"] | undefined;
}): Locale {
  const { obstacle, difficulty, trouble, harsh, safe } = ground.features ?? {};
  return { terrain: ground.terrain, obstacle, difficulty, trouble, harsh, safe };
}

export function environmentOf({ rules }: BearerGame, locale: Locale) {
  return terrainOf(rules.terrains, locale.terrain);
}

export function difficultyOf(game: BearerGame, locale: Locale, task: "navigation" | "survival"): Explained {
  const environment = environmentOf(game, locale);
  const own = locale.difficulty ?? undefined;
  return stated(
    "Difficulty",
    own === undefined ? environment.name : "Set for this place",
    own ?? environment[task],
  );
}

/** The same, out in today's weather. */
export function difficultyToday(
  game: BearerGame,
  locale: Locale,
  task: "navigation" | "survival",
): Explained {
  const usual = difficultyOf(game, locale, task);
  const weather = weatherAdds(game, task);
  return weather ? explain("Difficulty", [set(usual.lines[0]?.label ?? "", usual.value), weather]) : usual;
}

/** Land to which the Bearer has given Trouble or a hardship is dangerous, whatever else it is. */
export function isSafe(game: BearerGame, locale: Locale): boolean {
  if (locale.trouble || locale.harsh?.length) return false;
  return locale.safe === true || environmentOf(game, locale).safe;
}

export function dangerOf(game: BearerGame, locale: Locale): number {
  return locale.trouble ?? (isSafe(game, locale) ? 0 : environmentOf(game, locale).trouble);
}

export function hardshipsOf(game: BearerGame, locale: Locale): string[] {
  if (!game.rules.subsystems.survival || isSafe(game, locale)) return [];
  return environmentOf(game, locale).harsh.concat(locale.harsh ?? [], weatherNow(game)?.harsh ?? []);
}

export function hardshipsOn(game: BearerGame, ground: readonly Locale[]): string[] {
  const hardships: string[] = [];
  for (const locale of ground)
    for (const id of hardshipsOf(game, locale)) if (!hardships.includes(id)) hardships.push(id);
  return hardships;
}

export interface Place {
  locale: Locale;
  /** The ground whose hardships they suffer there. */
  ground: readonly Locale[];
  haven: boolean;
  landmark: boolean;
  /** They are out on the way to the next hex, and not where their token is. */
  adrift?: true;
}

/** Where its token stands. Rules ask `placeOf`. */
export function standingOn(game: BearerGame, party: Party): Place {
  const here = surroundings(game.state, party);
  const mapped = party.journey.onLeg ? party.tally.progress.taken.at(-1)?.landmark : here.features?.landmark;
  const locale = localeOf(here);
  return { locale, ground: [locale], haven: here.haven, landmark: here.landmark || mapped === true };
}

/** How a Step is drawn on a track. */
export function looksOf(game: BearerGame, kind: Taken["kind"], locale: Locale) {
  const { glyph, colour } = environmentOf(game, locale);
  return {
    kind,
    colour,
    glyph: ({ distance: glyph, obstacle: "waterfall", hidden: "footprint" } as const)[kind],
  };
}

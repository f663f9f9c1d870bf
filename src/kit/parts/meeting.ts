import { z } from "zod";
import { dice } from "../../base/dice/notation";
import { diceField, nameField, wholeField } from "../../base/fields";
import { distance, type Hex, within } from "../../base/hex/hex";
import { add, explain, stated } from "../../base/modifiers";
import type { Circumstances, Creature } from "../../base/prompts";
import { rowFor } from "../../base/tables";
import { count } from "../../base/words";
import { factionsNear, standingName } from "../../world/gazetteer/factions";
import { isOffMap } from "../../world/journey/stretches";
import { siteAt } from "../../world/map/atlas";
import type { Group } from "../../world/state";
import type { RollRequest } from "../context";
import { ownRule } from "../rules";
import type { Context, Game } from "../ruleset";

// How a party and a creature meet: how many, how far, in what mood, who noticed whom, and whose it is.

const MOODS = [
  { min: null, max: 3, name: "Hostile" },
  { min: 4, max: 5, name: "Threatening" },
  { min: 6, max: 8, name: "Wary" },
  { min: 9, max: 10, name: "Curious" },
  { min: 11, max: null, name: "Friendly" },
];

const moodSchema = z.object({
  min: z.int().nullable().meta({ title: "From" }),
  max: z.int().nullable().meta({ title: "To" }),
  name: nameField("Mood"),
});

const meetingSchema = z.object({
  yards: diceField("Yards away, in the open by day").default("4d6x10"),
  closeYards: diceField("Yards away, at night or in close country").default("2d6x5"),
  surprise: wholeField("Chance in 6 that each side is seen first", 2, 0, 3),
  mood: diceField("Dice for mood").default("2d6"),
  moods: z.array(moodSchema).min(1).default(MOODS).meta({ title: "Moods" }),
  reach: wholeField("Hexes that creatures range from a lair or a faction's seat", 4, 0, 12),
  belongs: wholeField("Chance in 6 that they come from one in range", 4, 0, 6),
});

/** A game lists this among its rules as `meeting`. One that does not is played by the usual figures. */
export const meetingRule = (source: string) => ownRule("Meeting a creature", source, meetingSchema, {});

const USUAL = meetingSchema.parse({});
const figuresSchema = z.object({ meeting: meetingSchema.default(USUAL) });

export interface Situation extends Circumstances {
  group: Group;
  /** Woods, ruins or fog, where nothing is seen far off. */
  close?: boolean | undefined;
  /** Dice for the distance in feet, where the game has its own. */
  feet?: string | undefined;
  /** The party cannot be surprised. */
  forewarned?: boolean | undefined;
}

const NOTICED = {
  them: "The party is seen first",
  party: "The party sees first",
  both: "Each sees the other",
};

function whoNoticed(context: Context, request: RollRequest, chance: number, forewarned = false): string {
  const { outcome } = context.check({
    ...request,
    outcomes: NOTICED,
    judge: (total) => (total > 6 - chance ? "party" : total <= chance && !forewarned ? "them" : "both"),
  });
  return NOTICED[outcome];
}

const hexesOff = (from: Hex, to: Hex) =>
  distance(from, to) === 0 ? "in this hex" : `${count(distance(from, to), "hex", "hexes")} away`;

/** The nearest lair or faction that a creature might belong to, in words. */
function homeOf({ state }: Game, group: Group, { lair, faction }: Creature, reach: number) {
  if (isOffMap(state, group)) return undefined;
  const { at } = group;
  const word = lair?.toLowerCase();
  const sites = word ? within(at, reach).flatMap((hex) => siteAt(state, hex) ?? []) : [];
  const [den] = sites
    .filter(({ name, secret, haven }) => word && !haven && `${name} ${secret}`.toLowerCase().includes(word))
    .sort((a, b) => distance(at, a.hex) - distance(at, b.hex));
  if (den !== undefined) return { name: den.name, text: `From [[${den.name}]], ${hexesOff(at, den.hex)}.` };
  const [power] = faction ? factionsNear(state, at) : [];
  if (!power?.seat || distance(at, power.seat) > reach) return undefined;
  const standing = standingName(power).toLowerCase();
  return { name: power.name, text: `They answer to [[${power.name}]] (${standing}).` };
}

/** Rolls what the GM needs in order to run a creature. `home` is a sentence about its lair or faction. */
export function rollMeeting(context: Context, situation: Situation, creature: Creature, rule?: string) {
  const { meeting } = figuresSchema.parse(context.rules);
  const asking = (what: string, title: string, notation: string) =>
    ({ purpose: `meeting-${what}`, title, rule, by: "app", secret: true, dice: dice(notation) }) as const;
  const details: string[] = [];

  const number = creature.number && context.roll(asking("number", "How many", creature.number));
  if (typeof number === "number") details.push(number > 1 ? `${number} of them` : "Alone");
  if (creature.near) details.push("Close at hand");
  else {
    const yards = situation.night || situation.close ? meeting.closeYards : meeting.yards;
    const [unit, units] = situation.feet === undefined ? ["yard", "yards"] : ["foot", "feet"];
    const far = context.roll({
      ...asking("distance", "How far", situation.feet ?? yards),
      unit: situation.feet ? undefined : unit,
    });
    const notice = asking("notice", "Who noticed whom", "1d6");
    details.push(
      `${count(far, unit, units)} off`,
      whoNoticed(context, notice, meeting.surprise, situation.forewarned),
    );
  }

  const { outcome: mood } = context.check<string>({
    ...asking("mood", "Mood", meeting.mood),
    bonus: creature.temper ? explain("Bonus", [add("Its temper", creature.temper)]) : undefined,
    outcomes: Object.fromEntries(meeting.moods.map(({ name }, at) => [at, name])),
    judge: (total) => String(rowFor(meeting.moods, total)),
  });
  details.push(meeting.moods[Number(mood)]?.name ?? "");
  if (creature.stats) details.push(creature.stats);

  const home = homeOf(context, situation.group, creature, meeting.reach);
  if (home === undefined) return { details };
  const { outcome } = context.check({
    ...asking("home", "Where they belong", "1d6"),
    against: stated("Chance in 6", `Within reach of ${home.name}`, meeting.belongs),
    outcomes: { home: home.name, stray: "Nowhere near" },
    judge: (total) => (total <= meeting.belongs ? "home" : "stray"),
  });
  return { details, home: outcome === "home" ? home.text : undefined };
}

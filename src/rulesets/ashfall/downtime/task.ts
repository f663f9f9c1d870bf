import { z } from "zod";
import { characterField, choiceField, wholeField } from "../../../base/fields";
import type { Explained, Modifier } from "../../../base/modifiers";
import { certain, type Result } from "../../../base/result";
import { listed } from "../../../base/words";
import type { Base } from "../base/schemas";
import { bestAt } from "../characters/bonus";
import { type Grading, graded, passes, type Test } from "../characters/checks";
import type { AshfallContext, AshfallGame, Party, Place, Survivor } from "../schemas";
import type { Ability } from "../tables/terms";
import { SKILLS, type Skill } from "../tables/terms";
import { bandFor } from "./bands";
import type { Cost, Purse } from "./cost";
import { capitalFields } from "./schemas";
import { type Helped, PAYMENTS } from "./terms";

/** A stretch of downtime, while it is being priced. */
export interface Setting {
  game: AshfallGame;
  party: Party;
  place: Place;
  /** The base, if they are at it and hold it. */
  base: Base | undefined;
  days: number;
  /** Whether it is the week of a long rest, and not free days. */
  rest: boolean;
  /** What is left once upkeep and the tasks so far are paid for. */
  purse: Purse;
  /** The projects that earlier tasks work on, with the days that they give. */
  claimed: Map<string, number>;
  /** How many work on the same thing as a task. */
  crewFor(activity: string, upgrade?: string): number;
  /** The name that any of its founders gives a new base. */
  baseName: string | undefined;
  /** The days that each worker has no task for, by their id. It is filled in once every task is priced. */
  idle: Map<string, number>;
}

export interface Check {
  ability: Ability;
  /** Absent when the total is read off a table. */
  dc?: number | Explained;
  situation?: readonly (Modifier | false | undefined)[];
  helped?: Helped | undefined;
  /** Skills that Influence boosts here, beyond its usual ones. */
  boostable?: Skill;
}

/** What a task has to hand when its turn comes. */
export interface Work {
  context: AshfallContext;
  party: Party;
  who: Survivor;
  /** The task's check. Boosts, aid and a quiet week go to the first. */
  test(): Test;
  /** Notes how a check went, where its maker can tell. */
  went(well: boolean): void;
  pay(cost?: Cost): void;
  gain(gain: Cost): void;
  /** A cost that nobody planned, taken after all that were. */
  charge(cost: Cost, reason: string): void;
  businesses: Map<string, number>;
}

/** A task, priced and ready. Pricing changes nothing. */
export interface Job {
  title: string;
  days: number;
  /** Hours at the bench, which add up to days. */
  hours?: number;
  /** Those hours can come out of the week's free ones. */
  spare?: boolean;
  /** The most that it can cost. */
  cost?: Cost;
  check?: Check;
  /** What to expect, given the bonus to the check. */
  outlook?(bonus: Explained): string;
  /** Why the rules forbid it. The GM can overrule this. */
  why?: string | false | undefined;
  /** It can be done only in a settlement or at the base. */
  needsPeople?: boolean;
  /** It counts toward the week's limit on finished items. */
  crafts?: boolean;
  aids?: { who: Survivor; skill: Skill | undefined };
  /** It comes after the rest's own benefits. */
  late?: boolean;
  run(work: Work): void;
}

interface Definition<Fields extends z.ZodRawShape> {
  id: string;
  title: string;
  fields: Fields;
  /** The ruling that its checks cite. */
  ruling?: string;
  /** A character can take it more than once in a week. */
  repeats?: boolean;
  /** A recruit cannot do it on anyone's behalf. */
  personal?: boolean;
  /** It has no check to boost. */
  unrolled?: boolean;
  quote(setting: Setting, who: Survivor, task: z.infer<z.ZodObject<Fields>>): Result<Job>;
}

const boostSchema = z.strictObject(capitalFields);

export function activity<Fields extends z.ZodRawShape>({ fields, quote, ...listing }: Definition<Fields>) {
  const own = z.object(fields);
  const shape: z.ZodRawShape = fields;
  const boost = boostSchema.prefault({}).meta({
    title: "Boost the first check with capital",
    widget: listing.unrolled ? "hidden" : "folded",
  });
  const common = { activity: z.literal(listing.id).meta({ title: "Activity" }), character: characterField };
  return {
    ...listing,
    schema: z.strictObject({ ...common, ...shape, boost }).meta({ title: listing.title }),
    quote: (setting: Setting, who: Survivor, task: unknown) => quote(setting, who, own.parse(task)),
  };
}
export type Activity = ReturnType<typeof activity>;

export const daysField = wholeField("Days", 1, 1, 30);
export const skillField = choiceField("Skill, if not their best", SKILLS).optional();
export const paymentField = choiceField("Pay in", PAYMENTS).default("cheaper");

/** The skill asked for, or else their best of those that apply. Any other is for the GM to allow. */
export function skillFor(
  { game }: Pick<Setting, "game">,
  who: Survivor,
  usual: readonly Skill[],
  asked?: Skill,
) {
  const ability = asked ?? certain(bestAt(game, [who], usual)).ability;
  const odd = !usual.includes(ability);
  return {
    ability,
    why: odd && `${SKILLS[ability]} is not among its skills: ${listed(usual.map((id) => SKILLS[id]))}.`,
  };
}

export function succeeds(work: Work, ability: Ability): boolean {
  const made = passes(work.context, work.who, ability, work.test());
  work.went(made);
  return made;
}

/** A check whose task is paid for whether it succeeds or not. */
export function succeedsAtCost(work: Work, ability: Ability): boolean {
  const made = succeeds(work, ability);
  work.pay();
  return made;
}

/** A check whose total is read off a table. */
export function readOff<Band extends { from: number }>(
  work: Work,
  ability: Ability,
  bands: readonly Band[],
  label: (band: Band) => string,
): Band {
  const grading: Grading<string> = {
    outcomes: Object.fromEntries(bands.map((band, at) => [at, label(band)])),
    of: (_, total) => String(bandFor(bands, total)),
  };
  return certain(bands[Number(graded(work.context, work.who, ability, work.test(), grading))]);
}

export function hasLevelSixFeature({ sheet }: Survivor, background: string): boolean {
  return sheet.level >= 6 && sheet.traits.includes(background);
}

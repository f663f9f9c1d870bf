import { d20With } from "../../../base/dice/notation";
import { add, disadvantage, type Explained, explain, type Modifier, set } from "../../../base/modifiers";
import { highest } from "../../../base/numbers";
import { names } from "../../../base/words";
import type { Request, Roller } from "../../../kit/context";
import { RULINGS } from "../rulings";
import type { Adventurer, BearerContext, BearerGame } from "../schemas";
import type { Rules } from "../tables";
import { PROWESSES, type Prowess, SCORES, type Score, SKILLS, type Skill } from "../tables/terms";
import { afflictionsOf, barredFrom } from "./afflictions";
import * as events from "./events";

export type Situation = readonly (Modifier | false | undefined)[];

const isProwess = (score: Score): score is Prowess => score in PROWESSES;

export function levelOf({ rules }: BearerGame, { sheet }: Adventurer): number {
  return Math.min(sheet.level, rules.characters.topLevel);
}

export function masteryOf(game: BearerGame, character: Adventurer): number {
  return Math.ceil(levelOf(game, character) / 2);
}

export function passiveOf({ rules }: BearerGame, { sheet }: Adventurer, prowess: Prowess): Explained {
  return explain(`Passive ${PROWESSES[prowess]}`, [
    set("Base", rules.tests.passive),
    add(PROWESSES[prowess], sheet.prowess[prowess]),
  ]);
}

/** No Skill applies to a Defense. Advantages and Disadvantages stack, and cancel one for one. */
export function bonusOf(
  game: BearerGame,
  character: Adventurer,
  score: Score,
  skill?: Skill,
  situation: Situation = [],
): Explained {
  const { sheet } = character;
  const skilled = skill !== undefined && isProwess(score) && sheet.skills.includes(skill);
  const hindrances = afflictionsOf(game, character).filter(({ hinders }) => hinders.includes(score));
  return explain(
    "Bonus",
    [
      add(SCORES[score], isProwess(score) ? sheet.prowess[score] : sheet.defenses[score]),
      skilled && add(`Mastery in ${SKILLS[skill]}`, masteryOf(game, character)),
      ...hindrances.map(({ name }) => disadvantage(name, RULINGS.afflictions)),
      ...situation,
    ],
    { edges: "stack" },
  );
}

export function taskBonus(
  game: BearerGame,
  character: Adventurer,
  task: keyof Rules["approaches"],
  situation?: Situation,
): Explained {
  const { prowess, skill } = game.rules.approaches[task];
  return bonusOf(game, character, prowess, skill, situation);
}

/** One more d20 moves the average result by about this much. */
const WORTH_OF_A_DIE = 3.3;

/** The likeliest to succeed at a task; the first of them in marching order. */
export function bestAt(
  game: BearerGame,
  candidates: readonly Adventurer[],
  task: keyof Rules["approaches"],
): Adventurer | undefined {
  return highest(candidates, (each) => {
    const { value, edge } = taskBonus(game, each, task);
    return value + edge * WORTH_OF_A_DIE;
  });
}

export function helpFrom(game: BearerGame, willing: readonly Adventurer[]): Modifier | false {
  const { rules } = game;
  const helpers = willing.filter((each) => !barredFrom(game, each, "helping"));
  if (helpers.length === 0) return false;
  const label = helpers.length === 1 ? `Help from ${names(helpers)}` : `Help from ${helpers.length} others`;
  return add(label, helpers.length * rules.tests.help, "Help");
}

const outcomeOf = (success: boolean, degree: number) => `${success ? "success" : "failure"}-${degree}`;

function outcomesUpTo(most: number): Record<string, string> {
  const degrees = (success: boolean) =>
    Array.from({ length: most + 1 }, (_, degree): [string, string] => [
      outcomeOf(success, degree),
      `${success ? "Success" : "Failure"}${degree > 0 ? `, Degree ${degree}` : ""}`,
    ]);
  return Object.fromEntries([...degrees(true).reverse(), ...degrees(false)]);
}

export interface Tested {
  success: boolean;
  degree: number;
  doomed: boolean;
}

interface TestRequest extends Omit<Request, "series"> {
  by?: Roller;
  bonus: Explained;
  against: Explained;
}

/** Ruling (Degree): it starts at 0, and an Effort that overturns the total has no margin. */
export function makeTest(context: BearerContext, request: TestRequest): Tested {
  const { purpose, title, rule, who, secret, by = "player", bonus, against } = request;
  const { degree: points } = context.rules.tests;
  const judge = (total: number, natural: number) => {
    const met = total >= against.value;
    const success = natural === 20 || (natural !== 1 && met);
    const margin = success === met ? Math.abs(total - against.value) : 0;
    return outcomeOf(success, Math.floor(margin / points) + (natural === 20 || natural === 1 ? 1 : 0));
  };
  const widest = Math.max(against.value - bonus.value - 1, bonus.value + 20 - against.value);
  const { outcome, total, natural } = context.check({
    purpose,
    title,
    rule,
    who,
    secret,
    by,
    bonus,
    against,
    dice: d20With(bonus.edge),
    outcomes: () => outcomesUpTo(Math.floor(widest / points) + 1),
    judge,
  });
  // An Effort stands only while the Bearer leaves its outcome alone.
  const effort = (natural === 1 || natural === 20) && outcome === judge(total, natural);
  if (effort) context.report(events.effortMade, natural === 20);
  const degree = Number(outcome.slice(outcome.indexOf("-") + 1));
  return { success: outcome.startsWith("success"), degree, doomed: effort && natural === 1 };
}

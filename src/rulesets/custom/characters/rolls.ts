import { type Dice, dice } from "../../../base/dice/notation";
import { rangeOf } from "../../../base/dice/range";
import { add, advantage, disadvantage, type Explained, explain, set } from "../../../base/modifiers";
import type { Request, Roller } from "../../../kit/context";
import type { Rules } from "../procedure";
import type { Roll } from "../procedure/forms";
import type { Difficulty, Ground, Pace } from "../procedure/travel";
import type { CustomContext, Traveller } from "../schemas";
import { nameOfNumber, numberOf, penalties } from "./numbers";

/** Where and how a roll is made. */
export interface Setting {
  ground: Ground;
  difficulty?: Difficulty | undefined;
  pace?: Pace | undefined;
  /** How many times it has been made before. */
  repeats?: number;
}

/** One character's roll, ready to be thrown. */
export interface Attempt {
  dice: Dice;
  bonus: Explained;
  against: Explained;
  succeeds(total: number, natural: number): boolean;
}

/** 1 if high rolls are good, and −1 if low ones are. */
const senseOf = ({ passes }: Roll) => (passes === "at-most" ? -1 : 1);

/** Terrain with a blank in the roll's column has the fixed target. */
function targetLine(rules: Rules, who: Traveller, roll: Roll, { ground, difficulty }: Setting) {
  if (roll.against === "number")
    return set(nameOfNumber(rules, roll.number), numberOf(rules, who, roll.number));
  if (roll.against === "navigation" && difficulty?.navigation !== undefined)
    return set(difficulty.name, difficulty.navigation);
  const local = roll.against === "fixed" ? undefined : ground[roll.against];
  return local === undefined ? set("The procedure", roll.target) : set(ground.name, local);
}

/** Advantage throws one die more, and drops the worst. */
function withEdge(notation: string, edge: number): Dice {
  const plain = dice(notation);
  const [pool, ...others] = plain.pools;
  if (edge === 0 || pool === undefined || others.length > 0 || plain.constant !== 0 || pool.times !== 1)
    return plain;
  return dice(`${pool.count + 1}d${pool.sides}${edge > 0 ? "kh" : "kl"}${pool.keep}`);
}

export function attemptOf(rules: Rules, who: Traveller, roll: Roll, setting: Setting): Attempt {
  const sense = senseOf(roll);
  const pace = roll.paced ? setting.pace : undefined;
  const rise = roll.rise * (setting.repeats ?? 0);
  // A bonus always helps, so on a roll that must be low it moves the target and not the dice.
  const helps = [
    ...roll.adds.map((id) => add(nameOfNumber(rules, id), numberOf(rules, who, id))),
    roll.modifier !== 0 && add("The procedure", roll.modifier),
    pace !== undefined && pace.modifier !== 0 && add(pace.name, pace.modifier),
    ...penalties(rules, who, "rolls"),
  ];
  const bonus = explain("Bonus", [
    ...(sense > 0 ? helps : []),
    pace?.edge === "advantage" && advantage(pace.name),
    pace?.edge === "disadvantage" && disadvantage(pace.name),
  ]);
  const against = explain(roll.passes === "above" ? "Fails on up to" : sense > 0 ? "Target" : "At most", [
    targetLine(rules, who, roll, setting),
    rise !== 0 && add("Repeats", rise * sense),
    ...(sense > 0 ? [] : helps),
  ]);
  const needed = against.value + (roll.passes === "above" ? 1 : 0);
  return {
    dice: withEdge(roll.dice, bonus.edge * sense),
    bonus,
    against,
    succeeds(total, natural) {
      if (roll.naturals) {
        const [least, most] = rangeOf(roll.dice);
        if (natural === least || natural === most) return (natural === most) === sense > 0;
      }
      return (total - needed) * sense >= 0;
    },
  };
}

/** Its target, as a number that is higher the harder that is to meet. */
export const hardnessOf = (roll: Roll, { against }: Attempt) => against.value * senseOf(roll);

export function cannotFail(roll: Roll, { succeeds, bonus }: Attempt): boolean {
  return rangeOf(roll.dice).every((natural) => succeeds(natural + bonus.value, natural));
}

/** The one of some characters who is likeliest to succeed. Of equals, it is the first. */
export function bestAt(
  rules: Rules,
  candidates: readonly Traveller[],
  roll: Roll,
  setting: Setting,
): Traveller | undefined {
  let best: { who: Traveller; margin: number } | undefined;
  for (const who of candidates) {
    const { bonus, against } = attemptOf(rules, who, roll, setting);
    const margin = (bonus.value - against.value) * senseOf(roll);
    if (best === undefined || margin > best.margin) best = { who, margin };
  }
  return best?.who;
}

const PASS_OR_FAIL = { success: "Success", failure: "Failure" };

interface Asking extends Request {
  who: Traveller;
  by?: Roller | undefined;
  outcomes?: typeof PASS_OR_FAIL;
}

/** Makes a roll. `margin` is by how much it beat its target. */
export function makeRoll(context: CustomContext, request: Asking, roll: Roll, setting: Setting) {
  const { succeeds, bonus, ...attempt } = attemptOf(context.rules, request.who, roll, setting);
  const { outcome, total } = context.check({
    outcomes: PASS_OR_FAIL,
    secret: roll.secret,
    ...request,
    ...attempt,
    ...(bonus.lines.length > 0 && { bonus }),
    by: request.by ?? (roll.secret ? "gm" : "player"),
    judge: (total, natural) => (succeeds(total, natural) ? "success" : "failure"),
  });
  return {
    success: outcome === "success",
    margin: Math.max((total - attempt.against.value) * senseOf(roll), 0),
  };
}

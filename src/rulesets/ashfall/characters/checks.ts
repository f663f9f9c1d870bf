import { type Dice, d20With, dice } from "../../../base/dice/notation";
import { oddsOf } from "../../../base/dice/odds";
import { type Explained, type Modifier, stated } from "../../../base/modifiers";
import { remembered } from "../../../base/remembered";
import { certain } from "../../../base/result";
import type { CheckRequest, Request, Roller } from "../../../kit/context";
import { spendPreparation } from "../downtime/preparation";
import type { AshfallContext, AshfallGame, Survivor } from "../schemas";
import type { Ability } from "../tables/terms";
import { bonusFor, type Circumstances, isSave } from "./bonus";
import { asKnown } from "./figures";
import { conditionId } from "./influences";

export interface Test extends Omit<Request, "who">, Circumstances {
  /** Absent when the total is read off a table. */
  dc: number | Explained | undefined;
  by?: Roller | undefined;
  /** Something in the `situation` that the player does not know of. */
  unknown?: Modifier | false;
  /** It is part of a week at home, so what was prepared for the next adventure is not offered. */
  downtime?: boolean;
}

/** The outcomes of a test that has more than two, and which one a margin over the DC earns. */
export interface Grading<Outcome extends string> {
  outcomes: CheckRequest<Outcome>["outcomes"];
  of(margin: number, total: number): NoInfer<Outcome>;
}

/** Ruling: meeting the DC succeeds, and a natural 20 or 1 decides a check in its mildest band, but no save. */
function marginOf(ability: Ability, total: number, natural: number, dc: number): number {
  if (natural === 20 && !isSave(ability)) return Math.max(total - dc, 0);
  if (natural === 1 && !isSave(ability)) return Math.min(total - dc, -1);
  return total - dc;
}

const facesOf = remembered((d20: Dice) => certain(oddsOf(d20)));

/** The exact chance of meeting a DC. */
export function chanceOf({ value, edge, fails }: Explained, ability: Ability, dc: number): number {
  let chance = 0;
  for (const [face, odds] of facesOf(d20With(edge)))
    if (!fails && marginOf(ability, face + value, face, dc) >= 0) chance += odds;
  return chance;
}

const owesTo = ({ lines }: Explained, influence: string) => lines.some(({ id }) => id === influence);

/** A boon that is good for one roll is used up by the first that it has a part in. */
function spendBoon({ rules }: AshfallGame, { sheet }: Survivor, bonus: Explained): void {
  const spent = sheet.conditions.findIndex(
    ({ condition }) => rules.conditions[condition]?.once && owesTo(bonus, conditionId(condition)),
  );
  if (spent >= 0) sheet.conditions.splice(spent, 1);
}

/** A roll without an unmeasured dose, or being lost. Asking for a second d20, or for none, would betray those. */
function unaware(game: AshfallGame, who: Survivor, ability: Ability, all: Circumstances, { unknown }: Test) {
  const situation = all.situation?.filter((each) => each !== unknown);
  const bonus = bonusFor(game, { ...who, sheet: asKnown(who.sheet) }, ability, { ...all, situation });
  return { dice: d20With(bonus.edge), bonus };
}

/** Rolls a check or a save. */
export function graded<Outcome extends string>(
  context: AshfallContext,
  who: Survivor,
  ability: Ability,
  test: Test,
  { outcomes, of }: Grading<Outcome>,
): Outcome {
  const { purpose, title, series, rule, secret, dc, by = "player" } = test;
  const prepared = !test.downtime && spendPreparation(context, who, ability, secret || by === "app");
  const situation = prepared ? [...(test.situation ?? []), prepared] : test.situation;
  const circumstances = { about: test.about, internal: test.internal, situation };
  const bonus = bonusFor(context, who, ability, circumstances);
  const against = typeof dc === "number" ? stated("DC", title, dc) : dc;
  const hasSecret = test.unknown || who.sheet.clocks.unmeasured > 0;
  const { outcome } = context.check({
    purpose,
    title,
    series,
    rule,
    secret,
    who,
    by: secret || bonus.fails ? "app" : by,
    believed: hasSecret ? () => unaware(context, who, ability, circumstances, test) : undefined,
    dice: bonus.fails ? dice("1d20") : d20With(bonus.edge),
    bonus,
    against,
    outcomes,
    judge: (total, natural) =>
      of(bonus.fails ? -1 : marginOf(ability, total, natural, against?.value ?? 0), total),
  } satisfies CheckRequest<Outcome> & Record<keyof Request, unknown>);
  spendBoon(context, who, bonus);
  return outcome;
}

const SUCCESS_OR_FAILURE = { success: "Success", failure: "Failure" };
const PASS_OR_FAIL: Grading<"success" | "failure"> = {
  outcomes: SUCCESS_OR_FAILURE,
  of: (margin) => (margin >= 0 ? "success" : "failure"),
};

export function passes(context: AshfallContext, who: Survivor, ability: Ability, test: Test): boolean {
  return graded(context, who, ability, test, PASS_OR_FAIL) === "success";
}

/** Success, failure, or success by a clear margin. */
export function fineBy(by: number): Grading<"fine" | "success" | "failure"> {
  return {
    outcomes: () => ({ fine: `Success by ${by} or more`, ...SUCCESS_OR_FAILURE }),
    of: (margin) => (margin >= by ? "fine" : PASS_OR_FAIL.of(margin, 0)),
  };
}

import { parseDice } from "../../../base/dice/notation";
import { rangeOf } from "../../../base/dice/range";
import { isRefusal } from "../../../base/result";
import { capitalised, count, figure, listed, signed } from "../../../base/words";
import { effectText } from "../characters/events";
import { nameOfNumber } from "../characters/numbers";
import type { Rules } from "../procedure";
import { type Effect, exact, type Hindrance, type Roll, type Toll } from "../procedure/forms";
import { dayIn } from "../procedure/time";
import { turnOf } from "../procedure/turn-words";

// A procedure in plain sentences. They are written while it is being typed, so no setting can be taken to be sound.

export type Phrase = string | false | undefined;
export const given = (phrases: readonly Phrase[]) => phrases.flatMap((phrase) => phrase || []);
export const sentences = (...phrases: Phrase[]) =>
  given(phrases)
    .map((phrase) => `${capitalised(phrase)}.`)
    .join(" ");

export const nameOfTurn = (rules: Rules, index: number) =>
  dayIn(rules).names[index] || `${capitalised(turnOf(rules))} ${index + 1}`;

export const nameIn = (table: Record<string, { name: string }>, id = "") => table[id]?.name ?? id;

/** The lowest and highest totals, if the dice can be read. */
export const totalsOf = (notation: string) =>
  isRefusal(parseDice(notation)) ? undefined : rangeOf(notation);

/** "1", "1 or 2", "1 to 3" */
export const facesText = (from: number, to: number) =>
  from >= to ? String(to) : `${from} ${to === from + 1 ? "or" : "to"} ${to}`;

const FRACTIONS = new Map([
  [1 / 6, "⅙"],
  [1 / 4, "¼"],
  [1 / 3, "⅓"],
  [1 / 2, "½"],
  [2 / 3, "⅔"],
  [3 / 4, "¾"],
]);

/** "×1⅓" */
export function factorText(factor: number): string {
  const whole = Math.floor(factor);
  const part = FRACTIONS.get(exact(factor - whole));
  return `×${part === undefined ? figure(factor) : `${whole || ""}${part}`}`;
}

/** "1d20 + Survival" */
export function thrownText(rules: Rules, { dice, adds, modifier, passes }: Roll): string {
  const helps = given([...adds.map((id) => nameOfNumber(rules, id)), modifier !== 0 && signed(modifier)]);
  if (helps.length === 0) return dice;
  return passes === "at-most"
    ? `${dice}, helped by ${listed(helps)},`
    : [dice, ...helps].join(" + ").replace(/\+ ([+−])/, "$1 ");
}

/** "11 or more" */
export function neededText({ passes }: Roll, target: number | string): string {
  return passes === "above"
    ? `more than ${target}`
    : `${target} or ${passes === "at-most" ? "less" : "more"}`;
}

function targetText(rules: Rules, { against, target, number }: Roll): string {
  if (against === "fixed") return String(target);
  return against === "number"
    ? `their ${nameOfNumber(rules, number) || "number"}`
    : `the terrain's ${capitalised(against)}`;
}

/** "1d20 + Survival for 11 or more" */
export function rollText(rules: Rules, roll: Roll): string {
  const target = targetText(rules, roll);
  const usual = roll.against !== "fixed" && roll.passes === "at-least";
  return `${thrownText(rules, roll)} ${usual ? `against ${target}` : `for ${neededText(roll, target)}`}`;
}

export function costText(rules: Rules, effect: Effect): string {
  const sides = [effect, effect.or].flatMap((each) => (each ? effectText(rules, each) : []));
  return sides
    .map((side) =>
      side
        .replace(/^Nothing$/, "nothing")
        .replace("travel lost", "travel")
        .replace("the GM's call", "whatever you rule"),
    )
    .join(" or ");
}

export function hindranceText({ speed, harder, halts, noRecovery }: Hindrance): string {
  return listed(
    given([
      halts && "nobody can travel",
      speed !== 1 && `speed is ${factorText(speed)}`,
      harder !== 0 && `travel is ${count(Math.abs(harder), "step")} ${harder > 0 ? "harder" : "easier"}`,
      noRecovery && "nobody recovers",
    ]),
  );
}

/** What follows "costs": "nothing for 4 days, and then Exhaustion +1". */
export function tollText(rules: Rules, toll: Toll, unit: string): string {
  const { grace, graceNumber, leastGrace, first, effect, save } = toll;
  const free =
    graceNumber === undefined
      ? Math.max(grace, leastGrace) > 0 && count(Math.max(grace, leastGrace), unit)
      : `${grace} + ${nameOfNumber(rules, graceNumber)} ${unit}s`;
  const stages = given([
    free && `nothing for ${free}`,
    first && `${costText(rules, first)} ${free ? "once" : `the first ${unit}`}`,
    costText(rules, effect),
  ]);
  const rising = save?.rise ? `, ${figure(save.rise)} harder each ${unit}` : "";
  return stages.join(", and then ") + (save ? `, unless they roll ${rollText(rules, save)}${rising}` : "");
}

/** Names under what they have in common, in the order of the lowest `rank`. */
export function grouped(rows: readonly { name: string; rank: number }[]): [rank: number, names: string][] {
  const ranks = [...new Set(rows.map(({ rank }) => rank))].sort((a, b) => a - b);
  return ranks.map((rank) => [rank, listed(rows.flatMap((row) => (row.rank === rank ? row.name : [])))]);
}

import { z } from "zod";
import { figure, inQuarters, signed } from "./words";

const modifierSchema = z.object({
  /** Where it comes from, for a rule that must know. The label and the citation are only for reading. */
  id: z.string().optional(),
  label: z.string(),
  effect: z.enum(["add", "multiply", "set", "at-most", "at-least", "advantage", "disadvantage", "fail"]),
  value: z.number(),
  rule: z.string().optional(),
  /** Of the modifiers that share a kind, only the strongest applies. */
  kind: z.string().optional(),
  /** Why it does not apply. It stays in the list, so that the GM sees it was considered. */
  suppressed: z.string().optional(),
});
export type Modifier = z.infer<typeof modifierSchema>;

export const explainedSchema = z.object({
  label: z.string(),
  value: z.number(),
  /** Steps of advantage (above 0) or disadvantage (below). */
  edge: z.number(),
  fails: z.boolean(),
  lines: z.array(modifierSchema),
});
/** A number together with every reason for it. */
export type Explained = z.infer<typeof explainedSchema>;

function modifier(label: string, effect: Modifier["effect"], value: number, rule?: string): Modifier {
  return { id: undefined, label, effect, value, rule, kind: undefined, suppressed: undefined };
}

function withValue(effect: Modifier["effect"]) {
  return (label: string, value: number, rule?: string): Modifier => modifier(label, effect, value, rule);
}

function withoutValue(effect: Modifier["effect"]) {
  return (label: string, rule?: string): Modifier => modifier(label, effect, 0, rule);
}

export const add = withValue("add");
export const multiply = withValue("multiply");
export const set = withValue("set");
export const atMost = withValue("at-most");
export const atLeast = withValue("at-least");
export const advantage = withoutValue("advantage");
export const disadvantage = withoutValue("disadvantage");
export const automaticFailure = withoutValue("fail");

export function suppressed(modifier: Modifier, reason: string): Modifier {
  const { id, label, effect, value, rule, kind } = modifier;
  return { id, label, effect, value, rule, kind, suppressed: reason };
}

export function strongestOf(kind: string, modifier: Modifier): Modifier {
  const { id, label, effect, value, rule, suppressed } = modifier;
  return { id, label, effect, value, rule, kind, suppressed };
}

export interface Resolution {
  /** "cancel", the default: any advantage and any disadvantage leave neither. "stack": they cancel one for one. */
  edges?: "cancel" | "stack";
  round?: "down" | "up";
}

const AS_USUAL: Resolution = {};

function strength(modifier: Modifier): number {
  return Math.abs(modifier.effect === "multiply" ? modifier.value - 1 : modifier.value);
}

function againstItsKind(modifier: Modifier, _at: number, all: readonly Modifier[]): Modifier {
  if (modifier.kind === undefined || modifier.suppressed !== undefined) return modifier;
  const strongest = all
    .filter((other) => other.kind === modifier.kind && other.suppressed === undefined)
    .reduce((best, other) => (strength(other) > strength(best) ? other : best));
  return strongest === modifier ? modifier : suppressed(modifier, `does not stack with ${strongest.label}`);
}

function cancelled(line: Modifier): Modifier {
  return line.effect.endsWith("advantage") && line.suppressed === undefined
    ? suppressed(line, "advantage and disadvantage cancel")
    : line;
}

/**
 * Applies modifiers in the order given, starting from 0, as a GM would on paper. The order belongs to
 * the rule set. `false` stands for a modifier whose condition does not hold.
 */
export function explain(
  label: string,
  modifiers: readonly (Modifier | false | undefined)[],
  { edges, round } = AS_USUAL,
): Explained {
  let lines: Modifier[] = [];
  let kinds = 0;
  for (const modifier of modifiers) {
    if (!modifier) continue;
    lines.push(modifier);
    if (modifier.kind !== undefined) kinds++;
  }
  if (kinds > 1) lines = lines.map(againstItsKind);
  let value = 0;
  let better = 0;
  let worse = 0;
  let fails = false;
  for (const line of lines) {
    if (line.suppressed !== undefined) continue;
    if (line.effect === "add") value += line.value;
    else if (line.effect === "set") value = line.value;
    else if (line.effect === "multiply") value *= line.value;
    else if (line.effect === "at-most") value = Math.min(value, line.value);
    else if (line.effect === "at-least") value = Math.max(value, line.value);
    else if (line.effect === "advantage") better++;
    else if (line.effect === "disadvantage") worse++;
    else fails = true;
  }
  if (edges !== "stack" && better > 0 && worse > 0) lines = lines.map(cancelled);
  const edge = edges === "stack" ? better - worse : Math.sign(better) - Math.sign(worse);
  // The margin keeps 100 × 0.57, which is 56.99999999999999, from rounding down to 56.
  if (round === "down") value = Math.floor(value + 1e-9);
  if (round === "up") value = Math.ceil(value - 1e-9) + 0;
  return { label, value, edge, fails, lines };
}

/** A number that has just the one reason, as most DCs do. */
export function stated(label: string, reason: string, value: number): Explained {
  return { label, value, edge: 0, fails: false, lines: [set(reason, value)] };
}

/** A modifier's effect as it is printed beside its label. */
export function effectText({ effect, value }: Modifier): string {
  const texts: Record<Modifier["effect"], string> = {
    add: signed(value),
    multiply: `×${figure(value)}`,
    set: figure(value),
    "at-most": `at most ${figure(value)}`,
    "at-least": `at least ${figure(value)}`,
    advantage: "advantage",
    disadvantage: "disadvantage",
    fail: "fails automatically",
  };
  return texts[effect];
}

/** A sum of additions alone is a bonus, and so is signed. */
export function totalText({ label, value, lines }: Explained): string {
  if (/^(Miles|Hours)\b/.test(label)) return inQuarters(value);
  return lines.some(({ effect }) => effect === "set") ? figure(value) : signed(value);
}

/** The reasons that count, on one line: "Open Wasteland 12, Rain +2". */
export function reasonsAlone(explained: Explained): string {
  const counted = explained.lines.filter(
    ({ suppressed, effect, value }) => suppressed === undefined && !(effect === "add" && value === 0),
  );
  const sole = counted.length === 1 && counted[0]?.value === explained.value && explained.value !== 0;
  return counted.map((line) => (sole ? line.label : `${line.label} ${effectText(line)}`)).join(", ");
}

/** A figure's name and amount as they are said. "Chance in 6" is "Chance 2 in 6", and "On up to" is "On 2 or less". */
export function nameAndAmount(explained: Explained): [name: string, amount: string] {
  const { label, value } = explained;
  const sides = /^Chance in (\d+)$/.exec(label)?.[1];
  if (sides !== undefined)
    return value <= 0
      ? ["No chance", ""]
      : ["Chance", `${figure(Math.min(value, Number(sides)))} in ${sides}`];
  if (!label.endsWith(" up to")) return [label, totalText(explained)];
  return value <= 0
    ? ["No chance", ""]
    : [label.replace(/ up to$/, ""), value === 1 ? "1" : `${figure(value)} or less`];
}

/** A figure by its name: "DC 14". */
export const namedText = (explained: Explained) => nameAndAmount(explained).join(" ").trim();

/** A figure with its reasons: "DC 14 (Open Wasteland 12, Rain +2)". */
export function reasonsText(explained: Explained): string {
  const reasons = reasonsAlone(explained);
  return `${namedText(explained)}${reasons === "" ? "" : ` (${reasons})`}`;
}

import { z } from "zod";
import { explainedSchema } from "../base/modifiers";
import { count, figure, listed } from "../base/words";
import { factSchema } from "./events";
import { sceneSchema } from "./scene";

const throwSchema = z.object({
  notation: z.string(),
  by: z.enum(["player", "gm", "weather", "app"]),
  /** A face is null while it waits for a real die, and when only the total was given. */
  dice: z.array(
    z.object({ sides: z.int(), face: z.int().nullable(), typed: z.boolean(), kept: z.boolean() }),
  ),
  bonus: z.number(),
  total: z.number().nullable(),
  /** The total was called out at the table, so the faces are not known. */
  totalGiven: z.literal(true).optional(),
  /** Who gave the faces, if not the GM: "Ilse's phone". */
  from: z.string().optional(),
});
export type StepThrow = z.infer<typeof throwSchema>;

const optionsSchema = z.array(z.object({ id: z.string(), label: z.string() }));

const resultSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("outcome"), value: z.string(), options: optionsSchema }),
  z.object({ kind: z.literal("choice"), value: z.string(), options: optionsSchema }),
  z.object({ kind: z.literal("number"), value: z.number(), unit: z.string().optional() }),
  z.object({ kind: z.literal("text"), value: z.string() }),
]);
export type StepResult = z.infer<typeof resultSchema>;

const eventSchema = z.object({
  fact: factSchema.optional(),
  /** The name that leads its lines. */
  about: z.string().optional(),
  lines: z.array(z.string()),
  scene: sceneSchema.optional(),
});
/** An event as it is kept: what it means, and the words that the GM was given at the time. */
export type StepEvent = z.infer<typeof eventSchema>;

export const stepSchema = z.object({
  key: z.string(),
  title: z.string(),
  series: z.string().optional(),
  rule: z.string().optional(),
  who: z.string().optional(),
  /** The id of the character whose player may answer it from their seat. */
  owner: z.string().optional(),
  /** The name of the group that it happened to; absent for the world. */
  group: z.string().optional(),
  secret: z.boolean(),
  alert: z.boolean(),
  /** It is on the same card as the step before it. */
  joins: z.boolean().optional(),
  /** It is a choice that a scene keeps behind Change. */
  aside: z.boolean().optional(),
  throw: throwSchema.optional(),
  figures: z.array(explainedSchema),
  result: resultSchema.optional(),
  override: z.object({ reason: z.string(), was: z.string() }).optional(),
  events: z.array(eventSchema),
});
/** One roll, choice, figure or consequence, as the proposal and the journal show it. */
export type Step = z.infer<typeof stepSchema>;

/** The time that leads a request's key. A note's key has none, and gives NaN. */
export function timeOfKey(key: string): number {
  return Number.parseInt(key, 10);
}

/** Whether the GM typed a face of it, or its total. */
export function isTyped(thrown: StepThrow): boolean {
  return thrown.totalGiven === true || thrown.dice.some(({ typed }) => typed);
}

/** Rerolling a whole proposal leaves what was typed or overruled, and a real die that is waited for. */
export function isRerollable({ throw: thrown, override }: Step): boolean {
  return thrown !== undefined && thrown.total !== null && !isTyped(thrown) && override === undefined;
}

export function resultText(result: StepResult): string {
  if (result.kind === "text") return result.value;
  if (result.kind !== "number") return result.options.find(({ id }) => id === result.value)?.label ?? "";
  return result.unit === undefined ? figure(result.value) : count(result.value, result.unit);
}

export function stepName(step: Pick<Step, "title" | "who">): string {
  return step.who === undefined ? step.title : `${step.title} (${step.who})`;
}

export const seriesOf = ({ series, title }: Step) => series ?? title;

export function eventLines({ about, lines }: StepEvent): string[] {
  return about === undefined ? lines : lines.map((line) => `${about}: ${line}`);
}

/** The lines of several events, with whatever befell several people alike said once: "Tam and Bex: Poisoned." */
export function gatheredLines(events: readonly StepEvent[]): string[] {
  const gathered: { people: string[]; line: string }[] = [];
  for (const { about, lines } of events)
    for (const line of lines) {
      const people = about === undefined ? [] : [about];
      const alike = gathered.find((each) => each.line === line && each.people.length > 0);
      if (about === undefined || alike === undefined || alike.people.includes(about))
        gathered.push({ people, line });
      else alike.people.push(about);
    }
  return gathered.map(({ people, line }) => (people.length === 0 ? line : `${listed(people)}: ${line}`));
}

/** What came of a step, as the GM reads it. */
export const textOf = ({ events }: Step) => events.flatMap(eventLines);

/** Whether it sums up all the steps before it, so that it is shown first and the quiet ones are folded away. */
export const isSummary = ({ events }: Step) => events.some(({ fact }) => fact?.kind === "summary");

/** A request's key as far as its purpose. */
const stemOf = ({ key }: Step) => key.slice(0, key.lastIndexOf("/"));

/** Whether a step's outcome is a table's row that `draw` gives in its final words, later on the same card. */
export function isRestated(step: Step, later: readonly Step[]): boolean {
  const end = later.findIndex(({ joins }) => !joins);
  const card = end < 0 ? later : later.slice(0, end);
  const next = card.find((each) => [stemOf(step), `${stemOf(step)}/text`].includes(stemOf(each)));
  return step.result?.kind === "outcome" && next?.result?.kind === "text";
}

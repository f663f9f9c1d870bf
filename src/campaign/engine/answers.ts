import { z } from "zod";
import { readFace, refuseTotal } from "../../base/dice/faces";
import { dice, parseDice } from "../../base/dice/notation";
import { reasonField } from "../../base/fields";
import { allOf, isRefusal, type Result, refuse } from "../../base/result";
import { isRerollable, resultText, type Step, stepName } from "../../kit/steps";

const LARGEST_OVERRIDE = 10_000;

const givenSchema = z.object({
  /** "Ilse's phone" */
  by: z.string(),
  /** The id of the character that it was for. */
  owner: z.string(),
  /** A roll as its player saw it, which a secret may have made differ from the true one. */
  roll: z
    .object({ title: z.string(), faces: z.array(z.int()), total: z.number(), real: z.boolean() })
    .optional(),
});
/** Marks an answer as a player's own. */
export type Given = z.infer<typeof givenSchema>;

const answerSchema = z.object({
  /** The step's name, to say what was dropped if its request changes. */
  about: z.string(),
  /** Faces, or else the total with its bonus. */
  typed: z
    .object({ notation: z.string(), faces: z.array(z.int().nullable()), total: z.number().optional() })
    .optional(),
  rerolls: z.int().optional(),
  given: givenSchema.optional(),
  /** `label` is what the GM picked it by; the ruling holds only while the option still says that. */
  ruling: z
    .object({ value: z.union([z.string(), z.number()]), label: z.string(), reason: z.string().optional() })
    .optional(),
});
export type Answer = z.infer<typeof answerSchema>;

export const answersSchema = z.record(z.string(), answerSchema);
/** What the GM has typed, picked or overridden, by the key of each request. */
export type Answers = z.infer<typeof answersSchema>;

const key = z.string();

export const editSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("face"), key, die: z.int().min(0), face: z.number() }),
  /** A player's throw, of the dice that their phone asked for. */
  z.object({ type: z.literal("faces"), key, notation: z.string(), faces: z.array(z.number()) }),
  z.object({ type: z.literal("total"), key, total: z.number() }),
  z.object({ type: z.literal("choose"), key, value: z.string() }),
  z.object({
    type: z.literal("override"),
    key,
    value: z.union([z.string().max(2000), z.number()]),
    reason: reasonField,
  }),
  z.object({ type: z.literal("restore"), key }),
  z.object({ type: z.literal("reroll"), key }),
  z.object({ type: z.literal("reroll-all") }),
  /** Has the app roll every die that is waited for. */
  z.object({ type: z.literal("roll-rest") }),
]);
export type Edit = z.infer<typeof editSchema>;

function withFace(step: Step, answer: Answer, die: number, typed: number): Result<Answer> {
  const sides = step.throw?.dice[die]?.sides;
  if (step.throw === undefined || sides === undefined) return refuse(`${stepName(step)} has no such die.`);
  const face = readFace(sides, typed);
  if (isRefusal(face)) return face;
  const faces = step.throw.dice.map((each, at) => (at === die ? face : each.typed ? each.face : null));
  return { ...answer, typed: { notation: step.throw.notation, faces } };
}

/** They are kept with the dice that were thrown, which a secret may have made differ from the step's. */
function withFaces(step: Step, answer: Answer, notation: string, typed: readonly number[]): Result<Answer> {
  if (step.throw === undefined) return refuse(`${stepName(step)} has no dice.`);
  const thrown = parseDice(notation);
  if (isRefusal(thrown)) return thrown;
  const faces = allOf(thrown.sides.map((sides, at) => readFace(sides, typed[at] ?? 0)));
  return isRefusal(faces) ? faces : { ...answer, typed: { notation, faces } };
}

function withTotal(step: Step, answer: Answer, total: number): Result<Answer> {
  if (step.throw === undefined) return refuse(`${stepName(step)} has no dice.`);
  const { notation, bonus } = step.throw;
  return refuseTotal(dice(notation), bonus, total) ?? { ...answer, typed: { notation, faces: [], total } };
}

function withRuling(step: Step, answer: Answer, value: string | number, reason?: string): Result<Answer> {
  const { result } = step;
  const name = stepName(step);
  if (result === undefined) return refuse(`${name} has no result to change.`);
  if (reason === undefined && result.kind !== "choice")
    return refuse(`Give a reason for overriding ${name}.`);

  if (result.kind === "number") {
    const least = Math.min(result.value, 0);
    const whole = step.throw !== undefined;
    if (
      typeof value !== "number" ||
      value < least ||
      value > LARGEST_OVERRIDE ||
      (whole && !Number.isInteger(value))
    ) {
      return refuse(`${name} needs a ${whole ? "whole " : ""}number from ${least} to ${LARGEST_OVERRIDE}.`);
    }
    return { ...answer, ruling: { value, label: "", reason } };
  }
  const text = String(value);
  if (result.kind === "text") return { ...answer, ruling: { value: text, label: "", reason } };
  if (!result.options.some(({ id }) => id === text)) return refuse(`${name} has no option "${text}".`);
  return { ...answer, ruling: { value: text, label: resultText({ ...result, value: text }), reason } };
}

/** A roll that is still waited for keeps the faces typed so far, and the app rolls the rest. */
function rerolled(step: Step, answer: Answer): Answer {
  const typed = step.throw?.total === null ? answer.typed : undefined;
  return { ...answer, typed, rerolls: (answer.rerolls ?? 0) + 1 };
}

export function editTitle(edit: Edit, steps: readonly Step[]): string {
  const step = steps.find(({ key }) => "key" in edit && key === edit.key);
  if (edit.type === "roll-rest") return "Rolling the rest";
  if (edit.type === "reroll-all" || step === undefined) return "Reroll";
  const words = {
    face: "Die for",
    faces: "Die for",
    total: "Total for",
    choose: "Choice of",
    override: "Change to",
    restore: "Putting back",
    reroll: "Reroll of",
  };
  return `${words[edit.type]} ${stepName(step)}`;
}

export function applyEdit(
  answers: Answers,
  steps: readonly Step[],
  edit: Edit,
  given?: Given,
): Result<Answers> {
  const answerTo = (step: Step): Answer => ({ about: stepName(step), ...answers[step.key] });
  if (edit.type === "reroll-all" || edit.type === "roll-rest") {
    const own = steps.filter(
      edit.type === "reroll-all" ? isRerollable : (step) => step.throw?.total === null,
    );
    return {
      ...answers,
      ...Object.fromEntries(own.map((step) => [step.key, rerolled(step, answerTo(step))])),
    };
  }

  const step = steps.find((each) => each.key === edit.key);
  if (step === undefined) return refuse("That roll is no longer part of the proposal.");
  const answer = answerTo(step);
  const edited = ((): Result<Answer> => {
    switch (edit.type) {
      case "face":
        return withFace(step, answer, edit.die, edit.face);
      case "faces":
        return withFaces(step, answer, edit.notation, edit.faces);
      case "total":
        return withTotal(step, answer, edit.total);
      case "choose":
        return withRuling(step, answer, edit.value);
      case "override":
        return withRuling(step, answer, edit.value, edit.reason);
      case "restore":
        return { ...answer, ruling: undefined };
      case "reroll":
        return step.throw === undefined ? refuse(`${stepName(step)} has no dice.`) : rerolled(step, answer);
    }
  })();
  if (isRefusal(edited)) return edited;
  // An override leaves the dice under it as their player threw them.
  const stands = edited.typed === answer.typed && step.throw !== undefined;
  const { given: earlier, ...own } = edited;
  const mark = given ?? (stands ? earlier : undefined);
  return { ...answers, [step.key]: mark === undefined ? own : { ...own, given: mark } };
}

/** What was typed is for other dice, or is a total that a changed bonus has put out of their reach. */
function isOutdated({ typed }: Answer, step: Step | undefined): boolean {
  if (typed === undefined) return false;
  return typed.notation !== step?.throw?.notation || (typed.total !== undefined && !step.throw.totalGiven);
}

/** Sorts answers into what the steps took up and the names of what they did not. */
export function siftAnswers(
  answers: Answers,
  steps: readonly Step[],
  finished: boolean,
): { kept: Answers; dropped: string[] } {
  const kept: Answers = {};
  const dropped: string[] = [];
  for (const [key, answer] of Object.entries(answers)) {
    const step = steps.find((each) => each.key === key);
    // A run that has stopped for a real die may yet reach the later requests.
    // A player's answer stands even where it goes unused, or their phone would show that it had.
    if (answer.given?.roll || (step === undefined && (!finished || answer.given))) {
      kept[key] = answer;
      continue;
    }
    const typed = isOutdated(answer, step) ? undefined : answer.typed;
    const waiting = step?.throw?.total === null;
    const ruling = waiting || step?.result?.value === answer.ruling?.value ? answer.ruling : undefined;
    if (typed !== answer.typed || ruling !== answer.ruling) dropped.push(answer.about);
    kept[key] = { ...answer, typed, ruling };
  }
  return { kept, dropped };
}

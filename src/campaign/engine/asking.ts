import { z } from "zod";
import { explainedSchema } from "../../base/modifiers";
import { stepSchema } from "../../kit/steps";

export const askSchema = z.object({
  /** The roll as far as it has been answered. It has no result, since the run has not come to it. */
  step: stepSchema,
  /** What the roller is told. It leaves out whatever their character does not know of. */
  told: z.object({ notation: z.string(), bonus: explainedSchema.optional() }),
  /** It may owe its being asked to a secret, so no phone is asked until the GM says so. */
  telling: z.literal(true).optional(),
});
/** A roll that belongs to the table. */
export type Ask = z.infer<typeof askSchema>;

export const isOpen = ({ step }: Ask) => step.throw?.total === null;

/** Picks a face for a die that has not been thrown. */
export type StandIn = (sides: number) => number;

export interface Rehearsal {
  /** For the dice that are waited for. */
  table: StandIn;
  /** For the dice that players must not learn of, in place of what they truly showed. */
  secret?: StandIn;
}

const low: StandIn = () => 1;
const middling: StandIn = (sides) => Math.ceil(sides / 2);
const high: StandIn = (sides) => sides;

/** Two asks are the same if the roller could not tell them apart. A DC may differ. */
const likeness = ({ step, told }: Ask) =>
  JSON.stringify([step.key, step.title, step.throw?.notation, told.notation, told.bonus?.value]);

function sharedBy(runs: readonly Ask[][]): (ask: Ask) => boolean {
  const likenesses = runs.map((asks) => new Set(asks.map(likeness)));
  return (ask) => likenesses.every((each) => each.has(likeness(ask)));
}

/**
 * The roll that a run has stopped at, and the later ones that do not depend on it or on each other. No rule has to
 * say which those are: the command is rehearsed with low, middling and high faces, and they are the rolls that are
 * asked for alike each time. `rehearse` gives the table's rolls, in order.
 */
export function askedTogether(stoppedAt: string, rehearse: (rehearsal: Rehearsal) => Ask[]): Ask[] {
  const [first = [], ...others] = [middling, low, high].map((table) => rehearse({ table }));
  const asks = first.slice(first.findIndex(({ step }) => step.key === stoppedAt)).filter(sharedBy(others));
  if (asks.every(({ step }) => step.owner === undefined)) return asks;

  // A phone is asked before the GM has read the proposal, so it gets only what it would get whatever the secrets.
  const isInnocent = sharedBy([low, high].map((secret) => rehearse({ table: middling, secret })));
  return asks.map((ask) => (isInnocent(ask) ? ask : { ...ask, telling: true }));
}

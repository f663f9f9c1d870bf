import { z } from "zod";
import { explainedSchema } from "../../base/modifiers";
import { type Step, stepSchema } from "../../kit/steps";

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
type StandIn = (sides: number) => number;

export interface Rehearsal {
  /** For the dice that are waited for. */
  table: StandIn;
  /** For the dice that players must not learn of, in place of what they truly showed. */
  secret?: StandIn;
}

const low: StandIn = () => 1;
const middling: StandIn = (sides) => Math.ceil(sides / 2);
const high: StandIn = (sides) => sides;

/** What one rehearsal asked of the table, in order. */
export interface Rehearsed {
  asks: Ask[];
  choices: Step[];
}

/** Two requests are the same if the player could not tell them apart. A DC may differ. */
const rollLikeness = ({ step, told }: Ask) =>
  JSON.stringify([step.key, step.title, step.throw?.notation, told.notation, told.bonus?.value]);
const choiceLikeness = ({ key, title, result }: Step) => JSON.stringify([key, title, result]);

function sharedBy(runs: readonly Rehearsed[]) {
  const all = runs.map(
    ({ asks, choices }) => new Set([...asks.map(rollLikeness), ...choices.map(choiceLikeness)]),
  );
  const isShared = (likeness: string) => all.every((each) => each.has(likeness));
  return {
    roll: (ask: Ask) => isShared(rollLikeness(ask)),
    choice: (step: Step) => isShared(choiceLikeness(step)),
  };
}

/**
 * The roll that a run has stopped at, if it has, with the rolls and players' choices that depend on no die that is
 * waited for. No rule has to say which those are: the command is rehearsed with low, middling and high faces, and
 * they are the requests that are made alike each time.
 */
export function wantedOfTable(stoppedAt: string | undefined, rehearse: (rehearsal: Rehearsal) => Rehearsed) {
  const { asks, choices } = rehearse({ table: middling });
  const standsAlone = sharedBy(
    stoppedAt === undefined ? [] : [low, high].map((table) => rehearse({ table })),
  );
  const first = asks.findIndex(({ step }) => step.key === stoppedAt);
  const asked = first < 0 ? undefined : asks.slice(first).filter(standsAlone.roll);
  if (choices.length === 0 && !asked?.some(({ step }) => step.owner !== undefined)) return { asked };

  // A phone is asked before the GM has read the proposal, so it gets only what it would get whatever the secrets.
  const isInnocent = sharedBy([low, high].map((secret) => rehearse({ table: middling, secret })));
  return {
    asked: asked?.map((ask): Ask => (isInnocent.roll(ask) ? ask : { ...ask, telling: true })),
    offered: choices.filter(standsAlone.choice).filter(isInnocent.choice),
  };
}

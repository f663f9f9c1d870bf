import { z } from "zod";
import { explainedSchema } from "../../base/modifiers";
import { type Step, stepSchema } from "../../kit/steps";

export const askSchema = z.object({
  /** The roll as far as it has been answered. It has no result, since the run has not come to it. */
  step: stepSchema,
  /** What the roller is told. It leaves out whatever their character does not know of. */
  told: z.object({ notation: z.string(), bonus: explainedSchema.optional() }),
});
/** A roll that belongs to the table. */
export type Ask = z.infer<typeof askSchema>;

export const isOpen = ({ step }: Ask) => step.throw?.total === null;

/** Picks a face for a die that has not been thrown. */
type StandIn = (sides: number) => number;

export interface Rehearsal {
  /** For the dice that are waited for. */
  table: StandIn;
  /** For all dice but those of the players with seats, in place of what they truly showed. */
  others?: StandIn;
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

/** What the first of some rehearsals asked that all the others asked alike. */
function askedAlike(first: Rehearsed, others: readonly Rehearsed[]): Rehearsed {
  const all = others.map(
    ({ asks, choices }) => new Set([...asks.map(rollLikeness), ...choices.map(choiceLikeness)]),
  );
  const isShared = (likeness: string) => all.every((each) => each.has(likeness));
  return {
    asks: first.asks.filter((ask) => isShared(rollLikeness(ask))),
    choices: first.choices.filter((step) => isShared(choiceLikeness(step))),
  };
}

type Rehearse = (rehearsal: Rehearsal) => Rehearsed;

/**
 * The roll that a run has stopped at, if it has, with the rolls and players' choices that depend on no die that is
 * waited for. No rule has to say which those are: the command is rehearsed with low, middling and high faces, and
 * they are the requests that are made alike each time.
 */
export function wantedOfTable(stoppedAt: string | undefined, rehearse: Rehearse) {
  const others = stoppedAt === undefined ? [] : [low, high].map((table) => rehearse({ table }));
  const { asks, choices } = askedAlike(rehearse({ table: middling }), others);
  const first = asks.findIndex(({ step }) => step.key === stoppedAt);
  return {
    asked: first < 0 ? undefined : asks.slice(first),
    offered: choices.length > 0 ? choices : undefined,
  };
}

/**
 * What phones are asked before the GM has read a proposal. `rehearse` plays the game as the players know it, and
 * these are the requests that it makes whatever anyone else rolls. So neither a request nor the lack of one can
 * follow from a secret. One that the true game does not make is answered all the same, and goes unused.
 */
export function expectedOfSeats(rehearse: Rehearse): Rehearsed {
  const withAll = (standIn: StandIn) => rehearse({ table: standIn, others: standIn });
  const { asks, choices } = askedAlike(withAll(middling), [low, high].map(withAll));
  return { asks: asks.filter((ask) => ask.step.owner !== undefined && isOpen(ask)), choices };
}

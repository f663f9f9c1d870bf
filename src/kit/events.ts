import { z } from "zod";
import { hexSchema } from "../base/hex/hex";
import type { News } from "./news";
import type { Scene } from "./scene";

const fact = <Kind extends string, Fields extends z.ZodRawShape>(kind: Kind, fields: Fields) =>
  z.object({ kind: z.literal(kind), ...fields });

/** What a screen, the recap or the planner can act on, whatever the game. People and places go by id. */
export const factSchema = z.discriminatedUnion("kind", [
  fact("change", { who: z.string().optional(), what: z.string(), from: z.number(), to: z.number() }),
  fact("travel", { amount: z.number(), unit: z.string() }),
  fact("arrival", { hex: hexSchema.optional() }),
  fact("site", { hex: hexSchema }),
  fact("sighting", { hex: hexSchema }),
  fact("lost", {}),
  fact("encounter", { what: z.string().optional() }),
  fact("date", { what: z.string() }),
  fact("weather", { weather: z.string() }),
  fact("shortage", { supply: z.string() }),
  fact("fall", { who: z.string() }),
  /** A task of downtime, from its first `day` among `of`. One that fits in spare hours takes no `days`. */
  fact("task", { who: z.string(), what: z.string(), day: z.number(), days: z.number(), of: z.number() }),
  fact("summary", {}),
]);
export type Fact = z.infer<typeof factSchema>;

/** What a step is called, and whose it is. */
export interface Caption {
  title: string;
  /** What it shares with others of a run, if that is not its whole title: "Radiation" for "Radiation, 2 of 3". */
  series?: string;
  /** The section of the rule text, or the ruling, behind it. */
  rule?: string;
  who?: { id: string; name: string };
  /** Players must not learn of it. Nothing reaches them but `players`; this marks it for the GM. */
  secret?: boolean;
}

/** An event in words, for each of those who may know of it. With a title, it is a step of its own. */
export interface Wording extends Partial<Caption> {
  /** Whose name leads the GM's lines, as in "Mara: Poisoned.", wherever a screen has not given it already. */
  about?: { name: string };
  /** For the proposal and the GM's journal. */
  gm?: string | readonly string[];
  /** For the players' journal. They learn nothing of an event that has none. */
  players?: string | News;
  /** Names the proposal, and so its entry and its undo. */
  headline?: string;
  /** Puts it before the GM as something to run. */
  scene?: Scene;
  /** Further events, where only live play works out how many there are. The planner never hears of them. */
  followedBy?: readonly (Wording & { fact?: Fact })[];
}

/**
 * A kind of thing that can happen, as the way to word it. A rule reports one with its details, and only live
 * play asks for the words. A plain string is a line for the GM, under the latest step.
 */
export interface Event<Details extends unknown[]> {
  (...details: Details): string | Wording;
  fact?(...details: Details): Fact;
}

/** An event that has a meaning in every game. */
export function withFact<Details extends unknown[]>(
  fact: Fact | ((...details: NoInfer<Details>) => Fact),
  wording: (...details: Details) => string | Wording,
): Event<Details> {
  return Object.assign(wording, { fact: typeof fact === "function" ? fact : () => fact });
}

/** The commonest wording: a step of its own, under a section of the rules, with one line for the GM. */
export function cited(rule: string, title: string, gm: string, who?: Caption["who"]): Wording {
  return { rule, title, gm, who };
}

export const changeText = (what: string, from: number, to: number) => `${what} ${from} → ${to}.`;

/** A number on a character's sheet has changed. */
export const changed = withFact(
  (who, what, from, to) => ({ kind: "change", who: who.id, what, from, to }),
  (who: { id: string; name: string }, what: string, from: number, to: number) => ({
    about: who,
    gm: changeText(what, from, to),
  }),
);

export const fell = withFact(
  ({ id }) => ({ kind: "fall", who: id }),
  ({ name }: { id: string; name: string }) => ({
    scene: {
      kind: "fall",
      title: `${name} falls`,
      glyph: "death-skull",
      aloud: `${name} goes down, and does not get up.`,
    },
  }),
);

export const died = ({ name }: { name: string }) => ({ players: `${name} has died.` });

export const alsoDrawn = (rows: readonly { text: string }[]) => ({
  gm: rows.map(({ text }) => `Also: ${text}`),
});

/** For a command that only edits records, where the account of the edit is all that happens. No rule uses it. */
export const edited = (wording: Wording) => wording;

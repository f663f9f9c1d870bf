import { z } from "zod";
import { hexSchema } from "../../base/hex/hex";
import { playersNoteSchema } from "../../campaign/engine/players-notes";
import type { Group } from "../../world/state";

export const LIMITS = {
  seats: 60,
  /** Phones that wait to be let in. */
  knocking: 20,
  /** For each character. */
  notes: 50,
  requests: 5,
  tasks: 20,
  /** In one paste. */
  codes: 200,
};

export const taskSchema = z.looseObject({ activity: z.string().max(80) });

const seatSchema = z.object({
  id: z.string(),
  /** The hash of the secret that its phone keeps. */
  key: z.string(),
  /** The name that it asked for, until the GM lets it in. */
  asks: z.string().optional(),
  /** The ids of its characters. */
  characters: z.array(z.string()),
  /** When its phone was last here, to within some minutes. */
  seen: z.number(),
});
export type Seat = z.infer<typeof seatSchema>;

export const wishSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("destination"), hex: hexSchema }),
  z.strictObject({ kind: z.literal("pace"), name: z.string().max(80) }),
  z.strictObject({ kind: z.literal("action"), id: z.string().max(80) }),
]);
/** What a player would have their group do. */
export type Wish = z.infer<typeof wishSchema>;

const intentSchema = z.object({
  /** The group and the turn that it is for. It lapses when that is played, and an undo brings it back. */
  turn: z.string(),
  pick: z
    .object({
      job: z.string(),
      /** The job that they had. Once that has changed, the pick has been played or the GM has overruled it. */
      over: z.string().optional(),
      /** The turn had already been proposed, so it is for the one after. */
      late: z.boolean(),
    })
    .optional(),
  ready: z.boolean().optional(),
  /** `order` rises with each wish, so that whoever had one first is the one who suggests it. */
  wishes: z.array(z.object({ wish: wishSchema, order: z.int() })),
  plan: z.array(taskSchema).optional(),
});
/** What one character's player means to do on the coming turn. */
type Intent = z.infer<typeof intentSchema>;

const requestSchema = z.object({
  id: z.string(),
  character: z.string(),
  /** It follows "asks to": "use Basic Stim". */
  text: z.string(),
  call: z.object({ name: z.string(), input: z.looseObject({}) }),
});

export const seatingSchema = z.object({
  seats: z.array(seatSchema).default([]),
  /** Whether players with a seat are asked for their own rolls and choices. */
  rolling: z.boolean().default(true),
  /** By character id. */
  intents: z.record(z.string(), intentSchema).default({}),
  requests: z.array(requestSchema).default([]),
  notes: z.array(playersNoteSchema).readonly().default([]),
  /** The keys of the waiting rolls that were kept from the phones, and that the GM has since sent. */
  released: z.array(z.string()).default([]),
});
/** All that a campaign's players have done from their seats. Only their notes are in its file, and nothing is in its undo. */
export type Seating = z.infer<typeof seatingSchema>;

const turnOf = (group: Group) => `${group.id}/${group.time}`;

export function intentOf({ intents }: Seating, group: Group, character: string): Intent {
  const intent = intents[character];
  if (intent?.turn === turnOf(group)) return intent;
  const pick = intent?.pick?.late ? { ...intent.pick, late: false } : undefined;
  return { turn: turnOf(group), wishes: [], pick };
}

export function withIntent(
  seating: Seating,
  group: Group,
  character: string,
  changes: Partial<Intent>,
): Seating {
  const intent = { ...intentOf(seating, group, character), ...changes };
  return { ...seating, intents: { ...seating.intents, [character]: intent } };
}

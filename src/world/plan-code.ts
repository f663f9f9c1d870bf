import { fromBase58, toBase58 } from "@exodus/bytes/base58.js";
import { z } from "zod";
import { seeded } from "../base/dice/random";
import { changesIn, questionsOf } from "./downtime-forms";
import type { DowntimeOffer, DowntimeTask } from "./seat-terms";

// A code is "WW-", a plan in base 58, "-" and four characters that check it. It has nothing that a chat would
// take for markup. Activities and questions are given by their places in the offer, to keep it short.

/** What a page was made for. Every code from that page repeats it. */
export interface Ticket {
  /** Tells one campaign from another. */
  campaign: number;
  /** The minute that the character's group had lived up to. */
  turn: number;
  character: string;
}

const CODES = /WW\p{Pd}([0-9A-Za-z]{8,})(?:\p{Pd}([0-9A-Za-z]{4}))?/gu;
/** Base 58 is slow to read at length, and no plan comes near this. */
const LONGEST = 20_000;

const place = z.int().min(0);
const rowSchema = z.tuple([place], z.tuple([place, z.unknown()]));
const planSchema = z.tuple([z.int(), z.int(), z.int(), z.string()], rowSchema);

const checkOf = (body: string) => (seeded(body)() % 36 ** 4).toString(36).padStart(4, "0");

/** It changes if another version of Wayworn offers other activities or questions. */
function shapeOf({ activities }: DowntimeOffer): number {
  const shape = activities.map((activity) => [activity.id, questionsOf(activity).map(([key]) => key)]);
  return seeded(JSON.stringify(shape))() % 1000;
}

export function writePlanCode(ticket: Ticket, offer: DowntimeOffer, tasks: readonly DowntimeTask[]): string {
  const rows = tasks.flatMap((task) =>
    offer.activities.flatMap((activity, at) =>
      activity.id === task.activity
        ? [[at, ...changesIn(activity, task).map(({ place, value }) => [place, value])]]
        : [],
    ),
  );
  const plan = [ticket.campaign, ticket.turn, shapeOf(offer), ticket.character, ...rows];
  const body = toBase58(new TextEncoder().encode(JSON.stringify(plan)));
  return `WW-${body}-${checkOf(body)}`;
}

function planIn(body: string) {
  try {
    return planSchema.parse(JSON.parse(new TextDecoder().decode(fromBase58(body))));
  } catch {
    return undefined;
  }
}

function opened([campaign, turn, shape, character, ...rows]: z.infer<typeof planSchema>) {
  /** Undefined if the code was made from another offer. */
  function tasksIn(offer: DowntimeOffer): DowntimeTask[] | undefined {
    if (shape !== shapeOf(offer)) return undefined;
    return rows.flatMap(([at, ...changes]) => {
      const [activity, changed] = [offer.activities[at], new Map(changes)];
      if (activity === undefined) return [];
      const answers = questionsOf(activity)
        .map(([key, field], place) => [key, changed.get(place) ?? field.default] as const)
        .filter(([, value]) => value !== undefined);
      return { ...Object.fromEntries(answers), activity: activity.id };
    });
  }
  return { campaign, turn, character, tasksIn };
}
export type CodedPlan = ReturnType<typeof opened>;

/** Every code in some text, in order. One that is damaged has no plan. */
export function findPlanCodes(text: string): { code: string; plan: CodedPlan | undefined }[] {
  // Some chats put unseen characters into a long word, so that it can wrap.
  return Array.from(text.replace(/\p{Cf}/gu, "").matchAll(CODES), ([code, body = "", check]) => {
    const plan = body.length <= LONGEST && check === checkOf(body) ? planIn(body) : undefined;
    return { code, plan: plan && opened(plan) };
  });
}

import { z } from "zod";
import { LONGEST_NAME } from "../../base/fields";
import { type Hex, hexSchema } from "../../base/hex/hex";
import { holds } from "../../base/hex/layout";
import { type Result, refuse } from "../../base/result";
import type { Campaign } from "../../campaign/engine/campaign";
import type { Game } from "../../kit/ruleset";
import { groupOf, isDead, membersOf } from "../../world/groups";
import { LONGEST_NOTE } from "../../world/seat-terms";
import type { Character } from "../../world/state";
import { offersTo } from "./offers";
import { withPlan } from "./plans";
import { answerChoice, answerRoll, type SeatAnswer } from "./requests";
import { newId } from "./seat-book";
import {
  intentOf,
  LIMITS,
  type Seat,
  type Seating,
  taskSchema,
  type Wish,
  wishSchema,
  withIntent,
} from "./seating";
import { wishText } from "./suggestions";

const name = z.string().max(LONGEST_NAME);
const id = z.string().max(300);
/** The minute of the turn that the phone was showing. */
const turn = z.int();

const about = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.strictObject({ type: z.literal(type), character: name, ...fields });

export const messageSchema = z.discriminatedUnion("type", [
  about("job", { turn, job: name }),
  about("ready", { turn, ready: z.boolean() }),
  about("wish", { turn, wish: wishSchema, holds: z.boolean() }),
  about("plan", { turn, tasks: z.array(taskSchema).max(LIMITS.tasks) }),
  about("roll", { id, typed: z.array(z.int()).max(100).optional() }),
  about("choose", { id, value: id }),
  about("use", { item: name }),
  about("hand-over", { item: name, to: name }),
  about("withdraw", { id }),
  about("note", { text: z.string().trim().min(1).max(LONGEST_NOTE), hex: hexSchema.nullable() }),
  about("unnote", { id }),
]);
/** All that a phone can say. It names characters and items as it was shown them. */
export type Message = z.infer<typeof messageSchema>;
type Of<Type extends Message["type"]> = Extract<Message, { type: Type }>;

function isOnTheirMap({ state: { worldReport, display } }: Game, hex: Hex): boolean {
  return display.map && worldReport.layout !== null && holds(worldReport.layout, hex);
}

/** A player holds one wish of each kind. */
function withWish(seating: Seating, game: Game, who: Character, wish: Wish, held: boolean): Result<Seating> {
  const group = groupOf(game.state, who);
  if (
    wishText(game, group, who, wish) === undefined ||
    (wish.kind === "destination" && !isOnTheirMap(game, wish.hex))
  )
    return refuse("That cannot be suggested.");
  const others = intentOf(seating, group, who.id).wishes.filter((each) => each.wish.kind !== wish.kind);
  const orders = Object.values(seating.intents).flatMap(({ wishes }) => wishes.map(({ order }) => order));
  const wishes = held ? [...others, { wish, order: Math.max(0, ...orders) + 1 }] : others;
  return withIntent(seating, group, who.id, { wishes });
}

function withRequest(
  seating: Seating,
  game: Game,
  who: Character,
  message: Of<"use" | "hand-over">,
): Result<Seating> {
  const item = offersTo(game, who).items.find((each) => each.name === message.item);
  if (item === undefined) return refuse(`${who.name} does not carry that.`);
  const noted = {
    name: "note",
    input: { text: `${who.name} used ${item.name}.`, shared: !groupOf(game.state, who).heldBack },
  };
  let [text, call] = [`use ${item.name}`, item.use ?? noted];
  if (message.type === "hand-over") {
    const taker = membersOf(game.state, groupOf(game.state, who)).find((each) => each.name === message.to);
    if (item.handOver === undefined) return refuse(`${item.name} cannot be handed over.`);
    if (taker === undefined || taker === who || isDead(taker)) return refuse("They are not here to take it.");
    text = `hand ${item.name} to ${taker.name}`;
    call = { ...item.handOver, input: { ...item.handOver.input, to: taker.id } };
  }
  const own = seating.requests.filter(({ character }) => character === who.id);
  if (own.some((each) => each.text === text)) return refuse("You have asked that already.");
  if (own.length >= LIMITS.requests)
    return refuse(`Wait for the game master to answer your ${LIMITS.requests} requests.`);
  const request = { id: newId(), character: who.id, text, call: { ...call, input: { ...call.input } } };
  return { ...seating, requests: [...seating.requests, request] };
}

function withNote(seating: Seating, game: Game, who: Character, { text, hex }: Of<"note">): Result<Seating> {
  const own = seating.notes.filter(({ character }) => character === who.id);
  if (hex !== null && !isOnTheirMap(game, hex)) return refuse("That is not on your map.");
  if (own.some((note) => note.text === text && note.hex?.q === hex?.q && note.hex?.r === hex?.r))
    return refuse("That note is there already.");
  if (own.length >= LIMITS.notes) return refuse(`You have ${LIMITS.notes} notes. Remove one first.`);
  const group = groupOf(game.state, who);
  const note = {
    id: newId(),
    character: who.id,
    by: who.name,
    text,
    hex,
    heldBy: group.heldBack ? group.id : undefined,
  };
  return { ...seating, notes: [...seating.notes, note] };
}

function without<Own extends { id: string; character: string }>(
  all: readonly Own[],
  who: Character,
  id: string,
) {
  const left = all.filter((each) => each.id !== id || each.character !== who.id);
  return left.length < all.length ? left : undefined;
}

/**
 * Checks a message against the seat, its characters and what is open to them, and gives the seating after it, or
 * else an answer for the waiting proposal. Nothing here changes anything.
 */
export function hear(
  campaign: Campaign,
  seating: Seating,
  seat: Seat,
  message: Message,
): Result<Seating | SeatAnswer> {
  const { game } = campaign;
  const who = seat.characters
    .map((each) => game.state.characters[each])
    .find((each) => each?.name === message.character);
  if (who === undefined) return refuse("That character is not yours.");
  const group = groupOf(game.state, who);
  if ("turn" in message && message.turn !== group.time)
    return refuse("That turn has been played. Look again.");
  if (("turn" in message || "item" in message) && isDead(who)) return refuse(`${who.name} cannot act.`);

  switch (message.type) {
    case "job": {
      const { jobs, held } = offersTo(game, who);
      if (!jobs.some((job) => job.id === message.job)) return refuse("There is no such job.");
      const pick = { job: message.job, over: held, late: campaign.proposal !== null };
      return withIntent(seating, group, who.id, { pick });
    }
    case "ready":
      return withIntent(seating, group, who.id, { ready: message.ready });
    case "wish":
      return withWish(seating, game, who, message.wish, message.holds);
    case "plan":
      return withPlan(seating, game, who, message.tasks);
    case "roll":
      return answerRoll(campaign, seating, who, { id: message.id, typed: message.typed });
    case "choose":
      return answerChoice(campaign, seating, who, message);
    case "use":
    case "hand-over":
      return withRequest(seating, game, who, message);
    case "withdraw": {
      const requests = without(seating.requests, who, message.id);
      return requests ? { ...seating, requests } : refuse("The game master has answered that already.");
    }
    case "note":
      return withNote(seating, game, who, message);
    case "unnote": {
      const notes = without(seating.notes, who, message.id);
      return notes ? { ...seating, notes } : refuse("That note is gone, or is not yours.");
    }
  }
}

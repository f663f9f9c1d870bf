import { z } from "zod";
import { spoken } from "../../base/dice/spoken";
import { isRefusal, type Result, refuse } from "../../base/result";
import { isPlain } from "../../base/schemas";
import { type Ask, isOpen } from "../../campaign/engine/asking";
import type { Campaign } from "../../campaign/engine/campaign";
import type { CommandCall } from "../../campaign/engine/run";
import type { Proposal } from "../../campaign/engine/store";
import type { Game } from "../../kit/ruleset";
import { resultText, stepName } from "../../kit/steps";
import { findGroup, groupOf, people } from "../../world/groups";
import { hexLabel } from "../../world/map/atlas";
import type { Character, Group } from "../../world/state";
import { jobPicked, offersTo } from "./offers";
import { quotePlan } from "./plans";
import { onPhones, servesFor, unexpected } from "./requests";
import { intentOf, type Seat, type Seating, wishSchema, withIntent } from "./seating";
import { suggestionsFor } from "./suggestions";

/** A phone that has been away for longer than an evening belongs to someone who is not playing tonight. */
const EVENING = 4 * 60 * 60 * 1000;
const TAKE_JOBS = ["turn", "one-go", "orders"];

type IsHere = (seat: Seat) => boolean;

/** The ids of the characters whose rolls go to a phone. */
export function seatedIn({ seats, rolling }: Seating, isHere: IsHere): string[] {
  const playing = seats.filter((seat) => rolling && (isHere(seat) || Date.now() - seat.seen < EVENING));
  return playing.flatMap(({ characters }) => characters);
}

/** The jobs that a group's players have picked in place of those that they have. */
function picksOf(game: Game, seating: Seating, group: Group) {
  return people(game.state, group).flatMap((who) => {
    const job = jobPicked(game, seating, who);
    return job === undefined ? [] : { character: who.id, name: who.name, job };
  });
}

/** A turn takes the players' picks with it, so they are accepted, discarded and undone as part of it. */
export function withPicks(game: Game, seating: Seating, call: CommandCall): CommandCall {
  const input = call.input ?? {};
  if (!TAKE_JOBS.includes(call.name) || !isPlain(input)) return call;
  const group = findGroup(game.state, typeof input.group === "string" ? input.group : undefined);
  const picks = isRefusal(group) ? [] : picksOf(game, seating, group);
  const jobs = Object.fromEntries(picks.map(({ character, job }) => [character, job.id]));
  return picks.length === 0 ? call : { ...call, input: { jobs, ...input } };
}

/** Clears what belonged to the last proposal: the rolls that were sent late, and the lateness of a pick. */
export function afresh({ state }: Game, seating: Seating): Seating {
  return Object.values(state.characters).reduce(
    (left, who) => {
      const group = groupOf(state, who);
      const { pick } = intentOf(left, group, who.id);
      if (!left.intents[who.id]?.pick?.late) return left;
      return withIntent(left, group, who.id, { pick: pick && { ...pick, late: false } });
    },
    seating.released.length > 0 ? { ...seating, released: [] } : seating,
  );
}

function planOf(game: Game, seating: Seating, group: Group, who: Character) {
  const { plan: tasks } = intentOf(seating, group, who.id);
  const quotes = tasks && quotePlan(game, who, tasks);
  if (tasks === undefined || quotes === undefined || isRefusal(quotes)) return [];
  const call = game.ruleset.seats?.downtime?.call?.(who, tasks);
  return [{ character: who.id, name: who.name, tasks, titles: quotes.map(({ title }) => title), call }];
}

function groupSide(game: Game, seating: Seating, group: Group) {
  const seated = people(game.state, group).filter(({ id }) =>
    seating.seats.some((seat) => seat.characters.includes(id)),
  );
  const paces = seated[0] === undefined ? [] : offersTo(game, seated[0]).paces;
  return {
    id: group.id,
    players: seated.map(({ id, name }) => ({ id, name, ready: intentOf(seating, group, id).ready === true })),
    picks: picksOf(game, seating, group).map(({ job, ...pick }) => ({ ...pick, job: job.name })),
    suggestions: suggestionsFor(game, group, seating).map(({ wish, ...suggestion }) => ({
      ...suggestion,
      wish,
      label: wish.kind === "destination" ? hexLabel(game.state, wish.hex) : undefined,
      orders: wish.kind === "pace" ? paces.find(({ name }) => name === wish.name)?.orders : undefined,
    })),
    plans: people(game.state, group).flatMap((who) => planOf(game, seating, group, who)),
  };
}

function keptBack(proposal: Proposal | null, { released }: Seating): string[] {
  const { asks, choices } = unexpected(proposal);
  return [...asks.map(({ step }) => step), ...choices].flatMap(({ key }) =>
    released.includes(key) ? [] : key,
  );
}

function unusedRolls(proposal: Proposal | null) {
  // Until the last die is in, the run may not have come to a roll that it needs.
  if (proposal === null || proposal.asked?.some(isOpen)) return [];
  return Object.entries(proposal.answers).flatMap(([key, { given }]) =>
    given?.roll && !proposal.steps.some((step) => step.key === key && step.throw?.from !== undefined)
      ? { ...given.roll, owner: given.owner }
      : [],
  );
}

/** What the GM is shown of the seats. */
export function gmSide({ game, proposal }: Campaign, seating: Seating, isHere: IsHere) {
  const { state } = game;
  const nameOf = (id: string) => state.characters[id]?.name ?? "";
  const holderOf = (name: string | undefined) =>
    seating.seats.find((seat) => seat.characters.some((id) => nameOf(id) === name));
  const { downtime } = game.ruleset.seats ?? {};
  const asks = onPhones(proposal, seating);
  const isWaitedFor = (ask: Ask) => proposal?.asked?.some((each) => servesFor(ask, each));
  return {
    rolling: seating.rolling,
    /** Where the GM finds players' plans, in a game that has any. */
    plansWait: downtime && (downtime.call ? "on the Play page" : "beside the downtime grid"),
    seats: seating.seats.map((seat) => ({
      id: seat.id,
      asks: seat.asks,
      /** Another phone has the character that it asks for. */
      displaces: holderOf(seat.asks) !== undefined,
      characters: seat.characters,
      here: isHere(seat),
    })),
    groups: Object.values(state.groups).map((group) => groupSide(game, seating, group)),
    requests: seating.requests.map((request) => ({ ...request, name: nameOf(request.character) })),
    notes: seating.notes.map(({ id, by, text, hex }) => ({
      id,
      by,
      text,
      label: hex ? hexLabel(state, hex) : "",
    })),
    /** The keys of the requests that no phone has been sent, since its player would not expect them. */
    keptBack: keptBack(proposal, seating),
    /** What each phone says to throw, by the key of the roll that waits for it. */
    told: Object.fromEntries(asks.filter(isWaitedFor).map(({ step, told }) => [step.key, told])),
    /** The rolls that phones are asked for and the true game does not wait for. */
    spare: asks.flatMap((ask) =>
      isWaitedFor(ask) ? [] : `${spoken(ask.told.notation)} for ${stepName(ask.step)}`,
    ),
    /** The rolls that players have made on their phones, and that the true game had no use for. */
    unused: unusedRolls(proposal).map(
      ({ owner, title, total }) => `${nameOf(owner)} rolled ${total} for ${title}`,
    ),
    /** The choices in the waiting proposal that came from phones. */
    chosen: (proposal?.offered ?? []).flatMap(({ key, title, result }) => {
      const by = proposal?.answers[key]?.given?.by;
      return by === undefined || result === undefined
        ? []
        : { key, text: `${title}: ${resultText(result)}`, by };
    }),
  };
}
export type GmSide = ReturnType<typeof gmSide>;

const id = z.string();

export const rulingSchema = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["admit", "free"]), seat: id }),
  z.object({ type: z.literal("assign"), seat: id, characters: z.array(id).max(50) }),
  z.object({ type: z.literal("rolling"), on: z.boolean() }),
  z.object({ type: z.enum(["drop-pick", "drop-plan"]), group: id, character: id }),
  z.object({ type: z.literal("drop-wish"), group: id, wish: wishSchema }),
  z.object({ type: z.enum(["drop-request", "drop-note"]), entry: id }),
  z.object({ type: z.literal("release") }),
]);
/** All that the GM can do about the seats. */
export type Ruling = z.infer<typeof rulingSchema>;

/** A character has one seat. A phone that loses its last one is freed. */
function assigned(seating: Seating, id: string, characters: string[]): Seating {
  const seats = seating.seats.flatMap((seat): Seat[] => {
    if (seat.id === id) return [{ ...seat, asks: undefined, characters }];
    const left = seat.characters.filter((each) => !characters.includes(each));
    return left.length === 0 && seat.characters.length > 0 ? [] : [{ ...seat, characters: left }];
  });
  return { ...seating, seats };
}

export function rule(
  { game: { state }, proposal }: Campaign,
  seating: Seating,
  ruling: Ruling,
): Result<Seating> {
  const seat = seating.seats.find(({ id }) => "seat" in ruling && id === ruling.seat);
  if ("seat" in ruling && seat === undefined) return refuse("That phone has left.");
  const group = findGroup(state, "group" in ruling ? ruling.group : undefined);
  if (isRefusal(group)) return group;

  switch (ruling.type) {
    case "admit": {
      const who = Object.values(state.characters).find(({ name }) => name === seat?.asks);
      if (who === undefined)
        return refuse("Nobody has that name now. Give the phone a character under Seats.");
      return assigned(seating, ruling.seat, [who.id]);
    }
    case "assign":
      return assigned(
        seating,
        ruling.seat,
        [...new Set(ruling.characters)].filter((id) => Object.hasOwn(state.characters, id)),
      );
    case "free":
      return { ...seating, seats: seating.seats.filter((each) => each !== seat) };
    case "rolling":
      return { ...seating, rolling: ruling.on };
    case "drop-pick":
      return withIntent(seating, group, ruling.character, { pick: undefined });
    case "drop-plan":
      return withIntent(seating, group, ruling.character, { plan: undefined });
    case "drop-wish":
      return group.members.reduce((left, member) => {
        const { wishes } = intentOf(left, group, member);
        const others = wishes.filter(({ wish }) => JSON.stringify(wish) !== JSON.stringify(ruling.wish));
        return withIntent(left, group, member, { wishes: others });
      }, seating);
    case "drop-request":
      return { ...seating, requests: seating.requests.filter(({ id }) => id !== ruling.entry) };
    case "drop-note":
      return { ...seating, notes: seating.notes.filter(({ id }) => id !== ruling.entry) };
    case "release":
      return { ...seating, released: [...seating.released, ...keptBack(proposal, seating)] };
  }
}

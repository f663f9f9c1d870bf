import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { hashOf } from "../app/hash";
import type { Patiently } from "../app/jobs/long-runs";
import type { openQueue } from "../app/jobs/queue";
import { hear, type Message, messageSchema } from "../app/seats/messages";
import { quotePlan } from "../app/seats/plans";
import { newId, newSeatKey } from "../app/seats/seat-book";
import { LIMITS, taskSchema } from "../app/seats/seating";
import { LONGEST_NAME } from "../base/fields";
import { certain, isRefusal, type Result, refuse } from "../base/result";
import type { Campaign } from "../campaign/engine/campaign";
import type { SharedState } from "../world/state";
import { type SeatServices, seatViewer } from "./streams/seat-viewer";

/** In bytes. The largest message is a week's plan. */
const BODY = { bodyLimit: 4096 };
const MESSAGES = { max: 60, timeWindow: "10 seconds" };
const KNOCKS = { max: 60, timeWindow: "1 minute" };

const NO_SEAT = refuse("This phone has no seat. Pick a character, and the game master will let you in.");
const MALFORMED = refuse("That message was not understood. Reload the page and try again.");

/** The engine words its refusals for the GM, and one may name a secret or a file. */
const NOT_TAKEN = refuse("That could not be taken. Tell the game master your answer.");

export interface AnsweringServices extends SeatServices {
  stillOpen(id: string): Result<Campaign>;
  patiently: Patiently;
  answerInTurn: ReturnType<typeof openQueue>;
}

const name = z.string().max(LONGEST_NAME);
const knockSchema = z.strictObject({ character: name });
const quoteSchema = z.strictObject({ character: name, tasks: z.array(taskSchema).max(LIMITS.tasks) });

/** Only the names on the shared screen can be asked for, so asking finds out nobody else's. */
function namesShown({ reports, worldReport }: SharedState): string[] {
  const present = Object.values(reports).flatMap(({ members }) => members.map((member) => member.name));
  return [...present, ...worldReport.away.flatMap(({ members }) => members)];
}

/** A seat's key travels as the GM's does: in a header, or as the name of a socket's protocol. */
function keyIn({ headers }: FastifyRequest): string {
  return hashOf(
    (headers.authorization ?? headers["sec-websocket-protocol"] ?? "").replace(/^(Seat |seat\.)/, ""),
  );
}

/** What a seat's phone may call, under the players' link. `idOf` gives the campaign of a request whose link is good. */
export function seatRoutes(
  player: FastifyInstance,
  services: AnsweringServices,
  idOf: (request: FastifyRequest) => string,
) {
  const { campaigns, links, streams, seats, stillOpen, patiently, answerInTurn } = services;
  const seatOf = (request: FastifyRequest) =>
    seats.of(idOf(request)).seats.find(({ key }) => key === keyIn(request));
  const countMessage = player.createRateLimit({ ...MESSAGES, keyGenerator: keyIn });
  const countKnock = player.createRateLimit(KNOCKS);

  async function slowDown(count: typeof countKnock, request: FastifyRequest, reply: FastifyReply) {
    const tally = await count(request);
    if (tally.isAllowed || !tally.isExceeded) return;
    await reply
      .code(429)
      .header("retry-after", tally.ttlInSeconds)
      .send(refuse("Too much at once. Wait a moment."));
  }
  const seated = {
    ...BODY,
    async preParsing(request: FastifyRequest, reply: FastifyReply) {
      if (seatOf(request) === undefined) await reply.code(403).send(NO_SEAT);
      else await slowDown(countMessage, request, reply);
    },
  };

  function heardFrom(request: FastifyRequest, message: Message) {
    const [id, seat] = [idOf(request), seatOf(request)];
    return seat ? hear(certain(campaigns.open(id)), seats.of(id), seat, message) : NO_SEAT;
  }

  /** The proposal may change while an answer waits, so it is heard afresh at every try. */
  async function putIn(request: FastifyRequest, message: Message): Promise<Result<object>> {
    const id = idOf(request);
    const campaign = stillOpen(id);
    if (isRefusal(campaign)) return NOT_TAKEN;
    const taken = await patiently(id, campaign, () => {
      const heard = heardFrom(request, message);
      if (!("edit" in heard)) return { reply: isRefusal(heard) ? heard : NOT_TAKEN };
      const proposal = campaign.edit(heard.edit, heard.given);
      if (isRefusal(proposal)) return proposal;
      seats.answers.set(id, { by: heard.given.by, at: Date.now() });
      return { reply: {} };
    });
    streams.refresh();
    return isRefusal(taken) ? NOT_TAKEN : taken.reply;
  }

  /** Reads a body, and answers with what `take` makes of it. */
  function answering<Body>(
    schema: z.ZodType<Body>,
    take: (body: Body, request: FastifyRequest) => Result<object> | Promise<Result<object>>,
  ) {
    return async (request: FastifyRequest, reply: FastifyReply) => {
      const body = schema.safeParse(request.body);
      if (!body.success) return reply.code(400).send(MALFORMED);
      const answer = links.of(idOf(request)).blank
        ? refuse("The game master has paused the screens.")
        : await take(body.data, request);
      return reply.code(isRefusal(answer) ? 409 : 200).send(answer);
    };
  }

  player.post(
    "/:token/seat/knock",
    { ...BODY, preParsing: (request, reply) => slowDown(countKnock, request, reply) },
    answering(knockSchema, ({ character }, request) => {
      const id = idOf(request);
      const seating = seats.of(id);
      if (!namesShown(certain(campaigns.open(id)).game.state).includes(character))
        return refuse("Nobody in the party has that name.");
      const knocking = seating.seats.filter(({ asks }) => asks !== undefined);
      if (knocking.length >= LIMITS.knocking || seating.seats.length >= LIMITS.seats)
        return refuse("Too many phones are at this table. Ask the game master to free a seat.");
      const key = newSeatKey();
      const seat = { id: newId(), key: hashOf(key), asks: character, characters: [], seen: Date.now() };
      seats.keep(id, { ...seating, seats: [...seating.seats, seat] });
      streams.refresh();
      return { key };
    }),
  );

  player.get("/:token/seat", seated, () => ({}));

  player.delete("/:token/seat", seated, (request) => {
    const seating = seats.of(idOf(request));
    seats.keep(idOf(request), {
      ...seating,
      seats: seating.seats.filter((seat) => seat !== seatOf(request)),
    });
    streams.refresh();
    return {};
  });

  player.post(
    "/:token/seat/say",
    seated,
    answering(messageSchema, (message, request) => {
      const heard = heardFrom(request, message);
      if (isRefusal(heard)) return heard;
      if ("edit" in heard) {
        // The GM is shown an answer at once, since running the proposal again with it takes far longer.
        streams.amend(idOf(request), "gm", { arriving: { key: heard.edit.key, text: heard.text } });
        const answer = { campaign: idOf(request), by: heard.given.by };
        seats.arriving.add(answer);
        return answerInTurn(() => putIn(request, message)).finally(() => seats.arriving.delete(answer));
      }
      // The store words its refusals for the GM, and one may name a file.
      if (seats.keep(idOf(request), heard) !== undefined)
        return refuse("That could not be saved. Tell the game master.");
      streams.refresh();
      return {};
    }),
  );

  player.post(
    "/:token/seat/quote",
    seated,
    answering(quoteSchema, ({ character, tasks }, request) => {
      const { game } = certain(campaigns.open(idOf(request)));
      const own = seatOf(request)?.characters.map((each) => game.state.characters[each]);
      const who = own?.find((each) => each?.name === character);
      const quotes = who ? quotePlan(game, who, tasks) : refuse("That character is not yours.");
      return isRefusal(quotes) ? quotes : { quotes };
    }),
  );

  player.get("/:token/seat/stream", { preParsing: seated.preParsing, websocket: true }, (socket, request) => {
    const [id, seat] = [idOf(request), seatOf(request)];
    if (seat === undefined) return socket.close();
    seats.see(id, (each) => each === seat);
    return streams.follow(seatViewer(services, id, seat.id), socket);
  });
}

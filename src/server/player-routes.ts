import { join } from "node:path";
import rateLimit from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { revealedPicture } from "../app/exporting/map-picture";
import { certain, isRefusal } from "../base/result";
import { picturesShown } from "../campaign/views/player-view";
import type { Game } from "../kit/ruleset";
import { type AnsweringServices, seatRoutes } from "./seat-routes";
import { playersViewer } from "./streams/players-viewer";
import { wholeJournal } from "./whole-journal";

const WRONG_LINKS = { max: 30, timeWindow: "1 minute" };

const paramsSchema = z.object({ token: z.string(), "*": z.string().default("") });

export interface PlayerServices extends AnsweringServices {
  /** The built pages. The players' bundle is in its folder "player". */
  pages: string;
}

/** All that a player's link opens. Only a seat can change anything, and without the link not even a script is sent. */
export async function playerRoutes(app: FastifyInstance, services: PlayerServices) {
  const { campaigns, links, streams, pages } = services;
  await app.register(rateLimit, { global: false });
  const countWrongLink = app.createRateLimit(WRONG_LINKS);
  const admitted = new WeakMap<FastifyRequest, string>();
  const idOf = (request: FastifyRequest) => certain(admitted.get(request), "a checked link");
  const viewerFor = (request: FastifyRequest) => playersViewer(services, idOf(request));

  // Every screen asks for the picture after a move, and it is cut once for all of them.
  let cut: { game: Game; cutting: ReturnType<typeof revealedPicture> } | undefined;
  function cuttingOf(id: string) {
    const campaign = certain(campaigns.open(id));
    const { game } = campaign;
    if (cut?.game !== game) cut = { game, cutting: revealedPicture(campaign, "webp") };
    return cut.cutting;
  }

  function routes(player: FastifyInstance): void {
    player.addHook("onRequest", async (request, reply) => {
      reply.header("cache-control", "no-store");
      const id = links.find(paramsSchema.parse(request.params).token);
      if (id === undefined) {
        const tally = await countWrongLink(request);
        if (!tally.isAllowed && tally.isExceeded)
          return reply
            .code(429)
            .header("retry-after", tally.ttlInSeconds)
            .send("Too many wrong links. Wait a minute.");
        return reply.code(404).send("This link opens nothing. Ask your game master for the current one.");
      }
      // The reason would name a file, and perhaps quote a record.
      if (isRefusal(campaigns.open(id)))
        return reply.code(503).send("The game master cannot open this campaign.");
      admitted.set(request, id);
      return undefined;
    });

    player.get("/:token", (request, reply) => reply.redirect(`${paramsSchema.parse(request.params).token}/`));
    player.get("/:token/view", (request, reply) =>
      reply.type("application/json").send(JSON.stringify(viewerFor(request).view())),
    );
    player.get("/:token/journal", async (request, reply) => {
      if (links.of(idOf(request)).blank) return [];
      return reply.type("application/json").send(await wholeJournal(certain(campaigns.open(idOf(request)))));
    });
    player.get("/:token/picture", async (request, reply) => {
      const id = idOf(request);
      const cutting = links.of(id).blank ? undefined : await cuttingOf(id);
      if (cutting === undefined) return reply.code(204).send();
      return reply.type("image/webp").header("picture-box", JSON.stringify(cutting.box)).send(cutting.bytes);
    });
    player.get<{ Params: { picture: string } }>("/:token/shown/:picture", (request, reply) => {
      const { store, game } = certain(campaigns.open(idOf(request)));
      const { picture } = request.params;
      const shown = !links.of(idOf(request)).blank && picturesShown(game.state).includes(picture);
      const bytes = shown ? store.picture(picture) : undefined;
      return bytes === undefined ? reply.code(404).send() : reply.type("image/webp").send(Buffer.from(bytes));
    });
    player.get("/:token/stream", { websocket: true }, (socket, request) => {
      const asked = new URLSearchParams(request.url.split("?")[1]);
      streams.follow(viewerFor(request), socket, {
        whole: !asked.has("changes"),
        preview: asked.has("preview"),
      });
    });
    seatRoutes(player, services, idOf);
    player.get("/:token/*", (request, reply) =>
      reply.sendFile(paramsSchema.parse(request.params)["*"] || "index.html", join(pages, "player")),
    );
  }
  await app.register(async (player) => routes(player), { prefix: "/player" });
}

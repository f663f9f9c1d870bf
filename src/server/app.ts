import fastifyStatic from "@fastify/static";
import { type FastifyTRPCPluginOptions, fastifyTRPCPlugin } from "@trpc/server/adapters/fastify";
import type { FastifyInstance } from "fastify";
import { refuseForeign, requireKey } from "./access";
import { baseApp, portOf } from "./base-app";
import { playerRoutes } from "./player-routes";
import { type GmRouter, gmRouter } from "./routes";
import { downloadRoute } from "./routes/downloads";
import { uploadRoute } from "./routes/uploads";
import { openServices, type ServiceOptions, type Services } from "./services";
import { gmViewer } from "./streams/gm-viewer";

/** In bytes. It leaves room for a site whose notes are as long as they may be. */
const LARGEST_REQUEST = 16 * 2 ** 20;

/** Routes load the readers, writers and YAML when first asked, since opening a campaign needs none of them. */
async function gmRoutes(api: FastifyInstance, services: Services, key: string): Promise<void> {
  api.addHook("onRequest", requireKey(key));
  api.get<{ Params: { id: string } }>("/stream/:id", { websocket: true }, (socket, { params }) =>
    services.streams.follow(gmViewer(services, params.id), socket),
  );
  uploadRoute(api, services);
  downloadRoute(api, services);
  await api.register(fastifyTRPCPlugin, {
    trpcOptions: {
      router: gmRouter,
      createContext: () => ({ ...services, port: portOf(api) }),
      // A question can be too long for an address.
      allowMethodOverride: true,
      onError: ({ error }) => error.code === "INTERNAL_SERVER_ERROR" && console.error(error.cause),
    },
  } satisfies FastifyTRPCPluginOptions<GmRouter>);
}

/** The server on this computer: the GM's page and routes, and the players' links. */
export async function buildApp({ key, ...options }: ServiceOptions & { key: string }) {
  const app = baseApp({ bodyLimit: LARGEST_REQUEST });
  const services = openServices(options);
  app.addHook("onRequest", refuseForeign);
  app.addHook("onClose", services.close);

  await app.register(fastifyStatic, { root: services.pages });
  app.get("/campaign/*", (_request, reply) => reply.sendFile("index.html"));
  await playerRoutes(app, services);
  await app.register((api) => gmRoutes(api, services, key), { prefix: "/api" });
  return { app, ...services };
}

import helmet from "@fastify/helmet";
import fastifyStatic from "@fastify/static";
import Fastify, { type FastifyError, type FastifyInstance } from "fastify";
import { refuse } from "../core/refusal";
import type { Shelf } from "../library/shelf";
import { refuseForeign, requireKey } from "./access";
import { houseRuleRoutes } from "./house-rule-routes";
import { playRoutes } from "./play-routes";
import { shelfRoutes } from "./shelf-routes";

export interface AppOptions {
  shelf: Shelf;
  key: string;
  /** The built pages. Everything in it is public. */
  pages: string;
}

export async function buildApp({ shelf, key, pages }: AppOptions): Promise<FastifyInstance> {
  const app = Fastify({ forceCloseConnections: true, routerOptions: { maxParamLength: 1000 } });
  app.addHook("onRequest", refuseForeign);
  app.addHook("onClose", async () => shelf.close());
  app.setErrorHandler<FastifyError>((error, _request, reply) => {
    const status = error.statusCode ?? 500;
    if (status >= 500) console.error(error);
    return reply
      .code(status)
      .send(
        refuse(
          status < 500
            ? `${error.message}.`
            : "Wayworn met a fault, and changed nothing. Its terminal says more.",
        ),
      );
  });

  // The app is served over plain HTTP, so nothing may ask the browser to upgrade.
  await app.register(helmet, {
    hsts: false,
    contentSecurityPolicy: {
      directives: { upgradeInsecureRequests: null, styleSrc: ["'self'"], fontSrc: ["'self'"] },
    },
  });
  await app.register(fastifyStatic, { root: pages });
  app.get("/campaign/*", (_request, reply) => reply.sendFile("index.html"));

  await app.register(
    async (api) => {
      api.addHook("onRequest", requireKey(key));
      shelfRoutes(api, shelf);
      playRoutes(api, shelf);
      houseRuleRoutes(api, shelf);
    },
    { prefix: "/api" },
  );
  return app;
}

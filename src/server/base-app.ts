import { createHash } from "node:crypto";
import websocket from "@fastify/websocket";
import Fastify, { type FastifyError, type FastifyInstance } from "fastify";
import helmet from "helmet";
import { isDamage } from "../app/campaign-files/files";
import { type Refusal, refuse } from "../base/result";
import { PRINT_STYLE } from "../formats/print-style";

/** The print pack is one file, with its style inside it. No other inline style is let through. */
const PRINT_STYLE_HASH = `'sha256-${createHash("sha256").update(PRINT_STYLE).digest("base64")}'`;

/** A screen sends nothing but empty messages, to find out whether its connection has died. */
const LARGEST_MESSAGE = 16;

/** What a screen is told of an error that was thrown. */
export function faultRefusal(error: unknown): Refusal {
  return refuse(
    isDamage(error)
      ? "This campaign's file is damaged. Restore a backup under Settings."
      : "Wayworn met a fault, and changed nothing. Its terminal says more.",
  );
}

interface Options {
  bodyLimit?: number;
  requestTimeout?: number;
  onLoopback?: boolean;
}

/** A server with the headers and the errors that every listener has, and no routes yet. */
export function baseApp({ onLoopback = true, ...limits }: Options = {}): FastifyInstance {
  const app = Fastify({ ...limits, forceCloseConnections: true, routerOptions: { maxParamLength: 1000 } });
  app.setErrorHandler<FastifyError>((error, _request, reply) => {
    const status = error.statusCode ?? 500;
    if (status >= 500) console.error(error);
    return reply.code(status).send(status < 500 ? refuse(`${error.message}.`) : faultRefusal(error));
  });

  // This comes before any guard, or a socket that a guard turns away is never closed.
  app.register(websocket, {
    options: { maxPayload: LARGEST_MESSAGE },
    // A polite close would wait on every phone that is asleep.
    async preClose() {
      for (const client of app.websocketServer.clients) client.terminate();
    },
  });

  // The app is served over plain HTTP, so nothing may ask the browser to upgrade.
  const secure = helmet({
    hsts: false,
    // Beyond loopback, plain HTTP is no secure context. A browser then ignores these two, and complains of them.
    crossOriginOpenerPolicy: onLoopback,
    originAgentCluster: onLoopback,
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        styleSrc: ["'self'", PRINT_STYLE_HASH],
        fontSrc: ["'self'"],
      },
    },
  });
  app.addHook("onRequest", (request, reply, done) => secure(request.raw, reply.raw, () => done()));
  return app;
}

/** 0 while it is not listening. */
export function portOf(app: FastifyInstance): number {
  const address = app.server.address();
  return typeof address === "object" && address !== null ? address.port : 0;
}

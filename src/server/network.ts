import { networkInterfaces } from "node:os";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { type Refusal, refuse } from "../base/result";
import { baseApp } from "./base-app";
import { type PlayerServices, playerRoutes } from "./player-routes";

const LIMITS = { bodyLimit: 1024, requestTimeout: 10_000 };

/** This computer's addresses on its networks. A home network's comes first, ahead of a VPN's or a container's. */
function ownAddresses(): string[] {
  const atHome = (address: string) => Number(address.startsWith("192.168."));
  return Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((a, b) => atHome(b) - atHome(a));
}

/** What phones reach. It is a server of its own, on which the GM's routes and pages do not exist. */
async function networkApp(services: PlayerServices): Promise<FastifyInstance> {
  const app = baseApp({ ...LIMITS, onLoopback: false });
  app.setNotFoundHandler((_request, reply) => reply.code(404).send("Ask your game master for the link."));
  await app.register(fastifyStatic, { serve: false });
  await playerRoutes(app, services);
  return app;
}

/** The switch that lets phones join. Until it is on, nothing listens beyond loopback. */
export function openNetwork(services: PlayerServices, addresses = ownAddresses) {
  let listeners: { app: FastifyInstance; origin: string }[] = [];
  let switching: Promise<unknown> = Promise.resolve();

  async function stop(): Promise<undefined> {
    await Promise.all(listeners.map(({ app }) => app.close()));
    listeners = [];
    return undefined;
  }

  async function start(port: number): Promise<Refusal | undefined> {
    if (listeners.length > 0) return undefined;
    for (const host of addresses()) {
      const app = await networkApp(services);
      try {
        const origin = await app.listen({ host, port }).catch(() => app.listen({ host, port: 0 }));
        listeners.push({ app, origin });
      } catch {
        await app.close();
      }
    }
    return listeners.length > 0
      ? undefined
      : refuse(
          "This computer is on no network that phones could join. Connect it to the Wi-Fi and try again.",
        );
  }

  return {
    origins: () => listeners.map(({ origin }) => origin),
    /** It takes the GM's own port where it can, so that a phone's link outlives a restart. */
    set(on: boolean, port = 0): Promise<Refusal | undefined> {
      const switched = switching.then(() => (on ? start(port) : stop()));
      switching = switched;
      return switched;
    },
  };
}

import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { follow, gmPage, gmRoutes } from "../../scripts/gm-routes.js";
import { openCampaignFolder } from "../app/campaign-files/campaign-folder";
import type { NewCampaign } from "../app/campaign-files/campaigns";
import { certain } from "../base/result";
import { buildApp } from "../server/app";
import { playerPath } from "../server/player-links";

export const GM_KEY = "the-key";

/** One campaign behind a server on loopback, with stand-ins for the built pages. It ends with the test. */
export async function served(wanted: NewCampaign, addresses = ["127.0.0.1"], patience?: number) {
  const folder = mkdtempSync(join(tmpdir(), "wayworn-"));
  const pages = join(folder, "pages");
  mkdirSync(join(pages, "player"), { recursive: true });
  writeFileSync(join(pages, "index.html"), "The GM's page");
  writeFileSync(join(pages, "player", "index.html"), "The players' page");
  mkdirSync(join(pages, "forms"));
  writeFileSync(join(pages, "forms", `${wanted.ruleset}.json`), JSON.stringify({ commands: [] }));

  const campaigns = openCampaignFolder(folder);
  const id = certain(campaigns.create({ seed: "served", ...wanted }));
  const { app, ...services } = await buildApp({
    campaigns,
    key: GM_KEY,
    pages,
    addresses: () => addresses,
    patience,
  });
  const { links, network, seats, streams } = services;
  const origin = await app.listen({ host: "127.0.0.1", port: 0 });
  onTestFinished(async () => {
    await app.close();
    rmSync(folder, { recursive: true });
  });
  const path = () => playerPath(links.of(id));

  const link = `${origin}/campaign/${id}#key=${GM_KEY}`;

  /** Opens a player's socket, and waits for its first frame. */
  async function watch(url = origin + path()) {
    const socket = new WebSocket(`${url.replace("http", "ws")}stream`);
    const frames: string[] = [];
    socket.on("message", (data) => frames.push(String(data)));
    await once(socket, "message");
    /** Resolves once all that the server has sent so far has arrived. */
    const settled = async () => {
      socket.ping();
      await once(socket, "pong");
    };
    return { socket, frames, settled, latest: () => JSON.parse(certain(frames.at(-1))) };
  }

  return {
    app,
    services,
    campaigns,
    links,
    network,
    seats,
    streams,
    origin,
    id,
    path,
    watch,
    campaign: certain(campaigns.open(id)),
    gm: gmRoutes(link),
    openPage: () => gmPage(link),
    /** As `watch`, for the changed records that the players' own page is sent. */
    follow: () => follow(`${origin}${path()}stream?changes`),
  };
}

import { fileURLToPath } from "node:url";
import { inWorker } from "../app/campaign-files/backup-queue";
import { openCampaignFolder } from "../app/campaign-files/campaign-folder";
import { dataFolder } from "../app/campaign-files/data-folder";
import { isRefusal, type Result, refuse } from "../base/result";
import { gmKey } from "./access";
import { buildApp } from "./app";
import { portOf } from "./base-app";
import { playerPath } from "./player-links";

const USUAL_PORT = 4646;
/** In milliseconds. A command, its saving and a slice of views, one after another, must come to under 200. */
const PACE = { patience: 80, slice: 40 };

export interface Serving {
  gmUrl: string;
  /** The link for players, when one campaign is served. */
  playersUrl: string | undefined;
  /** What did not go as asked: phones cannot join, or the port was busy. */
  warning: string | undefined;
  close(): Promise<void>;
}

interface Options {
  file?: string | undefined;
  port?: number | undefined;
  lan?: boolean | undefined;
}

/** The GM is served on loopback only. If the port is busy, it takes any free one. */
export async function serve({ file, port, lan = false }: Options): Promise<Result<Serving>> {
  const campaigns = openCampaignFolder(dataFolder(), file, inWorker);
  const id = campaigns.namedId;
  const campaign = id === undefined ? undefined : campaigns.open(id);
  if (isRefusal(campaign)) return campaign;

  const key = gmKey(campaigns.folder);
  const pages = fileURLToPath(new URL("web", import.meta.url));
  const jobProgram = new URL("job-process.js", import.meta.url);
  const { app, links, network } = await buildApp({ campaigns, key, pages, jobProgram, ...PACE });
  const listen = (on: number) => app.listen({ host: "127.0.0.1", port: on });
  const address = await listen(port ?? USUAL_PORT)
    .catch(() => listen(0))
    .catch((error: Error) => refuse(`Cannot listen on this computer: ${error.message}.`));
  if (isRefusal(address)) {
    await app.close();
    return address;
  }

  const unheard = await network.set(lan, portOf(app));
  const page = id === undefined ? "" : `campaign/${encodeURIComponent(id)}`;
  return {
    // A fragment is never sent in a request, so the key stays out of logs and Referer headers.
    gmUrl: `${address}/${page}#key=${key}`,
    playersUrl: id === undefined ? undefined : (network.origins()[0] ?? address) + playerPath(links.of(id)),
    warning:
      unheard?.refused ??
      (port && port !== portOf(app) ? `Port ${port} is busy, so Wayworn took another.` : undefined),
    close: () => app.close(),
  };
}

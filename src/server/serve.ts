import { fileURLToPath } from "node:url";
import { isRefusal, type Result, refuse } from "../core/refusal";
import { dataFolder, openShelf } from "../library/shelf";
import { gmKey } from "./access";
import { buildApp } from "./app";

const USUAL_PORT = 4646;

export interface Serving {
  gmUrl: string;
  close(): Promise<void>;
}

/** Serves on loopback only. With no port given it takes the usual one, or any free one if that is busy. */
export async function serve({
  file,
  port,
}: {
  file?: string | undefined;
  port?: number | undefined;
}): Promise<Result<Serving>> {
  const shelf = openShelf(dataFolder(), file);
  const campaign = shelf.namedId === undefined ? undefined : shelf.open(shelf.namedId);
  if (isRefusal(campaign)) return campaign;

  const key = gmKey(shelf.folder);
  const app = await buildApp({ shelf, key, pages: fileURLToPath(new URL("web", import.meta.url)) });
  const listen = (on: number) => app.listen({ host: "127.0.0.1", port: on });
  try {
    const address = await (port === undefined ? listen(USUAL_PORT).catch(() => listen(0)) : listen(port));
    const page = shelf.namedId === undefined ? "" : `campaign/${encodeURIComponent(shelf.namedId)}`;
    // A fragment is never sent in a request, so the key stays out of logs and Referer headers.
    return { gmUrl: `${address}/${page}#key=${key}`, close: () => app.close() };
  } catch (error) {
    await app.close();
    return refuse(
      `Cannot listen on port ${port}: ${error instanceof Error ? error.message : error}. Try --port 0.`,
    );
  }
}

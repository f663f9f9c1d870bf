import { once } from "node:events";
import { enablePatches, Immer } from "immer";
import { WebSocket } from "ws";

enablePatches();
const immer = new Immer({ autoFreeze: false });

export function readLink(link) {
  const { origin, pathname, hash } = new URL(link);
  return { origin, id: decodeURIComponent(pathname.split("/")[2]), key: hash.replace("#key=", "") };
}

/** Calls the GM's routes for the campaign of a printed link, as tests and benchmarks do. */
export function gmRoutes(link) {
  const { origin, id, key } = readLink(link);
  return async (route, input) => {
    const isFile = input instanceof Uint8Array || input instanceof Blob;
    const answer = await fetch(`${origin}/api/${route}`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${key}`,
        "content-type": isFile ? "application/octet-stream" : "application/json",
      },
      body: isFile ? input : JSON.stringify({ id, ...input }),
    });
    const { result, error, ...refusal } = await answer.json();
    return result === undefined ? (error?.data.refusal ?? refusal) : result.data;
  };
}

/** Follows a stream of changed records, and resolves once it has the whole view. */
export async function follow(url, protocol) {
  const socket = new WebSocket(url.replace("http", "ws"), protocol);
  const stream = { socket, messages: [], view: undefined };
  socket.on("message", (data) => {
    stream.messages.push(String(data));
    stream.view = immer.applyPatches(stream.view, JSON.parse(data));
  });
  await once(socket, "message");
  return stream;
}

/** Follows and plays a campaign as the GM's page does. `act` resolves to the screen after it, or to a refusal. */
export async function gmPage(link) {
  const { origin, id, key } = readLink(link);
  const stream = await follow(`${origin}/api/stream/${encodeURIComponent(id)}`, `key.${key}`);
  const closed = new AbortController();
  stream.socket.on("close", () => closed.abort()).on("error", () => closed.abort());
  const call = gmRoutes(link);
  async function act(input) {
    const done = await call("act", { head: stream.view.loaded.screen.head, ...input });
    while (stream.view.lastAct < done.number) await once(stream.socket, "message", { signal: closed.signal });
    return done.refused ? done : stream.view.loaded.screen;
  }
  return Object.assign(stream, { call, act });
}

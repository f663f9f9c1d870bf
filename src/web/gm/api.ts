import { createTRPCClient, httpBatchStreamLink, httpLink, isTRPCClientError } from "@trpc/client";
import { isRefusal, type Refusal, type Result, refuse } from "../../base/result";
import type { GmRouter } from "../../server/routes";
import type { Download } from "../../server/routes/downloads";
import { listeners } from "../ui/listeners";

/** Takes the GM's key out of the address bar, where the table could read it, and keeps it for other tabs. */
function takeKey(): void {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key === null) return;
  localStorage.setItem("gm-key", key);
  history.replaceState(null, "", location.pathname);
}
takeKey();
addEventListener("hashchange", () => location.hash.includes("key=") && location.reload());

/** A link that was pasted with a bracket or a full stop after it still works. */
export const gmKey = () => localStorage.getItem("gm-key")?.replace(/[^\w-]/g, "");

export const UNREACHABLE = refuse(
  "Wayworn is not running, so that was not saved. Start it again; nothing before this is lost.",
);

const watchers = listeners();
let unanswered = 0;

/** The requests that the server has yet to answer. */
export const requests = { subscribe: watchers.subscribe, any: () => unanswered > 0 };

function counted<Answer>(request: Promise<Answer>): Promise<Answer> {
  const change = (by: number) => {
    unanswered += by;
    watchers.announce();
  };
  change(1);
  return request.finally(() => change(-1));
}

const link = {
  url: "/api",
  methodOverride: "POST" as const,
  headers: () => ({ authorization: `Bearer ${gmKey()}` }),
  transformer: { serialize: (value: unknown) => value, deserialize: (value: unknown) => value },
};

/** The GM's routes, under the server's own types. Pass each call to `ask`. */
export const api = createTRPCClient<GmRouter>({ links: [httpLink(link)] });

/** For the routes that answer piece by piece. */
export const streamingApi = createTRPCClient<GmRouter>({
  links: [httpBatchStreamLink({ ...link, maxItems: 1 })],
});

/** Why a call failed. A request that a guard turned away never reached its route, and has a plain refusal. */
export function refusalIn(error: unknown): Refusal | undefined {
  return isTRPCClientError<GmRouter>(error)
    ? [error.data?.refusal, error.meta?.responseJSON].find(isRefusal)
    : undefined;
}

/** The answer to a call, or a refusal however it failed. */
export function ask<Answer>(call: Promise<Answer>): Promise<Result<Answer>> {
  return counted(call).catch((error) => refusalIn(error) ?? UNREACHABLE);
}

/** Calls one of the plain routes, which carry files. */
function post(route: string, type: string, body: BodyInit): Promise<Response> {
  const headers = { ...link.headers(), "content-type": type };
  return counted(fetch(`/api/${route}`, { method: "POST", headers, body }));
}

/** Sends a file for other routes to read, and returns the id that they know it by. */
export async function sendFile(file: Blob): Promise<Result<string>> {
  try {
    const answer = await post("upload", "application/octet-stream", file);
    const kept: Result<{ upload: string }> = await answer.json();
    return isRefusal(kept) ? kept : kept.upload;
  } catch {
    return UNREACHABLE;
  }
}

/** A file, under the name that the server gives it. */
export async function askForFile(wanted: Download): Promise<Result<File>> {
  try {
    const answer = await post("download", "application/json", JSON.stringify(wanted));
    const name = decodeURIComponent(answer.headers.get("content-disposition")?.split("''")[1] ?? "");
    return answer.ok ? new File([await answer.blob()], name) : await answer.json();
  } catch {
    return UNREACHABLE;
  }
}

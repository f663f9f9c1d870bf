import { createHash, randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Shelf } from "../library/shelf";
import { sameSecret } from "./access";

const linkSchema = z.object({ token: z.string().regex(/^[\w-]{24}$/), blank: z.boolean() });
type Link = z.infer<typeof linkSchema>;

const newToken = () => randomBytes(18).toString("base64url");

/**
 * Each campaign's link for players, and whether its screens are blank. They outlive a restart, but are kept
 * out of the campaign file: an undo must not bring back a revoked link, nor a copy of the file give one away.
 */
export function playerLinks(shelf: Shelf) {
  const folder = join(shelf.folder, "player-links");
  const fileFor = (path: string) => join(folder, createHash("sha256").update(path).digest("hex"));
  const known = new Map<string, Link>();

  function stored(id: string, path = shelf.pathOf(id)): Link | undefined {
    try {
      const link = known.get(id) ?? linkSchema.parse(JSON.parse(readFileSync(fileFor(path), "utf8")));
      known.set(id, link);
      return link;
    } catch {
      return undefined;
    }
  }

  function keep(id: string, link: Link): Link {
    mkdirSync(folder, { recursive: true });
    writeFileSync(fileFor(shelf.pathOf(id)), JSON.stringify(link), { mode: 0o600 });
    known.set(id, link);
    return link;
  }

  const of = (id: string) => known.get(id) ?? stored(id) ?? keep(id, { token: newToken(), blank: false });

  return {
    of,
    revoke: (id: string) => keep(id, { ...of(id), token: newToken() }),
    setBlank: (id: string, blank: boolean) => keep(id, { ...of(id), blank }),
    /** The id of the campaign that a token opens. */
    find: (token: string) =>
      [...shelf.paths()].find(([id, path]) => {
        const link = stored(id, path);
        return link !== undefined && sameSecret(token, link.token);
      })?.[0],
  };
}
export type PlayerLinks = ReturnType<typeof playerLinks>;

export function playerPath({ token }: Link): string {
  return `/player/${token}/`;
}

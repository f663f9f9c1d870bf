import type { Rumour } from "../../world/gazetteer/records";
import type { Site } from "../../world/map/atlas";
import { plainText } from "../../world/map/links";
import type { State } from "../../world/state";

/** A rumour that is written in a site's key. It joins the gazetteer once it is heard. */
export type KeyedRumour = Pick<Rumour, "text" | "truth" | "secret" | "hex" | "toldAt">;

const LIST_MARK = /^(?:[-*•]|\d+[.)])\s+/;
const TRUTH = String.raw`(?<truth>(?:half|partly|partially)[ -]true|true|false|[TF](?=[)\]]))\b`;
/** "(False: it is a bear)" anywhere in the line, even with its bracket left open, or "False:" at its start. */
const VERDICTS = [String.raw`[([]${TRUTH}[\s:;,.–—-]*(?<note>[^)\]]*)[)\]]?`, `^${TRUTH}:`].map(
  (pattern) => new RegExp(pattern, "i"),
);

/** A settlement's rumours are told there. Any other site's are about it, but give no hidden place away. */
export function readRumourLine(line: string, { hex, haven, hidden }: Site): KeyedRumour {
  const said = line.trim().replace(LIST_MARK, "");
  const verdict = VERDICTS.map((pattern) => pattern.exec(said)).find(Boolean);
  const { truth = "true", note = "" } = verdict?.groups ?? {};
  const before = said.slice(0, verdict?.index).trim();
  const after = verdict ? said.slice(verdict.index + verdict[0].length).trim() : "";
  return {
    text: before || after,
    truth: /^t/i.test(truth) ? "true" : /^f/i.test(truth) ? "false" : "half",
    secret: [note, before && after.replace(/^[.\s]+/, "")].filter(Boolean).join(" "),
    hex: haven || hidden ? null : { ...hex },
    toldAt: { ...hex },
  };
}

/** The sites' own rumours, less those that are in the gazetteer or pinned for the players already. */
export function keyedRumours({ sites, rumours, pins }: State): KeyedRumour[] {
  const told = new Set(
    [...Object.values(rumours), ...Object.values(pins)].map(({ text }) => plainText(text)),
  );
  return Object.values(sites).flatMap((site) =>
    (site.rumours?.split("\n") ?? [])
      .filter((line) => !told.has(plainText(line)))
      .map((line) => readRumourLine(line, site))
      .filter(({ text }) => text !== "" && !told.has(plainText(text))),
  );
}

import { sizeOf } from "../../base/hex/layout";
import { type Refusal, refuse } from "../../base/result";
import type { State } from "../../world/state";

/** What can be exported, with the extension of its file. */
export const EXPORTS = {
  campaign: "wayworn",
  svg: "svg",
  png: "png",
  csv: "csv",
  "text-mapper": "txt",
  obsidian: "md",
  foundry: "zip",
  gazetteer: "md",
  journal: "md",
  recap: "txt",
  print: "html",
  "players-page": "html",
};
export type ExportKind = keyof typeof EXPORTS;

export const MOST_DRAWN = 250_000;
export const TOO_LARGE_TO_DRAW = refuse(
  `A picture holds at most ${MOST_DRAWN.toLocaleString("en")} hexes. Export this map as CSV or Text Mapper.`,
);

/** Refuses from the map's size alone. The players' picture is cut down to what they know, so it may still fit. */
export function whyTooLargeToDraw({ map }: State, kind: ExportKind, player: boolean): Refusal | undefined {
  if (map === null || player || !["svg", "png", "print"].includes(kind)) return undefined;
  const { columns, rows } = sizeOf(map.layout);
  return columns * rows > MOST_DRAWN ? TOO_LARGE_TO_DRAW : undefined;
}

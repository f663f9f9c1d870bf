import { z } from "zod";
import { hexKey, hexSchema } from "../base/hex/hex";
import { searchable } from "../base/matching";
import type { Change } from "../campaign/engine/records";
import { type Entry, entrySchema } from "../campaign/engine/store";
import { scenesOf } from "../kit/reading";
import { isSummary, resultText, stepName, textOf } from "../kit/steps";
import { packedChanges } from "./packed-changes";
import { json, type Sqlite } from "./sqlite";

/** Every word that the journal shows of an entry, once. */
function wordsOf({ title, steps, told }: Entry): string {
  const said = steps.flatMap((step) => [
    stepName(step),
    step.result && resultText(step.result),
    step.override?.reason,
    ...textOf(step),
    ...step.events.flatMap(({ scene }) => [
      scene?.title,
      scene?.aloud,
      scene?.secret,
      ...(scene?.details ?? []),
    ]),
  ]);
  const words = searchable([title, ...said, ...told.map(({ text }) => text)].join(" ")).split(/\s+/);
  return [...new Set(words)].join(" ");
}

const placed = z.object({ name: z.string(), at: hexSchema });

/** The true hexes in which something happened. An event that names none is where its group ended the turn. */
function placesOf({ steps }: Entry, changes: () => readonly Change[]): string[] {
  const scenes = scenesOf(steps).filter(({ afar, scene }) => !afar && scene.kind !== "weather");
  const named = scenes.flatMap(({ scene }) => scene.hex ?? []);
  const unplaced: (string | undefined)[] = [];
  for (const { group, events } of steps) {
    for (const { fact, scene } of events) {
      if (fact?.kind === "arrival" || fact?.kind === "site") named.push(...(fact.hex ? [fact.hex] : []));
      else if (
        scene?.hex === undefined &&
        (fact?.kind === "encounter" || fact?.kind === "fall" || scene?.kind === "room")
      )
        unplaced.push(group);
    }
  }
  // Over many turns, the end of the last says nothing of where the others were.
  const ends =
    unplaced.length === 0 || steps.some(isSummary) ? [] : changes().filter(({ kind }) => kind === "groups");
  const groups = ends.flatMap(({ after }) => placed.safeParse(after).data ?? []);
  return [...named, ...groups.flatMap(({ name, at }) => (unplaced.includes(name) ? at : []))].map(hexKey);
}

export function indexEntry(
  sqlite: Sqlite,
  number: number,
  entry: Entry,
  changes: () => readonly Change[],
): void {
  sqlite.run("INSERT INTO words VALUES (?, ?)", [number, wordsOf(entry)]);
  for (const hex of new Set(placesOf(entry, changes)))
    sqlite.run("INSERT INTO places VALUES (?, ?)", [hex, number]);
}

/** Fills in what a migration has left out of the index. An entry that cannot be read is left for `check` to name. */
export function completeIndex(sqlite: Sqlite): void {
  const lacking = "SELECT number FROM log WHERE act = 'entry' AND number NOT IN (SELECT number FROM words)";
  for (const number of sqlite.column(z.int(), lacking)) {
    const [entry] = sqlite.column(
      json(entrySchema.optional().catch(undefined)),
      "SELECT entry FROM log WHERE number = ?",
      [number],
    );
    const changes = () =>
      sqlite.column(packedChanges, "SELECT changes FROM log WHERE number = ?", [number]).flat();
    if (entry !== undefined) indexEntry(sqlite, number, entry, changes);
  }
}

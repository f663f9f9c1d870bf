import { drawScene, type Setting, stage, tableInstead } from "../../../kit/parts/encounters";
import { RULINGS } from "../rulings";
import type { PolemicContext } from "../schemas";
import type { Cell } from "../tables/fields";
import type { GridRow } from "../tables/grid";
import { isNight } from "../time/calendar";
import type { Watch } from "../time/watch-so-far";

const RULE = RULINGS.encounterGrid;

/** What is found of a creature at each severity after the first. None of these titles says whose it is. */
const SIGNS = ["A lair", "Something close by", "Tracks", "Traces", "Something far off"];

interface Result {
  row: GridRow;
  /** Absent when the GM has written their `own`. */
  cell: Cell | undefined;
  own: string;
  /** From 0, the worst. */
  severity: number;
  serious: boolean;
}

function settingOf(context: PolemicContext, watch: Watch, { row, cell, severity }: Result): Setting {
  if (cell === undefined) return {};
  if (row.kind === "creature") {
    if (severity === 0) return { title: row.name, glyph: "wolf-howl", secret: row.truth };
    const title = SIGNS[severity - 1] ?? SIGNS.at(-1);
    return { title, glyph: "footprint", secret: `${row.name}. ${row.truth ?? ""}`.trim() };
  }
  if (row.kind === "hex") return { title: "Left behind", glyph: "stone-stack" };
  if (row.kind === "rogue") return { title: "The sky turns", glyph: "tornado" };
  if (row.kind !== "terrain") return { title: watch.weather.name, glyph: watch.weather.glyph };
  const terrain = context.rules.terrains[watch.route.here().terrain];
  return { title: cell.mark || terrain?.name, glyph: terrain?.glyph };
}

/** Puts a square of the grid before the GM. Returns what was met, if the GM's table took the place of its creature. */
export function stageResult(context: PolemicContext, watch: Watch, result: Result): string | undefined {
  const { row, cell, own, severity, serious } = result;
  const situation = {
    group: watch.party,
    terrain: watch.route.here().terrain,
    night: isNight(context, watch.party.time),
    camped: !watch.outfield,
    close: watch.weather.visibility === "foggy",
  };
  const isCreature = cell !== undefined && row.kind === "creature";
  // The GM's table also takes the place of what the square does, so this much is not only dressing.
  const table = isCreature ? tableInstead(context, situation) : undefined;
  let theirs = table?.name;
  context.staging(() => {
    const usual = { rule: RULE, passing: !serious || undefined };
    if (table === undefined) {
      const prompt = {
        text: own,
        ...cell,
        creature: isCreature && severity === 0 ? row.creature : undefined,
      };
      stage(context, situation, prompt, { ...usual, ...settingOf(context, watch, result) });
      return;
    }
    const sign = severity === 0 ? undefined : (SIGNS[severity - 1] ?? SIGNS.at(-1));
    const request = {
      purpose: "encounter-table",
      title: table.name,
      rule: RULE,
      by: "app",
      secret: true,
    } as const;
    theirs = drawScene(context, situation, table, request, { ...usual, sign }).text;
  });
  return theirs;
}

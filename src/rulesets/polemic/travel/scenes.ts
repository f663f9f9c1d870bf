import { noteSeen } from "../../../kit/lately";
import { drawScene, type Setting, stage, tableInstead } from "../../../kit/parts/encounters";
import { RULINGS } from "../rulings";
import type { PolemicContext } from "../schemas";
import type { GridRow } from "../tables/encounters/grid";
import type { Cell } from "../tables/fields";
import type { Watch } from "../time/watch-so-far";
import { situationOf, type Told, tellingOf } from "./tellings";

const RULE = RULINGS.encounterGrid;

/** What is found of a creature at each severity after the first. None of these titles says whose it is. */
const SIGNS = ["A lair", "Something close by", "Tracks", "Traces", "Something far off"];
/** A camp has words for only three of them. */
const SIGNS_IN_CAMP = ["A lair", "Something close by", "Something close by", "Traces"];

function signAt({ outfield }: Watch, severity: number) {
  const signs = outfield ? SIGNS : SIGNS_IN_CAMP;
  return signs[severity - 1] ?? signs.at(-1);
}

interface Result {
  row: GridRow;
  /** Absent when the GM has written their `own`. */
  cell: Cell | undefined;
  own: string;
  /** From 0, the worst. */
  severity: number;
  serious: boolean;
}

function settingOf(context: PolemicContext, watch: Watch, { row, severity }: Result, told: Told): Setting {
  if (row.kind === "creature") {
    if (severity === 0) return { title: told.name, glyph: "wolf-howl", secret: told.truth };
    return {
      title: signAt(watch, severity),
      glyph: "footprint",
      secret: `${told.name}. ${told.truth ?? ""}`.trim(),
    };
  }
  const secret = told.truth;
  if (row.kind === "hex") return { title: "Left behind", glyph: "stone-stack", secret };
  if (row.kind === "rogue") return { title: "The sky turns", glyph: "tornado", secret };
  if (row.kind !== "terrain") return { title: watch.weather.name, glyph: watch.weather.glyph, secret };
  const terrain = context.rules.terrains[watch.here.terrain];
  return { title: told.mark || `In the ${terrain?.name ?? "waste"}`, glyph: terrain?.glyph, secret };
}

interface Staged {
  /** The creature, or else the row. */
  name: string;
  text: string;
  mark: string;
  /** The GM's table took the place of the square, which then does nothing. */
  replaced?: true;
}

function tell(context: PolemicContext, watch: Watch, { row, severity }: Result, cell: Cell): Told {
  const told = tellingOf(context, watch, row, cell, severity);
  if (told.seen !== undefined) noteSeen(context.state, ...told.seen);
  return told;
}

/**
 * Puts a square of the grid before the GM. A silent run needs no words, but must still know whether the GM's table
 * takes the square's place, and what a Terrain Special leaves on the map.
 */
export function stageResult(context: PolemicContext, watch: Watch, result: Result): Staged {
  const { row, cell, own, severity, serious } = result;
  const situation = situationOf(context, watch);
  const usual = { rule: RULE, passing: !serious || undefined };
  if (cell === undefined) {
    stage(context, situation, { text: own }, usual);
    return { name: row.name, text: own, mark: "" };
  }
  const table = row.kind === "creature" ? tableInstead(context, situation) : undefined;
  if (table !== undefined) {
    let text = table.name;
    const sign = severity === 0 ? undefined : signAt(watch, severity);
    const request = {
      purpose: "encounter-table",
      title: table.name,
      rule: RULE,
      by: "app",
      secret: true,
    } as const;
    context.staging(() => {
      ({ text } = drawScene(context, situation, table, request, { ...usual, sign }));
    });
    return { name: text, text, mark: "", replaced: true };
  }
  let told = row.kind === "terrain" ? tell(context, watch, result, cell) : undefined;
  context.staging(() => {
    told ??= tell(context, watch, result, cell);
    const prompt = {
      text: told.text,
      scene: told.scene,
      creature: severity === 0 ? told.creature : undefined,
    };
    stage(context, situation, prompt, { ...usual, ...settingOf(context, watch, result, told) });
  });
  return told ?? { name: row.name, text: cell.text, mark: cell.mark };
}

import { type Circumstances, fitsIn } from "../base/prompts";
import type { Opening } from "../kit/opening";
import { cursebearer } from "../rulesets/cursebearer";
import { legSchema } from "../rulesets/cursebearer/schemas";
import { legOf } from "../rulesets/cursebearer/travel/legs";
import { noMap } from "../world/map/atlas";
import { sketchAtlas } from "../world/map/sketch";
import { type Given, sitDown } from "./table";

/** A level 1 adventurer, with 0 in whatever is not given. */
export function adventurer(name: string, sheet: object = {}) {
  return { name, sheet };
}

/** Oda alone, well fed, with no map. No Trouble comes unless a test scripts it. */
export function gather(opening: Partial<Opening> = {}, usual: Given = {}) {
  return sitDown(
    cursebearer,
    { atlas: noMap(), characters: [adventurer("Oda")], supplies: { rations: 20 }, ...opening },
    {
      trouble: 5,
      "which-trouble": 1,
      "which-event": 2,
      "which-landmark": 1,
      "which-obstacle": 1,
      setback: 1,
      ...usual,
    },
  );
}

/** The face that brings up the row with a title, on a table that has not been rolled on yet. */
export function faceOf(table: string, title: string, where: Circumstances): number[] {
  const { rows } = cursebearer.schemas.rules.shape.tables.parse(undefined)[table];
  return [rows.filter((row) => fitsIn(row, where)).findIndex(({ scene }) => scene.title === title) + 1];
}

export const legsOf = (...plans: object[]) => plans.map((plan) => legOf(legSchema.parse(plan)));

/** The same, with one leg ahead. */
export function setOut(leg: object, opening: Partial<Opening> = {}, usual: Given = {}) {
  return gather({ ...opening, legs: legsOf({ to: "the temple", ...leg }) }, usual);
}

/** The same, with no leg, standing in an environment. */
export function campIn(terrain: string, opening: Partial<Opening> = {}, usual: Given = {}) {
  return gather({ ...opening, place: { name: "the start", terrain, haven: false } }, usual);
}

/** The same, on a column of hexes that is walked from 0101 to its far end. */
export function column(
  ground: string,
  { sketch = {}, ...opening }: Partial<Opening> & { sketch?: object } = {},
  usual: Given = {},
) {
  const legend = { ".": "heath", w: "forest", f: "farmland", t: "tundra" };
  const atlas = sketchAtlas({ milesPerHex: 6, legend, rows: [...ground], ...sketch });
  const destination = `01${String(ground.length).padStart(2, "0")}`;
  return gather({ atlas, start: "0101", destination, ...opening }, usual);
}

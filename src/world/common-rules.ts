import { z } from "zod";
import { nameField } from "../base/fields";
import { glyphSchema } from "../base/glyphs";
import type { RandomTable } from "../base/tables";
import type { Terrain } from "./map/terrain";
import type { StockingTables } from "./stocking/tables";

export const supplySchema = z.object({ name: nameField(), glyph: glyphSchema });

/** What shared code reads from any rule set's rules. */
export interface CommonRules extends Partial<StockingTables> {
  terrains: Record<string, Terrain>;
  supplies: Record<string, z.infer<typeof supplySchema>>;
  tables: Record<string, RandomTable>;
  subsystems?: Record<string, boolean>;
}

import type { KeyOptions } from "./hex-key";
import type { ImportedMap } from "./imported-map";
import type { ImportedPicture } from "./picture";
import type { ImportedTables } from "./tables/table";

export const TEXT_KINDS = ["text-mapper", "key", "tables"] as const;

export interface ReadOptions extends KeyOptions {
  /** What a text or a spreadsheet is, where that is not plain from the look of it. */
  as?: (typeof TEXT_KINDS)[number] | undefined;
  /** Several columns of results make one table, and not one each. */
  joined?: boolean | undefined;
}

export type Imported =
  | ({ kind: "map" } & ImportedMap)
  | ({ kind: "tables" } & ImportedTables)
  | ({ kind: "picture" } & ImportedPicture)
  | { kind: "campaign"; bytes: Uint8Array };

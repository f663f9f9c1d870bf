import type { Campaign } from "../campaign/campaign";
import type { Entry } from "../campaign/store";
import type { Result } from "../core/refusal";
import type { Imported } from "../formats/imported";
import type { Choices } from "./import-choices";
import { importMap } from "./import-map";
import { importTables } from "./import-tables";

/** Brings a map, a key, a picture or tables into a campaign, hidden from players, as one undo step. */
export function importInto(
  campaign: Campaign,
  source: Exclude<Imported, { kind: "campaign" }>,
  choices: Choices = {},
): Result<Entry> {
  return source.kind === "tables"
    ? importTables(campaign, source, choices)
    : importMap(campaign, source, choices);
}

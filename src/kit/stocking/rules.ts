import type { z } from "zod";
import { stockingSchemas, type WrittenTables } from "../../world/stocking/tables";
import { ownRule } from "../rules";

const SOURCE = "Stocking a region";

/** The rules that hold the tables which a game's `stocking` folder exports. Spread them into its `rulesSchema`. */
export function stockingRules<Features extends z.ZodType<object, object>>(
  tables: { kindFeatures: Features } & WrittenTables<NoInfer<Features>>,
) {
  const schemas = stockingSchemas(tables.kindFeatures);
  return {
    siteKinds: ownRule("Stocking: kinds of site", SOURCE, schemas.siteKinds, tables.siteKinds),
    settlementKinds: ownRule(
      "Stocking: settlements",
      SOURCE,
      schemas.settlementKinds,
      tables.settlementKinds,
    ),
    factionKinds: ownRule(
      "Stocking: factions and their seats",
      SOURCE,
      schemas.factionKinds,
      tables.factionKinds,
    ),
    townsfolk: ownRule("Stocking: townsfolk", SOURCE, schemas.townsfolk, tables.townsfolk),
    siteTies: ownRule("Stocking: ties between sites", SOURCE, schemas.siteTies, tables.siteTies),
    rumourForms: ownRule("Stocking: rumours", SOURCE, schemas.rumourForms, tables.rumourForms),
    nameLists: ownRule("Stocking: names", SOURCE, schemas.nameLists, tables.nameLists),
    regionNames: ownRule("Stocking: names of regions", SOURCE, schemas.regionNames, tables.regionNames),
  };
}

import { z } from "zod";
import { switchField } from "../../../base/fields";
import type { WrittenTables } from "../../../world/stocking/tables";

/** The features that a kind of place may give its hex. */
export const kindFeatures = z.strictObject({
  water: switchField("Fresh water", false, "It counts as terrain where water is easy to find."),
  shelter: switchField("Shelter"),
});

export type Tables = WrittenTables<typeof kindFeatures>;

import type { WrittenTables } from "../../../world/stocking/tables";
import { featuresSchema } from "../features";

/** The features that a kind of place may give its hex. */
export const kindFeatures = featuresSchema.pick({
  shielded: true,
  waymarked: true,
  paved: true,
  landmark: true,
  setForage: true,
  special: true,
});

export type Tables = WrittenTables<typeof kindFeatures>;

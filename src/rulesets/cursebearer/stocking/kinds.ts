import type { WrittenTables } from "../../../world/stocking/tables";
import { featuresSchema } from "../features";

/** The features that a kind of place may give its hex. Mapping it as a landmark is left to the scouts. */
export const kindFeatures = featuresSchema.omit({ landmark: true, landmarkName: true });

export type Tables = WrittenTables<typeof kindFeatures>;

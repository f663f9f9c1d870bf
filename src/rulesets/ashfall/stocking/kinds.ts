import { z } from "zod";
import type { WrittenTables } from "../../../world/stocking/tables";
import { featuresSchema } from "../features";
import { ruinFields } from "../ruins/schemas";

const { name: _, ...ruin } = ruinFields;

/** The features that a kind of place may give its hex. */
export const kindFeatures = featuresSchema
  .pick({
    radiation: true,
    pulses: true,
    altitude: true,
    water: true,
    shelter: true,
    forage: true,
    site: true,
    bleak: true,
    clinic: true,
    laboratory: true,
  })
  .extend({ ruin: z.strictObject(ruin).optional().meta({ title: "A ruin to delve" }) });

export type Tables = WrittenTables<typeof kindFeatures>;

import { z } from "zod";
import { flagField, switchField } from "../../base/fields";

export const featuresSchema = z.strictObject({
  shielded: switchField("Shielded Camp", false, "Resists all weather, even a Gas Front."),
  waymarked: flagField(
    "Waymarks lead to its Shielded Camp",
    "Everyone knows of the camp, and running for it counts as making for a landmark.",
  ),
  paved: switchField("Paved road", false, "Vehicles go twice as fast on its road."),
  mapped: switchField("On the party's maps", false, "Entering it counts as following a map."),
  landmark: switchField("A landmark is in sight", false, "Entering it counts as making for a landmark."),
  camp: switchField("A camp is laid out"),
  setForage: z.string().trim().max(80).default("").meta({ title: "Set Forage" }),
  special: z.string().trim().max(2000).default("").meta({ title: "Its Hex Special", widget: "text" }),
  marks: z
    .array(z.string().trim().min(1).max(200).meta({ title: "Mark" }))
    .default([])
    .meta({ title: "Marks", description: "Things that anyone in the hex can see." }),
});

import { z } from "zod";
import { choiceField, flagField } from "../../base/fields";
import { baseSchema } from "./base/schemas";
import { ruinSchema } from "./ruins/schemas";
import { whole } from "./tables/fields";
import { CLIMATES, FORAGE, INTENSITIES, SITES } from "./tables/terms";

export const featuresSchema = z.strictObject({
  radiation: choiceField("Radiation zone", INTENSITIES).optional(),
  exposureMinutes: whole("Minutes of exposure in crossing it").max(1440).optional(),
  pulses: flagField("A Voidscar's radiation pulses"),
  desert: flagField("Desert, which doubles the need for water"),
  climate: choiceField("Heat or cold", CLIMATES).optional(),
  altitude: flagField("High altitude"),
  water: flagField("A reliable source of water"),
  shelter: flagField("A building or cave to shelter in"),
  forage: choiceField("Foraging", FORAGE).optional(),
  site: choiceField("Scavenging", SITES).optional(),
  finds: whole("Finds already scavenged here").optional(),
  safe: flagField("Safe enough for a long rest"),
  bleak: flagField("A long rest here eases no Stress"),
  clinic: flagField("A medical facility"),
  laboratory: flagField("A city's laboratory, for any crafting"),
  ruin: ruinSchema.optional().meta({ title: "A ruin to delve" }),
  base: baseSchema.optional().meta({ title: "The party's base", widget: "hidden" }),
  mapped: flagField("Mapped"),
  noticed: flagField("The party knows of the radiation"),
  pulsesNoticed: flagField("The party knows of the pulses"),
});

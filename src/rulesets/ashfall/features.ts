import { z } from "zod";
import { choiceField } from "../../base/fields";
import { baseSchema } from "./base/schemas";
import { ruinSchema } from "./ruins/schemas";
import { flag, whole } from "./tables/fields";
import { CLIMATES, FORAGE, INTENSITIES, SITES } from "./tables/terms";

export const featuresSchema = z.strictObject({
  radiation: choiceField("Radiation zone", INTENSITIES).optional(),
  exposureMinutes: whole("Minutes of exposure in crossing it").max(1440).optional(),
  pulses: flag("A Voidscar's radiation pulses"),
  desert: flag("Desert, which doubles the need for water"),
  climate: choiceField("Heat or cold", CLIMATES).optional(),
  altitude: flag("High altitude"),
  water: flag("A reliable source of water"),
  shelter: flag("A building or cave to shelter in"),
  forage: choiceField("Foraging", FORAGE).optional(),
  site: choiceField("Scavenging", SITES).optional(),
  finds: whole("Finds already scavenged here").optional(),
  safe: flag("Safe enough for a long rest"),
  bleak: flag("A long rest here eases no Stress"),
  clinic: flag("A medical facility"),
  laboratory: flag("A city's laboratory, for any crafting"),
  ruin: ruinSchema.optional().meta({ title: "A ruin to delve" }),
  base: baseSchema.optional().meta({ title: "The party's base", widget: "hidden" }),
  mapped: flag("Mapped"),
  noticed: flag("The party knows of the radiation"),
  pulsesNoticed: flag("The party knows of the pulses"),
});

import { z } from "zod";
import { switchField } from "../../../core/fields";
import { ownRule } from "../../../core/rules";

export const SUBSYSTEMS = {
  weather: "Weather",
  gettingLost: "Getting lost",
  encounters: "Encounters",
  foodAndWater: "Food and water",
  carrying: "Carrying capacity",
  radiation: "Radiation",
  stress: "Stress",
  injuries: "Lingering injuries",
};
export type Subsystem = keyof typeof SUBSYSTEMS;

const part = (id: Subsystem, whenOff: string) => switchField(SUBSYSTEMS[id], true, `Off: ${whenOff}`);

/** What a sheet holds of a subsystem that is off is kept, and does nothing until it is on again. */
export const subsystemRules = {
  subsystems: ownRule(
    "Subsystems",
    "Ruling: subsystems",
    z.object({
      weather: part("weather", "every day is clear. Heat, cold and altitude keyed to a hex still count."),
      gettingLost: part("gettingLost", "nobody navigates, and the party keeps its course."),
      encounters: part("encounters", "none is rolled, by day or by night."),
      foodAndWater: part("foodAndWater", "everyone is fed and watered, and no supplies are used."),
      carrying: part("carrying", "no load slows or halts the party."),
      radiation: part("radiation", "zones, storms and water are clean, and a dose does nothing."),
      stress: part("stress", "no Stress Checks, trauma or first aid for it."),
      injuries: part("injuries", "none is offered, and those already taken do nothing."),
    }),
    {},
  ),
};

import { SWITCHES_RULING } from "../../kit/parts/subsystems";
import { citationsOf } from "../../kit/rulings";
import { gearRulings, harmRulings } from "./characters/rulings";
import { calendarRulings, foodRulings, restRulings } from "./time/rulings";
import { encounterRulings, shelterRulings, travelRulings, vehicleRulings } from "./travel/rulings";
import { coldRulings, weatherRulings } from "./weather/rulings";

/** Each folder keeps the words of its own rulings. After changing any, run `npm run rulings` for the manual. */
export const rulings = {
  "This campaign": { subsystems: SWITCHES_RULING },
  Travel: travelRulings,
  "Rest and exhaustion": { ...harmRulings, ...restRulings },
  "Foraging and cooking": foodRulings,
  Encounters: encounterRulings,
  Weather: { ...weatherRulings, ...shelterRulings },
  Seasons: { ...coldRulings, ...calendarRulings },
  "Gear and supplies": gearRulings,
  "Travel by vehicle": vehicleRulings,
};

export const RULINGS = citationsOf(rulings);

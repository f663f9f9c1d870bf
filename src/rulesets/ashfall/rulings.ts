import { SWITCHES_RULING } from "../../kit/parts/subsystems";
import { citationsOf } from "../../kit/rulings";
import { baseRulings } from "./base/rulings";
import { characterRulings } from "./characters/rulings";
import { craftingRulings } from "./crafting/rulings";
import { downtimeRulings } from "./downtime/rulings";
import { conditionRulings, medicineRulings, radiationRulings, stressRulings } from "./health/rulings";
import { ruinRulings } from "./ruins/rulings";
import { ownFigureRulings } from "./tables/rulings";
import { supplyRulings } from "./time/rulings";
import { activityRulings, travelRulings } from "./travel/rulings";
import { weatherRulings } from "./weather/rulings";

/** Each folder keeps the words of its own rulings. After changing any, run `npm run rulings` for the manual. */
export const rulings = {
  "This campaign": { subsystems: SWITCHES_RULING, ...ownFigureRulings },
  Travel: travelRulings,
  "Exploration activities": activityRulings,
  "Weather and shelter": weatherRulings,
  "Supplies and rest": supplyRulings,
  "Conditions and exhaustion": conditionRulings,
  Radiation: radiationRulings,
  "Disease, injury and medicine": medicineRulings,
  Stress: stressRulings,
  Characters: characterRulings,
  Ruins: ruinRulings,
  Crafting: craftingRulings,
  Downtime: downtimeRulings,
  "The base": baseRulings,
};

export const RULINGS = citationsOf(rulings);

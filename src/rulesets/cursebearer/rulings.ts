import { SWITCHES_RULING } from "../../kit/parts/subsystems";
import { citationsOf } from "../../kit/rulings";
import { afflictionRulings, gearRulings, testRulings } from "./characters/rulings";
import { survivalRulings } from "./time/rulings";
import { journeyRulings } from "./travel/rulings";

/** Each folder keeps the words of its own rulings. After changing any, run `npm run rulings` for the manual. */
export const rulings = {
  "This campaign": { subsystems: SWITCHES_RULING },
  "Tests and characters": testRulings,
  Journeys: journeyRulings,
  Survival: { ...survivalRulings, ...afflictionRulings },
  "Gear and supplies": gearRulings,
};

export const RULINGS = citationsOf(rulings);

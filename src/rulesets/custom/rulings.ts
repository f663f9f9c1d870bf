import { citationsOf } from "../../kit/rulings";
import { needRulings } from "./time/rulings";
import { travelRulings } from "./travel/rulings";

/** Each folder keeps the words of its own rulings. After changing any, run `npm run rulings` for the manual. */
export const rulings = {
  Travel: travelRulings,
  "The party": needRulings,
};

export const RULINGS = citationsOf(rulings);

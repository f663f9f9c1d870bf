import { DAY } from "../../base/clock";
import { defineRuleSet } from "../../kit/define";
import { handOverGear } from "../../kit/parts/listed-gear";
import { spare } from "./characters/burden";
import { lethalClocks } from "./characters/lethal-clocks";
import { newcomer } from "./characters/newcomer";
import { challengeCommands } from "./commands/challenges";
import { afterFight } from "./commands/fight";
import { journeyCommands } from "./commands/journeys";
import { survivalCommands } from "./commands/survival";
import { setWeather } from "./commands/weather";
import { example } from "./example";
import { featuresSchema } from "./features";
import { planner } from "./planner/policy";
import { rulings } from "./rulings";
import { type Cursebearer, keptOfLeg, ordersSchema, sheetSchema, tallySchema, worldSchema } from "./schemas";
import { rulesSchema } from "./tables";
import { chapters } from "./tables/chapters";
import { calendar } from "./time/calendar";
import { idle } from "./time/day";
import { MILES_PER_HEX } from "./travel/hexes";
import { playStep } from "./travel/journey";
import { apart } from "./travel/legs";
import { placeOf } from "./travel/place";
import { known } from "./views/known";
import { describeLegs, panel } from "./views/panel";
import { seats } from "./views/seats";
import {
  describeFeatures,
  describeGear,
  describeGroup,
  describeSheet,
  describeWorld,
  nextTurn,
  pacing,
} from "./views/summaries";
import { weatherNow } from "./weather/sky";
import { almanac, rulesChanged, tick } from "./weather/weather";

export const cursebearer = defineRuleSet<Cursebearer>({
  id: "cursebearer",
  name: "Cursebearer",
  blurb:
    "Dark fantasy journeys told in Steps, with or without a map, where hunger and cold pile up as Burden.",
  credit: {
    author: "its own makers",
    url: "https://cursebearergame.com",
    licence: "mechanics only; the wording is Wayworn's",
  },
  turnName: "Step",
  turnLength: () => DAY,
  milesPerHex: MILES_PER_HEX,
  mapless: true,
  schemas: {
    rules: rulesSchema,
    sheet: sheetSchema,
    orders: ordersSchema,
    tally: tallySchema,
    world: worldSchema,
    features: featuresSchema,
  },
  chapters,
  rulings,
  example,
  newcomer,
  commands: [
    ...journeyCommands,
    ...survivalCommands,
    ...challengeCommands,
    afterFight,
    setWeather,
    handOverGear<Cursebearer>(),
  ],
  turn: playStep,
  nextTurn,
  calendar,
  idle,
  tick,
  rulesChanged,
  almanac,
  isFogbound: (game) => weatherNow(game)?.blinding === true,
  inSettlement: (game, party) => placeOf(game, party).haven,
  lethalClocks,
  spare,
  legs: {
    fields: keptOfLeg.shape,
    start: { name: "the start", terrain: "heath", haven: false, features: featuresSchema.parse({}) },
    describe: describeLegs,
  },
  regrouping: { apart },
  known,
  seats,
  planner: () => planner,
  pacing,
  describeWorld,
  describeGroup,
  describeSheet,
  describeGear,
  describeFeatures,
  panel: (game, party) => ({ cursebearer: panel(game, party) }),
});

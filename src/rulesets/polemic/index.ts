import { keysOf } from "../../base/fields";
import { defineRuleSet } from "../../kit/define";
import { handOverGear } from "../../kit/parts/listed-gear";
import { passOnNotches } from "./characters/gear";
import { newcomer } from "./characters/newcomer";
import { activityCommand, runForShelter } from "./commands/activities";
import { afterFight } from "./commands/fight";
import { settlementCommands } from "./commands/settlement";
import { vehicleCommands } from "./commands/vehicles";
import { weatherCommands } from "./commands/weather";
import { example } from "./example";
import { featuresSchema } from "./features";
import { planner } from "./planner/policy";
import { rulings } from "./rulings";
import { ordersSchema, type Polemic, sheetSchema, tallySchema, worldSchema } from "./schemas";
import { rulesSchema } from "./tables";
import { chapters } from "./tables/chapters";
import { calendar, isNight, watchLength } from "./time/calendar";
import { lethalClocks } from "./time/lethal-clocks";
import { ACTIVITIES } from "./time/orders";
import { idle, playWatch } from "./time/watch";
import { scatterCamps } from "./travel/camps";
import { known } from "./views/known";
import { panel } from "./views/panel";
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
import { keepWeather } from "./weather/repainting";
import { almanac, isFogbound, tick } from "./weather/weather";

export const polemic = defineRuleSet<Polemic>({
  id: "polemic",
  name: "Ten Foot Polemic hexcrawl",
  blurb: "Slow miles through a poisoned land, six watches a day, with one eye always on the weather.",
  credit: {
    author: "James Young",
    url: "https://tenfootpolemic.blogspot.com/2019/07/",
    licence: "mechanics only; the wording is Wayworn's",
  },
  turnName: "watch",
  turnLength: watchLength,
  milesPerHex: 1,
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
    ...keysOf(ACTIVITIES).map(activityCommand),
    afterFight,
    runForShelter,
    handOverGear<Polemic>({ passOn: passOnNotches }),
    ...weatherCommands,
    ...settlementCommands,
    ...vehicleCommands,
  ],
  turn: playWatch,
  nextTurn,
  idle,
  lethalClocks,
  afterCommand: keepWeather,
  stock: scatterCamps,
  isNight,
  isFogbound,
  tickLength: watchLength,
  tick,
  calendar,
  spare(_context, { sheet }) {
    sheet.hp = Math.max(sheet.hp, 1);
  },
  almanac,
  regrouping: { entrusted: ({ sheet }) => sheet.vehicle?.name },
  known,
  seats,
  planner: () => planner,
  pacing,
  describeWorld,
  describeGroup,
  describeSheet,
  describeGear,
  describeFeatures,
  panel: (game, party) => ({ polemic: panel(game, party) }),
});

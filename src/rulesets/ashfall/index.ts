import { HOUR } from "../../base/clock";
import { defineRuleSet } from "../../kit/define";
import { newcomer } from "./characters/newcomer";
import { sheetSchema } from "./characters/sheet";
import { commands } from "./commands";
import { settleUp } from "./downtime/daily";
import { ledgerPageSchema } from "./downtime/schemas";
import { example } from "./example";
import { featuresSchema } from "./features";
import { spare } from "./health/damage";
import { lethalClocks } from "./health/lethal-clocks";
import { planner } from "./planner/policy";
import { apart } from "./ruins/apart";
import { describeRooms, furnish } from "./ruins/furnishing";
import { rulings } from "./rulings";
import { type Ashfall, ordersSchema, tallySchema, worldSchema } from "./schemas";
import { rulesSchema } from "./tables";
import { chapters } from "./tables/chapters";
import { calendar } from "./time/calendar";
import { passTime } from "./time/pass-time";
import { pacing } from "./travel/pacing";
import { nextTurn, turn } from "./travel/turn";
import { fleet } from "./travel/vehicles";
import { describePanel } from "./views/describe";
import { known } from "./views/known";
import { queries } from "./views/queries";
import { seats } from "./views/seats";
import { describeGear, describeSheet } from "./views/sheet";
import { describeFeatures, describeGroup, describeWorld } from "./views/summaries";
import { almanac, isFogbound, rollWeather } from "./weather/sky";

export const ashfall = defineRuleSet<Ashfall>({
  id: "ashfall",
  name: "Ashfall",
  blurb:
    "Gritty wasteland travel in four-hour segments, where water, weather and exhaustion decide who arrives.",
  credit: {
    author: "ByteSnap",
    url: "https://github.com/Ebon-Spire/ashfall-ttrpg",
    licence: "© 2026, adapted under CC BY-NC-SA 4.0",
  },
  turnName: "segment",
  turnLength: ({ travelDay }) => travelDay.hours * HOUR,
  milesPerHex: 6,
  schemas: {
    rules: rulesSchema,
    sheet: sheetSchema,
    orders: ordersSchema,
    tally: tallySchema,
    world: worldSchema,
    features: featuresSchema,
    archive: ledgerPageSchema,
  },
  chapters,
  rulings,
  example,
  newcomer,
  commands,
  turn,
  nextTurn,
  calendar,
  idle: (context, party, until) => passTime(context, party, until - party.time, { effort: "rest" }),
  lethalClocks,
  tick: rollWeather,
  isFogbound,
  almanac,
  spare,
  regrouping: { apart, fleet },
  known,
  seats,
  planner: () => planner,
  pacing,
  describeWorld,
  describeGroup,
  describeSheet,
  describeGear,
  describeFeatures,
  describeRooms,
  furnish,
  panel: (game, party) => ({ ashfall: describePanel(game, party) }),
  queries,
  afterCommand: settleUp,
});

import { certain } from "../../base/result";
import { figure } from "../../base/words";
import { itemised } from "../../kit/belongings";
import { defineRuleSet } from "../../kit/define";
import { handOverGear } from "../../kit/parts/listed-gear";
import type { RuleSet } from "../../kit/ruleset";
import { newcomer } from "./characters/newcomer";
import { spare } from "./characters/recovery";
import { afterFight } from "./commands/fight";
import { turnCommands } from "./commands/turns";
import { setWeather } from "./commands/weather";
import { FANTASY_TABLES } from "./encounters";
import { plannerIn } from "./planner/policy";
import { bare } from "./presets/bare";
import { basicFantasy } from "./presets/basic-fantasy";
import { cairn } from "./presets/cairn";
import type { Preset } from "./presets/preset";
import { srd } from "./presets/srd-5-2";
import { worldsWithoutNumber } from "./presets/worlds-without-number";
import { rulesSchema } from "./procedure";
import { chapters } from "./procedure/chapters";
import { turnOf } from "./procedure/turn-words";
import { rulings } from "./rulings";
import { type Custom, featuresSchema, ordersSchema, sheetSchema, tallySchema, worldSchema } from "./schemas";
import { describeProcedure } from "./sentences/whole";
import { rulesChanged } from "./time/changed-rules";
import { lethalClocks } from "./time/lethal-clocks";
import { idle, playTurn } from "./time/turn";
import { isNight, turnAt, turnLength } from "./time/turn-so-far";
import { tryIt } from "./trying";
import { panel } from "./views/panel";
import { seats } from "./views/seats";
import {
  describeFeatures,
  describeGroup,
  describeSheet,
  describeWorld,
  known,
  nextTurn,
  pacing,
} from "./views/summaries";
import { almanac, calendar, tick, weatherNow } from "./weather/weather";

function begunFrom(preset: Preset): RuleSet<Custom> {
  const { name, blurb, credit, example } = preset;
  return defineRuleSet<Custom>({
    id: "custom",
    name,
    blurb,
    credit,
    preset: preset.id,
    presets: () => PRESETS,
    turnName: "turn",
    chosenTurnName: turnOf,
    turnLength,
    milesPerHex: 6,
    schemas: {
      rules: rulesSchema(
        { tables: FANTASY_TABLES, ...preset.procedure },
        { ...preset, added: { tables: "fantasy encounters and happenings", ...preset.added } },
      ),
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
    commands: [...turnCommands, afterFight, setWeather, handOverGear<Custom>({ byName: true })],
    turn: playTurn,
    nextTurn,
    idle,
    tickLength: turnLength,
    tick,
    isNight: ({ rules }, time) => isNight(rules, turnAt(rules, time)),
    isFogbound: (game) => weatherNow(game)?.blinding === true,
    calendar,
    rulesChanged,
    lethalClocks,
    spare,
    almanac,
    known,
    seats,
    planner: plannerIn(preset.units),
    pacing,
    describeWorld,
    describeGroup,
    describeSheet,
    describeGear: (_, { role, sheet }) => ({
      items: itemised(sheet.gear.map((name) => ({ name }))),
      purse: role === "animal" ? undefined : `${figure(sheet.purse)} ${preset.units.price}`,
    }),
    describeFeatures,
    describeProcedure,
    panel: (game, party) => ({ custom: panel(game, party) }),
    queries: [tryIt],
  });
}

const PRESETS = [bare, srd, basicFantasy, cairn, worldsWithoutNumber].map(begunFrom);

export const custom = certain(PRESETS[0]);

import { z } from "zod";
import { choiceField, wholeField } from "../../base/fields";
import { tableSchema } from "../../base/tables";
import { nothing } from "../../kit/define";
import { greater } from "../../kit/regrouping";
import { gameFigures, gameRule, ownRule } from "../../kit/rules";
import { secret } from "../../kit/tally";
import { supplySchema } from "../../world/common-rules";
import { terrainSchema } from "../../world/map/terrain";
import { RULINGS } from "./rulings";

export const SKIES = { fair: "Fair", rain: "Rain" };

const terrain = terrainSchema.extend({ speed: wholeField("Miles an hour", 2, 1, 10) });

export const schemas = {
  rules: z.object({
    terrains: gameRule("Terrain", "Walking", z.record(z.string(), terrain), {
      meadow: { name: "Meadow", colour: "#88aa66", glyph: "grass", landforms: ["plains"] },
      fen: { name: "Fen", colour: "#557755", glyph: "reed", landforms: ["swamp"], speed: 1 },
      lake: { name: "Lake", colour: "#5588aa", glyph: "waves", landforms: ["water"], impassable: true },
    }),
    supplies: gameRule("Supplies", "Hunger", z.record(z.string(), supplySchema), {
      food: { name: "Food", glyph: "meal" },
    }),
    tables: ownRule("Tables", RULINGS.noTables, z.record(z.string(), tableSchema), {}),
    wolves: gameFigures("Wolves", "Wolves", {
      dc: [wholeField("Stealth DC", 0), 8],
      rain: [wholeField("Taken off the DC in rain", 0), 2],
      tooClose: [wholeField("Wolves that stop foraging", 0), 3],
    }),
    rainChance: gameRule("Chance of rain", "Rain", wholeField("Chance in 6", 0, 0, 6), 2),
    deadlyHunger: gameRule("Deadly Hunger", "Hunger", wholeField("Hunger", 1, 1), 3),
  }),
  sheet: z.strictObject({ hunger: wholeField("Hunger", 0) }),
  orders: z.strictObject({ hours: wholeField("Hours of walking a day", 6, 0, 12) }),
  tally: z.strictObject({ wolves: secret(wholeField("Wolves on their trail", 0), greater) }),
  world: z.strictObject({ sky: choiceField("Weather", SKIES).default("fair") }),
  features: nothing,
};

export type Ramble = { [Part in keyof typeof schemas]: z.infer<(typeof schemas)[Part]> };

import { z } from "zod";
import { choiceField, diceField, nameField, wholeField } from "../../../base/fields";
import { evenTable, tableSchema } from "../../../base/tables";
import { kitField, supplyDaysField } from "../../../kit/newcomers";
import { meetingRule } from "../../../kit/parts/meeting";
import { subsystem, subsystemsRule } from "../../../kit/parts/subsystems";
import { gameFigures, gameRule, ownFigures, ownRule } from "../../../kit/rules";
import { stockingRules } from "../../../kit/stocking/rules";
import { supplySchema } from "../../../world/common-rules";
import { RULINGS } from "../rulings";
import * as stocking from "../stocking";
import { forageRule, terrainsRule } from "./country";
import { gridRule } from "./encounters/grid";
import { bestiaryRule, retellingsRule } from "./encounters/rules";
import { terrainSpecialsRule, weatherSpecialsRule } from "./encounters/specials";
import { cookingRule, crashesRule, gearRule, speedsRule } from "./equipment";
import {
  bySeason,
  harmField,
  MOONS,
  modifier,
  USUAL_WATCH,
  VISIBILITY,
  WEATHER_TYPES,
  whole,
} from "./fields";
import { chartsRule, weathersRule } from "./weathers";

/** Getting lost and crashing are both likelier when it is hard to see. */
const sight = {
  clear: modifier(VISIBILITY.clear),
  hazy: modifier(VISIBILITY.hazy),
  rainy: modifier(VISIBILITY.rainy),
  foggy: modifier(VISIBILITY.foggy),
  bright: modifier("Night, bright moon"),
  quarter: modifier("Night, quarter moon"),
  dark: modifier("Night, dark moon"),
};
const SIGHT = { clear: -1, hazy: 1, rainy: 3, foggy: 5, bright: 1, quarter: 3, dark: 5 };

const WATCH_LENGTHS = [1, 2, 3, 4, 6, 8, 12];

const slots = (title: string) => z.number().min(0).max(100).meta({ title });

export const rulesSchema = z.object({
  subsystems: subsystemsRule(RULINGS.subsystems, {
    weather: subsystem("Weather", "Off, the sky does nothing, and winter does not freeze."),
    lost: subsystem("Getting lost"),
    encounters: subsystem("Encounters"),
    encumbrance: subsystem("Encumbrance", "Off, only Exhaustion slows a walker."),
    fatigue: subsystem("Fatigue", "Off, going without a Rest brings no Exhaustion."),
    crashes: subsystem("Crashes"),
  }),
  watchHours: gameRule(
    "Hours in a watch",
    "Base Units: Time",
    z
      .int()
      .refine(
        (hours) => WATCH_LENGTHS.includes(hours),
        `must be one of ${WATCH_LENGTHS.join(", ")}, to fill a day evenly`,
      )
      .meta({
        description:
          "Daylight and rest are written in four-hour watches, and keep their hours. Miles, weather and encounters come once a watch, however long.",
      }),
    USUAL_WATCH,
  ),
  bands: gameRule(
    "Maximum travel distance",
    "Travel: Maximum Travel Distance",
    z
      .array(
        z.object({
          name: nameField(),
          from: whole("From this many points"),
          miles: whole("Miles a watch", 0, 100),
        }),
      )
      .min(1),
    [
      { name: "Unencumbered", from: 0, miles: 4 },
      { name: "Lightly encumbered", from: 2, miles: 3 },
      { name: "Heavily encumbered", from: 3, miles: 2 },
      { name: "Morbidly encumbered", from: 4, miles: 1 },
      { name: "Overencumbered", from: 5, miles: 0 },
    ],
  ),
  load: ownFigures("Encumbrance", RULINGS.load, {
    free: [whole("Items carried for nothing"), 5],
    dwarf: [whole("Items that a dwarf carries for nothing"), 10],
    animal: [wholeField("Items that a pack animal carries for nothing", 20, 0, 1000), 20],
    perPoint: [whole("Further items to a point", 1), 5],
    coins: [whole("Coins to an item", 1, 100_000), 100],
    ingredients: [whole("Ingredients to an item", 1), 5],
    exhaustion: [wholeField("Points for each point of Exhaustion", 1, 0, 10), 1],
  }),
  rest: gameFigures("Rest", "Getting Some Rest", {
    awake: [whole("Watches without rest before Exhaustion"), 4],
    fatigue: [wholeField("Exhaustion for each watch past that", 1, 0, 20), 1],
    heals: [whole("Exhaustion healed by a Rest"), 1],
    long: [whole("Watches in a Long Rest", 1, 6), 2],
    surplus: [diceField("HP gained above full"), "1d6"],
    convalescence: [whole("Watches in a Convalescence", 1), 6],
    restores: [wholeField("Points of each ability that it heals", 1, 1, 20), 1],
  }),
  exhaustionOnSaves: ownRule("Exhaustion lowers saves", RULINGS.exhaustion, z.boolean(), true),
  exhaustionOnSkills: ownRule("Exhaustion lowers skills", RULINGS.exhaustion, z.boolean(), true),
  damagePerPenalty: ownRule(
    "Points lost from an ability for each −1 to its rolls",
    RULINGS.exhaustion,
    z.int().min(1).max(1000),
    3,
  ),
  lost: gameRule(
    "Getting lost",
    "Getting Lost",
    z.object({
      base: modifier("Chance in 6"),
      road: modifier("Following a road or river"),
      landmark: modifier("To a visible landmark"),
      trail: modifier("Following a trail"),
      map: modifier("Following a map"),
      ...sight,
    }),
    { base: 1, road: -3, landmark: -2, trail: -1, map: -1, ...SIGHT },
  ),
  veering: ownRule(
    "Which way the lost go",
    RULINGS.veering,
    z
      .array(z.object({ name: nameField(), turn: whole("Hex sides to the right", -3, 3) }))
      .min(1)
      .max(100)
      .meta({ rolledOn: "rows" }),
    [
      { name: "Hard left", turn: -2 },
      { name: "Left", turn: -1 },
      { name: "Left", turn: -1 },
      { name: "Right", turn: 1 },
      { name: "Right", turn: 1 },
      { name: "Hard right", turn: 2 },
    ],
  ),
  terrains: terrainsRule,
  foraging: gameFigures("Foraging", "Foraging", {
    dice: [diceField("Ingredients"), "1d4"],
    boosted: [diceField("Ingredients in the right weather"), "1d8"],
    helper: [whole("Added for each further forager"), 1],
    winter: [whole("Ingredients for each forager in winter"), 1],
  }),
  forage: forageRule,
  cooking: cookingRule,
  encounters: gameFigures("Encounters", "Encounters", {
    row: [diceField("Row"), "2d6"],
    outfield: [diceField("Severity, outfield"), "1d6"],
    encamped: [diceField("Severity, encamped"), "1d12"],
    serious: [wholeField("Worst severities at which a creature or hex needs the GM", 2, 0, 12), 2],
  }),
  grid: gridRule,
  bestiary: bestiaryRule,
  retellings: retellingsRule,
  meeting: meetingRule(RULINGS.encounterGrid),
  terrainSpecials: terrainSpecialsRule,
  weatherSpecials: weatherSpecialsRule,
  weathers: weathersRule,
  charts: chartsRule,
  frontGrace: ownRule(
    "Watches in which a Gas Front is seen coming",
    RULINGS.gasFronts,
    z.int().min(0).max(6),
    1,
  ),
  fullWeight: ownFigures("A Weather Effect in weather with no ill Effect", RULINGS.weatherEffect, {
    haze: [harmField(WEATHER_TYPES.haze), { exhaustion: 1 }],
    "acid-rain": [harmField(WEATHER_TYPES["acid-rain"]), { notches: 1, on: "someone" }],
    warning: [harmField(WEATHER_TYPES.warning), { damage: "1d6", on: "someone" }],
    "gas-front": [harmField(WEATHER_TYPES["gas-front"]), { damage: "1d6", on: "someone" }],
    clear: [harmField(WEATHER_TYPES.clear), { exhaustion: 1 }],
    storm: [harmField(WEATHER_TYPES.storm), { exhaustion: 2 }],
  }),
  campSpacing: ownRule(
    "Most miles to shelter on a generated map",
    RULINGS.shieldedCamps,
    z.int().min(1).max(20),
    2,
  ),
  daylight: gameRule("Watches from dawn until dusk", "Seasons: Day Length", bySeason(z.int().min(1).max(5)), {
    spring: 3,
    summer: 4,
    autumn: 3,
    winter: 2,
  }),
  cold: ownFigures("Winter's cold", RULINGS.cold, {
    harm: [harmField("Each watch without Cold Weather Gear"), { exhaustion: 1, damage: "1d6" }],
  }),
  calendar: ownFigures("The calendar", RULINGS.calendar, {
    monthDays: [whole("Days in a month", 1), 28],
    seasonMonths: [whole("Months in a season", 1), 3],
    moons: [
      z.array(choiceField("Moon", MOONS)).min(1).meta({ title: "The moon through a month" }),
      ["quarter", "bright", "quarter", "dark"],
    ],
  }),
  oneAMonth: gameRule("One expedition or downtime activity a month", "Seasons", z.boolean(), false),
  gear: gearRule,
  newcomer: ownFigures("A new character", RULINGS.gear, {
    gear: [kitField("Gear", "gear"), ["survival-gear", "filter-mask"]],
    tents: [z.boolean().meta({ title: "A new party brings enough tents" }), true],
    coins: [whole("Coins", 0, 100_000), 50],
    days: [supplyDaysField, 7],
  }),
  mending: ownRule("Share of its price to mend a Notch", RULINGS.gear, z.number().min(0).max(1), 0.1),
  supplies: ownRule(
    "Supplies",
    RULINGS.food,
    z.record(
      z.string(),
      supplySchema.extend({
        slots: slots("Item slots").default(1),
        price: whole("Price in silver").default(1),
      }),
    ),
    {
      rations: { name: "Rations", glyph: "meal" },
    },
  ),
  vehicles: gameFigures("Vehicles", "Travel by Vehicle", {
    compartments: [whole("Compartments", 1, 24), 6],
    slots: [whole("Item slots in a compartment", 1), 20],
    paved: [z.number().min(1).max(10).meta({ title: "Times faster on paved road" }), 2],
    piloted: [diceField("Crash table after a Piloting success"), "1d6"],
    unpiloted: [diceField("Crash table after a failure"), "1d12"],
  }),
  speeds: speedsRule,
  crashChance: gameRule(
    "Crash chance",
    "Travel by Vehicle: Crash Chance",
    z.object({
      base: modifier("Chance in 6"),
      road: modifier("On road"),
      trail: modifier("On trail"),
      flat: modifier("Off-road, flat"),
      rough: modifier("Off-road, rough"),
      ...sight,
    }),
    { base: 1, road: -3, trail: -1, flat: 2, rough: 4, ...SIGHT },
  ),
  crashes: crashesRule,
  ...stockingRules(stocking),
  tables: ownRule("Random tables", RULINGS.encounterGrid, z.record(z.string(), tableSchema), {
    salvage: evenTable("Salvage", [
      "[2d6] unused mask filters in a biscuit tin.",
      "A bolt of real wool, worth [3d6x10] silver to anyone who remembers sheep.",
      "A strongbox of [1d6x100] silver, rusted to the floor.",
      "Seed packets, sealed in wax and labelled in a child's writing.",
      "A surveyor's map of the next [1d4+1] miles, as they used to be.",
      "A barometer that swings to Stormy a watch before every Warning.",
      "[1d4] bottles of wine from the last good summer.",
      "A church bell, Oversized twice over. Any settlement would pay well for a gas alarm.",
    ]),
  }),
});

export type Rules = z.infer<typeof rulesSchema>;

import { z } from "zod";
import { choiceField, diceField, switchField } from "../../../base/fields";
import { remembered } from "../../../base/remembered";
import { kitField, supplyDaysField } from "../../../kit/newcomers";
import { weatherChartRule } from "../../../kit/parts/charted-weather";
import { meetingRule } from "../../../kit/parts/meeting";
import { subsystem, subsystemsRule } from "../../../kit/parts/subsystems";
import { gameFigures, ownFigures } from "../../../kit/rules";
import { stockingRules } from "../../../kit/stocking/rules";
import { RULINGS } from "../rulings";
import * as stocking from "../stocking";
import { supplies, terrains } from "./environments";
import { afflictions, gear, hardships, hazards } from "./hardships";
import { obstacles } from "./obstacles";
import { tables } from "./tables";
import { PROWESSES, SKILLS } from "./terms";
import { weathers } from "./weathers";

const whole = (title: string, least = 0, most = 100) => z.int().min(least).max(most).meta({ title });

const approach = (title: string) =>
  z
    .object({ prowess: choiceField("Prowess", PROWESSES), skill: choiceField("Skill", SKILLS) })
    .meta({ title });

export const rulesSchema = z.object({
  subsystems: subsystemsRule(RULINGS.subsystems, {
    trouble: subsystem("Trouble", "Off, there are no Trouble Checks, and so no Events."),
    survival: subsystem(
      "Survival Tests",
      "Off, hunger and climate are not Tested. A hazard or a Forced March still is.",
    ),
    navigation: subsystem("Navigation", "Off, no Step takes a Test, and nobody is thrown off course."),
    load: subsystem("Load", "Off, armour and possessions add no Burden."),
  }),
  tests: gameFigures("Tests", "Tests; Degree; Help", {
    base: [whole("Base Difficulty"), 10],
    degree: [whole("Points to a Degree", 2), 10],
    help: [whole("Bonus from each helper"), 1],
    passive: [whole("Passive score before Prowess"), 10],
  }),
  characters: gameFigures("Characters", "Character attributes", {
    topLevel: [whole("Level at which numbers stop growing", 1), 10],
    threshold: [whole("Burden threshold before half Level", 1), 5],
    pool: [whole("HP in a pool before Level and Vigor", 1), 5],
    pools: [whole("Pools", 1, 10), 3],
  }),
  survival: gameFigures("Survival", "Survival; Survival Actions; Rest", {
    rations: [whole("Rations a day"), 1],
    burden: [whole("Burden from a failure, before Degree"), 1],
    scavenge: [diceField("Found by Scavenging, and again for each Degree"), "1d4"],
    prepare: [whole("Bonus from Prepare, before Degree"), 1],
    rest: [whole("Burden shed by a Rest, before Mastery"), 1],
    confiding: [whole("More for sharing a hope, fear or secret"), 1],
  }),
  troubleCheck: gameFigures("The Trouble Check", "Trouble Check", {
    dice: [diceField("Dice"), "1d6"],
    event: [whole("An Event on this or more", 1), 6],
    most: [whole("Highest rating"), 5],
  }),
  scale: ownFigures("Time and distance", RULINGS.timeAndDistance, {
    significant: [whole("Minutes in a Significant Time", 1, 720), 60],
    hexes: [whole("Hexes to a Step", 1), 3],
  }),
  journeys: ownFigures("Failing a leg", RULINGS.offCourse, {
    failures: [z.number().min(0).max(1).meta({ title: "Share of its Steps that may fail" }), 0.5],
    reorient: [whole("Steps to re-orient, before Degree", 1, 20), 1],
  }),
  approaches: ownFigures("Prowess and Skill for each task", RULINGS.approaches, {
    navigate: [approach("Navigate"), { prowess: "awareness", skill: "wilds" }],
    scavenge: [approach("Scavenge"), { prowess: "awareness", skill: "wilds" }],
    scout: [approach("Scout"), { prowess: "awareness", skill: "wilds" }],
    prepare: [approach("Prepare"), { prowess: "intellect", skill: "wilds" }],
    treat: [approach("Treat"), { prowess: "intellect", skill: "healing" }],
  }),
  options: ownFigures(
    "Options",
    [RULINGS.threshold, RULINGS.roles, RULINGS.troubleAndEvents, RULINGS.pursuers].join("; "),
    {
      thresholdWounds: [switchField("A failure that reaches the Burden threshold is a Wound"), true],
      navigatorBusy: [switchField("Navigating uses the navigator's Survival Action"), false],
      preparedCamp: [whole("Prepare lowers that day's Trouble rating by", 0, 5), 0],
      pursuit: [whole("Each band of pursuers raises it by", 0, 5), 1],
    },
  ),
  exhaust: ownFigures("Exhaust", RULINGS.exhaust, {
    burden: [whole("Burden that it costs"), 1],
    bonus: [whole("Bonus that it buys"), 3],
  }),
  treatment: ownFigures("Treatment", RULINGS.treatment, {
    wound: [whole("Difficulty to heal a Wound"), 10],
    supplies: [whole("Bonus from a use of healing supplies"), 2],
  }),
  inventory: ownFigures("Inventory", RULINGS.inventory, {
    rows: [whole("Rows before Strength", 0, 1000), 10],
    rowsToBurden: [whole("Further rows to a point of Burden", 1), 2],
    set: [whole("Uses in a set of supplies", 1), 5],
    animal: [whole("Rows on a pack animal", 0, 1000), 15],
  }),
  newcomer: ownFigures("A new character", RULINGS.gear, {
    gear: [kitField("Gear", "gear"), ["camp-kit", "broken-in-boots"]],
    coins: [whole("Coins", 0, 100_000), 30],
    days: [supplyDaysField, 7],
  }),
  terrains,
  hardships,
  afflictions,
  hazards,
  weatherChart: weatherChartRule,
  weathers,
  obstacles,
  gear,
  supplies,
  meeting: meetingRule(RULINGS.troubleAndEvents),
  tables,
  ...stockingRules(stocking),
});

export type Rules = z.infer<typeof rulesSchema>;

const rowsById = remembered(
  <Row>(table: Record<string, Row>) =>
    new Map(Object.entries(table).map(([id, row]) => [id, { id, ...row }])),
);

/** The rows that some ids name. An id that a house rule has taken away names nothing. */
export function rowsOf<Row>(table: Record<string, Row>, ids: readonly string[]): (Row & { id: string })[] {
  const rows: (Row & { id: string })[] = [];
  for (const id of ids) {
    const row = rowsById(table).get(id);
    if (row !== undefined && !rows.includes(row)) rows.push(row);
  }
  return rows;
}

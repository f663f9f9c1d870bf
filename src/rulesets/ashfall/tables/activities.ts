import { z } from "zod";
import { diceField, flagField } from "../../../base/fields";
import { gameFigures, gameRule } from "../../../kit/rules";
import { RULINGS } from "../rulings";
import { listOf, rowsFor, whole, words } from "./fields";
import { FORAGE, SITES } from "./terms";

export const activityRules = {
  activities: gameFigures("Exploration activities", "Exploration: Exploration Activities", {
    wellBy: [whole("A fine result is success by"), 5],
    load: [whole("Carry the Load: pounds"), 50],
    forcePathDc: [whole("Force Path: usual DC"), 15],
    collapse: [diceField("Force Path: damage from a collapse"), "1d6"],
    reinforceDc: [whole("Fortify Camp (reinforce): DC"), 12],
    fortifyDc: [whole("Fortify Camp (defences): DC"), 14],
    scoutTerrainDc: [whole("Scout Ahead (physical): DC"), 13],
    scoutDc: [whole("Scout Ahead (stealth): least DC"), 12],
    hazardsDc: [whole("Identify Hazards: DC"), 15],
    mapDc: [whole("Map the Route: DC"), 12],
    moraleDc: [whole("Maintain Morale: DC"), 12],
    inspireDc: [whole("Inspire the March: DC"), 14],
    intelligenceDc: [whole("Gather Intelligence: DC"), 14],
    nearMiles: [whole("Miles from a settlement at which news can be had (Wayworn's)").default(6), 6],
    passageDc: [whole("Negotiate Passage: usual DC"), 15],
    taintDc: [whole("Survival DC to notice tainted water"), 14],
    stopHours: [whole("Hours spent scavenging, gathering intelligence or fortifying a camp"), 1],
    bonusRations: [diceField("Extra rations from fine foraging"), "1d2"],
    springDays: [whole("Days of water for everyone from a reliable source (Wayworn's)"), 1],
  }),
  forage: gameRule(
    "Forage",
    "Exploration: Forage",
    rowsFor(
      FORAGE,
      z.object({
        dc: whole("Survival DC"),
        rations: diceField("Rations"),
        water: whole("Water"),
        dry: flagField("Water only on a fine result"),
      }),
    ),
    {
      temperate: { dc: 12, rations: "1d4", water: 1 },
      wasteland: { dc: 16, rations: "1d3", water: 1 },
      desolate: { dc: 20, rations: "1d2", water: 1, dry: true },
    },
  ),
  scavenge: gameRule(
    "Scavenge",
    "Exploration: Scavenge",
    rowsFor(
      SITES,
      z.object({ dc: whole("Scavenging DC"), salvage: diceField("Salvage"), tech: whole("Tech") }),
    ),
    {
      "picked-over": { dc: 14, salvage: "1d4", tech: 0 },
      untouched: { dc: 16, salvage: "1d4", tech: 1 },
      vault: { dc: 18, salvage: "2d4", tech: 2 },
    },
  ),
  hearsay: gameRule(
    "Gather Information",
    RULINGS.threeWaysToGather,
    listOf("Bands", z.object({ from: whole("From a total of"), text: words("They learn") })).min(1),
    [
      { from: 0, text: "A rumour, perhaps false" },
      { from: 10, text: "What everyone knows" },
      { from: 15, text: "Particulars" },
      { from: 20, text: "A guarded secret" },
      { from: 25, text: "Something critical" },
    ],
  ),
  morale: gameFigures("Morale DCs", "Exploration: Morale Checks", {
    easy: [whole("Easy"), 10],
    moderate: [whole("Moderate"), 15],
    hard: [whole("Hard"), 20],
  }),
};

import { z } from "zod";
import { choiceField, diceField, pickField } from "../../../base/fields";
import { gameFigures, gameRule, ownFigures, ownRule } from "../../../kit/rules";
import { RULINGS } from "../rulings";
import { DOWNTIME } from "../sections";
import { amount, listOf, rowsFor, whole } from "../tables/fields";
import { SKILLS } from "../tables/terms";
import { CAPITALS, GRADES } from "./terms";

const skills = (title: string) => listOf(title, choiceField("Skill", SKILLS)).min(1);

const SHORT_ACTIVITIES = {
  business: "Run a Business",
  intelligence: "Gather Intelligence",
  hire: "Hire",
  "trade-favors": "Trade Favors",
  promote: "Promote",
  aid: "Aid Another",
  prepare: "Prepare for Adventure",
  install: "Install Augmentation",
  counsel: "Seeking Counsel",
  "fix-upgrade": "Fix a Breakdown",
  "clear-infestation": "Clear an Infestation",
  "salvage-trip": "Salvage Trip",
  "service-vehicle": "Service a Vehicle",
};

export const downtimeRules = {
  capital: gameRule(
    "Capital",
    "Downtime: Capital; its prices are under Supplies",
    rowsFor(
      CAPITALS,
      z.object({
        earnedWith: skills("Earned with"),
        boosts: skills("Boosts"),
        each: whole("Bonus for each point", 1),
        most: whole("Largest bonus"),
      }),
    ),
    {
      salvage: {
        earnedWith: ["survival", "technology"],
        boosts: ["technology", "science"],
        each: 1,
        most: 5,
      },
      influence: {
        earnedWith: ["persuasion", "deception", "streetwise"],
        boosts: ["persuasion", "deception", "streetwise"],
        each: 2,
        most: 6,
      },
      tech: {
        earnedWith: ["technology", "science", "engineering"],
        boosts: ["technology", "science", "engineering"],
        each: 2,
        most: 6,
      },
      essence: { earnedWith: ["arcana"], boosts: ["arcana"], each: 2, most: 6 },
    },
  ),
  downtimeResults: gameRule(
    "Downtime results by total",
    DOWNTIME,
    listOf(
      "Bands",
      z.object({
        from: whole("From a total of"),
        capital: whole("Capital, earned or as income"),
        pay: whole("Credits for a day's work"),
        income: whole("Or income in credits").optional(),
        recruit: choiceField("Recruit", GRADES).optional(),
      }),
    ).min(1),
    [
      { from: 0, capital: 0, pay: 10 },
      { from: 10, capital: 1, pay: 20, recruit: "unskilled" },
      { from: 15, capital: 2, pay: 40, income: 30, recruit: "skilled" },
      { from: 20, capital: 3, pay: 75, income: 50, recruit: "specialist" },
      { from: 25, capital: 4, pay: 125, income: 75, recruit: "expert" },
    ],
  ),
  earningByLevel: gameRule(
    "Earning by level",
    DOWNTIME,
    listOf(
      "Steps",
      z.object({ from: whole("From level"), capital: whole("Capital times"), pay: whole("Pay times") }),
    ),
    [
      { from: 6, capital: 2, pay: 2 },
      { from: 11, capital: 3, pay: 4 },
      { from: 16, capital: 4, pay: 8 },
    ],
  ),
  grades: gameRule(
    "Recruits and hired help",
    DOWNTIME,
    rowsFor(
      GRADES,
      z.object({
        level: whole("Level, which sets their bonus", 1).max(30),
        skills: whole("Skills"),
        rate: whole("Credits a day to hire"),
      }),
    ),
    {
      unskilled: { level: 1, skills: 0, rate: 10 },
      skilled: { level: 1, skills: 1, rate: 30 },
      specialist: { level: 5, skills: 2, rate: 75 },
      expert: { level: 9, skills: 3, rate: 150 },
    },
  ),
  downtime: gameFigures("Downtime activities", DOWNTIME, {
    days: [whole("Downtime days in a week", 1).max(30), 5],
    dc: [whole("DC to trade favors, promote, train, install or give therapy"), 15],
    businessBonus: [whole("Run a Business: bonus"), 5],
    recruitDays: [whole("Recruit: days", 1), 2],
    recruitInfluence: [whole("Recruit and Hire: Influence"), 2],
    favorsGiven: [whole("Trade Favors: points given"), 3],
    favorsGained: [whole("Trade Favors: points gained, and given on a success"), 2],
    promoteInfluence: [whole("Promote: Influence"), 1],
    promoteFactor: [amount("Promote: income multiplied by").default(2), 2],
    trainDays: [whole("Train Skill and Retrain Feature: days", 1), 5],
    teacher: [whole("Train Skill: Influence"), 2],
    selfStudy: [whole("Train Skill: or Tech"), 1],
    retrainCapital: [whole("Retrain Feature: capital"), 2],
    mostPrepared: [whole("Prepare for Adventure: largest bonus"), 3],
    repairShare: [amount("Install Augmentation: share of the price after a failure"), 0.5],
    botchedInstall: [diceField("Install Augmentation: damage on a failure"), "2d6"],
    therapyDays: [whole("Therapy: days", 1), 3],
  }),
  talents: gameRule(
    "Talents and class choices that can be retrained",
    "Downtime: Retrain Feature",
    listOf("Talents", pickField("Trait", "traits")),
    ["field-surgeon", "pharmacist", "plague-doctor", "mutation-resilience"],
  ),
  siteFinds: ownRule("Finds that a site holds for scavengers", RULINGS.scavenging, z.int().min(1), 3),
  servicing: ownFigures("Servicing vehicles", `Vehicles: Upkeep; ${RULINGS.servicingVehicles}`, {
    days: [whole("Days between services", 1), 30],
    fuel: [amount("Fuel multiplied by, while one is due"), 1.5],
  }),
  activityDays: gameRule(
    "Days for the short downtime activities",
    DOWNTIME,
    rowsFor(SHORT_ACTIVITIES, z.int().min(0).max(30)),
    {
      business: 1,
      intelligence: 1,
      hire: 1,
      "trade-favors": 1,
      promote: 1,
      aid: 1,
      prepare: 1,
      install: 1,
      counsel: 1,
      "fix-upgrade": 1,
      "clear-infestation": 1,
      "salvage-trip": 1,
      "service-vehicle": 1,
    },
  ),
  augmentationPrices: ownFigures("Prices of augmentations", `Equipment; ${RULINGS.figuresOfOurOwn}`, {
    listed: [
      z
        .record(z.string(), z.object({ tier: whole("Tier", 1), price: whole("Price") }))
        .meta({ title: "Listed", keys: "augmentations" }),
      {
        "grapple-launcher": { tier: 1, price: 150 },
        "dermal-plating": { tier: 1, price: 200 },
        rebreather: { tier: 2, price: 100 },
        "toxin-filters": { tier: 2, price: 500 },
        sandevistan: { tier: 3, price: 3000 },
        "kethara-biofilter": { tier: 3, price: 3000 },
      },
    ],
    tier: [whole("Tier of any other", 1), 2],
    price: [whole("Price of any other"), 500],
  }),
};

import { z } from "zod";
import { choiceField, diceField, flagField } from "../../../base/fields";
import { gameFigures, gameRule, ownRule } from "../../../kit/rules";
import { RULINGS } from "../rulings";
import { RUINS } from "../sections";
import { rowsFor, whole } from "../tables/fields";
import { TURRETS } from "./schemas";

export const harmRules = {
  hazardHarm: gameFigures("When a ruin hazard strikes", RUINS, {
    collapse: [diceField("Collapse: damage"), "3d6"],
    collapseDc: [whole("Collapse: Reflex DC"), 14],
    buriedBy: [whole("Collapse: Buried on failing by"), 5],
    poisonedMinutes: [whole("Minutes Poisoned", 1), 60],
    filteredMinutes: [whole("Minutes Poisoned, with Toxin Filters", 1), 10],
    chokingMinutes: [whole("Suffocating after this many minutes in gas"), 10],
    shock: [diceField("Wiring: damage"), "2d6"],
    dazedDc: [whole("Wiring: Fortitude DC"), 13],
    arc: [diceField("Wet floor: damage"), "1d6"],
    arcDc: [whole("Wet floor: Reflex DC"), 12],
    storeys: [diceField("Fall: tens of feet"), "1d4"],
    fall: [diceField("Fall: damage for each 10 feet"), "1d6"],
    landingDc: [whole("Fall: Acrobatics DC"), 15],
    climbDc: [whole("Fall: Athletics DC to climb back"), 13],
    climbMinutes: [whole("Fall: minutes to climb back"), 10],
    grid: [diceField("Shock grid: damage"), "2d6"],
    gridDc: [whole("Shock grid: Reflex DC"), 14],
    gridFeet: [whole("Shock grid: feet covered"), 15],
    gridRounds: [whole("Shock grid: rounds to recharge"), 2],
    doorHardness: [whole("Lockdown: Hardness of the doors"), 15],
    doorHp: [whole("Lockdown: HP of the doors"), 30],
    patrol: [diceField("Alarm: rounds until a patrol"), "1d4"],
    current: [diceField("Flood: damage"), "1d6"],
    soakedUpTo: [whole("Flood: electronics suffer on a d20 of up to"), 5],
    foulDc: [whole("Flood: Fortitude DC against contamination"), 13],
    thermal: [diceField("Heat or cold: damage a round"), "1d6"],
    thermalDc: [whole("Heat or cold: Fortitude DC"), 14],
    plating: [whole("Heat or cold: less with Dermal Plating"), 2],
    ignitesUpTo: [whole("Heat: gear ignites on a d20 of up to"), 3],
  }),
  turrets: gameRule(
    "Turrets",
    RUINS,
    rowsFor(
      TURRETS,
      z.object({
        attack: whole("Attack bonus"),
        damage: diceField("Damage"),
        dv: whole("DV"),
        hp: whole("HP", 1),
      }),
    ),
    {
      standard: { attack: 6, damage: "2d8", dv: 14, hp: 15 },
      military: { attack: 8, damage: "3d8", dv: 14, hp: 15 },
      "top-tier": { attack: 10, damage: "3d8", dv: 14, hp: 15 },
    },
  ),
  baseDv: gameRule("DV before AGI and armour", "Combat", z.int().min(0).max(100), 10),
  conditionDv: gameRule(
    "DV under a condition",
    "Conditions: Core Conditions",
    z
      .record(
        z.string(),
        z.object({ less: whole("Taken from DV"), noAgility: flagField("Loses the AGI bonus") }),
      )
      .meta({ keys: "conditions" }),
    { wounded: { less: 1 }, frightened: { less: 2 }, "flat-footed": { less: 0, noAgility: true } },
  ),
  attacked: gameRule(
    "A turret's attack on someone with a condition",
    "Conditions: Core Conditions",
    z
      .record(
        z.string(),
        choiceField("The attack has", { advantage: "Advantage", disadvantage: "Disadvantage" }),
      )
      .meta({ keys: "conditions" }),
    {
      blinded: "advantage",
      paralyzed: "advantage",
      restrained: "advantage",
      stunned: "advantage",
      unconscious: "advantage",
      invisible: "disadvantage",
      prone: "disadvantage",
    },
  ),
  armour: ownRule(
    "Armour against turrets",
    RULINGS.figuresOfOurOwn,
    z
      .record(z.string(), z.object({ dv: whole("Added to DV"), agility: whole("Most AGI that counts") }))
      .meta({ keys: "items" }),
    {
      "heavy-armour": { dv: 6, agility: 1 },
      "medium-armour": { dv: 4, agility: 3 },
      "light-armour": { dv: 2, agility: 5 },
    },
  ),
};

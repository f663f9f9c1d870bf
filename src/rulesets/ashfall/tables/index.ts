import { z } from "zod";
import { subsystem, subsystemsRule } from "../../../kit/parts/subsystems";
import { stockingRules } from "../../../kit/stocking/rules";
import { eventRules } from "../base/event-rules";
import { baseRules } from "../base/rules";
import { craftingRules } from "../crafting/rules";
import { downtimeRules } from "../downtime/rules";
import { harmRules } from "../ruins/harm-rules";
import { ruinRules } from "../ruins/rules";
import { RULINGS } from "../rulings";
import * as stocking from "../stocking";
import { activityRules } from "./activities";
import { characterRules } from "./characters";
import { conditionRules } from "./conditions";
import { healthRules } from "./health";
import { itemRules } from "./items";
import { medicineRules } from "./medicine";
import { survivalRules } from "./survival";
import { tableRules } from "./tables";
import { travelRules } from "./travel";

export const rulesSchema = z.object({
  subsystems: subsystemsRule(RULINGS.subsystems, {
    weather: subsystem("Weather"),
    gettingLost: subsystem("Getting lost"),
    encounters: subsystem("Encounters"),
    foodAndWater: subsystem("Food and water"),
    carrying: subsystem("Carrying capacity"),
    radiation: subsystem("Radiation"),
    stress: subsystem("Stress"),
    injuries: subsystem("Lingering injuries"),
  }),
  ...travelRules,
  ...activityRules,
  ...survivalRules,
  ...conditionRules,
  ...healthRules,
  ...medicineRules,
  ...characterRules,
  ...itemRules,
  ...ruinRules,
  ...harmRules,
  ...craftingRules,
  ...downtimeRules,
  ...baseRules,
  ...eventRules,
  ...tableRules,
  ...stockingRules(stocking),
});

export type Rules = z.infer<typeof rulesSchema>;

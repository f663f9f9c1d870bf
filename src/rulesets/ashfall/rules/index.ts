import { z } from "zod";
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
  ...travelRules,
  ...activityRules,
  ...survivalRules,
  ...conditionRules,
  ...healthRules,
  ...medicineRules,
  ...characterRules,
  ...itemRules,
  ...tableRules,
});

export type Rules = z.infer<typeof rulesSchema>;

import type { Panels } from "../../../web/gm/rulesets/panels";
import { lists } from "./lists";
import { Orders } from "./orders";

export const panels: Panels = {
  Orders,
  lists,
  quickFeatures: [
    { field: "water", label: "Fresh water", glyph: "water-drop" },
    { field: "shelter", label: "Shelter", glyph: "camping-tent" },
  ],
  shortcuts: ["after-fight"],
};

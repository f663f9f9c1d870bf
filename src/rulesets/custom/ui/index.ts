import type { Panels } from "../../../web/gm/rulesets/panels";
import { lists } from "./lists";
import { Orders } from "./orders";
import { rulesIn } from "./rules";
import { Weather } from "./weather";

export const panels: Panels = {
  Orders,
  Weather,
  tracks: ({ catalogue }) => Object.values(rulesIn(catalogue).tracks).map(({ name }) => name),
  lists,
  quickFeatures: [
    { field: "water", label: "Fresh water", glyph: "water-drop" },
    { field: "shelter", label: "Shelter", glyph: "camping-tent" },
  ],
  shortcuts: ["after-fight"],
};

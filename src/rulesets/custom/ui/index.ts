import type { Panels } from "../../../web/gm/rulesets/panels";
import { diceText } from "../time/supplies";
import { ProcedurePage } from "./editor/procedure-page";
import { lists } from "./lists";
import { Orders, panelOf } from "./orders";
import { reworded } from "./reworded";
import { rulesIn } from "./rules";
import { Weather } from "./weather";

export const panels: Panels = {
  Orders,
  Weather,
  pages: [
    {
      id: "procedure",
      title: "Procedure",
      glyph: "cog",
      Page: ProcedurePage,
      manual: "building-a-procedure.md",
    },
  ],
  firstPage: "procedure",
  tracks: ({ catalogue }) => Object.values(rulesIn(catalogue).tracks).map(({ name }) => name),
  lists,
  reworded,
  steppedSupply({ catalogue }, id) {
    const goods = rulesIn(catalogue).supplies[id];
    return goods?.usageDie ? { name: goods.name, called: (steps) => diceText(steps) ?? "None" } : undefined;
  },
  quickFeatures: [
    { field: "water", label: "Fresh water", glyph: "water-drop" },
    { field: "shelter", label: "Shelter", glyph: "camping-tent" },
  ],
  suggested: (group) => (panelOf(group).weather ? [{ id: "set-weather", label: "Set the weather" }] : []),
  shortcuts: ["after-fight"],
};

import type { Panels } from "../panels";

export const ashfallPanels: Panels = {
  shortcuts: ["explore"],
};

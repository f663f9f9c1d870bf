import { ashfallPanels } from "./ashfall";
import type { Panels } from "./panels";

const PANELS: Record<string, Panels> = {
  ashfall: ashfallPanels,
};

export function panelsOf(ruleset: string): Panels {
  return PANELS[ruleset] ?? {};
}

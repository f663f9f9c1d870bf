import { ashfallPanels } from "./ashfall";
import type { Panels } from "./panels";
import { polemicPanels } from "./polemic";

const PANELS: Record<string, Panels> = {
  ashfall: ashfallPanels,
  polemic: polemicPanels,
};

export function panelsOf(ruleset: string): Panels {
  return PANELS[ruleset] ?? {};
}

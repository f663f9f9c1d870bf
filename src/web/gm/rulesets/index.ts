import { ashfallPanels } from "./ashfall";
import { cursebearerPanels } from "./cursebearer";
import type { Panels } from "./panels";
import { polemicPanels } from "./polemic";

const PANELS: Record<string, Panels> = {
  ashfall: ashfallPanels,
  polemic: polemicPanels,
  cursebearer: cursebearerPanels,
};

export function panelsOf(ruleset: string): Panels {
  return PANELS[ruleset] ?? {};
}

import type { GroupView } from "../../../../campaign/gm-view";
import { type Panel, panelSchema } from "../../../../rulesets/ashfall/panel/schema";

export function panelOf(group: GroupView): Panel {
  return panelSchema.parse(group.panel);
}

import type { Panels } from "../panels";
import { JourneyCorner, JourneyStage } from "./journey";
import { Orders } from "./orders";

export const cursebearerPanels: Panels = {
  Orders,
  Corner: JourneyCorner,
  Stage: JourneyStage,
  shortcuts: ["hazard", "test", "after-fight", "rest", "camp", "downtime"],
};

import type { Opening } from "../../../kit/opening";
import type { Credit, PlannerPolicy } from "../../../kit/ruleset";
import type { Procedure, Sources } from "../procedure";

/** A procedure to begin from. */
export interface Preset extends Sources {
  id: string;
  name: string;
  blurb: string;
  credit: Credit;
  /** What a packing list is counted in. */
  units: PlannerPolicy["units"];
  procedure: Procedure;
  example(): Opening;
}

import { backupRoutes } from "./backups";
import { campaignRoutes } from "./campaigns";
import { houseRuleRoutes } from "./house-rules";
import { importRoutes } from "./imports";
import { jobRoutes } from "./jobs";
import { journalRoutes } from "./journal";
import { plannerRoutes } from "./planner";
import { playRoutes } from "./play";
import { route, router } from "./procedures";
import { planCodes, seatRuling } from "./seats";
import { sharingRoutes } from "./sharing";

/** The GM's routes. The page's calls take their types from this. */
export const gmRouter = router({
  ...playRoutes,
  ...journalRoutes,
  /** Tells a page whether the server is there, and takes its key. */
  ping: route.query(() => null),
  ...sharingRoutes,
  seats: seatRuling,
  planCodes,
  campaigns: campaignRoutes,
  backups: backupRoutes,
  imports: importRoutes,
  houseRules: houseRuleRoutes,
  jobs: jobRoutes,
  planner: plannerRoutes,
});
export type GmRouter = typeof gmRouter;

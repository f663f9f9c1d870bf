import { z } from "zod";
import { asTripFile, describePlanner } from "../../app/planning/live-planner";
import { confidenceSchema } from "../../app/planning/plan-settings";
import { questionSchema } from "../../planner/question";
import { campaignRoute, checked } from "./procedures";

const MOST_TRIALS = 100_000;

const onePlan = z.object({ question: questionSchema, plan: z.int().min(0) });
const aim = z.object({ confidence: confidenceSchema, mayGoShort: z.boolean() });

/** Those that play trials answer piece by piece, and their work stops when the asker hangs up. */
export const plannerRoutes = {
  describe: campaignRoute
    .input(checked(z.object({ group: z.string().optional() })))
    .query(({ ctx, input }) => describePlanner(ctx.campaign.game, input.group)),
  warm: campaignRoute.query(({ ctx }) => ctx.planner.warm(ctx.campaign.game)),
  odds: campaignRoute
    .input(
      checked(z.object({ question: questionSchema, trials: z.int().min(1).max(MOST_TRIALS).optional() })),
    )
    .query(({ ctx, input, signal }) => ctx.planner.odds(ctx.campaign.game, input, signal)),
  topUp: campaignRoute
    .input(checked(onePlan))
    .query(({ ctx, input, signal }) => ctx.planner.topUp(ctx.campaign.game, input, signal)),
  reach: campaignRoute
    .input(checked(z.object({ question: questionSchema })))
    .query(({ ctx, input, signal }) => ctx.planner.reach(ctx.campaign.game, input.question, signal)),
  packing: campaignRoute
    .input(checked(onePlan.extend({ aim })))
    .query(({ ctx, input, signal }) => ctx.planner.packing(ctx.campaign.game, input, signal)),
  trip: campaignRoute.input(checked(onePlan)).query(({ ctx, input }) => asTripFile(ctx.campaign.game, input)),
};

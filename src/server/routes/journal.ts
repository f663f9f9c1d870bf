import { z } from "zod";
import { inPieces } from "../../app/jobs/giving-way";
import { isShortRecap } from "../../app/jobs/sizes";
import { hexSchema } from "../../base/hex/hex";
import { lastNight } from "../../campaign/journal/game-nights";
import { dayRangeSchema, retellEntry } from "../../campaign/journal/recap";
import { search } from "../../campaign/journal/search";
import { hexHistory, journalPage } from "../../campaign/journal/story";
import { unmarkedEncounters } from "../../campaign/journal/told-scenes";
import { campaignRoute, checked } from "./procedures";

const typed = z.string().max(200);

export const journalRoutes = {
  journal: campaignRoute
    .input(
      checked(
        z.object({ before: z.int().optional(), search: typed.optional(), story: z.boolean().optional() }),
      ),
    )
    .query(({ ctx, input }) => inPieces(journalPage(ctx.campaign, input))),
  lastNight: campaignRoute.query(({ ctx }) => lastNight(ctx.campaign.store)),
  recap: campaignRoute
    .input(checked(dayRangeSchema.extend({ breaks: z.array(z.int()).max(2000).optional() })))
    .query(({ ctx, input: { from, to, breaks } }) =>
      ctx.jobs.run(
        "recap",
        { of: ctx.played, days: { from, to }, breaks },
        isShortRecap(ctx.campaign, { from, to }),
      ),
    ),
  unmarked: campaignRoute
    .input(checked(z.object({ from: z.int(), to: z.int() })))
    .query(({ ctx, input: { from, to } }) => unmarkedEncounters(ctx.campaign, from, to)),
  retell: campaignRoute
    .input(checked(z.object({ entry: z.int() })))
    .query(({ ctx, input }) => retellEntry(ctx.campaign, input.entry)),
  search: campaignRoute
    .input(checked(z.object({ text: typed })))
    .query(({ ctx, input }) => inPieces(search(ctx.campaign, input.text))),
  hexHistory: campaignRoute
    .input(checked(z.object({ hex: hexSchema })))
    .query(({ ctx, input }) => hexHistory(ctx.campaign, input.hex)),
};

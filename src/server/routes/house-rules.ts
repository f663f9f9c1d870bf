import { z } from "zod";
import { isRefusal } from "../../base/result";
import { insteadSchema } from "../../kit/removals";
import { campaignRoute, checked } from "./procedures";

const uploaded = z.object({ upload: z.string() });

export const houseRuleRoutes = {
  files: campaignRoute.query(async ({ ctx }) => {
    const { houseRulesSchema, writeHouseRules } = await import("../../formats/house-rules");
    const { game } = ctx.campaign;
    return { yaml: writeHouseRules(game), schema: houseRulesSchema(game.ruleset) };
  }),
  preview: campaignRoute.input(checked(uploaded)).query(async ({ ctx, input }) => {
    const { previewHouseRules } = await import("../../app/importing/house-rules");
    const bytes = ctx.uploads.bytesOf(input.upload);
    return isRefusal(bytes) ? bytes : previewHouseRules(ctx.campaign, bytes);
  }),
  load: campaignRoute
    .input(checked(uploaded.extend({ take: z.array(z.string()), instead: insteadSchema })))
    .mutation(async ({ ctx, input }) => {
      const { importHouseRules } = await import("../../app/importing/house-rules");
      const bytes = ctx.uploads.bytesOf(input.upload);
      if (isRefusal(bytes)) return bytes;
      const load = () => importHouseRules(ctx.campaign, bytes, input);
      const done = await ctx.actInTurn(() => ctx.patiently(input.id, ctx.campaign, load));
      return isRefusal(done) ? done : undefined;
    }),
};

import { z } from "zod";
import { choicesSchema } from "../../app/importing/import-choices";
import type { Upload } from "../../app/jobs/sources";
import { isRefusal, type Result } from "../../base/result";
import { ruleSetNamesSchema } from "../../kit/presets";
import type { Services } from "../services";
import { beginningSchema } from "./campaigns";
import { saveHandover } from "./jobs";
import { campaignRoute, checked, route } from "./procedures";

const fileSchema = z.object({
  upload: z.string(),
  fileName: z.string(),
  // The page shows every conflict, so those that the GM leaves as they are have been settled.
  choices: choicesSchema.transform((choices) => ({ ...choices, settled: true })),
});
const targetSchema = z.union([z.object({ id: z.string() }), ruleSetNamesSchema]);
export type ImportTarget = z.infer<typeof targetSchema>;

function uploadOf(
  { uploads }: Services,
  { upload, fileName, choices }: z.infer<typeof fileSchema>,
): Result<Upload> {
  const path = uploads.pathOf(upload);
  return isRefusal(path) ? path : { path, fileName, choices };
}

export const importRoutes = {
  preview: route.input(checked(fileSchema.extend({ into: targetSchema }))).query(({ ctx, input }) => {
    const upload = uploadOf(ctx, input);
    if (isRefusal(upload)) return upload;
    const into = "id" in input.into ? ctx.campaigns.played(input.into.id) : input.into;
    return isRefusal(into) ? into : ctx.jobs.run("preview", { upload, into });
  }),

  begin: route.input(checked(fileSchema.extend(beginningSchema.shape))).mutation(({ ctx, input }) =>
    ctx.beginOnce(input.once, async () => {
      const upload = uploadOf(ctx, input);
      if (isRefusal(upload)) return upload;
      const itsName = await ctx.jobs.run("campaignName", upload);
      if (isRefusal(itsName)) return itsName;
      const { ruleset, preset, name, seed } = input;
      const wanted = { ruleset, preset, name, seed };
      return ctx.campaigns.make({ ruleset, name: itsName ?? name }, (path) =>
        ctx.jobs.run("begin", { upload, path, wanted }),
      );
    }),
  ),

  /** A whole campaign comes in beside the one that is open. The answer is the id of the one to show. */
  into: campaignRoute.input(checked(fileSchema)).mutation(async ({ ctx, input }): Promise<Result<string>> => {
    const upload = uploadOf(ctx, input);
    if (isRefusal(upload)) return upload;
    const name = await ctx.jobs.run("campaignName", upload);
    if (isRefusal(name)) return name;
    if (name !== null) {
      const wanted = { ruleset: ctx.campaign.game.ruleset.id, name };
      return ctx.campaigns.make(wanted, (path) => ctx.jobs.run("begin", { upload, path, wanted }));
    }
    const handover = await ctx.jobs.run("importInto", { upload, into: ctx.played });
    return (await saveHandover(ctx, ctx.played, handover)) ?? input.id;
  }),
};

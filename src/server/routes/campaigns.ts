import { z } from "zod";
import type { CampaignFolder } from "../../app/campaign-files/campaign-folder";
import { findRuleSet, MAP_KINDS, RULE_SETS } from "../../app/campaign-files/campaigns";
import { isSmallMap } from "../../app/jobs/sizes";
import { nameField } from "../../base/fields";
import { layoutSchema } from "../../base/hex/layout";
import { certain, isRefusal, type Result } from "../../base/result";
import { likelyStart } from "../../campaign/engine/opening";
import { describeRuleSet } from "../../campaign/views/catalogue";
import { ruleSetNamesSchema } from "../../kit/presets";
import type { RuleSet } from "../../kit/ruleset";
import { usualRules } from "../../kit/usual-rules";
import { findPlace } from "../../world/map/atlas";
import { densityField } from "../../world/stocking/records";
import { checked, fileRoute, route } from "./procedures";

/** What is given for any new campaign. */
export const beginningSchema = ruleSetNamesSchema.extend({
  name: nameField().optional(),
  seed: z.string().max(200).optional(),
  once: z.string().max(100).optional(),
});

const newCampaignSchema = beginningSchema.extend({
  example: z.boolean().optional(),
  map: z.enum(MAP_KINDS).optional(),
  density: densityField,
  columns: z.number().optional(),
  rows: z.number().optional(),
  orientation: layoutSchema.shape.orientation.optional(),
  start: z.string().optional(),
});

async function campaignList(campaigns: CampaignFolder) {
  return {
    folder: campaigns.folder,
    ...(await campaigns.list()),
    rulesets: RULE_SETS.map((ruleset) => ({
      ...describeRuleSet(ruleset),
      presets: (ruleset.presets?.() ?? []).map(describeRuleSet),
    })),
  };
}
export type CampaignList = Awaited<ReturnType<typeof campaignList>>;

function exampleMap(ruleset: RuleSet) {
  const { atlas, start } = ruleset.example();
  const { terrains } = usualRules(ruleset);
  return {
    atlas,
    terrains,
    start: start === undefined ? likelyStart(atlas, terrains) : certain(findPlace(atlas, start)),
  };
}

/** Afterwards the id may mean another campaign, or none, so its screens are closed and must ask for it again. */
const leaving = <Next>(leave: (campaigns: CampaignFolder, id: string) => Promise<Result<Next>>) =>
  fileRoute.mutation(async ({ ctx, input }) => {
    const next = await leave(ctx.campaigns, input.id);
    if (!isRefusal(next)) ctx.streams.dismiss(input.id);
    return next;
  });

export const campaignRoutes = {
  list: route.query(({ ctx }) => campaignList(ctx.campaigns)),
  exampleMap: route.input(checked(ruleSetNamesSchema)).query(({ input }) => {
    const ruleset = findRuleSet(input);
    return isRefusal(ruleset) ? ruleset : exampleMap(ruleset);
  }),
  create: route
    .input(checked(newCampaignSchema))
    .mutation(({ ctx, input }) =>
      ctx.beginOnce(input.once, () =>
        ctx.campaigns.make(input, (path) =>
          ctx.jobs.run("create", { path, wanted: input }, isSmallMap(input)),
        ),
      ),
    ),
  delete: leaving((campaigns, id) => campaigns.remove(id)),
  reopen: leaving((campaigns, id) => campaigns.reopen(id)),
  saveCopy: leaving((campaigns, id) => campaigns.saveCopy(id)),
  bringBack: fileRoute.mutation(({ ctx, input }) => ctx.campaigns.bringBack(input.id)),
  recover: fileRoute.mutation(({ ctx, input }) => ctx.campaigns.recover(input.id)),
};

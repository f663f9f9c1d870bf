import { z } from "zod";
import { isPlain } from "../../../base/schemas";
import type { Prefills } from "../../../web/gm/rulesets/panels";
import { type Loaded, ruleValues } from "../../../web/gm/session";
import { baseSchema } from "../base/schemas";
import { startingKit } from "../characters/newcomer";
import { worldSchema } from "../schemas";
import { characterRules } from "../tables/characters";

export function baseShown({ screen, atlas }: Loaded) {
  const features = atlas.features[worldSchema.parse(screen.world).home.base ?? ""];
  return baseSchema.optional().parse(isPlain(features) ? features.base : undefined);
}

const kitRulesSchema = z.object({
  newcomer: characterRules.newcomer,
  items: z.record(z.string(), z.unknown()),
});

export const prefills: Prefills = {
  "add-from-chassis"({ picked }, { catalogue }) {
    const rules = kitRulesSchema.parse(ruleValues(catalogue));
    return {
      values: { gear: startingKit(rules, String(picked.chassis)), credits: rules.newcomer.credits },
      sends: "anew",
    };
  },
  "edit-base"(_, loaded) {
    const base = baseShown(loaded);
    return base === undefined
      ? { values: { base: baseSchema.parse({}) }, sends: "anew" }
      : { values: { base } };
  },
  "recruit-orders"({ picked }, { screen }) {
    const recruit = worldSchema.parse(screen.world).home.recruits.find(({ name }) => name === picked.recruit);
    return recruit && { values: { post: recruit.post, wage: recruit.wage } };
  },
};

import { certain } from "../base/result";
import { Campaign } from "../campaign/engine/campaign";
import { openCampaign } from "../campaign/engine/opening";
import type { Opening } from "../kit/opening";
import type { RuleSet } from "../kit/ruleset";
import { memoryStore } from "../storage/file";
import { stroll } from "./stroll-rules";

export { stroll };

export function strollCommit(opening: Partial<Opening> = {}, seed = "stroll") {
  return certain(openCampaign(stroll, { ...stroll.example(), ...opening }, seed)).commit;
}

/** A campaign in memory, under any rule set. */
export function campaignOf(ruleset: RuleSet, opening: Opening, seed: string): Campaign {
  const { commit } = certain(openCampaign(ruleset, opening, seed));
  return certain(Campaign.open(certain(memoryStore(commit)), ruleset));
}

export function strollCampaign(opening: Partial<Opening> = {}, seed = "stroll"): Campaign {
  return campaignOf(stroll, { ...stroll.example(), ...opening }, seed);
}

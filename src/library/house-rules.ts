import type { Campaign } from "../campaign/campaign";
import type { Entry } from "../campaign/store";
import { isRefusal, type Result } from "../core/refusal";
import { readHouseRules } from "../formats/house-rules";
import { decodeText } from "../formats/text";

/** Adds a file's house rules to a campaign's own, as one undo step. */
export function importHouseRules(campaign: Campaign, bytes: Uint8Array): Result<Entry> {
  const input = readHouseRules(campaign.game.ruleset, decodeText(bytes));
  return isRefusal(input) ? input : campaign.do({ name: "house-rules", input });
}

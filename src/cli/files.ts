import { readFileSync, statSync } from "node:fs";
import type { Campaign } from "../campaign/campaign";
import { isRefusal, messageOf, type Result, refuse } from "../core/refusal";
import { backUpIfDue } from "../library/backups";
import { loadCampaign } from "../library/campaigns";
import { type Output, warn } from "./output";

/** A file that the user has named. A refusal names it too. */
export function readBytes(path: string, largest: number): Result<Buffer> {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found === undefined || found.isDirectory()) return refuse(`${path} is not a file. Check the name.`);
    if (found.size > largest)
      return refuse(`${path} is over ${largest / 2 ** 20} MB, the most for such a file.`);
    return readFileSync(path);
  } catch (error) {
    return refuse(`Cannot read ${path}: ${messageOf(error)}.`);
  }
}

type Work = (campaign: Campaign) => Result<Output>;

function worked(file: string, campaign: Result<Campaign>, work: Work): Result<Output> {
  if (isRefusal(campaign)) return campaign;
  try {
    const result = work(campaign);
    return isRefusal(result) ? { ...result, ...refuse(`${file}: ${result.refused}`) } : result;
  } finally {
    campaign.store.close();
  }
}

/** Looks at a campaign, even one that is being played. A refusal names the file. */
export function readCampaign(file: string, work: Work): Result<Output> {
  return worked(file, loadCampaign(file, { readOnly: true }), work);
}

/** Opens a campaign to change it, and backs it up first if that is due. */
export function withCampaign(file: string, work: Work): Result<Output> {
  return worked(file, loadCampaign(file), (campaign) => {
    const unsaved = backUpIfDue(file, campaign);
    const result = work(campaign);
    if (unsaved !== undefined && !isRefusal(result)) warn(unsaved.refused);
    return result;
  });
}

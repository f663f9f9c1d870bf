import { z } from "zod";
import { save } from "../../app/importing/dry-run";
import type { Played } from "../../app/jobs/jobs";
import { hasSmallMap, isSmallMap } from "../../app/jobs/sizes";
import { isRefusal, type Result } from "../../base/result";
import { commandsOf } from "../../campaign/commands";
import { type Campaign, NOTHING_CHANGED } from "../../campaign/engine/campaign";
import type { CommandCall } from "../../campaign/engine/run";
import type { Services } from "../services";
import { route } from "./procedures";

const askedSize = z.object({ columns: z.number().optional(), rows: z.number().optional() }).catch({});

/** Whether a command works on every hex of a map that is large, or that it would make so. */
export function isLong(campaign: Campaign, { name, input }: CommandCall): boolean {
  const command = commandsOf(campaign.game.ruleset).find((each) => each.name === name);
  return command?.wholeMap === true && !(hasSmallMap(campaign) && isSmallMap(askedSize.parse(input)));
}

/** Runs a command as a job, and saves what it comes to. Returns what to tell the GM. */
export async function doApart(
  { jobs, campaigns }: Services,
  on: Played,
  call: CommandCall,
): Promise<Result<string>> {
  const unsaved = await jobs.run("command", { on, call });
  if (isRefusal(unsaved)) return unsaved;
  const campaign = campaigns.open(on.id);
  if (isRefusal(campaign)) return campaign;
  return save(campaign, unsaved) ?? (unsaved.commit === undefined ? NOTHING_CHANGED : "");
}

export const jobRoutes = {
  progress: route.query(({ ctx }) => ctx.jobs.progress()),
  cancel: route.mutation(({ ctx }) => ctx.jobs.cancel()),
};

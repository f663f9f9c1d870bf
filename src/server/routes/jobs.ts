import { z } from "zod";
import { giveWay, inPieces } from "../../app/jobs/giving-way";
import { type Handover, receive } from "../../app/jobs/handover";
import type { Played } from "../../app/jobs/jobs";
import { hasSmallMap, isSmallEntry, isSmallMap } from "../../app/jobs/sizes";
import { isRefusal, type Refusal, type Result } from "../../base/result";
import { commandsOf } from "../../campaign/commands";
import { type Campaign, NOTHING_CHANGED } from "../../campaign/engine/campaign";
import type { CommandCall } from "../../campaign/engine/run";
import { nextRedo, nextUndo } from "../../campaign/engine/undoing";
import type { Services } from "../services";
import { route } from "./procedures";

const askedSize = z.object({ columns: z.number().optional(), rows: z.number().optional() }).catch({});

/** Whether a command works on every hex of a map that is large, or that it would make so. */
function isLong(campaign: Campaign, { name, input }: CommandCall): boolean {
  const command = commandsOf(campaign.game.ruleset).find((each) => each.name === name);
  return command?.wholeMap === true && !(hasSmallMap(campaign) && isSmallMap(askedSize.parse(input)));
}

/** Saves what a job came to. Whatever was saved while it was being read counts as play that went on meanwhile. */
export async function saveHandover(
  { stillOpen, patiently, actInTurn }: Services,
  { id }: Played,
  handover: Result<Handover>,
): Promise<Refusal | undefined> {
  if (isRefusal(handover)) return handover;
  const saveIn = await inPieces(receive(handover));
  await giveWay();
  return actInTurn(() => {
    const campaign = stillOpen(id);
    return isRefusal(campaign) ? campaign : patiently(id, campaign, () => saveIn(campaign));
  });
}

type Apart = Promise<Result<string>> | undefined;

/** Runs a long command as a job, and resolves to what to tell the GM. A short one is left to the caller. */
export function doApart(services: Services, on: Played, campaign: Campaign, call: CommandCall): Apart {
  if (!isLong(campaign, call)) return undefined;
  return services.jobs.run("command", { on, call }).then(async (handover) => {
    if (isRefusal(handover)) return handover;
    return (await saveHandover(services, on, handover)) ?? (handover.commit ? "" : NOTHING_CHANGED);
  });
}

/** As `doApart`, for undoing or redoing an entry that changed a whole map. */
export function moveApart(
  services: Services,
  on: Played,
  campaign: Campaign,
  { act, keepPrep = false }: { act: "undo" | "redo"; keepPrep?: boolean | undefined },
): Apart {
  const played = keepPrep ? campaign.undoable(true) : undefined;
  const move = keepPrep
    ? played && { title: played.title, entry: played.number }
    : (act === "undo" ? nextUndo : nextRedo)(campaign);
  if (move?.entry === undefined || isSmallEntry(campaign, move.entry)) return undefined;
  const head = campaign.store.head();
  return services.jobs.run(act, { on, keepPrep }).then(async (handover) => {
    if (isRefusal(handover)) return handover;
    // A job that had to wait its turn may have found another entry on top.
    const asked = { ...handover, commit: handover.commit && { ...handover.commit, head } };
    return (
      (await saveHandover(services, on, asked)) ?? `${act === "undo" ? "Undone" : "Redone"}: ${move.title}`
    );
  });
}

export const jobRoutes = {
  progress: route.query(({ ctx }) => ctx.commandJobs.progress() ?? ctx.jobs.progress()),
  /** It ends the work whose progress is shown. */
  cancel: route.mutation(({ ctx: { jobs, commandJobs } }) =>
    (commandJobs.progress() ? commandJobs : jobs).cancel(),
  ),
};

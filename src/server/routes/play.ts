import equal from "fast-deep-equal";
import { z } from "zod";
import { giveWay, inPieces } from "../../app/jobs/giving-way";
import type { Played } from "../../app/jobs/jobs";
import { withPicks } from "../../app/seats/gm-side";
import { isRefusal, type Result, refuse } from "../../base/result";
import { clockWarning } from "../../campaign/commands/lethal-clocks";
import { editSchema } from "../../campaign/engine/answers";
import { type Campaign, NOTHING_CHANGED, type Outcome } from "../../campaign/engine/campaign";
import { type CommandCall, commandCallSchema } from "../../campaign/engine/run";
import { quietTurns } from "../../campaign/engine/standing-orders";
import { type Move, nextRedo, nextUndo } from "../../campaign/engine/undoing";
import { sumUp } from "../../campaign/journal/quiet-run";
import { tellScene } from "../../campaign/journal/told-scenes";
import { plotAhead, previewCourse } from "../../campaign/views/course-preview";
import { answerTo } from "../../kit/query";
import { findGroup } from "../../world/groups";
import type { Services } from "../services";
import { doApart, moveApart } from "./jobs";
import { campaignRoute, checked } from "./procedures";
import { justAnswered, withSeats } from "./seats";

const actSchema = z.discriminatedUnion("act", [
  z.object({ act: z.enum(["propose", "do"]), call: commandCallSchema }),
  z.object({ act: z.literal("continue"), call: commandCallSchema }),
  z.object({ act: z.literal("night"), call: commandCallSchema }),
  z.object({ act: z.literal("edit"), edit: editSchema }),
  z.object({ act: z.literal("accept"), proposal: z.string() }),
  z.object({
    act: z.literal("tell"),
    of: z.union([z.int(), z.string()]),
    index: z.int(),
    how: z.enum(["show", "met"]),
  }),
  z.object({ act: z.literal("undo"), keepPrep: z.boolean().optional() }),
  z.object({ act: z.literal("redo") }),
  z.object({ act: z.literal("discard") }),
]);
export type Act = z.input<typeof actSchema>;

const STALE = refuse(
  "The campaign had moved on, in another window or by an earlier click. That was not done.",
);
const OVERTAKEN = refuse("A player has just answered, so that was not done. Look it over, and try again.");

/** Returns what to tell the GM, if the screen will not show it by itself. */
function perform(
  campaign: Campaign,
  act: Exclude<z.infer<typeof actSchema>, { act: "continue" | "night" }>,
  seated: (call: CommandCall) => CommandCall,
): Result<string> {
  const said = <Value>(result: Result<Value>, words?: (value: Value) => string) =>
    isRefusal(result) ? result : (words?.(result) ?? "");
  const ifUnchanged = ({ unchanged }: Outcome) => (unchanged ? NOTHING_CHANGED : "");
  const moved = (move: Move | undefined, done: string) =>
    move && said(move.make(), () => `${done}: ${move.title}`);
  switch (act.act) {
    case "propose":
      return said(campaign.propose(seated(act.call)));
    case "do":
      return said(campaign.do(seated(act.call)), ifUnchanged);
    case "edit":
      return said(campaign.edit(act.edit));
    case "accept":
      return said(campaign.accept(act.proposal), ifUnchanged);
    case "tell":
      return said(tellScene(campaign, act));
    case "undo":
      if (act.keepPrep) return said(campaign.undo(true), ({ title }) => `Undone: ${title}`);
      return moved(nextUndo(campaign), "Undone") ?? refuse("There is nothing to undo.");
    case "redo":
      return moved(nextRedo(campaign), "Redone") ?? refuse("There is nothing to redo.");
    case "discard":
      return said(campaign.discard());
  }
}

/** Plays quiet turns, and answers whoever is waiting between them. */
async function playOn(
  { patiently }: Services,
  id: string,
  campaign: Campaign,
  turns: ReturnType<typeof quietTurns>,
): Promise<Result<string>> {
  const before = campaign.game;
  let next = turns.next();
  while (!next.done) {
    const call = next.value;
    next = turns.next(await patiently(id, campaign, () => campaign.propose(call)));
    await giveWay();
  }
  if (isRefusal(next.value)) return next.value;
  const { length } = next.value;
  return [length > 0 && sumUp(length, before, campaign.game), clockWarning(campaign.game)]
    .filter(Boolean)
    .join(" ");
}

/** A job is only begun here, so that play can go on while it runs. */
async function take(
  services: Services,
  on: Played,
  act: z.infer<typeof actSchema> & { head?: number | undefined },
): Promise<Result<string> | { job: Promise<Result<string>> }> {
  const { stillOpen, seats, patiently } = services;
  const { id } = on;
  const opened = stillOpen(id);
  if (isRefusal(opened)) return opened;
  await inPieces(
    plotAhead(opened.game, "call" in act && withPicks(opened.game, seats.of(id), act.call).input),
  );

  const campaign = stillOpen(id);
  if (isRefusal(campaign)) return campaign;
  if (act.head !== undefined && act.head !== campaign.store.head()) return STALE;
  const accepts = act.act === "accept" || (act.act === "tell" && typeof act.of === "string");
  const unread = accepts ? justAnswered(services, id) : undefined;
  if (unread !== undefined) return unread;
  const seated = (call: CommandCall) => withSeats(services, id, campaign, call);
  if (act.act === "continue" || act.act === "night")
    return playOn(services, id, campaign, quietTurns(campaign, seated(act.call), act.act === "night"));
  // Telling a proposal's scene saves twice, and so could not be begun again. Nothing that accepts runs for long.
  if (accepts) return perform(campaign, act, seated);

  let job: Promise<Result<string>> | undefined;
  if (act.act === "do") job = doApart(services, on, campaign, act.call);
  if (act.act === "undo" || act.act === "redo") job = moveApart(services, on, campaign, act);
  if (job !== undefined) return { job };

  // An Undo that is begun again would otherwise take back an answer that came from a phone meanwhile.
  const answers = campaign.proposal?.answers;
  const isOvertaken = () =>
    (act.act === "undo" || act.act === "redo") && !equal(campaign.proposal?.answers, answers);
  return patiently(id, campaign, () => (isOvertaken() ? OVERTAKEN : perform(campaign, act, seated)));
}

export const playRoutes = {
  /** `head` is the length of the log that the screen had seen. What the act changed comes by the stream. */
  act: campaignRoute
    .input(checked(actSchema.and(z.object({ head: z.int().optional() }))))
    .mutation(async ({ ctx, input }) => {
      const taken = await ctx.actInTurn(() => take(ctx, ctx.played, input));
      const message = typeof taken === "object" && "job" in taken ? await taken.job : taken;
      return isRefusal(message) ? message : { message, number: ++ctx.acts.last };
    }),
  course: campaignRoute
    .input(checked(z.object({ orders: z.unknown() })))
    .query(({ ctx, input }) => inPieces(previewCourse(ctx.campaign.game, input.orders))),
  query: campaignRoute
    .input(checked(z.object({ group: z.string(), question: z.looseObject({ about: z.string() }) })))
    .query(({ ctx, input }) => {
      const { game } = ctx.campaign;
      const group = findGroup(game.state, input.group);
      return isRefusal(group) ? group : answerTo(game, group, input.question);
    }),
};

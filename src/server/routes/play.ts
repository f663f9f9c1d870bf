import { z } from "zod";
import { inPieces } from "../../app/jobs/giving-way";
import { withPicks } from "../../app/seats/gm-side";
import { isRefusal, type Result, refuse } from "../../base/result";
import { clockWarning } from "../../campaign/commands/lethal-clocks";
import { editSchema } from "../../campaign/engine/answers";
import { type Campaign, NOTHING_CHANGED, type Outcome } from "../../campaign/engine/campaign";
import { type CommandCall, commandCallSchema } from "../../campaign/engine/run";
import { continueUntilNeeded } from "../../campaign/engine/standing-orders";
import { type Move, nextRedo, nextUndo } from "../../campaign/engine/undoing";
import { sumUp } from "../../campaign/journal/quiet-run";
import { tellScene } from "../../campaign/journal/told-scenes";
import { plotAhead, previewCourse } from "../../campaign/views/course-preview";
import { answerTo } from "../../kit/query";
import { findGroup } from "../../world/groups";
import { doApart, moveApart } from "./jobs";
import { campaignRoute, checked } from "./procedures";
import { justAnswered, withSeats } from "./seats";

const actSchema = z.discriminatedUnion("act", [
  z.object({ act: z.enum(["propose", "do", "continue", "night"]), call: commandCallSchema }),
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

/** Returns what to tell the GM, if the screen will not show it by itself. */
function perform(
  campaign: Campaign,
  act: z.infer<typeof actSchema>,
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
    case "night":
    case "continue": {
      const before = campaign.game;
      return said(
        continueUntilNeeded(campaign, seated(act.call), { untilDawn: act.act === "night" }),
        ({ length }) =>
          [length > 0 && sumUp(length, before, campaign.game), clockWarning(campaign.game)]
            .filter(Boolean)
            .join(" "),
      );
    }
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

export const playRoutes = {
  /** `head` is the length of the log that the screen had seen. What the act changed comes by the stream. */
  act: campaignRoute
    .input(checked(actSchema.and(z.object({ head: z.int().optional() }))))
    .mutation(async ({ ctx, input }) => {
      const { campaigns, seats, acts } = ctx;
      const { game } = ctx.campaign;
      await ctx.prepare(
        plotAhead(game, "call" in input && withPicks(game, seats.of(input.id), input.call).input),
      );
      const campaign = campaigns.open(input.id);
      if (isRefusal(campaign)) return campaign;
      if (input.head !== undefined && input.head !== campaign.store.head()) return STALE;
      const accepts = input.act === "accept" || (input.act === "tell" && typeof input.of === "string");
      const unread = accepts ? justAnswered(ctx, input.id) : undefined;
      if (unread !== undefined) return unread;
      let job: Promise<Result<string>> | undefined;
      if (input.act === "do") job = doApart(ctx, ctx.played, campaign, input.call);
      if (input.act === "undo" || input.act === "redo") job = moveApart(ctx, ctx.played, campaign, input);
      const message =
        job === undefined
          ? perform(campaign, input, (call) => withSeats(ctx, input.id, campaign, call))
          : await job;
      return isRefusal(message) ? message : { message, number: ++acts.last };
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

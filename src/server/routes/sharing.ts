import { z } from "zod";
import { keepIllustration } from "../../app/importing/illustrations";
import { isRefusal } from "../../base/result";
import { campaignRoute, checked } from "./procedures";

const changeSchema = z.object({
  blank: z.boolean().optional(),
  lan: z.boolean().optional(),
  revoke: z.literal(true).optional(),
});
export type SharingChange = z.infer<typeof changeSchema>;

/** The GM's side of the player screen. */
const share = campaignRoute.input(checked(changeSchema)).mutation(({ ctx, input }) => {
  const { id, blank, lan, revoke } = input;
  if (blank !== undefined) ctx.links.setBlank(id, blank);
  if (revoke) {
    ctx.links.revoke(id);
    ctx.seats.keep(id, { ...ctx.seats.of(id), seats: [] });
    ctx.streams.dismiss(id, "players");
  }
  return lan === undefined ? undefined : ctx.network.set(lan, ctx.port);
});

export const sharingRoutes = {
  share,
  keepPicture: campaignRoute
    .input(checked(z.object({ upload: z.string() })))
    .mutation(async ({ ctx, input }) => {
      const bytes = ctx.uploads.bytesOf(input.upload);
      return isRefusal(bytes) ? bytes : keepIllustration(ctx.campaign, bytes);
    }),
  /** The places, among an entry's scenes, of those that players have been told of. */
  scenesTold: campaignRoute
    .input(checked(z.object({ entry: z.int() })))
    .query(({ ctx, input: { entry } }) =>
      ctx.campaign.store.scenesTold(entry, entry).map(({ scene }) => scene.index),
    ),
};

import { z } from "zod";
import { nameField } from "../../base/fields";
import { isRefusal } from "../../base/result";
import { checked, fileRoute } from "./procedures";

export const backupRoutes = {
  list: fileRoute.query(({ ctx, input }) => {
    const backups = ctx.campaigns.backups(input.id);
    return isRefusal(backups) ? backups : { folder: backups.folder, backups: backups.list() };
  }),
  make: fileRoute
    .input(checked(z.object({ name: nameField().optional() })))
    .mutation(({ ctx, input }) => ctx.campaigns.backUp(input.id, input.name, ctx.holdActs)),
  restore: fileRoute
    .input(checked(z.object({ backup: z.string() })))
    .mutation(({ ctx, input }) => ctx.campaigns.restore(input.id, input.backup)),
};

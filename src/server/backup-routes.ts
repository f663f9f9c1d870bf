import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { nameField } from "../core/fields";
import { isRefusal, type Result, refuse } from "../core/refusal";
import { backUp, backupsFor, restoreBackup } from "../library/backups";
import { handler, idOf, NO_INPUT } from "./handler";
import type { Audience } from "./player-routes";

const BACKUP_CHECK = 60_000;

function backupsView(path: string) {
  const { folder, list } = backupsFor(path);
  return { folder, backups: list() };
}
export type BackupsView = ReturnType<typeof backupsView>;

export function backupRoutes(app: FastifyInstance, { shelf, links, screens }: Audience): void {
  const timer = setInterval(() => shelf.backUp(), BACKUP_CHECK).unref();
  app.addHook("onClose", async () => clearInterval(timer));

  // These must work on a campaign that will not open, so they go by its path.
  const onFile = <Input>(
    schema: z.ZodType<Input>,
    work: (path: string, id: string, input: Input) => Result<unknown>,
  ) =>
    handler(schema, (input, request) => {
      const path = shelf.paths().get(idOf(request));
      if (path === undefined) return refuse("There is no such campaign.");
      const done = work(path, idOf(request), input);
      return isRefusal(done) ? done : backupsView(path);
    });

  app.get(
    "/campaigns/:id/backups",
    onFile(NO_INPUT, () => undefined),
  );
  app.post(
    "/campaigns/:id/backups",
    onFile(z.object({ name: nameField() }), (path, id, { name }) => {
      const campaign = shelf.open(id);
      return isRefusal(campaign) ? campaign : backUp(path, campaign, name);
    }),
  );
  app.post(
    "/campaigns/:id/restore",
    onFile(z.object({ backup: z.string() }), (path, id, { backup }) => {
      shelf.putDown(id);
      return restoreBackup(path, backup);
    }),
  );
  app.post(
    "/campaigns/:id/delete",
    handler(NO_INPUT, (_input, request) => {
      const refusal = shelf.remove(idOf(request));
      if (refusal !== undefined) return refusal;
      // A link goes by the file's path, which a new campaign may take.
      links.revoke(idOf(request));
      screens.dismiss(idOf(request));
      return {};
    }),
  );
  app.post(
    "/deleted/:id/bring-back",
    handler(NO_INPUT, (_input, request) => shelf.bringBack(idOf(request)) ?? {}),
  );
}

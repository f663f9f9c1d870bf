import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { EXPORTS } from "../../app/exporting/export-kinds";
import { keysOf } from "../../base/fields";
import { isRefusal, type Result, refuse } from "../../base/result";
import { readInput } from "../../base/schemas";
import { fileStem } from "../../base/words";
import type { Services } from "../services";

const downloadSchema = z.discriminatedUnion("what", [
  z.object({ what: z.literal("picture"), id: z.string(), picture: z.string().optional() }),
  z.object({ what: z.literal("uploaded picture"), upload: z.string() }),
  z.object({ what: z.literal("export"), id: z.string(), as: z.enum(keysOf(EXPORTS)), player: z.boolean() }),
]);
export type Download = z.infer<typeof downloadSchema>;

async function fileFor(
  { campaigns, uploads }: Services,
  wanted: Download,
): Promise<Result<{ name: string; bytes: Uint8Array | string }>> {
  if (wanted.what === "uploaded picture") {
    const source = await uploads.read(wanted.upload);
    return isRefusal(source) || source.kind !== "picture"
      ? refuse("That is no picture.")
      : { name: "picture", bytes: source.bytes };
  }
  const campaign = campaigns.open(wanted.id);
  if (isRefusal(campaign)) return campaign;
  const { map, settings } = campaign.game.state;
  if (wanted.what === "picture") {
    const bytes = campaign.store.picture(wanted.picture ?? map?.picture?.id ?? "");
    return bytes === undefined ? refuse("The campaign has no such picture.") : { name: "picture", bytes };
  }
  const { as, player } = wanted;
  const { exportCampaign } = await import("../../app/exporting/exports");
  const bytes = await exportCampaign(campaign, as, { player, zipped: true });
  const name = `${fileStem(settings.name)}-${player ? "players" : "gm"}.${EXPORTS[as]}`;
  return isRefusal(bytes) ? bytes : { name, bytes };
}

/** tRPC answers only in JSON, so files have a route of their own. */
export function downloadRoute(app: FastifyInstance, services: Services): void {
  app.post("/download", async (request, reply) => {
    const wanted = readInput(downloadSchema, request.body);
    const file = isRefusal(wanted) ? wanted : await fileFor(services, wanted);
    if (isRefusal(file)) return reply.code(422).send(file);
    return reply
      .header("content-disposition", `attachment; filename*=UTF-8''${encodeURIComponent(file.name)}`)
      .send(Buffer.from(file.bytes));
  });
}

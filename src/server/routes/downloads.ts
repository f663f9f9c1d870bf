import { createReadStream, statSync } from "node:fs";
import type { Readable } from "node:stream";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { scratchFile } from "../../app/campaign-files/files";
import { EXPORTS, whyTooLargeToDraw } from "../../app/exporting/export-kinds";
import { hasShortJournal, hasSmallMap } from "../../app/jobs/sizes";
import { keysOf } from "../../base/fields";
import { certain, isRefusal, type Result, refuse } from "../../base/result";
import { readInput } from "../../base/schemas";
import { fileStem } from "../../base/words";
import type { Campaign } from "../../campaign/engine/campaign";
import type { Services } from "../services";

const exportSchema = z.object({
  what: z.literal("export"),
  id: z.string(),
  as: z.enum(keysOf(EXPORTS)),
  player: z.boolean(),
});
const downloadSchema = z.discriminatedUnion("what", [
  z.object({ what: z.literal("picture"), id: z.string(), picture: z.string().optional() }),
  z.object({ what: z.literal("uploaded picture"), upload: z.string() }),
  exportSchema,
]);
export type Download = z.infer<typeof downloadSchema>;

interface Sent {
  name: string;
  content: Buffer | Readable;
  size: number;
}

const picture = (bytes: Uint8Array): Sent => ({
  name: "picture",
  content: Buffer.from(bytes),
  size: bytes.length,
});

/** An export is written to a scratch file and sent from there, so the server never holds it. */
async function exported(
  { campaigns, jobs }: Services,
  campaign: Campaign,
  { id, as, player }: z.infer<typeof exportSchema>,
): Promise<Result<Sent>> {
  const { state } = campaign.game;
  const tooLarge = whyTooLargeToDraw(state, as, player);
  if (tooLarge !== undefined) return tooLarge;
  const { path, finish } = scratchFile();
  const options = { player, zipped: true };
  const job = { of: certain(campaigns.played(id)), kind: as, options, path };
  // The players' page prices thousands of downtime plans, however small the campaign.
  const quick = as !== "players-page" && hasSmallMap(campaign) && hasShortJournal(campaign);
  let content: Readable | undefined;
  try {
    const refusal = await jobs.run("export", job, quick);
    if (refusal !== undefined) return refusal;
    content = createReadStream(path).on("close", finish);
    const name = `${fileStem(state.settings.name)}-${player ? "players" : "gm"}.${EXPORTS[as]}`;
    return { name, content, size: statSync(path).size };
  } finally {
    if (content === undefined) finish();
  }
}

async function fileFor(services: Services, wanted: Download): Promise<Result<Sent>> {
  if (wanted.what === "uploaded picture") {
    const path = services.uploads.pathOf(wanted.upload);
    const bytes = isRefusal(path)
      ? path
      : await services.jobs.run("picture", { path, fileName: "", choices: {} });
    return isRefusal(bytes) ? bytes : picture(bytes);
  }
  const campaign = services.campaigns.open(wanted.id);
  if (isRefusal(campaign)) return campaign;
  if (wanted.what === "export") return exported(services, campaign, wanted);
  const bytes = campaign.store.picture(wanted.picture ?? campaign.game.state.map?.picture?.id ?? "");
  return bytes === undefined ? refuse("The campaign has no such picture.") : picture(bytes);
}

/** tRPC answers only in JSON, so files have a route of their own. */
export function downloadRoute(app: FastifyInstance, services: Services): void {
  app.post("/download", async (request, reply) => {
    const wanted = readInput(downloadSchema, request.body);
    const file = isRefusal(wanted) ? wanted : await fileFor(services, wanted);
    if (isRefusal(file)) return reply.code(422).send(file);
    return reply
      .header("content-disposition", `attachment; filename*=UTF-8''${encodeURIComponent(file.name)}`)
      .header("content-length", file.size)
      .type("application/octet-stream")
      .send(file.content);
  });
}

import { Readable } from "node:stream";
import { errorCodes, type FastifyInstance } from "fastify";
import { isRefusal, refuse } from "../../base/result";
import { LARGEST_CAMPAIGN } from "../../formats/limits";
import type { Services } from "../services";

/** Takes in a file as fast as the disk does. tRPC would hold in memory whatever had yet to be written. */
export function uploadRoute(api: FastifyInstance, { uploads }: Services): void {
  api.addContentTypeParser("application/octet-stream", ({ headers }, bytes, done) => {
    if (Number(headers["content-length"]) > LARGEST_CAMPAIGN)
      done(new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE());
    else done(null, bytes);
  });
  api.post("/upload", async ({ body }) => {
    const upload = body instanceof Readable ? await uploads.keep(body) : refuse("No file came with that.");
    return isRefusal(upload) ? upload : { upload };
  });
}

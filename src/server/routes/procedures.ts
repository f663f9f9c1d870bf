import { initTRPC, TRPCError } from "@trpc/server";
import { z } from "zod";
import { giveWay } from "../../app/jobs/giving-way";
import { certain, isRefusal, type Refusal, refuse } from "../../base/result";
import { readInput } from "../../base/schemas";
import { faultRefusal } from "../base-app";
import type { Services } from "../services";

function refusalFor({ code, message, cause }: TRPCError): Refusal {
  if (isRefusal(cause)) return { refused: cause.refused, unsaved: cause.unsaved };
  return code === "INTERNAL_SERVER_ERROR" ? faultRefusal(cause) : refuse(message);
}

const trpc = initTRPC.context<Services & { port: number }>().create({
  isDev: false,
  // Answers are plain JSON already. Saying so lets the page see them under the server's own types.
  transformer: { serialize: (value) => value, deserialize: (value) => value },
  errorFormatter: ({ shape, error }) => ({ ...shape, data: { ...shape.data, refusal: refusalFor(error) } }),
});

export const { router } = trpc;

/** A route's input. What does not fit is refused in the words that every other way in uses. */
export function checked<Schema extends z.ZodType>(schema: Schema) {
  const standard: Schema["~standard"] = {
    ...schema["~standard"],
    validate(raw) {
      const value = readInput(schema, raw);
      return isRefusal(value) ? { issues: [{ message: value.refused }] } : { value };
    },
  };
  return { "~standard": standard };
}

/** A route returns its answer or a refusal. Whatever it changed is then sent to every screen that shows it. */
export const route = trpc.procedure.use(async ({ ctx, type, next }) => {
  const result = await next();
  if (type !== "mutation") return result;
  // A change may take a while, and so may describing it. Players who are waiting get their turn in between.
  await giveWay();
  ctx.streams.refresh();
  return result;
});

/** A route about a campaign's file, which works even if the campaign will not open. */
export const fileRoute = route.input(checked(z.object({ id: z.string() })));

export const campaignRoute = fileRoute.use(({ ctx, input, next }) => {
  const campaign = ctx.campaigns.open(input.id);
  if (isRefusal(campaign)) throw new TRPCError({ code: "CONFLICT", cause: campaign });
  return next({ ctx: { campaign, played: certain(ctx.campaigns.played(input.id)) } });
});

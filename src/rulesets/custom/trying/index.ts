import { z } from "zod";
import { isRefusal, refuse } from "../../../base/result";
import { readInput } from "../../../base/schemas";
import type { Question } from "../../../kit/page-data";
import { query } from "../../../kit/query";
import { procedureSchema } from "../procedure";
import { faultsIn } from "../procedure/faults";
import type { CustomGame, Party } from "../schemas";
import { sampleDay } from "./day";
import { oddsOfTheDay, oddsOfTheWeather } from "./odds";
import { outingSchema, sampleGame } from "./sample";

const input = outingSchema.extend({
  /** The rules that are to be tried in place of the campaign's. */
  rules: z.record(z.string(), z.unknown()),
  seed: z.string().max(100),
});

/** A sample day and its odds, under a procedure that need not have been saved. */
function tried(
  campaign: CustomGame,
  group: Party,
  { rules: changed, seed, ...outing }: z.infer<typeof input>,
) {
  const read = readInput(procedureSchema, { ...campaign.rules, ...changed });
  if (isRefusal(read)) return read;
  const rules = { ...campaign.rules, ...read };
  const [fault] = faultsIn(rules);
  if (fault !== undefined) return refuse(fault);
  const afresh = () => sampleGame(campaign, group, rules, outing);
  return {
    ...oddsOfTheDay(afresh()),
    weather: oddsOfTheWeather(afresh()),
    turns: sampleDay(afresh(), seed),
  };
}

declare module "../../../kit/page-data" {
  interface Questions {
    "custom/try-it": Question<typeof input, typeof tried>;
  }
}

export const tryIt = query("custom/try-it", input, tried);

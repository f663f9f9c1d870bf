import { SingleBar } from "cli-progress";
import { openTrip, surveyTrip } from "../app/planning/planning";
import { isRefusal, type Result, refuse } from "../base/result";
import { LARGEST_RULES } from "../formats/limits";
import { decodeText } from "../formats/text";
import { readBytes } from "./files";
import type { Output } from "./output";
import { oddsText, packingText } from "./plan-prose";

interface Options {
  trials: number;
  seed?: string;
  workers?: number;
  pack?: number;
  mayGoShort?: boolean;
}

export async function planFile(
  file: string,
  { trials, seed, workers, pack, mayGoShort = false }: Options,
): Promise<Result<Output>> {
  const bytes = readBytes(file, LARGEST_RULES);
  if (isRefusal(bytes)) return bytes;
  const trip = openTrip(decodeText(bytes));
  if (isRefusal(trip)) return refuse(`${file}: ${trip.refused}`);
  // The bar draws itself on a terminal, and nowhere else.
  const bar = new SingleBar({
    format: "{bar} {percentage}%{task}",
    stream: process.stderr,
    clearOnComplete: true,
    barCompleteChar: "█",
    barIncompleteChar: "░",
  });
  bar.start(1, 0, { task: "" });
  const onProgress = (done: number) => bar.update(done, { task: done === 1 && pack ? ", now packing" : "" });
  const aim = pack === undefined ? undefined : { confidence: pack, mayGoShort };
  const found = await surveyTrip(trip, { trials, seed, workers, onProgress }, aim).finally(() => bar.stop());
  if (isRefusal(found)) return found;
  const { odds, packing, assumptions, json } = found;
  return {
    json,
    text: () =>
      [
        json.advice,
        "",
        ...oddsText(trip.game, odds),
        ...(packing === undefined ? [] : packingText(packing)),
        "",
        "Assumptions",
        ...assumptions.map((line) => `  ${line}`),
      ].join("\n"),
  };
}

import { readFileSync, statSync } from "node:fs";
import { SingleBar } from "cli-progress";
import { type Command, InvalidArgumentError } from "commander";
import type { Game } from "../core/play/ruleset";
import { isRefusal, type Result, refuse } from "../core/refusal";
import { figure } from "../core/words";
import { decodeText } from "../formats/text";
import { MOST_WORKERS } from "../library/crew";
import { confidenceSchema, openTrip, surveyTrip, USUAL_TRIALS } from "../library/planning";
import { meanOf, type Odds, percent, percentRange } from "../planner/odds";
import { type PackingList, verdictOf } from "../planner/packing";
import { MOST_TRIALS } from "../planner/survey";
import { type Output, report, subcommand, wholeNumber } from "./output";

const LARGEST_TRIP = 2 * 1024 * 1024;

interface Options {
  json?: boolean;
  trials: number;
  seed?: string;
  workers?: number;
  pack?: number;
  mayGoShort?: boolean;
}

/** Takes 0.95, 95 or 95%. */
function confidence(text: string): number {
  const number = Number(text.replace(/%$/, ""));
  const share = number > 1 ? number / 100 : number;
  if (confidenceSchema.safeParse(share).success) return share;
  throw new InvalidArgumentError("Give a confidence from 50% to 99.9%.");
}

function columns(rows: readonly (readonly string[])[]): string[] {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => `  ${row.map((text, at) => text.padEnd(width(at))).join("   ")}`.trimEnd());
}

function oddsText({ ruleset, rules }: Game, odds: Odds): string[] {
  const chance = (label: string, share: number) => [
    label,
    percent(share),
    `(${percentRange(share, odds.trials)})`,
  ];
  const spread = (label: string, { p10, p50, p90 }: Odds["turns"]) => [
    label,
    String(p50),
    `(${p10} with luck, ${p90} without)`,
  ];
  const { tracks } = ruleset.planner;
  return [
    `${ruleset.name}, ${odds.trials.toLocaleString("en")} ${odds.trials === 1 ? "trial" : "trials"}. Chances come with 95% intervals.`,
    "",
    ...columns([
      chance("Someone arrives", odds.arrived),
      chance("Everyone arrives", odds.everyoneArrived),
      chance("Someone dies", odds.anyDeath),
      chance("They get lost", odds.everLost),
      ...Object.entries(odds.ranOut).map(([id, share]) =>
        chance(`Short of ${(rules.supplies[id]?.name ?? id).toLowerCase()}`, share),
      ),
      spread("Days", odds.days),
      spread(`Turns, a ${ruleset.turnName} each`, odds.turns),
      ["Encounters", odds.encounters.toFixed(1), "(on average)"],
    ]),
    "",
    "At the end, on average",
    ...columns([
      ["", "Dies", ...tracks.map(({ name }) => name)],
      ...odds.characters.map((who) => [
        who.name,
        percent(who.died),
        ...tracks.map(({ id }) => meanOf(who.tracks[id]).toFixed(1)),
      ]),
    ]),
    ...(odds.failures.length === 0 ? [] : ["", "What goes wrong"]),
    ...columns(odds.failures.map(({ cause, share }) => [percent(share), cause])),
  ];
}

function packingText(list: PackingList): string[] {
  const cost = ({ weight, price }: PackingList["total"]) => [
    `${figure(weight)} ${list.units.weight}`,
    `${figure(price)} ${list.units.price}`,
  ];
  return [
    "",
    `Packing list. ${verdictOf(list)}`,
    ...columns([
      ["", "Carry", "Have", "Weight", "To buy"],
      ...list.lines.map((line) => [line.name, figure(line.amount), figure(line.held), ...cost(line)]),
      ["In all", "", "", ...cost(list.total)],
    ]),
  ];
}

function readTripFile(file: string) {
  const found = statSync(file, { throwIfNoEntry: false });
  if (found === undefined || found.isDirectory()) return refuse("There is no such file.");
  if (found.size > LARGEST_TRIP) return refuse("It is over 2 MB, which no trip file is.");
  return openTrip(decodeText(readFileSync(file)));
}

async function plan(
  file: string,
  { trials, seed, workers, pack, mayGoShort = false }: Options,
): Promise<Result<Output>> {
  const trip = readTripFile(file);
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
        ...oddsText(trip.game, odds),
        ...(packing === undefined ? [] : packingText(packing)),
        "",
        "Assumptions",
        ...assumptions.map((line) => `  ${line}`),
      ].join("\n"),
  };
}

export function addPlanCommand(program: Command): void {
  subcommand(program, "plan <trip>", "give the odds of the trip in a YAML or JSON file")
    .option(
      "--trials <n>",
      `how often to play it, up to ${MOST_TRIALS}`,
      wholeNumber(1, MOST_TRIALS),
      USUAL_TRIALS,
    )
    .option("--seed <seed>", "fix the dice")
    .option("--workers <n>", "threads to play on; the result is the same", wholeNumber(1, MOST_WORKERS))
    .option(
      "--pack <confidence>",
      "also find the least load that gets everyone there, such as 95%",
      confidence,
    )
    .option("--may-go-short", "let that load run out, so long as nobody dies")
    .action(async (file: string, options: Options) => report(await plan(file, options), options));
}

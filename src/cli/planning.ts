import { type Command, InvalidArgumentError } from "commander";
import { confidenceSchema, MOST_WORKERS, USUAL_TRIALS } from "../app/planning/plan-settings";
import { MOST_TRIALS } from "../planner/survey";
import { subcommand, wholeNumber } from "./arguments";
import { reporting } from "./output";

/** Takes 0.95, 95 or 95%. */
function confidence(text: string): number {
  const number = Number(text.replace(/%$/, ""));
  const share = number > 1 || text.endsWith("%") ? Number(`${number}e-2`) : number;
  if (confidenceSchema.safeParse(share).success) return share;
  throw new InvalidArgumentError("Give a confidence from 50% to 99.9%.");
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
    .action(reporting(async (file, options) => (await import("./plan-file")).planFile(file, options)));
}

import { randomUUID } from "node:crypto";
import { type Command, Option } from "commander";
import { findRuleSet } from "../app/campaign-files/campaigns";
import { almanac, LONGEST_ALMANAC } from "../app/planning/almanac";
import { parseDice } from "../base/dice/notation";
import { type Odds, oddsOf } from "../base/dice/odds";
import { seeded } from "../base/dice/random";
import { isRefusal, type Result, refuse } from "../base/result";
import { LARGEST_RULES } from "../formats/limits";
import { houseRuleValues } from "../kit/rules";
import { rollTotal } from "../kit/silent";
import { subcommand, wholeNumber } from "./arguments";
import { naming, readBytes } from "./files";
import { type Output, reporting } from "./output";

const MOST_TIMES = 1_000_000;
const MOST_THROWN = 20_000_000;
const LONGEST_BAR = 40;

function oddsText(odds: Odds): string {
  const likeliest = [...odds.values()].reduce((a, b) => Math.max(a, b));
  const bar = (chance: number) => "█".repeat(Math.round((chance / likeliest) * LONGEST_BAR));
  return Array.from(
    odds,
    ([total, chance]) =>
      `${String(total).padStart(6)} ${(chance * 100).toFixed(2).padStart(6)}%  ${bar(chance)}`,
  ).join("\n");
}

interface RollOptions {
  times: number;
  seed?: string;
  odds?: boolean;
}

function roll(
  notation: string,
  { times, seed = randomUUID(), odds: wantsOdds }: RollOptions,
): Result<Output> {
  const dice = parseDice(notation);
  if (isRefusal(dice)) return dice;
  if (wantsOdds) {
    const odds = oddsOf(dice);
    return isRefusal(odds) ? odds : { json: { odds: Object.fromEntries(odds) }, text: () => oddsText(odds) };
  }
  if (times * dice.sides.length > MOST_THROWN)
    return refuse(`That is over ${MOST_THROWN.toLocaleString("en")} dice in all. Roll fewer times.`);
  const random = seeded(seed);
  const totals = Array.from({ length: times }, () => rollTotal(dice, random));
  return { json: { totals }, text: () => totals.join("\n") };
}

type WeatherOptions = Parameters<typeof almanac>[0] & { houseRules?: string };

async function rulesIn(
  file: string,
  query: WeatherOptions,
): Promise<Result<{ rules: Record<string, unknown> }>> {
  const ruleset = findRuleSet(query);
  if (isRefusal(ruleset)) return ruleset;
  const bytes = readBytes(file, LARGEST_RULES);
  if (isRefusal(bytes)) return bytes;
  const { readHouseRules } = await import("../formats/house-rules");
  const { decodeText } = await import("../formats/text");
  const read = readHouseRules(ruleset, decodeText(bytes));
  return isRefusal(read) ? naming(file, read) : { rules: houseRuleValues(read.rules) };
}

async function weather({ houseRules, ...query }: WeatherOptions): Promise<Result<Output>> {
  const own = houseRules === undefined ? {} : await rulesIn(houseRules, query);
  if (isRefusal(own)) return own;
  const changes = almanac({ ...query, ...own });
  if (isRefusal(changes)) return changes;
  return { json: { changes }, text: () => changes.map(({ day, name }) => `Day ${day}: ${name}`).join("\n") };
}

/** The commands that need no campaign. */
export function addRollingCommands(program: Command): void {
  subcommand(program, "roll <dice...>", "roll dice, such as 2d20kh1+3, or give their exact odds")
    .option("--times <n>", "how many times", wholeNumber(1, MOST_TIMES), 1)
    .option("--seed <seed>", "fix the dice")
    .addOption(new Option("--odds", "give the exact chance of each total"))
    .action(reporting((words: string[], options: RollOptions) => roll(words.join(" "), options)));

  subcommand(program, "weather", "roll an almanac")
    .requiredOption("--ruleset <id>", "whose weather")
    .option("--preset <id>", "one of the rule set's presets, if it has any")
    .requiredOption("--days <n>", "how many", wholeNumber(1, LONGEST_ALMANAC))
    .option("--season <season>", "hold one season")
    .option("--terrain <terrain>", "the terrain that it falls on")
    .option("--house-rules <file>", "a house-rules file, such as one with a weather chart")
    .option("--seed <seed>", "fix the dice")
    .action(reporting(weather));
}

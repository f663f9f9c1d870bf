import { type Command, Option } from "commander";
import type { Result } from "../core/refusal";
import { isRefusal, refuse } from "../core/refusal";
import { houseRuleValues } from "../core/rules";
import { LARGEST_YAML } from "../formats/limits";
import { subcommand } from "./arguments";
import { readBytes, readCampaign, withCampaign } from "./files";
import type { Output } from "./output";
import { report } from "./output";
import { entryText } from "./prose";

async function takeUp(file: string, from: string): Promise<Result<Output>> {
  const bytes = readBytes(from, LARGEST_YAML);
  if (isRefusal(bytes)) return bytes;
  const { importHouseRules } = await import("../library/house-rules");
  return withCampaign(file, (campaign) => {
    const entry = importHouseRules(campaign, bytes);
    return isRefusal(entry)
      ? refuse(`${from}: ${entry.refused}`)
      : { json: entry, text: () => entryText(entry) };
  });
}

async function print(file: string, asSchema = false): Promise<Result<Output>> {
  const { houseRulesSchema, writeHouseRules } = await import("../formats/house-rules");
  return readCampaign(file, ({ game }) => {
    if (asSchema) {
      const schema = houseRulesSchema(game.ruleset);
      return { json: schema, text: () => JSON.stringify(schema, null, 2) };
    }
    const rules = houseRuleValues(game.state.houseRules);
    return { json: { ruleset: game.ruleset.id, rules }, text: () => writeHouseRules(game).trimEnd() };
  });
}

export function addHouseRulesCommand(program: Command): void {
  subcommand(program, "house-rules <file>", "print a campaign's house rules as YAML, or take up another's")
    .option("--from <yaml>", "add the house rules of this file")
    .addOption(new Option("--schema", "print the JSON Schema of such a file").conflicts("from"))
    .action(async (file: string, options: { json?: boolean; from?: string; schema?: boolean }) => {
      const { from, schema } = options;
      report(await (from === undefined ? print(file, schema) : takeUp(file, from)), options);
    });
}

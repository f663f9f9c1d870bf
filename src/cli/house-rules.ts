import { readFileSync } from "node:fs";
import { type Command, Option } from "commander";
import { isRefusal, refuse } from "../core/refusal";
import { houseRuleValues } from "../core/rules";
import { houseRulesSchema, writeHouseRules } from "../formats/house-rules";
import { importHouseRules } from "../library/house-rules";
import { readCampaign, report, subcommand, withCampaign } from "./output";
import { entryText } from "./prose";

export function addHouseRulesCommand(program: Command): void {
  subcommand(program, "house-rules <file>", "print a campaign's house rules as YAML, or take up another's")
    .option("--from <yaml>", "add the house rules of this file")
    .addOption(new Option("--schema", "print the JSON Schema of such a file").conflicts("from"))
    .action((file: string, options: { json?: boolean; from?: string; schema?: boolean }) => {
      const result = (options.from === undefined ? readCampaign : withCampaign)(file, (campaign) => {
        const { game } = campaign;
        if (options.from !== undefined) {
          const entry = importHouseRules(campaign, readFileSync(options.from));
          return isRefusal(entry)
            ? refuse(`${options.from}: ${entry.refused}`)
            : { json: entry, text: () => entryText(entry) };
        }
        if (options.schema) {
          const schema = houseRulesSchema(game.ruleset);
          return { json: schema, text: () => JSON.stringify(schema, null, 2) };
        }
        const rules = houseRuleValues(game.state.houseRules);
        return { json: { ruleset: game.ruleset.id, rules }, text: () => writeHouseRules(game).trimEnd() };
      });
      report(result, options);
    });
}

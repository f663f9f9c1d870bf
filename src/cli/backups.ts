import { type Command, Option } from "commander";
import { nameField } from "../core/fields";
import { isRefusal, type Result, refuse } from "../core/refusal";
import { readInput } from "../core/schemas";
import { type Backup, backUp, backupsFor, restoreBackup } from "../library/backups";
import { subcommand } from "./arguments";
import { withCampaign } from "./files";
import { type Output, report } from "./output";

function line({ id, name, date }: Backup): string {
  return [id, date, name].filter(Boolean).join("  ");
}

function shown(verb: string, backup: Result<Backup>): Result<Output> {
  return isRefusal(backup) ? backup : { json: backup, text: () => `${verb}: ${line(backup)}` };
}

function backups(file: string, { mark, restore }: { mark?: string; restore?: string }): Result<Output> {
  if (restore !== undefined) return shown("Restored", restoreBackup(file, restore));
  if (mark !== undefined) {
    const name = readInput(nameField(), mark);
    if (isRefusal(name)) return refuse(`--mark: ${name.refused}`);
    return withCampaign(file, (campaign) => shown("Marked", backUp(file, campaign, name)));
  }
  const { list, folder } = backupsFor(file);
  const all = list();
  return {
    json: all,
    text: () =>
      all.length === 0 ? `${file} has no backups yet.` : [`In ${folder}:`, ...all.map(line)].join("\n"),
  };
}

export function addBackupsCommand(program: Command): void {
  subcommand(program, "backups <file>", "list a campaign's backups, mark a restore point, or restore one")
    .option("--mark <name>", "make a named restore point")
    .addOption(
      new Option(
        "--restore <id or name>",
        "put a backup in the file's place, keeping what it replaces",
      ).conflicts("mark"),
    )
    .action((file: string, options: { json?: boolean; mark?: string; restore?: string }) =>
      report(backups(file, options), options),
    );
}

import { type Command, InvalidArgumentError } from "commander";
import type { Campaign } from "../campaign/campaign";
import { isRefusal, type Result, refuse } from "../core/refusal";
import { backUpIfDue } from "../library/backups";
import { loadCampaign } from "../library/campaigns";

/** A command's result, for scripts and for people. */
export interface Output {
  json: unknown;
  text(): string;
}

/** Names and notes are users' text, and must not be able to drive the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function report(result: Result<Output>, options: { json?: boolean }): void {
  if (isRefusal(result)) {
    warn(
      result.overrulable ? `${result.refused} To allow it, add --overrule "your reason".` : result.refused,
    );
    process.exitCode = 1;
    return;
  }
  process.stdout.write(`${options.json ? JSON.stringify(result.json, null, 2) : printable(result.text())}\n`);
}

export function subcommand(program: Command, usage: string, description: string): Command {
  return program.command(usage).description(description).option("--json", "print one JSON document");
}

type Work = (campaign: Campaign) => Result<Output>;

function worked(file: string, campaign: Result<Campaign>, work: Work): Result<Output> {
  if (isRefusal(campaign)) return campaign;
  try {
    const result = work(campaign);
    return isRefusal(result) ? { ...result, ...refuse(`${file}: ${result.refused}`) } : result;
  } finally {
    campaign.store.close();
  }
}

/** Looks at a campaign, even one that is being played. A refusal names the file. */
export function readCampaign(file: string, work: Work): Result<Output> {
  return worked(file, loadCampaign(file, { readOnly: true }), work);
}

/** Opens a campaign to change it, and backs it up first if that is due. */
export function withCampaign(file: string, work: Work): Result<Output> {
  return worked(file, loadCampaign(file), (campaign) => {
    const unsaved = backUpIfDue(file, campaign);
    const result = work(campaign);
    if (unsaved !== undefined && !isRefusal(result)) warn(unsaved.refused);
    return result;
  });
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** Collects a repeated NAME=VALUE option. */
export function pairs(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]*)=(.+)$/.exec(text) ?? [];
  if (name === undefined || value === undefined) throw new InvalidArgumentError("Write it as NAME=VALUE.");
  return { ...earlier, [name]: value };
}

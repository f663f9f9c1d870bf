import type { Command } from "commander";
import { isRefusal, type Result } from "../base/result";
import { listed } from "../base/words";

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

/** Makes a subcommand's action, which does some work and prints what came of it. */
export function reporting<Given extends unknown[]>(
  work: (...given: Given) => Result<Output> | Promise<Result<Output>>,
) {
  return async function (this: Command, ...given: Given) {
    report(await work(...given), this.opts());
  };
}

export function report(result: Result<Output>, options: { json?: boolean }): void {
  if (isRefusal(result)) {
    const advice = result.overrulable
      ? ' To allow it, add --overrule "your reason".'
      : "damaged" in result
        ? ' "wayworn check" names the newest good one.'
        : "";
    const keys = result.fields?.filter((key) => !result.refused.includes(`"${key}"`)) ?? [];
    warn(`${result.refused}${keys.length === 0 ? "" : ` Look at ${listed(keys)}.`}${advice}`);
    process.exitCode = 1;
    return;
  }
  process.stdout.write(`${options.json ? JSON.stringify(result.json, null, 2) : printable(result.text())}\n`);
}

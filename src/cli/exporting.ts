import { type Command, Option } from "commander";
import { loadCampaign } from "../app/campaign-files/campaigns";
import { piecesOf, withScratchFile, writeWhole } from "../app/campaign-files/files";
import { EXPORTS, type ExportKind } from "../app/exporting/export-kinds";
import { isRefusal, messageOf, type Refusal, type Result, refuse } from "../base/result";
import { subcommand, wholeNumber } from "./arguments";
import { asDamage, finishWritingFirst, isCampaignFile, naming } from "./files";
import { type Output, reporting } from "./output";

interface Options {
  as: ExportKind;
  out: string;
  player?: boolean;
  table?: string;
  from?: number;
  to?: number;
}

function unwritten(out: string, error: unknown): Refusal {
  return refuse(`Cannot write ${out}: ${messageOf(error)}.`);
}

function delivered(scratch: string, out: string): Refusal | undefined {
  try {
    writeWhole(out, piecesOf(scratch));
    return undefined;
  } catch (error) {
    return unwritten(out, error);
  }
}

async function exported(file: string, { as, out, ...options }: Options): Promise<Result<Output>> {
  if (isCampaignFile(out))
    return refuse(`${out} is a campaign, and an export never overwrites one. Choose another name.`);
  const campaign = loadCampaign(file, { readOnly: true });
  if (isRefusal(campaign)) return campaign;
  const { exportTo } = await import("../app/exporting/exports");
  const wanted = { ...options, zipped: /\.zip$/i.test(out) };
  finishWritingFirst();
  const refusal = await withScratchFile(async (scratch) => {
    try {
      const unmade = await exportTo(scratch, campaign, as, wanted);
      if (unmade !== undefined) return naming(file, unmade);
    } catch (error) {
      // A full disk stops the scratch file before `out` is reached.
      return error instanceof Error && "syscall" in error ? unwritten(out, error) : asDamage(file, error);
    } finally {
      campaign.store.close();
    }
    return delivered(scratch, out);
  });
  if (refusal !== undefined) return refusal;
  const player = options.player === true || as === "recap" || as === "players-page";
  const whose = player ? "what players know" : "the GM's secrets";
  return {
    json: { kind: as, out, player },
    text: () => `Wrote ${out}. It holds ${whose}.`,
  };
}

export function addExportCommand(program: Command): void {
  subcommand(
    program,
    "export <file>",
    "write the campaign, its map, key, tables, journal, recap, print pack or players' page to a file",
  )
    .addOption(new Option("--as <kind>", "what to write").choices(Object.keys(EXPORTS)).makeOptionMandatory())
    .requiredOption("--out <path>", "where to write it")
    .option("--player", "from what players know alone")
    .option(
      "--table <name>",
      "for foundry, one table; without it, all of them, in a zip if --out ends in .zip",
    )
    .option(
      "--from <day>",
      "for recap, its first day; the default is a week before its last",
      wholeNumber(1, 1e6),
    )
    .option("--to <day>", "for recap, its last day; the default is today", wholeNumber(1, 1e6))
    .action(reporting(exported));
}

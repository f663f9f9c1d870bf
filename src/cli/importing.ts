import { readFileSync, statSync } from "node:fs";
import type { Command } from "commander";
import { isRefusal, type Result, refuse } from "../core/refusal";
import { count } from "../core/words";
import { type ImportedMap, matchTerrains, unrecognisedWords } from "../formats/imported-map";
import { LARGEST_FILE } from "../formats/text";
import { importMap, readMap } from "../library/imports";
import { type Output, pairs, report, subcommand, warn, withCampaign } from "./output";

interface Options {
  json?: boolean;
  into?: string;
  match?: Record<string, string>;
}

function readMapFile(path: string): Result<ImportedMap> {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file?.isFile()) return refuse(`${path} is not a file. Check the name.`);
  if (file.size > LARGEST_FILE) return refuse(`${path} is over ${LARGEST_FILE / 2 ** 20} MB. Split the map.`);
  const map = readMap(readFileSync(path));
  return isRefusal(map) ? refuse(`${path}: ${map.refused}`) : map;
}

function imported(path: string, { into, match }: Options): Result<Output> {
  const map = readMapFile(path);
  if (isRefusal(map)) return map;
  const { layout, hexes, ways } = map;
  const warnings = [...map.warnings, ...unrecognisedWords(map)];
  for (const warning of warnings) warn(`${path}: ${warning}`);
  const json = { kind: "map", orientation: layout.orientation, hexes, warnings };
  const named = hexes.filter(({ name }) => name !== undefined).length;
  const summary = `A map of ${count(hexes.length, "hex", "hexes")}, ${named} of them named, with ${count(ways.length, "road or river", "roads and rivers")}.`;
  if (into === undefined)
    return { json, text: () => `${summary}\nNothing was changed. To use it, add --into FILE.` };

  return withCampaign(into, (campaign) => {
    const entry = importMap(campaign, map, match);
    if (isRefusal(entry)) return entry;
    const { terrains } = campaign.game.rules;
    const matches = matchTerrains(map, terrains).map((each) => ({
      ...each,
      terrain: match?.[each.word] ?? each.terrain,
    }));
    const lines = matches.map(
      ({ word, terrain, hexes }) => `  ${word || "(no words)"} → ${terrains[terrain]?.name} (${hexes})`,
    );
    return {
      json: { ...json, matches },
      text: () => [summary, ...lines, `It is now the map of ${into}, hidden from players.`].join("\n"),
    };
  });
}

export function addImportCommand(program: Command): void {
  subcommand(program, "import <input>", "read a Text Mapper map; without --into, only preview it")
    .option("--into <file>", "the campaign whose map it replaces")
    .option(
      "--match <word=terrain>",
      "choose the terrain for one of the file's words; may be repeated",
      pairs,
    )
    .action((path: string, options: Options) => report(imported(path, options), options));
}

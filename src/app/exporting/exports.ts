import { strToU8, zipSync } from "fflate";
import { stated } from "../../base/field-words";
import { type Layout, sizeOf } from "../../base/hex/layout";
import { certain, isRefusal, type Refusal, type Result, refuse } from "../../base/result";
import { namedTable } from "../../base/tables";
import { fileStem } from "../../base/words";
import type { Campaign } from "../../campaign/engine/campaign";
import { type DayRange, recap } from "../../campaign/journal/recap";
import { overview } from "../../campaign/views/gm-view";
import { playerJournal, playerView } from "../../campaign/views/player-view";
import type { Chart } from "../../formats/chart";
import { chartSvg } from "../../formats/chart-svg";
import { writeGazetteer } from "../../formats/gazetteer";
import { type JournalItem, writeJournal } from "../../formats/journal";
import { writeKey } from "../../formats/keys/write";
import { loadSharp } from "../../formats/picture";
import { type Pack, writePrintPack } from "../../formats/print-pack";
import { HEX_SIZE } from "../../formats/svg-pen";
import { foundryTable } from "../../formats/tables/foundry-export";
import { writeObsidianMap, writeTextMapper } from "../../formats/write-text-mapper";
import type { Game } from "../../kit/ruleset";
import { stepLines } from "../../kit/step-lines";
import { writeContents } from "../../storage/whole-file";
import { campaignBytes, writeCampaign } from "../campaign-files/campaign-file";
import { gazetteerChapters, leadsOf, procedureOf } from "./chapters";
import { gmChart, playersChart } from "./charts";
import { type ExportKind, MOST_DRAWN, TOO_LARGE_TO_DRAW, whyTooLargeToDraw } from "./export-kinds";
import { revealedPicture, wholePicture } from "./map-picture";

const LONGEST_PNG = 8000;
// So much of a key, and of a journal, is in memory at once.
const HEXES_AT_ONCE = 20_000;
const ENTRIES_AT_ONCE = 500;

/** Text that may be long comes in pieces. */
type Contents = string | Uint8Array | Generator<string>;

export interface ExportOptions extends DayRange {
  /** Made from what players know alone. */
  player?: boolean | undefined;
  /** For Foundry: the one table to write. */
  table?: string | undefined;
  /** For Foundry: a zip with a file for each table, and not one list. */
  zipped?: boolean | undefined;
}

function chartOf({ game }: Campaign, player: boolean): Result<Chart> {
  const chart = player ? playersChart(playerView(game.state)) : gmChart(game);
  return (
    chart ??
    refuse(
      game.state.map === null
        ? "This campaign has no map."
        : "The map is hidden from players. Show it first.",
    )
  );
}

async function pictured(campaign: Campaign, player: boolean): Promise<Result<Chart>> {
  const chart = whyTooLargeToDraw(campaign.game.state, "svg", player) ?? chartOf(campaign, player);
  if (isRefusal(chart)) return chart;
  const { columns, rows } = sizeOf(chart.layout);
  if (columns * rows > MOST_DRAWN) return TOO_LARGE_TO_DRAW;
  const cutting = await (player ? revealedPicture(campaign, "png") : wholePicture(campaign));
  const uri = `data:image/${player ? "png" : "jpeg"};base64,${cutting?.bytes.toString("base64")}`;
  return { ...chart, picture: cutting && { box: cutting.box, uri, badged: !player } };
}

/** It states the size of its hexes, which another tabletop needs in order to lay its own grid over them. */
async function png(chart: Chart): Promise<Uint8Array> {
  const { width, height } = chartSvg(chart);
  const flatToFlat = HEX_SIZE * Math.sqrt(3);
  const pixels = Math.max(
    Math.min(Math.floor((flatToFlat * LONGEST_PNG) / Math.max(width, height)), 80),
    0.5,
  );
  const { svg } = chartSvg({ ...chart, caption: `${chart.caption} · ${pixels} pixels flat to flat` });
  const sharp = await loadSharp();
  return sharp(Buffer.from(svg), { density: Math.max((72 * pixels) / flatToFlat, 1), unlimited: true })
    .png()
    .toBuffer();
}

async function printPack(campaign: Campaign, player: boolean): Promise<Result<string>> {
  const { game } = campaign;
  const view = playerView(game.state);
  const charts: Pack["charts"] = [];
  for (const forPlayers of player ? [true] : [false, true]) {
    if ((forPlayers ? view.map : game.state.map) === null) continue;
    const chart = await pictured(campaign, forPlayers);
    if (isRefusal(chart)) return chart;
    charts.push({ heading: forPlayers ? "Players' map" : "GM's map", chart });
  }
  const groups = player
    ? view.groups.map((group) => ({ ...group, place: group.label }))
    : overview(game).groups.map(({ id, name, place, summary, members }) => ({
        ...summary,
        plans: game.ruleset.legs?.describe(game, certain(game.state.groups[id])),
        name,
        place,
        members: members.map(({ id, name, fate, summary }) => ({
          ...summary,
          id,
          name,
          dead: fate === "dead",
          sheet: stated(game.ruleset.schemas.sheet, game.state.characters[id]?.sheet, game.rules),
        })),
      }));
  const gazetteer = gazetteerChapters(game, player);
  return writePrintPack({
    title: view.name,
    date: `${view.date}, ${view.period}`,
    charts,
    gazetteer,
    procedure: player ? [] : procedureOf(game),
    leads: player ? [] : leadsOf(view),
    groups,
  });
}

function* gmJournal({ store }: Campaign): Generator<JournalItem> {
  for (let after = 0; after < store.head(); after += ENTRIES_AT_ONCE) {
    const page = store.entries({ before: after + ENTRIES_AT_ONCE + 1, limit: ENTRIES_AT_ONCE }).reverse();
    for (const { number, day, period, title, steps } of page)
      if (number > after) yield { day, period, text: title, details: steps.map(stepLines) };
  }
}

function journal(campaign: Campaign, player: boolean): Contents {
  const { state } = campaign.game;
  const items = player ? playerJournal(campaign.store.tellings(), state) : gmJournal(campaign);
  return writeJournal(state.worldReport.name, items);
}

/** The GM's map in bands of columns, from the first to the last. */
function* bands(game: Game, layout: Layout): Generator<Chart> {
  const { first, last } = layout;
  const width = Math.ceil(HEXES_AT_ONCE / sizeOf(layout).rows);
  for (let column = first.column; column <= last.column; column += width) {
    const end = Math.min(column + width - 1, last.column);
    yield certain(gmChart(game, { ...layout, first: { ...first, column }, last: { ...last, column: end } }));
  }
}

function key(campaign: Campaign, player: boolean): Result<Contents> {
  const { game } = campaign;
  if (!player && game.state.map !== null) return writeKey(bands(game, game.state.map.layout), false);
  const chart = chartOf(campaign, player);
  return isRefusal(chart) ? chart : writeKey([chart], player);
}

function foundry(
  { game: { rules, state } }: Campaign,
  { table: name, zipped }: ExportOptions,
): Result<string | Uint8Array> {
  const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;
  const wanted = name === undefined ? undefined : namedTable(rules.tables, name);
  if (isRefusal(wanted)) return wanted;
  const tables = Object.entries(rules.tables)
    .filter(([, table]) => name === undefined || table === wanted)
    .map(([id, table]) => foundryTable(table, state.drawn[id]));
  if (name !== undefined) return json(certain(tables[0]));
  if (!zipped) return json(tables);
  return zipSync(
    Object.fromEntries(
      tables.map((table, at) => [`${at + 1}-${fileStem(table.name)}.json`, strToU8(json(table))]),
    ),
  );
}

async function contentsOf(
  campaign: Campaign,
  kind: ExportKind,
  options: ExportOptions,
): Promise<Result<Contents>> {
  const { player = false } = options;
  switch (kind) {
    case "campaign":
    case "foundry":
      if (player)
        return refuse(
          `The ${kind === "campaign" ? "whole campaign holds" : "tables hold"} secrets, so there is no players' version.`,
        );
      return kind === "campaign" ? campaignBytes(campaign) : foundry(campaign, options);
    case "gazetteer":
      return writeGazetteer(campaign.game.state.worldReport.name, gazetteerChapters(campaign.game, player));
    case "journal":
      return journal(campaign, player);
    case "recap": {
      const retold = recap(campaign, options);
      return isRefusal(retold) ? retold : retold.text;
    }
    case "print":
      return printPack(campaign, player);
    case "players-page": {
      const { playersPage } = await import("./players-page");
      return playersPage(campaign);
    }
    case "svg":
    case "png": {
      const chart = await pictured(campaign, player);
      return isRefusal(chart) ? chart : kind === "svg" ? chartSvg(chart).svg : png(chart);
    }
    case "csv":
      return key(campaign, player);
    case "text-mapper":
    case "obsidian": {
      const chart = chartOf(campaign, player);
      if (isRefusal(chart)) return chart;
      return kind === "obsidian" ? writeObsidianMap(chart) : writeTextMapper(chart);
    }
  }
}

const isWhole = (contents: Contents) => typeof contents === "string" || contents instanceof Uint8Array;

/** The contents of an export's file. */
export async function exportCampaign(
  campaign: Campaign,
  kind: ExportKind,
  options: ExportOptions = {},
): Promise<Result<string | Uint8Array>> {
  const contents = await contentsOf(campaign, kind, options);
  return isRefusal(contents) || isWhole(contents) ? contents : [...contents].join("");
}

/** Writes an export to a file that is empty or does not exist yet, without holding a long one in memory. */
export async function exportTo(
  path: string,
  campaign: Campaign,
  kind: ExportKind,
  options: ExportOptions,
): Promise<Refusal | undefined> {
  if (kind === "campaign" && !options.player) return writeCampaign(campaign, path);
  const contents = await contentsOf(campaign, kind, options);
  if (isRefusal(contents)) return contents;
  // With no pause between the pieces, nothing can change the campaign halfway through.
  writeContents(path, contents);
  return undefined;
}

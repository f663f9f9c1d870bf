import type { Command } from "commander";
import type { Campaign } from "../campaign/engine/campaign";
import { listCommands, listRules } from "../campaign/views/catalogue";
import { gazetteerSummary } from "../campaign/views/gazetteer-view";
import { mapSummary, overview } from "../campaign/views/gm-view";
import { playerJournal, playerScreen } from "../campaign/views/player-view";
import { withText } from "../kit/step-lines";
import type { WorldSummary } from "../world/summary";
import { subcommand } from "./arguments";
import { onCampaign, readCampaign } from "./files";
import type { Output } from "./output";
import { entryText, journalText, overviewText, playerText } from "./prose";

const ORIGINS = { game: "the game's", wayworn: "Wayworn's own", house: "house rule" };

interface Options {
  player?: boolean;
}

/** In JSON, each of the world's holdings is a field of its own. */
function withHoldings<View extends Pick<WorldSummary, "holdings">>({ holdings, ...view }: View) {
  return { ...holdings, ...view };
}

function show(campaign: Campaign, { player }: Options): Output {
  const { game } = campaign;
  if (player) {
    const view = playerScreen(campaign);
    return { json: withHoldings(view), text: () => playerText(view) };
  }
  const view = overview(game);
  const json = {
    ...withHoldings(view),
    map: mapSummary(game),
    gazetteer: gazetteerSummary(game),
    houseRules: game.state.houseRules,
  };
  return { json, text: () => overviewText(view) };
}

function log({ store, game }: Campaign, { player }: Options): Output {
  if (player) {
    const lines = playerJournal(store.tellings(), game.state);
    return { json: lines, text: () => lines.map(journalText).join("\n") };
  }
  const entries = store.entries().map(({ number: _, ...entry }) => entry);
  entries.reverse();
  return { json: entries.map(withText), text: () => entries.map(entryText).join("\n\n") };
}

function commands({ game }: Campaign): Output {
  const all = listCommands(game.ruleset);
  const line = ({ name, summary, input }: (typeof all)[number]) => {
    const fields = Object.keys(input.properties ?? {}).map((field) =>
      input.required?.includes(field) ? field : `${field}?`,
    );
    return `${name} {${fields.join(", ")}}\n    ${summary}`;
  };
  return { json: all, text: () => all.map(line).join("\n") };
}

function rules({ game }: Campaign): Output {
  const all = listRules(game);
  const lines = ({ id, title, origin, source, value }: (typeof all)[number]) =>
    `${title} [${id}]: ${ORIGINS[origin]}; ${source}\n${outline(value, "    ")}`;
  return { json: all, text: () => all.map(lines).join("\n\n") };
}

/** The commands that only read a campaign. */
export function addReadingCommands(program: Command): void {
  const add = (usage: string, description: string, work: typeof show) =>
    subcommand(program, usage, description).action(onCampaign(readCampaign, work));
  add("show <file>", "show the current state", show).option("--player", "show exactly what players get");
  add("log <file>", "list the entries in force, oldest first", log).option(
    "--player",
    "list only what players have been told",
  );
  add("commands <file>", "list what can be done", commands);
  add("rules <file>", "list every table, number and switch in force", rules);
}

/** A rule's value with one row to a line. */
function outline(value: unknown, indent: string): string {
  const flat = (item: unknown) => JSON.stringify(item).replace(/"(\w+)":/g, " $1: ");
  if (typeof value !== "object" || value === null) return indent + String(value);
  return Object.entries(value)
    .map(([key, row]) => `${indent}${key}: ${flat(row)}`)
    .join("\n");
}

import { type Command, InvalidArgumentError, Option } from "commander";
import { createCampaign, MAP_KINDS, type NewCampaign, RULE_SETS } from "../app/campaign-files/campaigns";
import { isRefusal, messageOf, type Result, refuse } from "../base/result";
import { mistakeText, respelt } from "../base/typed-input";
import { count } from "../base/words";
import { commandsOf } from "../campaign/commands";
import { type Campaign, NOTHING_CHANGED } from "../campaign/engine/campaign";
import { inOrder } from "../campaign/engine/scripts";
import { advance, LONGEST_ADVANCE } from "../campaign/engine/standing-orders";
import { overview } from "../campaign/views/gm-view";
import { withText } from "../kit/step-lines";
import { DENSITIES } from "../world/stocking/records";
import { pairs, subcommand, wholeNumber } from "./arguments";
import { finishWritingFirst, onCampaign, withCampaign } from "./files";
import { type Output, reporting } from "./output";
import { entryText, overviewText } from "./prose";

function faces(text: string): number[] {
  const parts = text.split(/[,\s]+/).filter(Boolean);
  if (parts.length > 0 && parts.every((part) => /^\d+$/.test(part))) return parts.map(Number);
  throw new InvalidArgumentError("Give the faces as numbers, like 14,3.");
}

function readJson(text: string): Result<{ input: unknown }> {
  try {
    return { input: JSON.parse(text) };
  } catch (error) {
    return refuse(
      `The input is not JSON (${messageOf(error).replace(/\s+/g, " ")}). Write it like '{"hours": 4}'.`,
    );
  }
}

/** A command's input as it was typed. An unknown command is left for the campaign to refuse. */
function inputFor({ game }: Campaign, name: string, text = "{}"): Result<{ input: unknown }> {
  const given = readJson(text);
  const command = commandsOf(game.ruleset).find((each) => each.name === name);
  if (isRefusal(given) || command === undefined) return given;
  const spelt = respelt(command.input, given.input);
  return "mistake" in spelt ? refuse(mistakeText(spelt)) : { input: spelt.value };
}

type StepOptions = { steps: number; keepPrep?: boolean };

/** Takes all the steps or none: if one is refused, those before it are taken back. */
function stepThrough(
  campaign: Campaign,
  move: "undo" | "redo",
  { steps, keepPrep }: StepOptions,
): Result<Output> {
  const [undo, redo] = [() => campaign.undo(keepPrep), () => campaign.redo()];
  const [step, back] = move === "undo" ? [undo, redo] : [redo, undo];
  const verb = move === "undo" ? "undone" : "redone";
  const titles: string[] = [];
  while (titles.length < steps) {
    const entry = step();
    if (isRefusal(entry)) {
      // A disk that will not take this step will not take the others back either.
      if (entry.unsaved && titles.length > 0)
        return refuse(`Stopped with ${count(titles.length, "step")} ${verb} and saved. ${entry.refused}`);
      for (const _ of titles) back();
      return titles.length === 0
        ? entry
        : refuse(`Only ${count(titles.length, "step")} can be ${verb}. Ask for fewer.`);
    }
    titles.push(entry.title);
  }
  return { json: { [verb]: titles }, text: () => titles.map((title) => `${verb}: ${title}`).join("\n") };
}

function advanced(campaign: Campaign, options: { days: number; regardless?: boolean }): Result<Output> {
  const played = advance(campaign, options.days, { regardless: options.regardless ?? false });
  if (isRefusal(played)) return played;
  const { entries, stopped, ranOut } = played;
  const view = overview(campaign.game);
  const lines = [
    `${count(entries.length, "turn")} played.`,
    ...ranOut.map(
      ({ group, supply, day, place }) => `${supply} ran out for ${group} on day ${day}, at ${place}.`,
    ),
    ...(stopped === null ? [] : [`Stopped early. ${stopped} To go on anyway, add --regardless.`]),
  ];
  return {
    json: { turns: entries.length, stopped, ranOut, ...view },
    text: () => `${lines.join("\n")}\n\n${overviewText(view)}`,
  };
}

function created(file: string, wanted: NewCampaign): Result<Output> {
  finishWritingFirst();
  const campaign = createCampaign(file, wanted);
  if (isRefusal(campaign)) return campaign;
  const view = overview(campaign.game);
  campaign.store.close();
  return { json: { file, ...view }, text: () => `Made ${file}.\n\n${overviewText(view)}` };
}

interface DoOptions {
  dice?: number[];
  choose?: Record<string, string>;
  overrule?: string;
}

function done(
  campaign: Campaign,
  name: string,
  text: string | undefined,
  options: DoOptions,
): Result<Output> {
  const { dice = [], choose, overrule } = options;
  const given = inputFor(campaign, name, text);
  const entry = isRefusal(given) ? given : campaign.do({ name, ...given, overrule }, inOrder(dice, choose));
  if (isRefusal(entry)) return entry;
  return { json: withText(entry), text: () => (entry.unchanged ? NOTHING_CHANGED : entryText(entry)) };
}

/** The commands that make or change a campaign. */
export function addPlayingCommands(program: Command): void {
  const side = (flags: string, help: string) =>
    new Option(flags, help).argParser(wholeNumber(1, 9999)).conflicts("example");
  subcommand(program, "new <file>", "make a campaign; never overwrites")
    .requiredOption("--ruleset <id>", RULE_SETS.map(({ id }) => id).join(", "))
    .option("--preset <id>", "one of the rule set's presets, if it has any")
    .option(
      "--example",
      "start from the rule set's example, with a map, a party, supplies and standing orders",
    )
    .option("--seed <seed>", "fix the dice and the generated map")
    .option("--name <name>", "the campaign's name")
    .addOption(
      new Option("--map <kind>", "the map to start with (default: generated)")
        .choices(MAP_KINDS)
        .conflicts("example"),
    )
    .addOption(
      new Option("--density <density>", "how thickly a generated map is stocked (default: usual)")
        .choices(Object.keys(DENSITIES))
        .conflicts("example"),
    )
    .addOption(side("--columns <n>", "the map's width (default: 30)"))
    .addOption(side("--rows <n>", "the map's height (default: 20)"))
    .action(reporting(created));

  subcommand(program, "do <file> <name> [input]", "run and accept one command; its input is JSON")
    .option("--dice <faces>", "the faces, in the order asked; any more are rolled", faces)
    .option("--choose <choice=option>", "answer a choice; may be repeated", pairs)
    .option("--overrule <reason>", "allow what the rules forbid")
    .action(onCampaign(withCampaign, done));

  subcommand(program, "advance <file>", "let days pass under standing orders, taking every default")
    .requiredOption("--days <n>", "how many", wholeNumber(1, LONGEST_ADVANCE))
    .option("--regardless", "go on even if someone falls, or is about to")
    .action(onCampaign(withCampaign, advanced));

  const steps = () =>
    new Option("--steps <n>", "how many entries").argParser(wholeNumber(1, 1_000_000)).default(1);

  subcommand(program, "undo <file>", "take back the last entry")
    .addOption(steps())
    .option("--keep-prep", "take back the last thing played, and leave later notes and prep")
    .action(
      onCampaign(withCampaign, (campaign, options: StepOptions) => stepThrough(campaign, "undo", options)),
    );

  subcommand(program, "redo <file>", "put back what was undone")
    .addOption(steps())
    .action(
      onCampaign(withCampaign, (campaign, options: StepOptions) => stepThrough(campaign, "redo", options)),
    );
}

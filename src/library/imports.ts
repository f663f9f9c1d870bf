import { z } from "zod";
import type { Campaign } from "../campaign/campaign";
import { replaceMap, replotAll } from "../campaign/commands/map-shape";
import { attachmentFault } from "../campaign/commands/table";
import { likelyStart } from "../campaign/opening";
import type { Entry } from "../campaign/store";
import { keysOf } from "../core/fields";
import { layoutSchema, sizeOf } from "../core/hex/layout";
import { type Atlas, findPlace, hexLabel, MOST_HEXES } from "../core/map/atlas";
import { alignmentSchema, filling } from "../core/map/picture";
import { blankAtlas, usualLayout } from "../core/map/sketch";
import { type Terrain, terrainFor } from "../core/map/terrain";
import { command } from "../core/play/command";
import type { Context } from "../core/play/procedure";
import type { Game } from "../core/play/ruleset";
import { isRefusal, type Refusal, type Result, refuse } from "../core/refusal";
import { attachmentSchema, type RandomTable } from "../core/tables";
import { count, idFrom, sameName } from "../core/words";
import { atlasOf } from "../formats/imported-atlas";
import { TOO_MANY_HEXES } from "../formats/imported-map";
import { ROLES } from "../formats/key-columns";
import { type Imported, TEXT_KINDS } from "../formats/read-file";
import { review } from "../formats/tables/faults";
import { matchTerrains, type TerrainMatch, unrecognisedWords } from "../formats/terrain-matches";

const side = z.int().min(1).max(9999);

/** What a GM may settle while looking over an import. Each has a default. */
export const choicesSchema = z
  .object({
    as: z.enum(TEXT_KINDS),
    columns: z.record(z.string(), z.enum(keysOf(ROLES))),
    orientation: layoutSchema.shape.orientation,
    shifted: layoutSchema.shape.shifted,
    matches: z.record(z.string(), z.string()),
    /** A key or a picture makes a new map, and does not go onto the one that there is. */
    replace: z.boolean(),
    inView: z.boolean(),
    /** Where the party stands on a new map. */
    start: z.string(),
    /** The grid of a new map under a picture. */
    size: z.object({ columns: side, rows: side }),
    alignment: alignmentSchema.partial(),
    joined: z.boolean(),
    /** By each table's place in the file. */
    tables: z.record(
      z.string(),
      z.object({ name: z.string().trim().max(80), fix: z.boolean(), skip: z.boolean() }).partial(),
    ),
    attach: attachmentSchema,
  })
  .partial();
export type Choices = z.infer<typeof choicesSchema>;

type Of<Kind extends Imported["kind"]> = Extract<Imported, { kind: Kind }>;

/** What a map is imported into: a campaign, or a rule set that has none yet. */
export interface Target {
  terrains: Record<string, Terrain>;
  milesPerHex: number;
  atlas?: Atlas;
}

export function targetOf({ state, rules, ruleset }: Game): Target {
  return {
    terrains: rules.terrains,
    milesPerHex: state.map?.milesPerHex ?? ruleset.milesPerHex,
    atlas: state,
  };
}

function underPicture(
  picture: Of<"picture">,
  target: Target,
  over: Atlas | undefined,
  choices: Choices,
): Result<Atlas> {
  const { size = { columns: 30, rows: 20 }, orientation = "flat", shifted = "even" } = choices;
  if (size.columns * size.rows > MOST_HEXES) return TOO_MANY_HEXES;
  const fresh = { ...usualLayout(size.columns, size.rows), orientation, shifted };
  const plains = terrainFor(target.terrains, "plains");
  const { map, ground, sites } = over ?? blankAtlas(fresh, target.milesPerHex, () => plains);
  if (map === null) return refuse("This campaign has no map.");
  const { id, width, height } = picture;
  const alignment = { ...filling(map.layout, picture), ...choices.alignment };
  return { map: { ...map, picture: { ...alignment, id, width, height } }, ground, sites };
}

/** The map as it will be once a file is imported. Nothing is changed. */
export function planMap(source: Of<"map" | "picture">, target: Target, choices: Choices = {}) {
  const canUpdate = Boolean(target.atlas?.map) && (source.kind === "picture" || source.format === "key");
  const over = canUpdate && !choices.replace ? target.atlas : undefined;
  const { terrains, milesPerHex } = target;
  const atlas =
    source.kind === "picture"
      ? underPicture(source, target, over, choices)
      : atlasOf(source, terrains, milesPerHex, { ...choices, over });
  if (isRefusal(atlas)) return atlas;
  const matches: TerrainMatch[] =
    source.kind === "picture" ? [] : matchTerrains(source, terrains, choices.matches, over !== undefined);
  const warnings = source.kind === "picture" ? [] : [...source.warnings, ...unrecognisedWords(matches)];
  const [was, is] = [over, atlas].map((each) => each?.map && sizeOf(each.map.layout));
  if (was && is && is.columns * is.rows > was.columns * was.rows)
    warnings.push(`The map grows to ${is.columns} columns by ${is.rows} rows, to hold every hex of the key.`);
  const start = choices.start ?? hexLabel(atlas, likelyStart(atlas, terrains));
  return { atlas, terrains, matches, warnings, start, canUpdate, updates: over !== undefined };
}

/** Each table with its odds, its faults and their fix, and whether it takes the place of one that there is. */
export function planTables(
  { tables }: Of<"tables">,
  existing: Record<string, RandomTable>,
  choices: Choices = {},
) {
  return tables.map((read, at) => {
    const { name, fix: fixed = false, skip = false } = choices.tables?.[at] ?? {};
    const named = { ...read, name: name || read.name };
    const { faults, fix, odds } = review(named);
    const table = fixed && fix !== undefined ? fix.table : named;
    const replaces = Object.keys(existing).find((id) => sameName(existing[id]?.name ?? "", table.name));
    return {
      table,
      odds: table === named ? odds : review(table).odds,
      faults,
      fix: fix?.text,
      fixed,
      skip,
      replaces,
    };
  });
}

/** An import is one entry in the journal, and so one undo step. */
export function asOneStep(
  campaign: Campaign,
  title: string,
  kind: "edit" | "prep",
  run: (context: Context) => Refusal | undefined,
): Result<Entry> {
  const step = command({ name: "import", title, summary: "", topic: "Map", kind, input: z.object({}), run });
  return campaign.perform(step, { name: step.name });
}

function importMap(campaign: Campaign, source: Of<"map" | "picture">, choices: Choices): Result<Entry> {
  const plan = planMap(source, targetOf(campaign.game), choices);
  if (isRefusal(plan)) return plan;
  const { atlas, updates } = plan;
  const start = findPlace(atlas, plan.start);
  if (isRefusal(start)) return start;
  const unkept = source.kind === "picture" ? campaign.store.keepPicture(source.id, source.bytes) : undefined;
  const noun = source.kind === "picture" ? "picture" : source.format === "key" ? "key" : "map";
  return (
    unkept ??
    asOneStep(campaign, `Import a ${noun}`, updates ? "prep" : "edit", (context) => {
      context.note(
        { title: "Import" },
        source.kind === "picture" ? "A map picture." : `${count(source.hexes.length, "hex", "hexes")}.`,
      );
      for (const warning of plan.warnings) context.say(warning);
      if (updates) {
        Object.assign(context.state, atlas);
        replotAll(context);
      } else replaceMap(context, atlas, start);
      return undefined;
    })
  );
}

function importTables(campaign: Campaign, source: Of<"tables">, choices: Choices): Result<Entry> {
  const { game } = campaign;
  const planned = planTables(source, game.rules.tables, choices).filter(({ skip }) => !skip);
  if (planned.length === 0) return refuse("Choose at least one table.");
  const twice = planned.find(
    ({ table }, at) => planned.findIndex((each) => sameName(each.table.name, table.name)) < at,
  );
  if (twice !== undefined) return refuse(`Two tables are called "${twice.table.name}". Rename one.`);
  const { attach } = choices;
  const fault = attach && attachmentFault(game, attach);
  if (fault !== undefined) return fault;

  const tables = { ...game.rules.tables };
  for (const { table, replaces } of planned) {
    // The prefix keeps a GM's table from being taken for one that the rule set looks up by its id.
    const stem = `own-${idFrom(table.name).slice(0, 60)}`;
    let id = replaces ?? stem;
    for (let copy = 2; replaces === undefined && id in tables; copy++) id = `${stem}-${copy}`;
    const placed = attach !== undefined && attach.terrains.length + attach.regions.length > 0;
    tables[id] = { ...table, attached: placed ? attach : tables[id]?.attached };
  }
  return asOneStep(campaign, `Import ${count(planned.length, "table")}`, "prep", (context) => {
    context.state.houseRules.tables = { value: tables };
    context.note({ title: "Tables" }, planned.map(({ table }) => table.name).join(", "));
    return undefined;
  });
}

/** Brings a map, a key, a picture or tables into a campaign, hidden from players, as one undo step. */
export function importInto(
  campaign: Campaign,
  source: Exclude<Imported, { kind: "campaign" }>,
  choices: Choices = {},
): Result<Entry> {
  return source.kind === "tables"
    ? importTables(campaign, source, choices)
    : importMap(campaign, source, choices);
}

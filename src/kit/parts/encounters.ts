import { countsCreatures } from "../../base/bare-dice";
import { fitsTime, type Prompt, rowsFitting } from "../../base/prompts";
import { remembered } from "../../base/remembered";
import type { Attachment, RandomTable } from "../../base/tables";
import { sentences } from "../../base/words";
import { isOffMap } from "../../world/journey/stretches";
import { groundAt } from "../../world/map/atlas";
import { sameRegion } from "../../world/map/regions";
import type { Request, Roller } from "../context";
import { draw, hasUnseenRow, rollRow, rowsLeft } from "../draw";
import type { Wording } from "../events";
import type { Context, Game } from "../ruleset";
import type { Scene } from "../scene";
import { rollMeeting, type Situation } from "./meeting";

type TableRequest = Request & { by: Roller };

/** What a game adds to a prompt's scene. Its `title` and `glyph` stand in for any that the prompt lacks. */
export type Setting = Partial<Pick<Scene, "kind" | "title" | "glyph" | "details" | "secret" | "passing">> & {
  rule?: string | undefined;
  /** The party finds only this of what is drawn, such as "Tracks". It is the title, and the row is all secret. */
  sign?: string | undefined;
};

const SHARING = { secret: "For you alone", aloud: "To read aloud" };

function staged(scene: Scene): Wording {
  const lines = [scene.aloud && `${scene.title}: ${scene.aloud}`, scene.details?.join(" · "), scene.secret];
  return { scene, gm: lines.flatMap((line) => line || []) };
}

/** A title that gives nothing away. */
function blankTitle({ night, camped }: Situation): string {
  if (camped) return night ? "Something in the night" : "Something at the camp";
  return night ? "Something in the dark" : "Something on the way";
}

/** Words that were not written for players stay with the GM, who may say otherwise each time. */
function isReadAloud(context: Context, { scene, text }: Prompt, rule: string | undefined): boolean {
  if (scene?.aloud || text === "") return false;
  if (scene?.asWritten) return true;
  const request = { purpose: "sharing", title: "These words are", rule, secret: true, options: SHARING };
  return context.choose({ ...request, default: "secret" }) === "aloud";
}

/** For a scene that no roll of its own could have spared them: whether the GM lets it stand, or has pressed Skip. */
export function stands(context: Context, request: Request): boolean {
  const options = { stands: "It happens", skip: "It does not happen" };
  return context.choose({ ...request, options, default: "stands", aside: true }) === "stands";
}

/** Rolls a prompt's particulars, and puts it before the GM as a scene. A silent run does neither. */
export function stage(context: Context, situation: Situation, prompt: Prompt, setting: Setting = {}): void {
  context.staging(() => {
    const { text, scene, creature } = prompt;
    const { group } = situation;
    const met = creature && rollMeeting(context, situation, creature, setting.rule);
    const read = isReadAloud(context, prompt, setting.rule);
    const details = [...(met?.details ?? []), ...(setting.details ?? [])];
    context.report(staged, {
      kind: setting.kind ?? "encounter",
      title: scene?.title || setting.title || blankTitle(situation),
      glyph: scene?.glyph ?? setting.glyph ?? (situation.night ? "moon" : "footprint"),
      aloud: read ? text : scene?.aloud || undefined,
      details: details.length > 0 ? details : undefined,
      secret: sentences(!read && text, met?.home, setting.secret),
      hex: isOffMap(context.state, group) ? undefined : { ...group.at },
      passing: setting.passing,
    });
  });
}

type Row = RandomTable["rows"][number];

/** Stages what `draw` gave. Words that the GM has written in place of a row are as secret as a row of their own. */
export function stageRow(
  context: Context,
  situation: Situation,
  { name, attached }: Omit<RandomTable, "rows">,
  { text, row }: { text: string; row: Row | undefined },
  setting: Setting = {},
): void {
  if (setting.sign !== undefined) {
    const found = { ...setting, title: setting.sign, secret: `Only a sign of this: ${text}` };
    stage(context, situation, { text: "" }, found);
    return;
  }
  const bare = row !== undefined && row.scene === undefined;
  const isCreature = attached?.creatures || (bare && countsCreatures(row.text));
  const prompt = {
    text,
    scene: bare && attached?.readAloud ? { asWritten: true } : row?.scene,
    creature: row?.creature ?? (isCreature ? {} : undefined),
  };
  const details = [...(setting.details ?? []), ...(bare ? [name] : [])];
  stage(context, situation, prompt, { ...setting, details });
}

/** Draws a row that fits from one table, and stages it. No row is returned if the GM wrote their own. */
export function drawScene<Drawn extends Row>(
  context: Context,
  situation: Situation,
  table: Omit<RandomTable, "rows"> & { rows: readonly Drawn[] },
  request: TableRequest,
  setting: Setting = {},
): { text: string; row: Drawn | undefined } {
  return context.card(() => {
    const drawn = draw(context, table, request, situation);
    context.staging(() => stageRow(context, situation, table, drawn, { rule: request.rule, ...setting }));
    return drawn;
  });
}

/** How closely an attachment fits: a region comes before a terrain, and a time of day before all hours. 0 is not at all. */
export function closeness(
  { state }: Game,
  attached: Attachment,
  { group, terrain, night }: Situation,
): number {
  if (!fitsTime(attached.time, night)) return 0;
  const ground = isOffMap(state, group) ? undefined : groundAt(state, group.at);
  const timed = attached.time !== undefined && night !== undefined ? 1 : 0;
  if (attached.regions.some((region) => sameRegion(region, ground?.region))) return 6 + timed;
  if (attached.terrains.includes(terrain)) return 4 + timed;
  // A game may take a road for the ground that they walk on. It still runs through the hex's terrain.
  return terrain === "road" && attached.terrains.includes(ground?.terrain ?? "") ? 2 + timed : 0;
}

const standIns = remembered((tables: Record<string, RandomTable>) =>
  Object.values(tables).filter(({ attached }) => attached?.when === "instead"),
);

export const hasRowFor = (game: Game, table: RandomTable, situation: Situation) =>
  rowsFitting(rowsLeft(game, table), situation).length > 0;

/** The GM's table that takes the place of the game's own here and now, if there is one. */
export function tableInstead(context: Context, situation: Situation): RandomTable | undefined {
  const all = standIns(context.rules.tables);
  if (all.length === 0) return undefined;
  const fits = all.map((table) =>
    table.attached && hasRowFor(context, table, situation)
      ? closeness(context, table.attached, situation)
      : 0,
  );
  const best = Math.max(...fits, 1);
  const tables = all.filter((_, at) => fits[at] === best);
  if (tables.length < 2) return tables[0];
  const request = { purpose: "which-table", title: "Which table", by: "app", secret: true } as const;
  return rollRow(context, request, tables, ({ name }) => name);
}

/**
 * Draws and stages an encounter: from the GM's table for this place, or else from the first of the game's `own` that
 * has something new to offer. It gives nothing if there is no table.
 */
export function drawEncounter<Table extends RandomTable>(
  context: Context,
  situation: Situation,
  own: readonly (Table | undefined)[],
  request: TableRequest,
  setting?: Setting,
): { text: string; row: Table["rows"][number] | undefined; table: RandomTable } | undefined {
  return context.card(() => {
    const tables = own.filter((table) => table !== undefined);
    const table =
      tableInstead(context, situation) ??
      tables.find((each) => hasUnseenRow(context, each, situation)) ??
      tables.find((each) => hasRowFor(context, each, situation)) ??
      tables[0];
    if (table === undefined) return undefined;
    const { text, row } = drawScene(context, situation, table, request, setting);
    return { text, row, table };
  });
}

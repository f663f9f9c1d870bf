import { z } from "zod";
import { tableSchema } from "../../../base/tables";
import { meetingRule } from "../../../kit/parts/meeting";
import { gameRule, ownRule } from "../../../kit/rules";
import { stockingRules } from "../../../kit/stocking/rules";
import * as stocking from "../stocking";
import {
  goodsSchema,
  healingSchema,
  jobSchema,
  needSchema,
  newcomerSchema,
  numberSchema,
  trackSchema,
} from "./party";
import { daySchema, eventsSchema, weatherKindSchema, weatherSchema } from "./time";
import {
  difficultySchema,
  groundSchema,
  modeSchema,
  movementSchema,
  navigationSchema,
  paceSchema,
  pushSchema,
} from "./travel";

const setOf = <Entry extends z.ZodType>(entry: Entry) => z.record(z.string(), entry);

/** The nine parts, and then the tables that they read. A part is left out by its `on`, or by having no entries. */
const SCHEMAS = {
  day: daySchema,
  movement: movementSchema,
  push: pushSchema,
  navigation: navigationSchema,
  events: eventsSchema,
  weather: weatherSchema,
  jobs: setOf(jobSchema),
  needs: setOf(needSchema),
  tracks: setOf(trackSchema),
  terrains: setOf(groundSchema),
  paces: setOf(paceSchema),
  difficulties: setOf(difficultySchema),
  modes: setOf(modeSchema),
  weathers: setOf(weatherKindSchema),
  supplies: setOf(goodsSchema),
  numbers: setOf(numberSchema),
  healing: healingSchema,
  newcomer: newcomerSchema.prefault({}),
  tables: setOf(tableSchema),
};
type Schemas = typeof SCHEMAS;

/** A whole procedure, with no defaults of any preset. */
export const procedureSchema = z.object(SCHEMAS);

export type Rules = { [Id in keyof Schemas]: z.output<Schemas[Id]> };
/** The rules as they are written, with whatever has a default left out. */
export type Procedure = { [Id in keyof Schemas]?: z.input<Schemas[Id]> };

export const TITLES: Record<keyof Rules, string> = {
  day: "The day",
  movement: "Movement",
  push: "Pushing on",
  navigation: "Navigation",
  events: "Events",
  weather: "Weather",
  jobs: "Jobs",
  needs: "Needs",
  tracks: "Tracks",
  terrains: "Terrain",
  paces: "Paces",
  difficulties: "Difficulties",
  modes: "Mounts and boats",
  weathers: "Kinds of weather",
  supplies: "Supplies",
  numbers: "Characters' numbers",
  healing: "Healing",
  newcomer: "A new character",
  tables: "Tables",
};

/** The source of a rule about which a preset says nothing. */
export const UNCITED = "Yours to fill in";

/** Where a preset's rules come from. A rule that is not `cited` is wholly Wayworn's. */
export interface Sources {
  /** The section of the game's text. */
  cited: Partial<Record<keyof Rules, string>>;
  /** What Wayworn has added, where the text is silent. */
  added: Partial<Record<keyof Rules, string>>;
}

/** The rules' schema, with one procedure as its defaults. */
export function rulesSchema(
  procedure: Procedure,
  { cited, added }: Sources,
): z.ZodType<Rules> & { shape: z.ZodRawShape };
export function rulesSchema(
  procedure: Record<string, unknown>,
  sources: Record<keyof Sources, Record<string, string>>,
): z.ZodType {
  const titles: Record<string, string> = TITLES;
  const rules = Object.entries<z.ZodType>(SCHEMAS).map(([id, schema]) => {
    const [section, own] = [sources.cited[id], sources.added[id]];
    const source = [section, own && `Wayworn's: ${own}`].filter(Boolean).join(". ") || UNCITED;
    return [
      id,
      (section === undefined ? ownRule : gameRule)(titles[id] ?? id, source, schema, procedure[id] ?? {}),
    ];
  });
  return z.object({
    ...Object.fromEntries(rules),
    meeting: meetingRule("Wayworn's: how an encounter begins"),
    ...stockingRules(stocking),
  });
}

import { z } from "zod";
import { choiceField, keysOf } from "../../base/fields";
import { hexSchema } from "../../base/hex/hex";

// A stocked site is an ordinary site. Beside it lies a record of what was rolled for it, by which the generator
// tells its own words from the GM's: whatever no longer reads as it was rolled is the GM's, and is left alone.

export const PARTS = {
  name: "Name",
  seen: "From afar",
  found: "By exploring",
  occupant: "Here",
  danger: "Danger",
  prize: "Prize",
  tie: "Tie",
  people: "People",
};
export type Part = keyof typeof PARTS;
export const partField = choiceField("Part", PARTS);

const IN_A_SETTLEMENT = { ...PARTS, occupant: "In charge", danger: "Trouble", prize: "On offer" };

export const DENSITIES = { sparse: "Sparse", usual: "Usual", dense: "Dense" };
export type Density = keyof typeof DENSITIES;
export const densityField = choiceField("Sites", DENSITIES).default("usual");
export const HEXES_TO_A_SITE: Record<Density, number> = { sparse: 24, usual: 12, dense: 7 };

export const KIND_TABLES = ["siteKinds", "settlementKinds", "factionKinds"] as const;
export type KindTable = (typeof KIND_TABLES)[number];

/** `row` names the row that gave the text, so that it is not dealt again while others are left. */
const rolledSchema = z.object({ row: z.string(), text: z.string() });
export type Rolled = z.infer<typeof rolledSchema>;

export const stockedSchema = z.object({
  table: z.enum(KIND_TABLES),
  kind: z.string(),
  parts: z.partialRecord(partField, rolledSchema),
  locked: z.array(partField),
  /** Whom the occupant's row named. */
  person: z.string().optional(),
  /** Something from here that may turn up elsewhere. */
  trace: z.string().optional(),
  tiedTo: hexSchema.optional(),
  /** The fields of the hex's features that its kind set. */
  features: z.record(z.string(), z.unknown()),
  /** Its people and its faction, and the rumours that point to it. */
  made: z.array(rolledSchema.extend({ among: z.enum(["people", "factions", "rumours"]), id: z.string() })),
  /** How often it has been rolled again, which seeds the next roll. */
  rolls: z.int(),
});
export type Stocked = z.infer<typeof stockedSchema>;

type Texts = Record<"name" | "seen" | "found" | "secret", string>;

const isField = (part: Part) => part === "name" || part === "seen" || part === "found";

export function labelOfPart({ table }: Stocked, part: Part): string {
  return (table === "settlementKinds" ? IN_A_SETTLEMENT : PARTS)[part];
}

/** Every part that is not a field of the site is one line of the GM's text. */
const lineOf = (stocked: Stocked, part: Part, text: string) => `${labelOfPart(stocked, part)}: ${text}`;

export function partsOf(stocked: Stocked): Part[] {
  return keysOf(PARTS).filter((part) => stocked.parts[part] !== undefined);
}

/** A part's text, if it still reads as it was rolled. */
export function asRolled(site: Texts, stocked: Stocked, part: Part): string | undefined {
  const text = stocked.parts[part]?.text;
  if (text === undefined) return undefined;
  const same = isField(part)
    ? site[part] === text
    : site.secret.split("\n").includes(lineOf(stocked, part, text));
  return same ? text : undefined;
}

/** Whether the generator may roll a part again. */
export function isFree(site: Texts, stocked: Stocked, part: Part): boolean {
  return !stocked.locked.includes(part) && asRolled(site, stocked, part) !== undefined;
}

/** The site with new words for one part, in the place of those that were rolled before. No words take it away. */
export function withPart<Site extends Texts>(site: Site, stocked: Stocked, part: Part, text: string): Site {
  if (isField(part)) return { ...site, [part]: text };
  const lines = site.secret === "" ? [] : site.secret.split("\n");
  const before = stocked.parts[part];
  const at = before === undefined ? -1 : lines.indexOf(lineOf(stocked, part, before.text));
  lines.splice(at < 0 ? lines.length : at, 1, ...(text === "" ? [] : [lineOf(stocked, part, text)]));
  return { ...site, secret: lines.join("\n") };
}

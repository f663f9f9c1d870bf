import { z } from "zod";
import { layoutSchema } from "../../base/hex/layout";
import { attachmentSchema } from "../../base/tables";
import { TEXT_KINDS } from "../../formats/imported";
import { roleSchema } from "../../formats/keys/roles";
import { alignmentSchema, MOST_COLOUR_GROUPS } from "../../world/map/picture";

const side = z.int().min(1).max(9999);

/** What a GM may settle while looking over an import. Each has a default. */
export const choicesSchema = z
  .object({
    as: z.enum(TEXT_KINDS),
    reading: z.string(),
    columns: z.record(z.string(), roleSchema),
    orientation: layoutSchema.shape.orientation,
    shifted: layoutSchema.shape.shifted,
    alternating: z.boolean(),
    strays: z.boolean(),
    /** The remembered key of which this one is a later version, or "" for none. */
    versionOf: z.string(),
    /** The ids of the conflicts in which the file's version is taken. */
    take: z.union([z.literal("all"), z.array(z.string())]),
    /** The GM has seen the conflicts, so those that are left as they are will not be raised again. */
    settled: z.boolean(),
    matches: z.record(z.string(), z.string()),
    /** A key or a picture makes a new map, and does not go onto the one that there is. A table replaces its namesake. */
    replace: z.boolean(),
    inView: z.boolean(),
    /** Where the party stands on a new map. */
    start: z.string(),
    /** The grid of a new map under a picture. */
    size: z.object({ columns: side, rows: side }),
    alignment: alignmentSchema.partial(),
    /** Terrain is read from a picture's colours. `like` names a group's terrain by the number of any hex in it. */
    colours: z
      .object({ groups: z.int().min(1).max(MOST_COLOUR_GROUPS), like: z.record(z.string(), z.string()) })
      .partial(),
    joined: z.boolean(),
    /** By each table's place in the file. */
    tables: z.record(
      z.string(),
      z
        .object({
          name: z.string().trim().max(80),
          fix: z.boolean(),
          skip: z.boolean(),
          replace: z.boolean(),
          /** Where this one comes up, in place of the `attach` that serves the rest. */
          attach: attachmentSchema,
        })
        .partial(),
    ),
    attach: attachmentSchema,
  })
  .partial();
export type Choices = z.infer<typeof choicesSchema>;

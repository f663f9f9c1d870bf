import { z } from "zod";
import { choiceField, nameField } from "../../base/fields";
import { glyphSchema } from "../../base/glyphs";
import { TRUTHS } from "../gazetteer/records";
import { landformField } from "../map/terrain";
import { faultIn, SLOTS } from "./slots";

// The tables from which a region is stocked. Each kind of place has rows of its own, any of which goes with
// any other, so that a site's parts agree however they fall.

const LONGEST_ROW = 400;
const LONGEST_NAME_ROW = 200;

function row(title: string, slots: readonly string[], longest = LONGEST_ROW) {
  return z
    .string()
    .trim()
    .min(1, "cannot be empty")
    .max(longest)
    .superRefine((text, context) => {
      const fault = text.includes("\n") ? "must be one line" : faultIn(text, slots);
      if (fault !== undefined) context.addIssue(fault);
    })
    .meta({ title, widget: "text" });
}

function rows(title: string, slots: readonly string[], description?: string) {
  return z.array(row("Row", slots)).meta({ title, description });
}

const nameRows = (title: string) =>
  z
    .array(row("Name", SLOTS.open, LONGEST_NAME_ROW).meta({ widget: undefined }))
    .min(1)
    .meta({ title });

const words = (title: string) =>
  z
    .array(z.string().trim().min(1).max(24).meta({ title: "Name" }))
    .min(1)
    .meta({ title });

const BESIDE = { anything: "Anything", road: "A road", river: "A river", water: "Open water" };

/** `features` is as much of a hex's features as the game lets a kind of place set. */
export function stockingSchemas<Features extends z.ZodType<object, object>>(features: Features) {
  const kind = z.object({
    name: nameField("Kind of place"),
    glyph: glyphSchema,
    landforms: z
      .array(landformField)
      .default([])
      .meta({ title: "Stands in", description: "With none, it stands on any dry ground." }),
    beside: choiceField("Stands by", BESIDE).default("anything"),
    names: nameRows("Names"),
    sights: rows("Seen from afar", SLOTS.open, "With none, it is hidden.").default([]),
    finds: rows("Found by exploring", SLOTS.open).default([]),
    occupants: rows("Who is here, and what they want", SLOTS.occupant).default([]),
    dangers: rows("Dangers or troubles", SLOTS.site).default([]),
    prizes: rows(
      "Prizes",
      SLOTS.site,
      "Rumours repeat the first sentence, so it only names the thing.",
    ).default([]),
    traces: rows("Things from here that turn up elsewhere", SLOTS.open).default([]),
    features: features.optional().meta({ title: "Features" }),
  });
  const aim = z.object({
    aim: row("Aim", SLOTS.faction, 300),
    clock: row("Working towards", SLOTS.faction, 100),
    outcome: row("When the clock fills", SLOTS.faction),
  });
  const faction = kind.extend({
    factionNames: nameRows("Names of the faction"),
    about: row("What anyone could tell them", SLOTS.open),
    leader: row("Its leader is", SLOTS.open, 100),
    standing: z.int().min(-3).max(3).default(0).meta({ title: "Standing with strangers" }),
    aims: z.array(aim).min(1).meta({ title: "Aims" }),
    secrets: rows("Secrets", SLOTS.faction).default([]),
  });
  const townsperson = z.object({
    role: row("Who they are", SLOTS.open, 100),
    about: row("What anyone could tell them", SLOTS.open),
    wants: row("What they want", SLOTS.townsfolk, 300),
    secret: row("For the GM only", SLOTS.townsfolk),
  });
  const rumour = z.object({
    truth: choiceField("It is", TRUTHS),
    text: row("What is said", SLOTS.rumour, 250).meta({
      description: "A row with {seated} tells of a faction's seat, and no other row does.",
    }),
    secret: row("The truth of it", SLOTS.rumour),
  });
  return {
    siteKinds: z.record(z.string(), kind),
    settlementKinds: z.record(z.string(), kind),
    factionKinds: z.record(z.string(), faction),
    townsfolk: z.array(townsperson),
    siteTies: rows("Ties", SLOTS.tie),
    rumourForms: z.array(rumour),
    nameLists: z.object({
      word: words("Words for places"),
      given: words("Given names"),
      family: words("Family names"),
    }),
    regionNames: z.partialRecord(landformField, nameRows("Names")),
  };
}

type Schemas<Features extends z.ZodType<object, object>> = ReturnType<typeof stockingSchemas<Features>>;
type Anything = z.ZodType<object, object>;

export type StockingTables = { [Id in keyof Schemas<Anything>]: z.output<Schemas<Anything>[Id]> };

/** The tables as a game writes them. */
export type WrittenTables<Features extends Anything = Anything> = {
  [Id in keyof Schemas<Features>]: z.input<Schemas<Features>[Id]>;
};

export type PlaceKind = StockingTables["siteKinds"][string];

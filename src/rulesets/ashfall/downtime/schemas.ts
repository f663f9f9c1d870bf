import { z } from "zod";
import { amountField, choiceField, flagField, nameField, pickField, wholeField } from "../../../base/fields";
import { listOf, whole, words } from "../tables/fields";
import { ARMS, SKILLS } from "../tables/terms";
import { CRAFTS, FREQUENCIES, GRADES } from "./terms";

export const capitalFields = {
  salvage: whole("Salvage").optional(),
  influence: whole("Influence").optional(),
  tech: whole("Tech").optional(),
  essence: whole("Essence").optional(),
};

export const costSchema = z.strictObject({ credits: whole("Credits").optional(), ...capitalFields });

const recruitSchema = z.strictObject({
  name: nameField(),
  grade: choiceField("Quality", GRADES).default("unskilled"),
  skills: listOf("Skills", choiceField("Skill", SKILLS)).default([]),
  wage: wholeField("Credits a week", 0),
  post: pickField("Works at", "upgrades").optional(),
  guest: flagField("Only passing through"),
});
export type Recruit = z.infer<typeof recruitSchema>;

export const designFields = {
  item: pickField("Item", "items").optional(),
  name: nameField("Or a name of its own").optional(),
  kind: choiceField("Kind, if not the item's", CRAFTS).optional(),
  tier: whole("Tier, if not the item's", 1).max(20).optional(),
  proficiency: choiceField("Weapon or armour, if not the item's", ARMS).optional(),
  modifies: nameField("Custom item to modify").optional(),
  effect: words("Its effect, in your words").optional(),
};

/** Work that carries over from one stretch of downtime to the next. */
const projectSchema = z.strictObject({
  name: z.string().max(200).meta({ title: "Name" }),
  done: amountField("Days of work done"),
  days: amountField("Days that it takes"),
  paid: flagField("Its materials are paid for"),
  passed: flagField("Its check is made"),
  setback: flagField("Resumed after a setback"),
  insight: flagField("Helped by an insight"),
  design: z.strictObject(designFields).optional().meta({ title: "What is being crafted", widget: "hidden" }),
});
export type Project = z.infer<typeof projectSchema>;
export type Sketch = NonNullable<Project["design"]>;

/** What one hired hand was paid for, kept by their id. With no days left, they are leaving. */
const termSchema = z.strictObject({
  days: whole("Days hired for", 1),
  left: whole("Days left"),
  rate: whole("Credits a day"),
});

const preparationSchema = z.strictObject({
  character: pickField("Character", "characters"),
  skill: choiceField("Skill", SKILLS),
  bonus: whole("Bonus"),
  situation: nameField("Situation"),
});

/** What the whole party shares between adventures. The base itself is kept with its hex. */
export const homeSchema = z.strictObject({
  base: z.string().optional().meta({ title: "The base's hex", widget: "hidden" }),
  events: choiceField("Downtime events", FREQUENCIES).default("usual"),
  backOn: z.int().default(0).meta({ title: "The day that the last downtime ended", widget: "hidden" }),
  recruits: listOf("Recruits", recruitSchema).default([]),
  hires: listOf("Hired for one job, with no count of days", nameField()).default([]),
  terms: z.record(z.string(), termSchema).optional().meta({ title: "Terms of hire", widget: "hidden" }),
  carers: z.record(z.string(), z.string()).optional().meta({ title: "Who cares for whom", widget: "hidden" }),
  notBefore: z
    .record(z.string(), z.number())
    .optional()
    .meta({ title: "The minute from which each weekly activity can be taken again", widget: "hidden" }),
  formulas: z.array(nameField("Formula")).default([]).meta({ title: "Formulas and researched spells" }),
  projects: z.record(z.string(), projectSchema).default({}).meta({ title: "Work under way" }),
  prepared: listOf("Preparations", preparationSchema).default([]),
});

/** The ledger's lines for one command. Its pages are the archive, numbered from "1". */
export const ledgerPageSchema = z.array(
  z.object({ day: z.int(), reason: z.string(), amounts: z.record(z.string(), z.number()) }),
);

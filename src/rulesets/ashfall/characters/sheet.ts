import { z } from "zod";
import {
  amountField,
  choiceField,
  diceField,
  flagField,
  nameField,
  pickField,
  switchField,
  wholeField,
} from "../../../base/fields";
import { listOf, whole, words } from "../tables/fields";
import { ARMS, ATTRIBUTES, PORTIONS, SAVES, SKILLS, SYMPTOMS, TIERS } from "../tables/terms";

/** A list that is replaced and never changed in place, so that a makeup can tell at a glance that it is the same. */
function fixedListOf<Item extends string>(title: string, item: z.ZodType<Item, Item>) {
  const list: z.ZodType<readonly Item[], readonly Item[]> = listOf(title, item);
  return list.default([]);
}

/** The same kind of field for each of the six attributes. */
export function scoresOf<Field extends z.ZodType>(score: (title: string) => Field) {
  return z.strictObject({
    MIG: score("MIG"),
    AGI: score("AGI"),
    END: score("END"),
    INT: score("INT"),
    WIS: score("WIS"),
    PRE: score("PRE"),
  });
}

const counter = (title: string) => wholeField(title, 0, 0, 1e9);

const rare = <Field extends z.ZodType>(title: string, field: Field) =>
  field.optional().meta({ title, widget: "rare" });

export const possessionSchema = z.strictObject({
  item: pickField("Item", "items"),
  count: wholeField("Number", 1, 1),
  used: rare("Uses spent", z.int().min(0)),
  wear: rare("Durability lost", z.int().min(0)),
  stowed: rare("Stowed, not worn", z.boolean()),
  name: rare("Its own name", nameField()),
  note: rare("Note", z.string().trim().max(1000)),
  bulky: rare("Bulky", z.boolean()),
  proficiency: rare("Takes proficiency in", choiceField("Kind", ARMS)),
  rigged: rare("Jury-rigged", z.boolean()),
  fine: rare("Masterwork or enchanted", z.boolean()),
  triedOn: z.int().optional().meta({ title: "Day of the last try at repair", widget: "hidden" }),
});
export type Possession = z.infer<typeof possessionSchema>;

export const afflictionSchema = z.strictObject({
  condition: pickField("Condition", "conditions"),
  source: nameField("Source").optional(),
  lacking: z.enum(["food", "air"]).optional().meta({ title: "It ends when they have", widget: "hidden" }),
  rounds: whole("Rounds left", 1).optional(),
  minutes: whole("Minutes left", 1).optional(),
  dc: whole("DC to end it").optional(),
  save: choiceField("Save that ends it", SAVES).optional(),
  noSave: flagField("Its source allows no save to end it"),
  damage: diceField("Damage each round").optional(),
  submerged: flagField("Under water"),
  unseen: flagField("What frightens them is out of sight"),
});
export type Affliction = z.infer<typeof afflictionSchema>;

export const diseaseSchema = z.strictObject({
  name: nameField("Disease"),
  tier: choiceField("Severity", TIERS).default("mild"),
  dc: wholeField("Fortitude DC", 13),
  hampers: choiceField("While Mild, it hampers checks of", ATTRIBUTES).optional(),
  slows: flagField("While Moderate, it slows them in place of costing HP"),
  symptom: choiceField("While Severe, it brings", SYMPTOMS).optional(),
  successes: wholeField("Successes in a row", 0),
});
export type Disease = z.infer<typeof diseaseSchema>;

/** Times are kept as minutes run or left, never as dates, so that correcting the date moves no clock. */
const clocks = {
  food: choiceField("Last day's food", PORTIONS).default("full"),
  water: choiceField("Last day's water", PORTIONS).default("full"),
  daysWithoutFood: counter("Days without food"),
  daysWithoutWater: counter("Days without water"),
  successes: counter("Death saves made"),
  failures: counter("Death saves failed"),
  airless: counter("Rounds without air"),
  gasps: counter("Suffocation saves failed"),
  gaspsInARow: counter("Suffocation saves failed in a row"),
  atDose: counter("Minutes at this level of radiation"),
  exposure: amountField("Exposure toward the next radiation save, from 0 to 1"),
  cleanRest: counter("Minutes of rest clear of radiation"),
  unmeasured: counter("Levels of radiation that the players do not know of"),
  unfeltHp: counter("HP lost to those levels"),
  longRest: counter("Minutes into a long rest"),
  restedToday: switchField("Has had today's short rest"),
  tired: whole("Minutes until a short rest can remove Exhaustion", 1).optional(),
  tiredThisWeek: switchField("Gained Exhaustion in this long rest"),
  stinted: flagField("Went short of food or water in this long rest"),
  treatedExhaustion: switchField("Treated for Exhaustion"),
  care: counter("Minutes of long-term care left"),
  stims: listOf("Minutes until each stim clears", z.int().min(1)).default([]),
  surgery: counter("Minutes until field surgery can be tried"),
  herbs: counter("Minutes until herbs can help again"),
  radiationCare: counter("Minutes until radiation can be treated"),
  exhaustionCare: counter("Minutes until Exhaustion can be treated"),
};

export const sheetSchema = z.strictObject({
  level: wholeField("Level", 1, 1, 30),
  hp: wholeField("HP", 10),
  maxHp: wholeField("Maximum HP", 10, 1),
  hitDice: wholeField("Hit Dice", 1, 0, 30),
  exhaustion: wholeField("Exhaustion", 0, 0, 20),
  irradiated: wholeField("Irradiated", 0, 0, 20),
  stress: wholeField("Stress", 0, 0, 20),
  credits: amountField("Credits"),
  attributes: scoresOf((title) => wholeField(title, 10, 1, 30))
    .prefault({})
    .meta({ title: "Attributes" }),
  skills: fixedListOf("Proficient in", choiceField("Skill", SKILLS)),
  saves: fixedListOf("Trained saves", choiceField("Save", SAVES)),
  traits: fixedListOf("Species, background and features", pickField("Trait", "traits")),
  gear: listOf(
    "Gear",
    z.preprocess((entry) => (typeof entry === "string" ? { item: entry } : entry), possessionSchema),
  ).default([]),
  conditions: listOf("Conditions", afflictionSchema).default([]),
  build: z
    .strictObject({
      hitDie: wholeField("Hit Die", 8, 2, 20),
      speed: wholeField("Speed in feet", 30),
      expertise: fixedListOf("Expert in", choiceField("Skill", SKILLS)),
      arms: listOf("Weapons and armour, beyond those of every chassis", choiceField("Kind", ARMS)).optional(),
      augmentations: fixedListOf("Augmentations", pickField("Augmentation", "augmentations")),
      salvageDiceSpent: counter("Salvage Dice spent"),
      temporaryHp: counter("Temporary HP"),
    })
    .prefault({})
    .meta({ title: "Build", widget: "folded" }),
  magic: z
    .strictObject({
      slots: listOf(
        "Spell slots",
        z.strictObject({
          level: wholeField("Level", 1, 1, 9),
          most: wholeField("Slots", 1),
          spent: counter("Spent"),
        }),
      ).default([]),
      burnout: counter("Burnout"),
    })
    .prefault({})
    .meta({ title: "Magic", widget: "folded" }),
  ailments: z
    .strictObject({
      injuries: listOf(
        "Lingering injuries",
        z.strictObject({ injury: pickField("Injury", "injuries"), weeks: counter("Weeks rested") }),
      ).default([]),
      diseases: listOf("Diseases", diseaseSchema).default([]),
      addictions: listOf(
        "Addictions",
        z.strictObject({
          substance: nameField("Substance"),
          minutes: counter("Minutes since the last dose"),
        }),
      ).default([]),
    })
    .prefault({})
    .meta({ title: "Injuries, diseases and addictions", widget: "folded" }),
  mind: z
    .strictObject({
      trigger: words("Trauma trigger").default(""),
      breakdowns: counter("Times Traumatized"),
      traumas: fixedListOf("Named traumas", pickField("Trauma", "traumas")),
      hasFallen: switchField("Has dropped to 0 HP before"),
      mourned: flagField("Their death has had its Stress Checks").meta({ widget: "hidden" }),
      masked: switchField("Has had to seem fine this game night"),
      driven: switchField("Has given in to an urge this game night"),
    })
    .prefault({})
    .meta({ title: "Trauma", widget: "folded" }),
  clocks: z.strictObject(clocks).prefault({}).meta({ title: "Clocks", widget: "folded" }),
});
export type Sheet = z.infer<typeof sheetSchema>;

export const TRACKS = { exhaustion: "Exhaustion", irradiated: "Irradiated", stress: "Stress" };

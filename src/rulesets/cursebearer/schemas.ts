import { z } from "zod";
import { choiceField, flagField, nameField, pickField, switchField, wholeField } from "../../base/fields";
import { markerField } from "../../kit/parts/charted-weather";
import { either, greater, union, whicheverIsSet } from "../../kit/regrouping";
import type { Context, Game } from "../../kit/ruleset";
import { open, secret } from "../../kit/tally";
import type { Character, Group } from "../../world/state";
import { type featuresSchema, localShape, picks } from "./features";
import type { Rules } from "./tables";
import {
  ACTIONS,
  DEFENSES,
  GUIDES,
  NAVIGATION,
  PROWESSES,
  RESULTS,
  SKILLS,
  STEP_KINDS,
} from "./tables/terms";

export const MOST_LEGS = 50;
const MOST_STEPS = 365;
export const UNNAMED = "the journey's end";
export const UNNAMED_OBSTACLE = "Rough going";

const score = (title: string) => wholeField(title, 0, -5, 10);

/** What a character does each day until told otherwise. It is on the sheet, so it follows them between groups. */
export const dutiesSchema = z.strictObject({
  navigation: choiceField("Navigation", NAVIGATION).default("helps"),
  action: choiceField("Survival Action", ACTIONS).default("none"),
  helping: switchField("Helps instead of rolling", false, "Gives +1 to another who takes the same action."),
  seeks: pickField("Scavenges for", "supplies").default("rations"),
});

export const sheetSchema = z.strictObject({
  level: wholeField("Level", 1, 1, 30),
  prowess: z
    .strictObject({
      strength: score(PROWESSES.strength),
      awareness: score(PROWESSES.awareness),
      attunement: score(PROWESSES.attunement),
      intellect: score(PROWESSES.intellect),
      presence: score(PROWESSES.presence),
    })
    .prefault({})
    .meta({ title: "Prowess" }),
  defenses: z
    .strictObject({
      reflex: score(DEFENSES.reflex),
      vigor: score(DEFENSES.vigor),
      will: score(DEFENSES.will),
    })
    .prefault({})
    .meta({ title: "Defenses" }),
  skills: z.array(choiceField("Skill", SKILLS)).default([]).meta({ title: "Skills" }),
  gear: picks("Gear", "Item", "gear"),
  possessions: wholeField("Rows of other possessions", 0, 0, 100),
  coins: wholeField("Coins", 0, 0, 1_000_000),
  burden: wholeField("Burden, not counting possessions", 0),
  afflictions: picks("Afflictions", "Affliction", "afflictions"),
  wounds: wholeField("Wounds", 0, 0, 10),
  damage: wholeField("HP lost from the current pool", 0),
  ...dutiesSchema.shape,
});

export const ordersSchema = z.strictObject({
  forced: switchField("Forced March", false, "Two Steps at a time wherever the rules allow it."),
  hidden: switchField("Hidden March", false, "One more Step on each leg; pursuers must Test to find them."),
});

const terrainField = pickField("Environment", "terrains").default("heath");

/** An environment, and what the Bearer has changed about it here. */
export type Locale = { terrain: string } & Partial<
  Omit<z.infer<typeof featuresSchema>, "landmark" | "landmarkName">
>;

const obstacleSchema = z.strictObject({
  name: nameField("Obstacle")
    .default(UNNAMED_OBSTACLE)
    .meta({
      title: "Obstacle",
      description: `Leave it as ${UNNAMED_OBSTACLE} to have one rolled when they meet it.`,
    }),
  after: wholeField("Met after this many Steps of distance", 1, 0, MOST_STEPS),
});

export const legSchema = z.strictObject({
  to: nameField("Destination, as the players know it").default(UNNAMED),
  steps: wholeField("Distance, in Steps", 3, 1, MOST_STEPS),
  terrain: terrainField,
  guide: choiceField("The way follows", GUIDES).default("none"),
  obstacles: z.array(obstacleSchema).max(50).default([]).meta({ title: "Obstacles" }),
  near: switchField("A near area", false, "Each Step takes a Significant Time instead of a day."),
  haven: switchField("Ends at a settlement", false, "It feeds and shelters them."),
  ...localShape,
  unknown: flagField("An unknown destination", "They must navigate, even in safe land."),
  landmarks: z
    .array(wholeField("After this many Steps", 0, 0, MOST_STEPS))
    .max(MOST_STEPS + 1)
    .default([])
    .meta({
      title: "Known landmarks",
      widget: "folded",
      description: "A Step from one to the next needs no Test.",
    }),
});
/** A leg as the Bearer gives it. */
export type LegPlan = z.infer<typeof legSchema>;

/** What the journey keeps of that, beside what it keeps in every game. */
export const keptOfLeg = legSchema
  .pick({
    steps: true,
    guide: true,
    obstacles: true,
    near: true,
    unknown: true,
    landmarks: true,
  })
  .extend({
    /** It is walked against the direction in which it was planned. */
    turned: z.literal(true).optional(),
    /** It is the rest of a leg, from the camp at which they turned back. */
    resumed: z.literal(true).optional(),
  });

const takenSchema = z.strictObject({
  kind: choiceField("Kind", STEP_KINDS),
  name: z.string().meta({ title: "Name" }),
  terrain: terrainField,
  result: choiceField("Result", RESULTS),
  landmark: switchField("Ended at a mapped landmark"),
});
export type Taken = z.infer<typeof takenSchema>;

/** The Arduous Challenge of one leg. */
export const progressSchema = z.strictObject({
  bound: z.string().default("").meta({ title: "Bound for", widget: "hidden" }),
  taken: z.array(takenSchema).default([]).meta({ title: "Steps taken", widget: "folded" }),
  failures: wholeField("Failures", 0),
  owed: wholeField("Steps that count once they re-orient", 0, 0, 2),
  spareMiles: z
    .number()
    .min(0)
    .default(0)
    .meta({ title: "Miles of a Step left at an obstacle", widget: "hidden" }),
  crossed: switchField("The obstacle ahead is overcome"),
});
export type Progress = z.infer<typeof progressSchema>;

/** Two groups on the same leg have the failures of the one that has fared worse. */
function poolProgress(ours: Progress, theirs: Progress): Progress {
  if (ours.bound !== theirs.bound) return ours;
  const [failures, owed] = [Math.max(ours.failures, theirs.failures), Math.max(ours.owed, theirs.owed)];
  return { ...ours, failures, owed };
}

export const pursuerSchema = z.strictObject({
  name: nameField("Pursuers"),
  bonus: wholeField("Their bonus to track", 2, -5, 20),
});

export type Pursuer = z.infer<typeof pursuerSchema>;

/** Some minutes, and how many of them were spent in a settlement, on the move, and exposed to each hardship. */
const hoursSchema = z.strictObject({
  minutes: z.number().meta({ title: "Minutes" }),
  lodged: z.number().meta({ title: "In a settlement" }),
  travelled: z.number().meta({ title: "On the move" }),
  exposed: z.record(z.string(), z.number().meta({ title: "Minutes" })).meta({ title: "Exposed" }),
});
export type Hours = z.infer<typeof hoursSchema>;

/** A merged group has had the harder of the two days so far. */
function harderDay(ours: Hours | undefined, theirs: Hours | undefined): Hours | undefined {
  if (ours === undefined || theirs === undefined) return ours ?? theirs;
  const toil = ({ travelled, lodged, exposed }: Hours) =>
    Object.values(exposed).reduce((sum, minutes) => sum + minutes, travelled - lodged);
  return toil(theirs) > toil(ours) ? theirs : ours;
}

/** Ruling (merging): whatever hunts or hampers either group now does so to all. */
export const tallySchema = z.strictObject({
  progress: open(progressSchema.prefault({}).meta({ title: "This leg" }), poolProgress),
  offCourse: open(wholeField("Steps left to re-orient", 0, 0, 100), greater),
  sureFooted: open(switchField("Advantage on the next navigation Test"), either),
  misled: open(flagField("Disadvantage on the next navigation Test"), (ours, theirs) => ours || theirs),
  foundCamp: open(
    z.literal(true).optional().meta({ title: "A proper camp for tonight", widget: "hidden" }),
    whicheverIsSet,
  ),
  lostCamp: open(
    z.literal(true).optional().meta({ title: "No proper camp for tonight", widget: "hidden" }),
    whicheverIsSet,
  ),
  today: secret(hoursSchema.optional().meta({ title: "The hours since dawn", widget: "hidden" }), harderDay),
  prepared: open(wholeField("Bonus from Prepare", 0, 0, 100), greater),
  restedUntil: open(
    wholeField("Minute from which they may Rest again", 0, 0, 1e9).meta({ widget: "hidden" }),
    greater,
  ),
  alarm: secret(wholeField("Change to the Trouble rating", 0, -5, 5), greater),
  stirred: secret(
    z.int().min(-5).max(5).optional().meta({ title: "A change to it that wears off by 1 a day" }),
    (ours, theirs) => (ours === theirs ? ours : Math.max(ours ?? 0, theirs ?? 0)),
  ),
  troubles: secret(
    z
      .array(z.string().meta({ title: "Trouble" }))
      .default([])
      .meta({ title: "Unresolved Trouble" }),
    union,
  ),
  pursuers: secret(z.array(pursuerSchema).max(100).default([]).meta({ title: "Pursuers" }), union),
});

/** It is empty until the Bearer draws a weather chart. */
export const worldSchema = z.strictObject({
  weather: pickField("Today's weather", "weathers").optional(),
  held: flagField("Hold the weather as it is"),
  marker: markerField,
});

export interface Cursebearer {
  rules: Rules;
  sheet: z.infer<typeof sheetSchema>;
  orders: z.infer<typeof ordersSchema>;
  tally: z.infer<typeof tallySchema>;
  world: z.infer<typeof worldSchema>;
  features: z.infer<typeof featuresSchema>;
  leg: z.infer<typeof keptOfLeg>;
}

export type BearerGame = Game<Cursebearer>;
export type BearerContext = Context<Cursebearer>;
export type Party = Group<Cursebearer>;
export type PlannedLeg = Party["journey"]["legs"][number];
export type Adventurer = Character<Cursebearer>;

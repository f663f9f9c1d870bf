import { z } from "zod";
import { choiceField, nameField, pickField, switchField, wholeField } from "../../base/fields";
import { HEADINGS } from "../../base/hex/compass";
import { markerSchema } from "../../kit/parts/weather-chart";
import { either, greater, ofTheCourse, whicheverIsSet } from "../../kit/regrouping";
import type { Context, Game } from "../../kit/ruleset";
import { open, secret } from "../../kit/tally";
import type { Route } from "../../world/journey/route";
import type { Character, Group } from "../../world/state";
import type { featuresSchema } from "./features";
import type { Rules } from "./tables";
import { ABILITIES, harmField, prose, SEASONS, whole } from "./tables/fields";

const CENTRE = 10;
const LONG = 1_000_000_000;

export const vehicleSchema = z.strictObject({
  name: nameField().default("Wagon"),
  covered: switchField("Covered", true, "Shelters those aboard as a tent does."),
  cargo: wholeField("Cargo, in item slots", 0),
  oversized: wholeField("Oversized items aboard", 0),
  repairs: wholeField("Watches of repair needed", 0),
});
export type Vehicle = z.infer<typeof vehicleSchema>;

/** A time on the campaign's clock, or 0 for never. */
const minuteField = (title: string) => z.int().min(0).default(0).meta({ title, widget: "hidden" });

const damageTo = (ability: keyof typeof ABILITIES) => wholeField(ABILITIES[ability], 0);

export const sheetSchema = z.strictObject({
  hp: wholeField("HP", 6),
  maxHp: wholeField("Maximum HP", 6, 1),
  bushcraft: wholeField("Bushcraft", 1, 0, 6),
  piloting: wholeField("Piloting", 1, 0, 6),
  saveVsDoom: wholeField("Save vs Doom", 13, 1, 20),
  exhaustion: wholeField("Exhaustion", 0, 0, LONG),
  gear: z.array(pickField("Gear", "gear")).default([]).meta({ title: "Gear" }),
  notches: wholeField("Notches", 0),
  items: wholeField("Other items", 0),
  oversized: wholeField("Oversized items", 0),
  coins: wholeField("Coins", 0, 0, 1_000_000),
  encumbrance: z.int().min(0).max(100).nullable().default(null).meta({
    title: "Encumbrance points",
    description: "Give this to use your own count, in place of items, gear and supplies.",
  }),
  barbarian: switchField("Barbarian", false, "Always counts as wearing gear and mask."),
  dwarf: switchField("Dwarf", false, "Carries more items for nothing."),
  walks: switchField("Walks even when there is room to ride"),
  // A vehicle is kept with its driver, and Ingredients with their finder, so that both follow a split.
  vehicle: vehicleSchema
    .nullable()
    .default(null)
    .meta({ title: "The vehicle that they drive", widget: "folded" }),
  ingredients: z
    .record(z.string(), z.int().min(0).max(LONG))
    .default({})
    .meta({ title: "Ingredients", widget: "folded" }),
  abilityDamage: z
    .strictObject({
      strength: damageTo("strength"),
      dexterity: damageTo("dexterity"),
      constitution: damageTo("constitution"),
      intelligence: damageTo("intelligence"),
      wisdom: damageTo("wisdom"),
      charisma: damageTo("charisma"),
    })
    .prefault({})
    .meta({ title: "Ability damage", widget: "folded" }),
  perk: z
    .strictObject({
      name: nameField(),
      bushcraft: whole("Bushcraft"),
      saves: whole("Save vs Doom"),
      watches: whole("Watches left"),
    })
    .nullable()
    .default(null)
    .meta({ title: "Dinner perk", widget: "folded" }),
  routine: z
    .strictObject({
      awake: wholeField("Watches since the last Rest", 0, 0, LONG),
      resting: wholeField("Watches of Rest in a row", 0, 0, LONG),
      sheltered: wholeField("Of those, in a row under shelter", 0, 0, LONG),
      healedAt: minuteField("Minute of the last overnight healing"),
      cookedAt: minuteField("Minute of a cooked meal that no Long Rest has used"),
      unfed: wholeField("Long Rests in a row without food", 0, 0, LONG),
      busyIn: wholeField("Month of the last expedition or downtime", 0, 0, LONG),
      away: switchField("On an expedition"),
    })
    .prefault({})
    .meta({ title: "Rest and routine", widget: "folded" }),
});

export const STANDING = {
  usual: "Travel by day, rest by night",
  travel: "Travel",
  forage: "Forage",
  rest: "Rest",
};

export const ordersSchema = z.strictObject({
  activity: choiceField("Each watch", STANDING).default("usual"),
  trail: switchField("Leave a trail", true),
  map: switchField("Following a map"),
  landmark: switchField("Making for a visible landmark"),
  heedWarning: switchField(
    "Keep to shelter in The Warning",
    false,
    "By day they make for the nearest shelter that they know of, as they do when a Gas Front is forecast.",
  ),
  speed: pickField("Vehicle speed", "speeds").default("steady"),
});

export const tallySchema = z.strictObject({
  campedUntil: open(minuteField("End of its last encamped watch"), greater),
  met: secret(
    z
      .strictObject({
        text: prose("What happened"),
        serious: switchField("It needed the GM"),
        fromTheSky: switchField("Cover keeps it off"),
        strikes: whole("Times that the weather struck"),
        harm: harmField("Harm to everyone"),
        damage: z.number().optional().meta({ title: "Damage rolled" }),
        rogue: z.string().optional().meta({ title: "Rogue Weather" }),
      })
      .optional()
      .meta({ title: "The encounter of that watch, for others in the camp", widget: "hidden" }),
    whicheverIsSet,
  ),
  detour: open(
    z
      .strictObject({
        shelter: nameField("Hex of the shelter"),
        onward: nameField("Hex to go on to"),
        heading: choiceField("Heading to take up again", HEADINGS).optional(),
      })
      .nullable()
      .default(null)
      .meta({ title: "Its run for shelter", widget: "hidden" }),
    ofTheCourse,
  ),
  sheltering: open(switchField("Waits in shelter until the danger has passed"), either),
});

export const worldSchema = z.strictObject({
  season: choiceField("Season on day 1", SEASONS).default("spring"),
  daysGone: wholeField("Days of that season gone before day 1", 0),
  marker: markerSchema.default({ hex: CENTRE, heading: null }).meta({ title: "The weather now" }),
  next: markerSchema.nullable().default(null).meta({ title: "The next weather" }),
  lasted: wholeField("Watches that this weather has lasted", 0, 0, LONG),
  held: switchField("Hold the weather as it is"),
  forecast: z.array(nameField("Weather")).default([]).meta({ title: "What players expect next" }),
});

export interface Polemic {
  rules: Rules;
  sheet: z.infer<typeof sheetSchema>;
  orders: z.infer<typeof ordersSchema>;
  tally: z.infer<typeof tallySchema>;
  world: z.infer<typeof worldSchema>;
  features: z.infer<typeof featuresSchema>;
}

export type PolemicGame = Game<Polemic>;
export type PolemicContext = Context<Polemic>;
export type PolemicRoute = Route<Polemic["features"]>;
export type Party = Group<Polemic>;
export type Traveller = Character<Polemic>;

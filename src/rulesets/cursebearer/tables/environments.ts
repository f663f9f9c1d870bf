import { z } from "zod";
import { pickField, switchField } from "../../../base/fields";
import { ownRule } from "../../../kit/rules";
import { supplySchema } from "../../../world/common-rules";
import { terrainSchema } from "../../../world/map/terrain";
import { RULINGS } from "../rulings";
import { COMPONENTS, FOOD, HERBS, MATERIALS } from "./terms";

const environmentSchema = terrainSchema.extend({
  navigation: z.int().min(0).max(50).default(10).meta({ title: "Difficulty to navigate" }),
  survival: z.int().min(0).max(50).default(10).meta({ title: "Difficulty of Survival Actions" }),
  trouble: z.int().min(0).max(5).default(1).meta({ title: "Trouble rating" }),
  troubleTable: pickField("Trouble table", "tables").default("trouble"),
  harsh: z.array(pickField("Hardship", "hardships")).default([]).meta({ title: "Hardships" }),
  supplies: z.array(pickField("Supply", "supplies")).default([]).meta({ title: "Can be scavenged" }),
  safe: switchField("Safe land"),
});

type Environment = z.input<typeof environmentSchema>;

/** The three numbers are the Difficulty to navigate, the Difficulty of Survival Actions and the Trouble rating. */
function environment(
  [name, colour, glyph]: [string, string, Environment["glyph"]],
  [navigation, survival, trouble]: [number, number, number],
  more: Partial<Environment>,
): Environment {
  return { name, colour, glyph, navigation, survival, trouble, ...more };
}

export const terrains = ownRule(
  "Environments",
  RULINGS.environments,
  z.record(z.string(), environmentSchema),
  {
    heath: environment(["Heath", "#a8a06c", "grass"], [10, 10, 1], {
      landforms: ["plains"],
      supplies: [FOOD, HERBS],
    }),
    farmland: environment(["Farmland", "#c2b26a", "wheat"], [10, 10, 0], {
      safe: true,
      supplies: [FOOD, MATERIALS],
    }),
    forest: environment(["Forest", "#5f8450", "forest"], [15, 10, 2], {
      landforms: ["forest"],
      supplies: [FOOD, HERBS, MATERIALS],
    }),
    hills: environment(["Hills", "#a4865c", "hills"], [10, 15, 1], {
      landforms: ["hills"],
      supplies: [FOOD, MATERIALS],
    }),
    mountains: environment(["Mountains", "#85807c", "peaks"], [20, 20, 2], {
      landforms: ["mountains"],
      harsh: ["cold"],
      supplies: [FOOD, MATERIALS],
      troubleTable: "trouble-cold",
    }),
    tundra: environment(["Tundra", "#b4c4c8", "snowflake-2"], [15, 20, 1], {
      landforms: ["tundra"],
      harsh: ["cold"],
      supplies: [FOOD],
      troubleTable: "trouble-cold",
    }),
    desert: environment(["Desert", "#d2b078", "desert"], [15, 20, 1], {
      landforms: ["desert"],
      harsh: ["heat"],
      supplies: [FOOD, COMPONENTS],
      troubleTable: "trouble-waste",
    }),
    marsh: environment(["Marsh", "#5c8078", "reed"], [15, 15, 2], {
      landforms: ["swamp"],
      harsh: ["foul-air"],
      supplies: [FOOD, HERBS, COMPONENTS],
      troubleTable: "trouble-mire",
    }),
    jungle: environment(["Jungle", "#3f7448", "palm-tree"], [20, 10, 3], {
      landforms: ["jungle"],
      harsh: ["heat"],
      supplies: [FOOD, HERBS, COMPONENTS, MATERIALS],
      troubleTable: "trouble-mire",
    }),
    ashlands: environment(["Ashlands", "#75584e", "volcano"], [15, 25, 2], {
      landforms: ["volcanic"],
      harsh: ["heat", "foul-air"],
      supplies: [COMPONENTS, MATERIALS],
      troubleTable: "trouble-waste",
    }),
    ruins: environment(["Ruins", "#948c84", "ancient-ruins"], [15, 15, 3], {
      landforms: ["ruins"],
      supplies: [COMPONENTS, MATERIALS],
      troubleTable: "trouble-streets",
    }),
    city: environment(["City streets", "#a88c78", "medieval-gate"], [10, 15, 2], {
      supplies: [FOOD, MATERIALS],
      troubleTable: "trouble-streets",
    }),
    blight: environment(["Blight", "#6c5870", "dead-wood"], [25, 25, 4], {
      landforms: ["strange"],
      harsh: ["dread"],
      supplies: [COMPONENTS],
      troubleTable: "trouble-waste",
    }),
    water: environment(["Open water", "#4c7090", "waves"], [15, 15, 1], {
      landforms: ["water"],
      impassable: true,
      troubleTable: "trouble-water",
      supplies: [FOOD],
    }),
  },
);

export const supplies = ownRule(
  "Supplies",
  RULINGS.inventory,
  z.record(
    z.string(),
    supplySchema.extend({ cost: z.int().min(0).default(0).meta({ title: "Price of a set" }) }),
  ),
  {
    [FOOD]: { name: "Rations", glyph: "meal", cost: 5 },
    [HERBS]: { name: "Healing supplies", glyph: "herbs-bundle", cost: 15 },
    [COMPONENTS]: { name: "Spell components", glyph: "powder-bag", cost: 25 },
    [MATERIALS]: { name: "Crafting materials", glyph: "wood-pile", cost: 10 },
    "spoiled-food": { name: "Spoiled food", glyph: "maggot" },
  },
);

import { z } from "zod";
import { DAY, dayOf } from "../../base/clock";
import { dice } from "../../base/dice/notation";
import { groupField } from "../../base/fields";
import { groupCommand } from "../../kit/command";
import { defineRuleSet } from "../../kit/define";
import { changeStock, living, stock } from "../../world/groups";
import { sketchAtlas } from "../../world/map/sketch";
import { terrainOf } from "../../world/map/terrain";
import { idle, turn } from "./day";
import * as events from "./events";
import { panel } from "./panel";
import { rulings } from "./rulings";
import { type Ramble, SKIES, schemas } from "./schemas";
import { tick } from "./weather";

/** The toy game that docs/writing-a-rule-set.md quotes, to be copied. The app does not list it. */
export const ramble = defineRuleSet<Ramble>({
  id: "ramble",
  name: "Ramble",
  blurb: "A walk, with wolves.",
  credit: { author: "Wayworn", url: "", licence: "MIT" },
  turnName: "day",
  turnLength: () => DAY,
  milesPerHex: 6,
  schemas,
  rulings,
  example: () => ({
    name: "Over the fen",
    atlas: sketchAtlas({
      milesPerHex: 6,
      legend: { ".": "meadow", f: "fen" },
      rows: Array(10).fill("........ffff........"),
    }),
    start: "0205",
    destination: "1905",
    supplies: { food: 45 },
    characters: [{ name: "Ada" }, { name: "Bo" }, { name: "Cy" }],
  }),
  commands: [
    groupCommand({
      name: "forage",
      title: "Forage",
      summary: "Finds 1d6 Food.",
      topic: "Travel",
      kind: "play",
      input: z.strictObject({ group: groupField }),
      forbidden: ({ rules }, { tally }) =>
        tally.wolves >= rules.wolves.tooClose ? "The wolves are too close." : undefined,
      run(context, group) {
        const found = context.roll({ purpose: "forage", title: "Forage", by: "player", dice: dice("1d6") });
        changeStock(group, "food", found);
        context.report(events.foraged, group, found);
      },
    }),
  ],
  turn,
  nextTurn: () => "Walk",
  idle,
  tick,
  known: ({ state }) => ({ world: state.world }),
  panel: (game, party) => ({ ramble: panel(game, party) }),
  spare({ rules }, { sheet }) {
    sheet.hunger = rules.deadlyHunger - 1;
  },
  pacing: ({ rules }, { orders }) => ({
    turnsPerMile: (terrain) => 1 / (terrainOf(rules.terrains, terrain).speed * Math.max(orders.hours, 1)),
    describe: (turns) => `${Math.ceil(turns)} days`,
  }),
  describeWorld: ({ state }) => ({
    date: `Day ${dayOf(state.clock.now)}`,
    period: "Dawn",
    periods: [],
    weather: {
      name: SKIES[state.world.sky],
      glyph: state.world.sky === "rain" ? "raining" : "sun",
      text: "",
    },
  }),
  describeGroup: ({ state }, group) => ({
    pace: `${group.orders.hours} hours a day`,
    slowest: [],
    supplies: [
      {
        name: "Food",
        glyph: "meal",
        amount: stock(group, "food"),
        days: stock(group, "food") / Math.max(living(state, group).length, 1),
      },
    ],
  }),
  describeSheet: ({ rules }, { sheet }) => ({
    meter: { label: "Vigour", value: rules.deadlyHunger - sheet.hunger, most: rules.deadlyHunger },
    badges: [{ label: "Hunger", level: sheet.hunger, tone: "bad" }],
    caption: "",
    figures: [],
  }),
});

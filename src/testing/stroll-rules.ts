import { z } from "zod";
import { DAY, dayOf, HOUR } from "../base/clock";
import { dice } from "../base/dice/notation";
import { diceField, groupField, wholeField } from "../base/fields";
import { add, explain } from "../base/modifiers";
import { tableSchema } from "../base/tables";
import { groupCommand } from "../kit/command";
import { faceDeath } from "../kit/death";
import { defineRuleSet, nothing } from "../kit/define";
import { ownRule } from "../kit/rules";
import type { RuleSet } from "../kit/ruleset";
import { supplySchema } from "../world/common-rules";
import { changeStock, living, stock } from "../world/groups";
import { sketchAtlas } from "../world/map/sketch";
import { terrainSchema } from "../world/map/terrain";

const schemas = {
  rules: z.object({
    terrains: ownRule(
      "Terrain",
      "Stroll",
      z.record(z.string(), terrainSchema.extend({ turns: wholeField("Turns a hex", 1) })),
      {
        grass: { name: "Grass", colour: "#88aa66", glyph: "grass", landforms: ["plains"] },
        bog: { name: "Bog", colour: "#557755", glyph: "reed", turns: 5, landforms: ["swamp"] },
        lake: { name: "Lake", colour: "#5588aa", glyph: "waves", impassable: true, landforms: ["water"] },
      },
    ),
    supplies: ownRule("Supplies", "Stroll", z.record(z.string(), supplySchema), {
      food: { name: "Food", glyph: "meal" },
    }),
    tables: ownRule("Tables", "Stroll", z.record(z.string(), tableSchema), {}),
    wayDice: ownRule("Dice to keep the way", "Stroll", diceField("Dice"), "1d10"),
  }),
  sheet: z.strictObject({
    minutesLived: wholeField("Minutes lived", 0, 0, 1e9),
    hunger: wholeField("Hunger", 0),
  }),
  orders: z.strictObject({ hours: wholeField("Hours in a turn", 12, 1, 24) }),
  tally: nothing,
  world: z.strictObject({ wind: wholeField("Wind", 0), dawns: wholeField("Dawns", 0) }),
  features: nothing,
};

type Stroll = { [Part in keyof typeof schemas]: z.infer<(typeof schemas)[Part]> };

/**
 * The rule set on which shared code is tested.
 * A turn crosses one hex, southward on a roll of 1. Each dawn everyone eats, and two hungry dawns kill.
 */
export const stroll: RuleSet<Stroll> = defineRuleSet<Stroll>({
  id: "stroll",
  name: "Stroll",
  blurb: "A walk.",
  credit: { author: "Wayworn", url: "", licence: "MIT" },
  turnName: "turn",
  turnLength: () => DAY / 2,
  milesPerHex: 1,
  mapless: true,
  schemas,
  example: () => ({
    name: "A stroll",
    atlas: sketchAtlas({ milesPerHex: 1, legend: { ".": "grass" }, rows: Array(12).fill(".".repeat(40)) }),
    start: "0205",
    destination: "3805",
    supplies: { food: 30 },
    characters: [{ name: "Ada" }, { name: "Bo" }, { name: "Mule", role: "animal" }],
  }),
  commands: [
    groupCommand({
      name: "search",
      title: "Search",
      summary: "Explores the hex.",
      topic: "Travel",
      kind: "play",
      input: z.strictObject({ group: groupField }),
      forbidden: (_game, group) => (stock(group, "food") === 0 ? "Nobody searches hungry." : undefined),
      run: (context, group) => context.route(group).explore(),
    }),
  ],
  turn(context, group) {
    const route = context.route(group);
    const { outcome } = context.check({
      purpose: "way",
      title: "Way",
      by: "player",
      dice: dice(context.rules.wayDice),
      bonus: explain("Bonus", [add("Luck", 2)]),
      outcomes: { kept: "Kept", lost: "Lost" },
      judge: (_total, natural) => (natural === 1 ? "lost" : "kept"),
    });
    if (outcome === "lost") {
      context.alert();
      context.roll({ purpose: "fright", title: "Fright", by: "app", dice: dice("2d6") });
      route.veer(3);
    }
    route.advance(route.ahead()?.miles ?? 0);
    route.veer(null);
    context.roll({ purpose: "omen", title: "Omen", by: "gm", secret: true, dice: dice("1d6") });
    const until = group.time + group.orders.hours * HOUR;
    stroll.idle(context, group, until);
    group.time = until;
  },
  nextTurn: () => "Walk",
  idle(context, group, until) {
    for (const character of living(context.state, group)) {
      character.sheet.minutesLived += until - group.time;
      if (dayOf(until) === dayOf(group.time)) continue;
      character.sheet.hunger = stock(group, "food") > 0 ? 0 : character.sheet.hunger + 1;
      changeStock(group, "food", -1);
      if (character.sheet.hunger >= 2) faceDeath(context, character, () => "Hunger.");
    }
  },
  tick(context) {
    const { world } = context.state;
    world.dawns += 1;
    world.wind = context.roll({ purpose: "wind", title: "Wind", by: "weather", dice: dice("1d100") });
  },
  spare(_context, { sheet }) {
    sheet.hunger = 1;
  },
  known: ({ state }) => ({ world: state.world }),
  pacing: ({ rules }) => ({
    turnsPerMile: (terrain, ways) => (ways.includes("road") ? 0.5 : (rules.terrains[terrain]?.turns ?? 1)),
    describe: (turns) => `${turns} turns`,
  }),
  describeWorld: ({ state }) => ({
    date: `Day ${dayOf(state.clock.now)}`,
    period: "",
    periods: [],
    weather: null,
  }),
  describeGroup: () => ({ pace: "", slowest: [], supplies: [] }),
  describeSheet: (_game, { sheet }) => ({
    meter: { label: "Hunger", value: sheet.hunger, most: 2 },
    badges: [],
    caption: "",
    figures: [],
  }),
});

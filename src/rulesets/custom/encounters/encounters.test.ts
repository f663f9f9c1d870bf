import { describe, expect, test } from "vitest";
import { fitsIn } from "../../../base/prompts";
import { promptTable } from "../../../base/tables";
import { presetOf, sitAt } from "../../../testing/custom";
import { expectFreshPrompts } from "../../../testing/fresh-prompts";
import { custom } from "..";
import { isNight, turnAt } from "../time/turn-so-far";
import { eventRollsIn } from "../travel/event-rolls";
import { FANTASY_TABLES, usualTables } from ".";

test("no prompt is written twice", () => {
  const words = Object.values(FANTASY_TABLES).flatMap(({ rows }) =>
    rows.flatMap(({ scene, text }) => [scene.aloud, text]),
  );
  expect(words.filter((each, at) => words.indexOf(each) !== at)).toEqual([]);
});

describe.each(custom.presets())("$preset", (ruleset) => {
  const rules = ruleset.schemas.rules.parse({});
  const { day, events, tables } = rules;

  test.each(Object.keys(rules.terrains))(
    "%s has more prompts than twenty days are likely to need",
    (terrain) => {
      const ground = rules.terrains[terrain];
      const rows = (
        ground.encounters ? [tables[ground.encounters]] : usualTables(tables, ground, false)
      ).flatMap(({ rows }) => rows);
      const sides = Number((ground.eventDice ?? events.dice).split("d")[1]);
      const chance = (ground.eventChance ?? events.results[0].upTo) / sides;
      const rolls = new Map();
      for (let index = 0; index < day.turns; index++) {
        const [camped, night] = [index >= day.travelTurns, isNight(rules, index)];
        const key = JSON.stringify({ terrain, camped, night });
        rolls.set(
          key,
          (rolls.get(key) ?? 0) +
            20 * eventRollsIn({ rules }, { index, night, activity: camped ? "rest" : "travel" }),
        );
      }
      for (const [key, count] of rolls) {
        // Three standard deviations above the mean.
        const needed = count * chance + 3 * Math.sqrt(count * chance * (1 - chance));
        expect(rows.filter((row) => fitsIn(row, JSON.parse(key))).length, key).toBeGreaterThanOrEqual(needed);
      }
    },
  );
});

test.each([
  ["bare", "swamp"],
  ["srd-5-2", "coastal"],
  ["basic-fantasy", "forest"],
  ["cairn", "hills"],
  ["worlds-without-number", "desert"],
])(
  "in twenty days of %s, on %s, no prompt comes twice, and each fits the march or the camp",
  (preset, terrain) => {
    const ruleset = presetOf(preset);
    const { navigation, weather, events } = ruleset.schemas.rules.parse({});
    expectFreshPrompts(ruleset, {
      terrain,
      opening: {
        characters: [{ name: "Oda", sheet: { hp: 900, maxHp: 900 } }],
        supplies: { rations: 30, water: 30 },
      },
      rules: {
        ...(navigation.on && { navigation: { ...navigation, on: false } }),
        ...(weather.on && { weather: { ...weather, on: false } }),
        ...(events.results.some(({ effect }) => effect) && {
          events: { ...events, results: events.results.map(({ effect, ...result }) => result) },
        }),
      },
      doing: (game, group) => ({
        camped: !ruleset.nextTurn(game, group).startsWith("Travel"),
        night: isNight(game.rules, turnAt(game.rules, group.time)),
      }),
    });
  },
);

describe("which table a terrain draws on", () => {
  const met = (table) => {
    const { steps } = table.play("turn", {}, { event: 1, encounter: 1, ...MEETING });
    return steps.flatMap(({ events }) => events).find(({ scene }) => scene?.kind === "encounter").scene;
  };
  const MEETING = Object.fromEntries(
    ["number", "distance", "notice", "mood"].map((what) => [`meeting-${what}`, 1]),
  );
  const moor = (more) => ({
    terrains: { moor: { name: "Moor", colour: "#887766", glyph: "grass", ...more } },
  });
  const onMoor = (more, rules) => {
    const table = sitAt("bare", { rules: { ...moor(more), ...rules } });
    table.play("house-rule", {
      rule: "terrains",
      value: { ...table.game.rules.terrains, plains: table.game.rules.terrains.moor },
    });
    return table;
  };

  test("the GM's own terrain goes by its landform, or as open country", () => {
    expect(met(onMoor({ landforms: ["swamp"] })).title).toBe("A hat");
    expect(met(onMoor({})).title).toBe("A scarecrow");
  });

  test("a road has its own", () => {
    expect(met(sitAt("bare", { way: "road" })).title).toBe("A toll");
  });

  test("a table that the terrain names takes the place of them all", () => {
    const tables = {
      mine: promptTable("Mine", [{ text: "Grouse.", scene: { title: "Grouse", aloud: "Grouse." } }]),
    };
    const table = onMoor({ encounters: "mine" }, { tables });
    expect(
      [met(table).title, table.day().length, met(table).title].filter((each) => each === "Grouse"),
    ).toHaveLength(2);
  });
});

import { expect, test } from "vitest";
import { HOUR, sinceDawn } from "../../../base/clock";
import { fitsIn } from "../../../base/prompts";
import { travelling } from "../../../testing/ashfall";
import { expectFreshPrompts } from "../../../testing/fresh-prompts";
import { ashfall } from "..";

test("an encounter's fact names what they meet, for the summary of a journey in one go", () => {
  const table = travelling();
  const { steps } = table.play("turn", {}, { encounter: [20], "encounter-table": 1 });
  const facts = steps.flatMap(({ events = [] }) => events.map(({ fact }) => fact));
  expect(facts.filter((fact) => fact?.kind === "encounter")).toEqual([
    { kind: "encounter", what: expect.stringMatching(/\w/) },
  ]);
});

const DRY = { weather: false, gettingLost: false, foodAndWater: false, radiation: false, stress: false };
const { terrains, subsystems, tables } = ashfall.schemas.rules.parse({});

test.each(Object.keys(terrains).filter((id) => !terrains[id].impassable))(
  "%s has more prompts for the march and for the camp than twenty days are likely to need",
  (terrain) => {
    const { rows } = tables[terrain] ?? tables.encounters;
    const fitting = (camped) =>
      [...rows, ...tables.anywhere.rows].filter((row) => fitsIn(row, { terrain, camped, night: camped }));
    // Forty segments and twenty nights are rolled. Each count is three standard deviations above the mean.
    const chance = terrain === "road" ? 5 / 20 : 3 / 20;
    const needed = (rolls) => rolls * chance + 3 * Math.sqrt(rolls * chance * (1 - chance));
    expect(fitting(false).length).toBeGreaterThan(needed(40));
    expect(fitting(true).length).toBeGreaterThan(needed(20));
  },
);

test.each(["open-wasteland", "dense-ruins"])(
  "in twenty days of %s no encounter comes twice, and each fits the march or the camp",
  (terrain) => {
    expectFreshPrompts(ashfall, {
      terrain,
      opening: { characters: [{ name: "Mara", sheet: { hp: 900, maxHp: 900 } }] },
      rules: { subsystems: { ...subsystems, ...DRY } },
      doing: (_, { time }) => ({ camped: sinceDawn(time) >= 8 * HOUR, night: sinceDawn(time) >= 8 * HOUR }),
    });
  },
);

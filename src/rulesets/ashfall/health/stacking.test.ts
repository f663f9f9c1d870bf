import { describe, expect, test } from "vitest";
import { wasteland } from "../../../testing/ashfall";

describe("Stacking Identical Conditions: the longer or more severe applies", () => {
  test("a disease caught twice is one disease", () => {
    const table = wasteland();
    table.play("disease", { character: "Mara", name: "Rad-Flu", tier: "moderate", dc: 12 });
    table.play("disease", { character: "Mara", name: "rad-flu", tier: "mild", dc: 15 });
    expect(table.sheet().ailments.diseases).toMatchObject([{ tier: "moderate", dc: 15 }]);
  });

  test.each([
    [[{}, { dc: 12 }], undefined],
    [[{ dc: 12 }, {}], undefined],
    [[{}, { dc: 12, minutes: 480 }], 12],
    [[{ dc: 15 }, { dc: 12 }], 15],
  ])("poisons of %j leave a DC of %s to end them", (poisons, dc) => {
    const table = wasteland();
    for (const poison of poisons)
      table.play("add-condition", { character: "Mara", condition: "poisoned", ...poison });
    expect(table.sheet().conditions.map((held) => held.dc)).toEqual([dc]);
  });
});

import { expect, test } from "vitest";
import { stroll, strollCampaign } from "../testing/stroll";
import { sitDown } from "../testing/table";
import { evenTable, rowFor } from "./tables";

function withTables(tables) {
  const table = sitDown(stroll, stroll.example(), { wind: 1 });
  table.play("house-rule", { rule: "tables", value: tables });
  return table;
}

test("a row rolls the dice in its text and calls other tables, and leaves other brackets alone", () => {
  const table = withTables({
    finds: evenTable("Finds", ["Nothing", "[2d6x10] coins in [containers] [sic]"]),
    boxes: evenTable("Containers", ["a boot", "[1d4] jars"]),
  });
  const { steps } = table.play(
    "roll-table",
    { table: "Finds" },
    { table: [2], "table/2d6x10": [3, 4], "table/containers": [2], "table/containers/1d4": [3] },
  );
  expect(steps.at(-1).result.value).toBe("70 coins in 3 jars [sic]");
});

test("tables that call each other for ever come to a stop", () => {
  const campaign = strollCampaign();
  const echo = evenTable("Echo", [Array(10).fill("[Echo]").join(" ")]);
  campaign.do({ name: "house-rule", input: { rule: "tables", value: { echo } } });
  const { steps } = campaign.do({ name: "roll-table", input: { table: "Echo" } });
  expect(steps.length).toBeLessThan(110);
  expect(steps.at(-1).result.value).toContain("[Echo]");
});

test("open-ended rows take any total beyond them, and a gap takes the nearest row", () => {
  const rows = [
    { min: null, max: 1 },
    { min: 2, max: 3 },
    { min: 7, max: null },
  ];
  expect([-5, 3, 4, 6, 99].map((total) => rowFor(rows, total))).toEqual([0, 1, 1, 2, 2]);
});

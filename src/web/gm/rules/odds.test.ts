import { expect, test } from "vitest";
import { oddsColumns } from "./odds";

const rules = [{ id: "encounters", value: { near: "1d2", far: "1d4" } }];
const rolledOn = { Near: "encounters.near", Far: "encounters.far" };

test("a table has a column of odds for each throw that the rules in force make on it", () => {
  expect(oddsColumns({ rolledOn }, [{}, {}], undefined, rules)).toEqual([
    { heading: "Near (1d2)", chances: [0.5, 0.5] },
    { heading: "Far (1d4)", chances: [0.25, 0.75] },
  ]);
});

test("a throw that may miss the table gives its last row no more than its own face", () => {
  expect(oddsColumns({ rolledOn, mayMiss: true }, [{}, {}], undefined, rules)[1].chances).toEqual([
    0.25, 0.25,
  ]);
});

import { expect, test } from "vitest";
import { chancesOf } from "./cells";

const percents = (chances) => chances.map((chance) => Math.round(chance * 100));

test("rows with only an upper bound share a die as large as the highest, in any order", () => {
  expect(percents(chancesOf("rows", [{ upTo: 20 }, { upTo: 2 }, { upTo: 7 }]))).toEqual([65, 10, 25]);
});

test("rows with no bounds have a face each", () => {
  expect(percents(chancesOf("rows", [{}, {}, {}, {}]))).toEqual([25, 25, 25, 25]);
});

import { expect, test } from "vitest";
import { addTo, clamp, highest, sumOf } from "./numbers";

test("a sum is of numbers, or of what each item comes to, and of nothing it is 0", () => {
  expect([sumOf([1, 2.5]), sumOf(["ox", "mule"], (name) => name.length), sumOf([])]).toEqual([3.5, 6, 0]);
});

test("a value is held between its limits, and the upper one wins where they cross", () => {
  expect([clamp(-1, 0, 5), clamp(3, 0, 5), clamp(9, 0, 5), clamp(3, 1, 0)]).toEqual([0, 3, 5, 0]);
});

test("a total starts at nothing, and grows by one unless an amount is given", () => {
  const totals = new Map();
  addTo(totals, "rope");
  addTo(totals, "rope", 2);
  expect([...totals]).toEqual([["rope", 3]]);
});

test("of items that measure the same the first is the highest, and of no items there is none", () => {
  const longest = (words) => highest(words, (word) => word.length);
  expect([longest(["ox", "mule", "goat"]), longest(["ox"]), longest([])]).toEqual(["mule", "ox", undefined]);
});

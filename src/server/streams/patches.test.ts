import fc from "fast-check";
import { applyPatches, enablePatches } from "immer";
import { expect, test } from "vitest";
import { atOnce } from "../../base/pieces";
import { patchesBetween, whole } from "./patches";

enablePatches();

const patches = (old, next, outline) => JSON.parse(atOnce(patchesBetween(old, next, outline)) ?? "[]");

test("patches turn any view into any other", () => {
  const record = fc.constantFrom(null, 1, "a", [1], [1, 2], { a: 1 }, { b: 1 });
  const collection = fc.oneof(
    record,
    fc.array(record),
    fc.dictionary(fc.constantFrom("1", "x", "y"), record),
  );
  const view = fc.option(fc.record({ many: collection, one: record }, { requiredKeys: [] }));
  fc.assert(
    fc.property(view, view, (...views) => {
      const [old, next] = JSON.parse(JSON.stringify(views));
      expect(applyPatches(old, patches(old, next, { many: {} }))).toEqual(next);
      expect(String(atOnce(whole(next, { many: {} })))).toBe(JSON.stringify(next));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a record that was made again, and came out the same, is not sent", () => {
  const view = (hp) => ({ sheets: { 1: { hp: 9 }, 2: { hp, name: "Scout" } } });
  expect(patches(view(7), view(5), { sheets: {} })).toEqual([
    { op: "replace", path: ["sheets", "2"], value: { hp: 5, name: "Scout" } },
  ]);
});

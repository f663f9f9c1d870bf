import fc from "fast-check";
import { expect, test } from "vitest";
import { rewinderOf } from "./rewind";

const key = fc.constantFrom("a", "b", "c", "1");
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, "text", true, null),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(key, tie("value"), { noNullPrototype: true }),
  ),
}));

const partsOf = (data) =>
  typeof data === "object" && data !== null ? [data, ...Object.values(data).flatMap(partsOf)] : [];

test("whatever is set, added or removed, rewinding gives back the same data with its keys in order", () => {
  const edit = fc.record({ part: fc.nat(), key, value, removes: fc.boolean() });
  fc.assert(
    fc.property(value, fc.array(fc.array(edit), { maxLength: 3 }), (start, trials) => {
      const data = structuredClone({ start });
      const rewind = rewinderOf(data);
      for (const edits of trials) {
        for (const { part, key, value, removes } of edits) {
          const parts = partsOf(data);
          const target = parts[part % parts.length];
          if (Array.isArray(target)) target.splice(0, removes ? 1 : 0, ...(key === "a" ? [] : [value]));
          else if (removes) delete target[key];
          else target[key] = structuredClone(value);
        }
        rewind();
        expect(JSON.stringify(data)).toBe(JSON.stringify({ start }));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

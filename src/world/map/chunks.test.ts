import fc from "fast-check";
import { expect, test } from "vitest";
import { hexKey } from "../../base/hex/hex";
import { cellsOf, readCell, writeCells } from "./chunks";
import { Overlay } from "./overlay";

const coordinate = fc.integer({ min: -20, max: 20 });
const writes = fc.array(
  fc.tuple(fc.record({ q: coordinate, r: coordinate }), fc.option(fc.nat(300), { nil: undefined })),
  { maxLength: 60 },
);

test("a layer reads back what was written, and packs the same whatever the order of writing", () => {
  fc.assert(
    fc.property(writes, (cells) => {
      const layer = {};
      for (const cell of cells) writeCells(layer, [cell]);
      const last = new Map(cells.map((cell) => [hexKey(cell[0]), cell]));
      for (const [hex, value] of last.values()) expect(readCell(layer, hex)).toBe(value);

      const again = {};
      writeCells(again, [...cellsOf(layer)].reverse());
      expect(again).toEqual(layer);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("layers under different prefixes do not mix", () => {
  const layer = {};
  writeCells(layer, [[{ q: 0, r: 0 }, "one"]], "1/");
  writeCells(layer, [[{ q: 0, r: 0 }, "eleven"]], "11/");
  expect([...cellsOf(layer, "1/")]).toEqual([[{ q: 0, r: 0 }, "one"]]);
});

test("an overlay reads and packs as a layer would, until it is wiped, and leaves what is under it alone", () => {
  const saved = (layer) => JSON.parse(JSON.stringify(layer));
  const kept = (layer) =>
    Object.fromEntries(Object.entries(saved(layer)).filter(([, chunk]) => chunk.palette.length > 0));
  fc.assert(
    fc.property(writes, fc.array(writes, { maxLength: 3 }), (first, trials) => {
      const under = {};
      writeCells(under, first);
      const before = saved(under);
      const overlay = new Overlay(under);
      const { layer } = overlay;
      for (const cells of trials) {
        const plain = { ...under };
        for (const each of [plain, layer]) writeCells(each, cells);
        expect([...cellsOf(layer)]).toEqual([...cellsOf(plain)]);
        expect(kept(layer)).toEqual(plain);
        for (const [hex] of [...first, ...cells]) expect(readCell(layer, hex)).toBe(readCell(plain, hex));
        overlay.wipe();
        for (const [hex] of cells) expect(readCell(layer, hex)).toBe(readCell(under, hex));
        expect(saved(layer)).toEqual(before);
      }
      expect(under).toEqual(before);
    }),
    { seed: 1, numRuns: 20 },
  );
});

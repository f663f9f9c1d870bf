import { expect, test, vi } from "vitest";
import { read } from "../../testing/files";

/** The letters that are searched or trimmed while a key is read. Unlike time, that is the same on any machine. */
async function lettersScanned(hexes: number) {
  // To a reader of tables, a bare number begins a row, and every "Hex" under it is a line wrapped from that row.
  const rows = Array.from({ length: hexes }, (_, at) => {
    const label = `${10 + Math.floor(at / 20)}${10 + (at % 20)}`;
    return `${at < 2 || at === hexes - 1 ? label : `Hex ${label}`},Plains,Long grass`;
  });
  const scans = ["replace", "replaceAll", "trim"].map((method) => vi.spyOn(String.prototype, method));
  try {
    await read(["Hex,Terrain,Description", ...rows].join("\n"), "key.csv");
    return scans.flatMap(({ mock }) => mock.contexts).reduce((sum, text) => sum + text.length, 0);
  } finally {
    for (const scan of scans) scan.mockRestore();
  }
}

test("a key of four times the hexes takes about four times the work, though it is also tried as a table", async () => {
  expect((await lettersScanned(400)) / (await lettersScanned(100))).toBeLessThan(5);
});

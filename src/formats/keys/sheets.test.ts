import fc from "fast-check";
import { expect, test } from "vitest";
import { planMap } from "../../app/importing/import-map";
import { newTarget } from "../../app/importing/import-target";
import { distance } from "../../base/hex/hex";
import { certain, isRefusal } from "../../base/result";
import { attempt, damaged, read, workbook } from "../../testing/files";
import { stroll } from "../../testing/stroll";
import { findPlace, groundAt } from "../../world/map/atlas";

const planned = (map) => planMap(map, newTarget(stroll));
const ROWS = [
  ["Hex", "Terrain", "Name", "Description", "Rumour"],
  ["0101", "Marsh", "Café Noyé", "Eels, and more eels; “fresh” ones", ""],
  ["0102", "Plains, road", "", "", ""],
  ["0101", "Marsh", "Café Noyé", "A cellar", "It floods"],
  ["0202", "Plains / Old road", "Gibbet", "", ""],
];
const csv = (rows, delimiter = ",") =>
  rows.map((row) => row.map((cell) => (/[,;\n]/.test(cell) ? `"${cell}"` : cell)).join(delimiter)).join("\n");
const KEY = csv(ROWS);
const HEXES = [
  {
    label: "0101",
    q: 0,
    r: 0,
    sourceTerrain: "Marsh",
    name: "Café Noyé",
    notes: "Eels, and more eels; “fresh” ones\nA cellar",
    rumours: "It floods",
  },
  { label: "0102", q: 0, r: 1, sourceTerrain: "Plains, road" },
  { label: "0202", q: 1, r: 1, sourceTerrain: "Plains / Old road", name: "Gibbet" },
];

test.each([
  ["commas", KEY],
  ["semicolons", csv(ROWS, ";")],
  ["tabs", csv(ROWS, "\t")],
  ["CRLF and a byte-order mark", `\uFEFF${KEY.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\uFEFF${csv(ROWS, "\t")}`, "utf16le")],
  ["Windows-1252", Buffer.from(KEY.replace("“", "\x93").replace("”", "\x94"), "latin1")],
  [
    "title rows and empty rows",
    `The fens, second draft\n\n;;;;\n${csv(ROWS, ";").replaceAll("\n", "\n;;;;\n")}`,
  ],
  ["capitals and spaces", KEY.replace("Hex,Terrain,Name", " HEX # , terrain ,NAME")],
  ["full-width digits", KEY.replace("0202", "０２０２")],
  ["a line break in a name", csv(ROWS.map((row) => row.map((cell) => cell.replace("Café ", "Café\n"))))],
  ["lost zeros", KEY.replace(/^0/gm, "")],
  ["a workbook", workbook(ROWS.map(([hex, ...rest]) => [Number(hex) || hex, ...rest]))],
  [
    "Markdown",
    ROWS.map((row) => `| ${row.join(" | ")} |`)
      .toSpliced(1, 0, "|-|-|-|-|-|")
      .join("\n"),
  ],
])("a key saved with %s gives the same hexes", async (_how, content) => {
  expect((await read(content)).hexes).toEqual(HEXES);
});

test.each([
  [
    "x and y, beside an id that looks like a hex",
    "id,x,y,terrain\n1000,1,2,bog\n1001,3,4,bog",
    ["0102", "0304"],
  ],
  ["numbers with thousands marked", 'Hex,Terrain\n"1,004",bog\n905,bog', ["1004", "0905"]],
  ["numbers with decimals", "Hex,Terrain\n1004.0,bog\n905.0,bog", ["1004", "0905"]],
  ["dots", "Hex,Terrain\n01.02,bog\n03.04,bog", ["01.02", "03.04"]],
  ["dots that a spreadsheet has taken for decimals", "Hex,Terrain\n3,bog\n3.01,bog", ["03.00", "03.01"]],
  ["letters", "Hex,Terrain\na2,bog\nAB10,bog", ["A2", "AB10"]],
  ["a vague heading", "#,Terrain,Notes\n0102,bog,\n0304,bog,", ["0102", "0304"]],
  [
    "no headings",
    "0102,marsh,Mill,A long tale of the miller and of what he keeps\n0304,hills,,",
    ["0102", "0304"],
  ],
  ["no headings, from a spreadsheet", "0102\tMarsh\tMill\n0304\tHills\t", ["0102", "0304"]],
])("hexes are found by %s", async (_how, text, labels) => {
  const { format, hexes } = await read(text);
  expect([format, hexes.map(({ label }) => label)]).toEqual(["key", labels]);
  expect(hexes[0].sourceTerrain).toMatch(/bog|marsh/i);
});

test("columns of indexes stay out of the notes, and no note is labelled twice", async () => {
  const { hexes } = await read(
    ",Hex,x_index,y_index,Row Index,uuid,GM notes,Lair,Secret\n0,0102,0,1,7,9f,GM only: Rats,Lair: Deep,A key",
  );
  expect(hexes).toEqual([{ label: "0102", q: 0, r: 1, sourceTerrain: "", notes: "Rats\nLair: Deep\nA key" }]);
  expect((await read("x_index,y_index,terrain\n3,4,bog")).hexes[0].label).toBe("0304");
});

test("a Hidden column of sentences is the GM's notes, and shows no site", async () => {
  const map = await read("Hex,Landmark,Hidden\n0102,Oak,A stair under the roots");
  expect(Object.values(planned(map).atlas.sites)).toMatchObject([
    { hidden: true, secret: "Hidden: A stair under the roots" },
  ]);
});

test("Clear is open ground", async () => {
  expect(planned(await read("Hex,Terrain\n0102,Clear")).matches).toMatchObject([
    { terrain: "grass", recognised: true },
  ]);
});

test("a stray 9999 is listed and left out", async () => {
  const { layout, warnings } = await read("Hex,Name\n0304,Mill\n9999,Spare");
  expect([layout.last, warnings]).toEqual([
    { column: 3, row: 4 },
    ['Left out 1 row far from the rest of the map: 3 ("9999").'],
  ]);
});

test("links in a Markdown table stay links, and tables under the same headings are one key", async () => {
  const table = (row) => `| Hex | Notes |\n|-|-|\n${row}\n`;
  const { hexes } = await read(
    `${table("| 0101 | See [[0202]] |")}\n## South\n${table("| 0202 | *Eels* \\| pike |")}`,
  );
  expect(hexes.map(({ notes }) => notes)).toEqual(["See [[0202]]", "Eels | pike"]);
});

test("headings that are repeated on each page are no hex", async () => {
  const { hexes, warnings } = await read("Hex,Name\n0101,Mill\nHex,Name\n0102,Ford");
  expect([hexes.length, warnings]).toEqual([2, []]);
});

test("the GM corrects columns and the stagger", async () => {
  const options = { columns: { rumour: "seen", 3: "none" }, shifted: "odd" };
  const { hexes, warnings } = await read(KEY, "", options);
  expect(hexes[0]).toMatchObject({ seen: "It floods" });
  expect(warnings).toEqual(['Left out 1 column: "Name".']);
  expect([distance(hexes[0], hexes[2]), distance(HEXES[0], HEXES[2])]).toEqual([1, 2]);
});

test("rows with no hex are listed, hexes between rows are open ground, and a road after a comma is drawn", async () => {
  const map = await read(`${KEY}\nsomewhere,Hills,Lost mine`);
  expect(map.warnings).toEqual(['Left out 1 row with no hex number: 6 ("somewhere").']);
  const atlas = certain(planned(map)).atlas;
  const ground = (label) => groundAt(atlas, findPlace(atlas, label));
  expect([ground("0201").terrain, ground("0101").terrain, ground("0102").road]).toEqual([
    "grass",
    "bog",
    0b100,
  ]);
});

test.each([
  ['Hex,Name\n0101,"Mill\n0102,Ford', /Row 2 has a quotation mark/],
  ["Hex,Name\n1.09,Mill\n1.1,Ford", /Row 3: hex 1.1 may have lost a zero/],
  ["Hex,Name\nnorth,Mill", /Row 2: "north" is not a hex number/],
  ["Hex,Name\n01.01,Mill\n5000.5000,Ford", /more than 1,000,000 hexes/],
  [workbook(ROWS).subarray(0, 300), /damaged/],
])("a broken key is refused with its cause: %#", async (content, cause) => {
  expect((await attempt(content)).refused).toMatch(cause);
});

test("a damaged key is read or refused, and never throws", async () => {
  await fc.assert(
    fc.asyncProperty(damaged(KEY, '019-.",;\t\n|é'), async (text) => {
      const map = await attempt(text);
      return map.kind !== "map" || !isRefusal(planned(map));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a column and a row may be typed in full-width digits", async () => {
  const key = "Column,Row,Name\n1,1,Mill\n2,1,Inn";
  expect((await read(key.replace("1,1", "１,１"))).hexes).toEqual((await read(key)).hexes);
});

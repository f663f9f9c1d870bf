import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dice } from "../../base/dice/notation";
import { oddsOf } from "../../base/dice/odds";
import { tableSchema } from "../../base/tables";
import { attempt, damaged, read, workbook } from "../../testing/files";
import { all, brief, first, foundry, result } from "../../testing/tables";
import { review } from "./faults";

const FINDS = ["1d100", "1..40 Dust, and 2 old boots", "41..99 A café sign", "100..100 Water"];
const FORMS = {
  spaces: "01-40 Dust, and 2 old boots\n41-99 A café sign\n00 Water",
  "en dashes and a title": "Finds (d%)\n\n01–40 Dust, and 2 old boots\n41 – 99 A café sign\n100 Water\n",
  "wrapped lines": "d100 Result\n01-40 Dust, and\n2 old boots\n41-99 A café\nsign\n00 Water\n\nPage 12",
  "rolls on their own lines": "1-40\nDust, and 2 old boots\n\n41-99\n\nA café sign\n00\nWater",
  punctuation: "1-40. Dust, and 2 old boots\n41-99. A café sign\n100. Water",
  tabs: "1-40\tDust, and 2 old boots\n41-99\tA café sign\n0\tWater",
  "tabs and wrapped lines": "1-40\tDust, and\n2 old boots\n41-99\tA café sign\n00\tWater",
  CSV: 'My finds\n\nD100,Result\r\n1-40,"Dust, and 2 old boots"\r\n,\r\n41-99,A café sign\r\n0,Water',
  "bare commas": "1-40,Dust, and 2 old boots\n41-99,A café sign\n00,Water",
  semicolons: "\uFEFFRoll;Result\n1-40;Dust, and 2 old boots\n41-99;A café sign\n00;Water",
  "two columns of bounds": 'Min,Max,Result\n1,40,"Dust, and 2 old boots"\n41,99,A café sign\n100,100,Water',
  "a column of weights": 'Weight,Result\n40,"Dust, and 2 old boots"\n59,A café sign\n1,Water',
  percentages: 'Result,Chance\n"Dust, and 2 old boots",40%\nA café sign,59%\nWater,1%\nTotal,100%',
  "percentages in lines": "40% Dust, and 2 old boots\n59% A café sign\n1% Water",
  "the highest rolls alone": 'd100,Result\n40,"Dust, and 2 old boots"\n99,A café sign\n100,Water',
  "the rolls along the top": "d100\t1-40\t41-99\t00\nFind\tDust, and 2 old boots\tA café sign\tWater",
  "the bounds last": 'Result,Min,Max\n"Dust, and 2 old boots",1,40\nA café sign,41,99\nWater,100,100',
  "the highest rolls last, with decimal points":
    'Result,d100\n"Dust, and 2 old boots",40.0\nA café sign,99.0\nWater,100.0',
  "the roll last": 'Result,d100\n"Dust, and 2 old boots",1-40\nA café sign,41-99\nWater,00',
  Markdown:
    "# Finds\n\n|||\n|-|-|\n|**d100**|**Result**|\n|**01-40**|Dust, and 2 *old* boots|\n|41-99|A [café](x.md) sign|\n|00|Water|",
  weights: ";finds\n40,Dust, and 2 old boots\n59,A café sign\n1,Water",
  "Foundry 9": foundry(
    [
      result([1, 40], { type: 0, text: "Dust, and 2 old boots" }),
      result([41, 99], { text: "<p>A caf&eacute; sign</p>" }),
      result([100, 100], { type: 2, text: "Water" }),
    ],
    "d100",
  ),
  "Foundry 13, by weight": foundry([
    { weight: 40, name: "", description: "Dust, and 2 old boots" },
    { weight: 59, name: "A café sign" },
    { description: "@UUID[Item.a1]{Water}" },
  ]),
};

test.each(Object.entries(FORMS))("a table written with %s is the same table", async (_how, text) => {
  expect(await first(text)).toEqual(FINDS);
});

test("Hex Describe's tables are read from a Markdown file too", async () => {
  expect(await first(FORMS.weights, "finds.md")).toEqual(FINDS);
});

test.each([
  ["a Mac's separate accents", FORMS.tabs.normalize("NFD")],
  ["UTF-16", Buffer.from(`\uFEFF${FORMS.tabs}`, "utf16le")],
  ["Windows-1252", Buffer.from(FORMS.spaces.replaceAll("-", "\x96"), "latin1")],
  [
    "a workbook",
    workbook([
      ["d100", "Result"],
      ["1-40", "Dust, and 2 old boots"],
      ["41-99", "A café sign"],
      [0, "Water"],
    ]),
  ],
])("a table saved as %s is the same table", async (_how, bytes) => {
  expect(await first(bytes)).toEqual(FINDS);
});

test.each([
  ["Excel's line for the delimiter", "sep=;\nd4;Result\n1-3;Rats\n4;Bats", "Finds"],
  ["a title behind a hash", "# Cellar\nd4,Result\n1-3,Rats\n4,Bats", "Cellar"],
])("%s is not taken into a table's name", async (_what, text, name) => {
  expect(await all(text, "finds.csv")).toEqual([[name, "1d4", "1..3 Rats", "4..4 Bats"]]);
});

test("a pasted table is no hex key for having figures like AC 12 after a comma", async () => {
  expect(await first("1-2 Wolves, AC 12\n3-5 Bandits, AC 13\n6 A bear")).toEqual([
    "1d6",
    "1..2 Wolves, AC 12",
    "3..5 Bandits, AC 13",
    "6..6 A bear",
  ]);
});

describe("dice", () => {
  const numbered = (rolls) => rolls.map((roll) => `${roll} Thing ${roll}`).join("\n");
  const span = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
  test.each([
    ["2 to 12", numbered(span(2, 12)), 11, [2, 1 / 36]],
    ["11 to 66 as digits", numbered(span(11, 66).filter((roll) => /[1-6]$/.test(roll))), 36, [66, 1 / 36]],
    ["1 to 66 straight", `d66\n${numbered(span(1, 66))}`, 66, [7, 1 / 66]],
    ["00 to 99", "d100\n00-49 Low\n50-99 High", 2, [0, 1 / 100]],
    ["1 to 2000, which look like hex numbers", numbered(span(1, 2000)), 2000, [1500, 1 / 2000]],
    ["a d10 that ends in 0", "1-5 Low\n6-9 High\n0 Top", 3, [10, 1 / 10]],
  ])("rolls of %s", async (_what, text, rows, [total, chance]) => {
    const [table] = (await read(text)).tables;
    expect([table.rows.length, review(table).faults]).toEqual([rows, []]);
    expect(oddsOf(dice(table.dice)).get(total)).toBeCloseTo(chance, 9);
  });

  test("open ends, lists and negative rolls", async () => {
    expect(await first("2d6-3\tMood\n<=-1\tFlee\n0, 2\tWait\n1\tTalk\n3+\tHelp")).toEqual([
      "2d6-3",
      "null..-1 Flee",
      "0..0 Wait",
      "2..2 Wait",
      "1..1 Talk",
      "3..null Help",
    ]);
  });

  test("two dice parted by a semicolon are digits", async () => {
    const [table] = (await read("|dice: 1d6;1d6|Result|\n|-|-|\n|1;1-3|Ash|\n|1;4-6|Salt|\n|2-6;1-6|Sand|"))
      .tables;
    expect(review(table).odds.map((chance) => Math.round(chance * 36))).toEqual([3, 3, 6, 6, 6, 6, 6]);
  });
});

describe("several tables", () => {
  test("each column of results is a table, unless it explains the one before or the GM joins them", async () => {
    const text = "Sky\nd2,Summer,Winter,Effect\n1,Haze,Sleet,Slow\n2,Heat,Snow,Halt";
    expect(await all(text)).toEqual([
      ["Sky: Summer", "1d2", "1..1 Haze", "2..2 Heat"],
      ["Sky: Winter", "1d2", "1..1 Sleet: Slow", "2..2 Snow: Halt"],
    ]);
    expect(await first(text, "", { joined: true })).toEqual([
      "1d2",
      "1..1 Haze: Sleet; Slow",
      "2..2 Heat: Snow; Halt",
    ]);
  });

  test("a column of rolls for each terrain, with a dash for none", async () => {
    expect(await all("Beast\tFen\tHill\nEel\t1-4\t—\nCrow\t5-6\t1\nGoat\t—\t2-6", "beasts.tsv")).toEqual([
      ["Beasts: Fen", "1d6", "1..4 Eel", "5..6 Crow"],
      ["Beasts: Hill", "1d6", "1..1 Crow", "2..6 Goat"],
    ]);
  });

  test("columns of rolls may stand before the result", async () => {
    expect(await all("Fen,Hill,Beast\n1-4,—,Eel\n5-6,1-2,Crow\n—,3-6,Goat", "beasts.csv")).toEqual([
      ["Beasts: Fen", "1d6", "1..4 Eel", "5..6 Crow"],
      ["Beasts: Hill", "1d6", "1..2 Crow", "3..6 Goat"],
    ]);
  });

  test("the die's heading finds the rolls, though another column holds numbers", async () => {
    expect(await first("Number,Beast,d4\n3,Eel,1-3\n1,Pike,4")).toEqual([
      "1d4",
      "1..3 3: Eel",
      "4..4 1: Pike",
    ]);
  });

  test("two halves side by side are one table", async () => {
    expect(await first("d4,Find,d4,Find\n1,Ash,3,Salt\n2,Bone,4,Tin")).toEqual([
      "1d4",
      "1..1 Ash",
      "2..2 Bone",
      "3..3 Salt",
      "4..4 Tin",
    ]);
  });

  test.each([
    "Smells (d2)\n1 Smoke\n2 Rot\nSounds (d3)\n1 Wind\n2-3 Bells",
    "Smells\n1. Smoke\n2. Rot\n\nSounds\n1. Wind\n2-3. Bells",
    "Smells,\nd2,Result\n1,Smoke\n2,Rot\n,\nSounds,\nd3,Result\n1,Wind\n2-3,Bells",
    "## Smells\n1. Smoke\n1. Rot\n\n|Pace|Miles|\n|-|-|\n|Slow|12|\n|Fast|24|\n\n## Sounds\n|d3|Noise|\n|-|-|\n|1|Wind|\n|2-3|Bells|",
  ])("tables one under another keep their names: %#", async (text) => {
    expect(await all(text)).toEqual([
      ["Smells", "1d2", "1..1 Smoke", "2..2 Rot"],
      ["Sounds", "1d3", "1..1 Wind", "2..3 Bells"],
    ]);
  });
});

test.each([
  ["a die one too large", "d5\n1-2 Ash\n3-4 Salt", /no row for 5 on 1d5/, ["1d4", "1..2 Ash", "3..4 Salt"]],
  ["a gap", "d6\n1-2 Ash\n5 Salt\n6 Tin", /no row for 3–4/, ["1d6", "1..4 Ash", "5..5 Salt", "6..6 Tin"]],
  ["an overlap", "d6\n1-3 Ash\n3-6 Salt", /more than one row for 3/, ["1d6", "1..3 Ash", "4..6 Salt"]],
  [
    "a roll given twice",
    "d3\n1 Ash\n2 Salt\n2 Tin\n3 Bone",
    /more than one row for 2/,
    ["1d3", "1..1 Ash", "2..2 Salt; Tin", "3..3 Bone"],
  ],
  ["a die too small", "d4\n1-4 Ash\n5-6 Salt", /cannot reach: 5/, ["1d6", "1..4 Ash", "5..6 Salt"]],
])("%s is a warning with a fix", async (_what, text, fault, mended) => {
  const { faults, fix } = review((await read(text)).tables[0]);
  expect(faults).toEqual([expect.stringMatching(fault)]);
  expect([brief(fix.table), review(fix.table).faults]).toEqual([mended, []]);
});

test.each([
  ["Roll,Result\n3-Jan,Ash\n4,Salt", /Row 2: "3-Jan" is a date/],
  ["1\tAsh\n02/03/2025\tSalt", /Row 2: "02\/03\/2025" is a date/],
  [
    workbook([
      [1, "Ash"],
      [new Date(Date.UTC(2025, 1, 3)), "Salt"],
    ]),
    /Sheet1, row 2: "2025-02-03" is a date/,
  ],
  ["1,Ash\n6-2,Salt", /Row 2: the range 6-2 runs backwards/],
  ['{"name": "Finds",\n "results": [{"text": "a\tb"}]}', /not valid JSON at line 2, column 25/],
  ['{"name": "Finds",\n "results": [{"weight": NaN}]}', /line 2, column 25: Unexpected token 'N'\./],
  ['{"name": "An actor"}', /not a Foundry RollTable. "results" is needed/],
  [Array.from({ length: 10_001 }, (_, at) => `${at + 1}\tAsh`).join("\n"), /over 10,000 rows/],
])("an ambiguous or broken table is refused with its place and cause: %#", async (content, cause) => {
  expect((await attempt(content)).refused).toMatch(cause);
});

test("a damaged table is refused, or is one that can be rolled and mended", async () => {
  const texts = fc.oneof(...Object.values(FORMS).map((text) => damaged(text, '0169-–,;|\t\n"d<+*[]')));
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      for (const table of (await attempt(text)).tables ?? [])
        tableSchema.parse(review(tableSchema.parse(table)).fix?.table ?? table);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each([
  ["weight", "Result,Weight\nWolves,\nBandits,3\nA pedlar,1"],
  ["roll", "d3,Result\n,Wolves\n2,Bandits\n3,A pedlar"],
])("a first row that lacks its %s is pointed out, and does not name the table", async (_, text) => {
  const { tables, warnings } = await read(text, "road.csv");
  expect(tables.map(({ name }) => name)).toEqual(["Road"]);
  expect(warnings.join()).toContain("Wolves");
});

test("a pasted table that skips a roll where its punctuation changes is still one table", async () => {
  expect(await all("Marsh (d8)\n1-2. Wisps\n3. Lizardfolk\n5–6 A sunken cart\n7-8 Leeches")).toEqual([
    ["Marsh", "1d8", "1..2 Wisps", "3..3 Lizardfolk", "5..6 A sunken cart", "7..8 Leeches"],
  ]);
});

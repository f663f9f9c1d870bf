import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt, read, workbook } from "../../testing/files";
import { all, first } from "../../testing/tables";

describe("the best reading is the default", () => {
  const CHANCES = ["1d100", "1..50 Dust", "51..80 Wire", "81..100 Tins"];
  const WEIGHTS = ["1d55", "1..30 Dust", "31..45 Wire", "46..50 Tins", "51..55 Boots"];
  const LIST = ["1d3", "1..1 Ash", "2..2 Salt", "3..3 Tin"];
  test.each([
    ["percentages first", "Chance,Result\n50%,Dust\n30%,Wire\n20%,Tins", CHANCES],
    ["percentages last", "Dust,50%\nWire,30%\nTins,20%", CHANCES],
    ["percentages in brackets", "Dust (50%)\nWire (30%)\nTins (20%)", CHANCES],
    [
      "a workbook's percentages",
      workbook([
        ["Result", "Chance"],
        ["Dust", 0.5],
        ["Wire", 0.3],
        ["Tins", 0.2],
      ]),
      CHANCES,
    ],
    [
      "percentages short of 100",
      "50%,Dust\n30%,Wire",
      ["1d100", "1..50 Dust", "51..80 Wire", "81..100 Nothing"],
    ],
    ["percentages with decimals", "87,5%;Dust\n12,5%;Wire", ["1d1000", "1..875 Dust", "876..1000 Wire"]],
    ["the highest roll before the lowest", "Result,Max,Min\nDust,50,1\nWire,80,51\nTins,100,81", CHANCES],
    ["bare weights first", "30,Dust\n15,Wire\n5,Tins\n5,Boots", WEIGHTS],
    ["weights last", "Find\tWeight\nDust\t30\nWire\t15\nTins\t5\nBoots\t5", WEIGHTS],
    ["weights, of which one is mistyped", "Weight,Result\nn/a,Tar\n1,Ash\n1,Salt\n1,Tin", LIST],
    ["weights of three figures", "100,Ash\n200,Salt", ["1d300", "1..100 Ash", "101..300 Salt"]],
    ["weights with decimal points", "30.0,Dust\n15.0,Wire\n5.0,Tins\n5.0,Boots", WEIGHTS],
    ["weights with exponents", "3.0E+01,Dust\n1.5E+01,Wire\n5.0E+00,Tins\n5.0E+00,Boots", WEIGHTS],
    ["chances in six", "1-in-6 Ash\n1 in 3: Salt", ["1d6", "1..1 Ash", "2..3 Salt", "4..6 Nothing"]],
    ["a table on one line", "Finds (d3): 1 Ash, 2 Salt; 3 Tin", LIST],
    ["numbers run in", "1. Ash 2. Salt 3. Tin", LIST],
    ["a page in two columns", "1. Ash    3. Tin\n2. Salt   4. Tar", ["1d4", ...LIST.slice(1), "4..4 Tar"]],
    [
      "results that count things",
      "1 Elk, 2 calves\n2 Boar, 3 sows",
      ["1d2", "1..1 Elk, 2 calves", "2..2 Boar, 3 sows"],
    ],
    ["a short range that ends in 00", "01-05 Ash\n06-00 Salt", ["1d100", "1..5 Ash", "6..100 Salt"]],
    [
      "stars that multiply",
      "d2|Find\n-|-\n1|1d6*10 or 2d6*10\n2|*Tin*",
      ["1d2", "1..1 1d6*10 or 2d6*10", "2..2 Tin"],
    ],
    [
      "weights that look like rolls",
      "Weight,Result\n1,Ash\n2,Salt\n3,Tin",
      ["1d6", "1..1 Ash", "2..3 Salt", "4..6 Tin"],
    ],
    [
      "weights that look like hexes",
      "Weight,Result\n101,Ash\n203,Salt",
      ["1d304", "1..101 Ash", "102..304 Salt"],
    ],
    [
      "rolls with one missing",
      "1,Ash\n2,Salt\n4,Tin\n5,Rot\n6,Tar",
      ["1d6", "1..1 Ash", "2..2 Salt", "4..4 Tin", "5..5 Rot", "6..6 Tar"],
    ],
    ["rolls counting down", "3 Tin\n2 Salt\n1 Ash", ["1d3", "3..3 Tin", "2..2 Salt", "1..1 Ash"]],
    ["a bare list", "Ash\nSalt\nTin", LIST],
    ["a list with bullets", "Finds:\n- Ash\n- Salt\n- Tin", LIST],
    ["a list under its die", "d3 Finds\nAsh\nSalt\nTin", LIST],
    ["a list on one line", "Ash, Salt, Tin", LIST],
    [
      "a list of numbers of things",
      "2 wolves\n5 rats\n3 bats",
      ["1d3", "1..1 2 wolves", "2..2 5 rats", "3..3 3 bats"],
    ],
  ])("%s", async (_what, content, table) => {
    expect(await first(content)).toEqual(table);
  });

  test("columns of different lengths are a list each", async () => {
    expect(await all("Men\tWomen\nAl\tBea\nCy\tDi\nEd\t\n", "names.tsv")).toEqual([
      ["Names: Men", "1d3", "1..1 Al", "2..2 Cy", "3..3 Ed"],
      ["Names: Women", "1d2", "1..1 Bea", "2..2 Di"],
    ]);
  });

  test.each([
    ["d8+d12 Encounter\n2-9 Elk\n10-20 Wolves", "Encounter", "1d8+1d12"],
    ["Source: The Grey Book\n1-3 Elk\n4 Wolves", "Beasts", "1d4"],
    ["Moor (d4)\nSource: The Grey Book\nRoll,Result\n1-3,Elk\n4,Wolves", "Moor", "1d4"],
  ])("a table is named by its title, without its dice or its source: %#", async (text, name, dice) => {
    expect((await read(text, "beasts.txt")).tables).toMatchObject([{ name, dice }]);
  });

  test.each([
    ["a table for reference", "Pace,Miles\nSlow,12\nFast,24", /No line has a roll/],
    ["a monster's figures", "6 HP, 1 Armor, 12 STR, 9 DEX.", /No line has a roll/],
    ["a price list with pence", "Rope,1.50\nLamp,12.00", /No line has a roll/],
    ["a price list with a title", "Prices\nRope,5\nLamp,12", /No line has a roll/],
    ["a list of goods", "Item,Cost,Weight\nRope,1,10\nLamp,5,2", /No line has a roll/],
    [
      "prose",
      "The road ran north, and the\nrain came with it, until at\nlast they saw the mast.",
      /No line has a roll/,
    ],
    [
      "house rules",
      "ruleset: ashfall\nrules:\n  tables:\n    - 1\n    - 2",
      /house rules. Open the Rules page/,
    ],
    ["house rules in JSON", '{"ruleset": "ashfall", "rules": {}}', /house rules. Open the Rules page/],
  ])("%s is no table", async (_what, text, cause) => {
    expect((await attempt(text)).refused).toMatch(cause);
  });
});

test.each([
  ["commas", "Rope,5\nLamp,12"],
  ["tabs", "Rope\t5\nLamp\t12"],
  [
    "a workbook",
    workbook([
      ["Rope", 5],
      ["Lamp", 12],
    ]),
  ],
])(
  "bare figures after their results may be weights or prices, so the GM says which: %s",
  async (_, content) => {
    const tableAs = async (reading) => (await attempt(content, "", { reading })).tables[0];
    expect((await attempt(content)).refused).toMatch(/If they are weights.*If they are prices/);
    expect((await attempt(content, "", { as: "tables" })).refused).toMatch(/If they are weights/);
    expect(await tableAs("weights")).toMatchObject({
      dice: "1d17",
      rows: [{ text: "Rope" }, { text: "Lamp" }],
    });
    const list = await tableAs("list");
    expect(list.dice).toBe("1d2");
    expect(list.rows[0].text).toMatch(/^Rope\W+5$/);
  },
);

test("figures in a file that is named for prices are not taken for weights", async () => {
  expect((await attempt("Rope,5\nLamp,12", "prices.csv")).refused).toMatch(/No line has a roll/);
});

test("each row's own odds of something are not its weight", async () => {
  expect((await first("Path,Delay,Odds\nTrail,Slow,2-in-6\nWilds,Halt,3-in-6"))[0]).not.toBe("1d6");
});

test("monsters' hit points are not rolls", async () => {
  const note =
    "# Foes\nRat\n2 HP, bite\n\nDog\n3 HP, bite\n\nElk\n4 HP, horns\n\n# Sky\n1. Haze\n2. Rain\n3. Snow";
  expect(await all(note, "foes.md")).toEqual([["Sky", "1d3", "1..1 Haze", "2..2 Rain", "3..3 Snow"]]);
});

test("the other readings are listed, and the GM may take any", async () => {
  const text = "1,Ash\n2,Salt\n3,Tin";
  const { readings } = await read(text);
  expect(readings.map(({ id, taken }) => [id, taken])).toEqual([
    ["rolls", true],
    ["weights", false],
    ["list", false],
  ]);
  expect(await first(text, "", { reading: "weights" })).toEqual(["1d6", "1..1 Ash", "2..3 Salt", "4..6 Tin"]);
  expect(await first("Pace,Miles\nSlow,1\nFast,4", "", { as: "tables" })).toEqual([
    "1d5",
    "1..1 Slow",
    "2..5 Fast",
  ]);
  expect((await attempt(text, "", { reading: "across" })).refused).toMatch(/readings are rolls, weights/);
});

test("each table of a note is read in its own way", async () => {
  const note = "# Sky\n1. Haze\n1. Rain\n1. Snow\n\n# Finds\n|Find|Weight|\n|-|-|\n|Ash|3|\n|[[Loot|Tin]]|1|";
  expect(await all(note)).toEqual([
    ["Sky", "1d3", "1..1 Haze", "2..2 Rain", "3..3 Snow"],
    ["Finds", "1d4", "1..3 Ash", "4..4 [Tin]"],
  ]);
});

describe("no row is dropped in silence", () => {
  test("a row that is in no column's table is named, and the rows after it are kept", async () => {
    const text = "Creature,Plain,Hills\nHounds,01-40,01-20\nNewts,—,—\nKites,41-00,21-00";
    expect(await all(text, "beasts.csv")).toEqual([
      ["Beasts: Plain", "1d100", "1..40 Hounds", "41..100 Kites"],
      ["Beasts: Hills", "1d100", "1..20 Hounds", "21..100 Kites"],
    ]);
    expect((await read(text)).warnings).toContain(
      'Left out 1 row with no place in a table: 3 ("Newts — —").',
    );
  });

  // Each @ becomes a word that is found nowhere else, and # the next roll.
  const SHAPES = {
    "pasted lines": ["", "# @"],
    "lines with full stops": ["@ (d6)", "#. @"],
    "a list": ["", "@"],
    bullets: ["@:", "- @"],
    "rolls first": ["d8,Result", "#,@"],
    "several columns of results": ["Roll\tSummer\tWinter", "#\t@\t@"],
    "two tables side by side": ["d8,Sight,d8,Sound", "#,@,#,@"],
    "rolls after": ["Beast,@,@", "@,#,#"],
    bounds: ["Min,Max,Result", "#,#,@"],
    weights: ["Result;Weight", "@;3"],
    percentages: ["", "5% @"],
    "columns of lists": ["@\t@", "@\t@"],
    "Hex Describe": [";@", "2,@"],
    Markdown: ["## @\n|d8|Result|\n|-|-|", "|#|@|"],
  };
  const STRAYS = [
    "",
    "@",
    "@ @.",
    "Source: @",
    "## @",
    "- @",
    "7 @",
    "0,@",
    "l-3,@",
    ",@",
    "@,—,—",
    "@,x,2",
    "#,@,@,@,@",
    "3,@,,@",
    "\t@",
    "|@|@|@|",
    "|#|@|@|",
    "Total,@,9",
  ];
  const lineOrStray = fc.oneof({ weight: 3, arbitrary: fc.constant(null) }, fc.constantFrom(...STRAYS));
  const wordFor = (number) => `Q${[...String(number)].map((digit) => "bcfghjklmn"[digit]).join("")}z`;

  function written(head, row, body) {
    let [words, roll] = [0, 0];
    return [...(head ? head.split("\n") : []), ...body.map((stray) => stray ?? row)].map((line) => {
      if (line.includes("#") && !line.startsWith("##")) roll++;
      return (line.startsWith("##") ? line : line.replaceAll("#", roll)).replaceAll("@", () =>
        wordFor(words++),
      );
    });
  }

  /** The words that are in no table, and on no line that a warning names. */
  function lost(lines, { tables, warnings }) {
    const spans = warnings
      .filter((warning) => warning.startsWith("Left out"))
      .flatMap((warning) => [...warning.replace(/^[^:]*:|\(".*?"\)/g, "").matchAll(/(\d+)(?:–(\d+))?/g)]);
    const isNamed = (number) =>
      spans.some(([, from, to = from]) => number >= Number(from) && number <= Number(to));
    const kept = JSON.stringify(tables);
    return lines.flatMap((line, at) =>
      isNamed(at + 1) ? [] : (line.match(/Q\w+z/g) ?? []).filter((word) => !kept.includes(word)),
    );
  }

  test.each(Object.entries(SHAPES))("in any reading of %s", async (_shape, [head, row]) => {
    let checked = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.array(lineOrStray, { minLength: 3, maxLength: 12 }),
        fc.boolean(),
        async (body, asWorkbook) => {
          const lines = written(head, row, body);
          const content = asWorkbook ? workbook(lines.map((line) => line.split(/[,;\t]/))) : lines.join("\n");
          for (const { id } of (await attempt(content, "", { as: "tables" })).readings ?? []) {
            const file = await attempt(content, "", { as: "tables", reading: id });
            if (file.refused !== undefined) continue;
            checked++;
            expect(lost(lines, file), `${id}:\n${lines.join("\n")}\n`).toEqual([]);
          }
        },
      ),
      { seed: 1, numRuns: 20 },
    );
    expect(checked).toBeGreaterThan(20);
  });

  test("in Foundry's JSON", async () => {
    const maybe = (value) => fc.option(value, { nil: undefined });
    const shape = fc.record({
      weight: maybe(fc.nat(2)),
      range: maybe(fc.nat(5).map((low) => [low, low + 1])),
      fields: fc.subarray(["name", "text", "description"], { minLength: 1 }),
      documentCollection: maybe(fc.constant("RollTable")),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(shape, { maxLength: 6 }), async (shapes) => {
        let words = 0;
        const results = shapes.map(({ fields, ...rest }) => ({
          ...rest,
          ...Object.fromEntries(fields.map((field) => [field, wordFor(words++)])),
        }));
        const text = JSON.stringify({
          name: wordFor(90),
          description: wordFor(91),
          results: [...results, { text: "Ash" }],
        });
        const said = JSON.stringify(await read(text));
        expect(text.match(/Q\w+z/g).filter((word) => !said.includes(word))).toEqual([]);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

test("lists in columns are read beside a column of remarks, which is named as left out", async () => {
  const { tables, warnings } = await read(
    "Names,Places,Remarks\nAsh,Ford,\nBrine,Mill,checked\nCinder,,\n",
    "lists.csv",
  );
  expect(tables.map(({ rows }) => rows.map(({ text }) => text))).toEqual([
    ["Ash", "Brine", "Cinder"],
    ["Ford", "Mill"],
  ]);
  expect(warnings.join()).toMatch(/Left out.* 3 .*checked/);
});

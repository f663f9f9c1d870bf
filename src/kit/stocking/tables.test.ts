import { describe, expect, test } from "vitest";
import { distance, hexKey, sameHex } from "../../base/hex/hex";
import { RULE_SETS } from "../../rulesets";
import { groundAt } from "../../world/map/atlas";
import { regionsOf } from "../../world/map/regions";
import { usualLayout } from "../../world/map/sketch";
import { KIND_TABLES } from "../../world/stocking/records";
import { generateRegion } from "./generate";
import { asPhrase } from "./writing";

// What every game's stocking tables must do.

const SEEDS = ["salt", "ash", "rook", "tallow", "mire", "wether"];
const games = RULE_SETS.map((ruleset) => ({
  id: ruleset.id,
  ruleset,
  rules: ruleset.schemas.rules.parse({}),
}));
const stocking = games.filter(({ rules }) => rules.siteKinds !== undefined);

const repeated = (items) => items.filter((item, at) => items.indexOf(item) !== at);
const kindsIn = (rules) => KIND_TABLES.flatMap((table) => Object.values(rules[table]));
const sentencesIn = (rules) => [
  ...kindsIn(rules).flatMap((kind) =>
    [kind.sights, kind.finds, kind.occupants, kind.dangers, kind.prizes, kind.traces].flat(),
  ),
  ...rules.siteTies,
  ...rules.rumourForms.map(({ text }) => text),
  ...rules.townsfolk.map(({ secret }) => secret),
];

const rowsOf = ({ parts, made }) => [
  ...["seen", "found", "occupant", "danger", "prize", "tie"].flatMap((part) => parts[part]?.row ?? []),
  ...made.flatMap(({ row }) => (row.startsWith("factionKinds") ? [] : row)),
];

test("no row is written twice, in one game or in two", () => {
  expect(repeated(stocking.flatMap(({ rules }) => sentencesIn(rules)))).toEqual([]);
});

describe.each(games)("$id", (game) => {
  const regions = SEEDS.map((seed) =>
    generateRegion(game, { layout: usualLayout(30, 20), milesPerHex: 6, seed }),
  );

  test("the usual map has 40 sites or more, seven of them within six hexes of home, and named regions", () => {
    for (const land of regions) {
      const [home, ...others] = Object.values(land.sites);
      expect(home.haven).toBe(true);
      expect(others.length).toBeGreaterThanOrEqual(39);
      expect(others.filter(({ hex }) => distance(hex, home.hex) <= 6).length).toBeGreaterThanOrEqual(7);
      expect(regionsOf(land).length).toBeGreaterThanOrEqual(5);
      expect(others.filter(({ hex }) => groundAt(land, hex).region === undefined).length).toBeLessThan(3);
    }
  });

  test("nothing shares a name, and every link leads somewhere", () => {
    for (const land of regions) {
      const names = [land.sites, land.people, land.factions].flatMap(Object.values).map(({ name }) => name);
      expect(repeated(names)).toEqual([]);
      const links = JSON.stringify([land.sites, land.people, land.factions, land.rumours]).matchAll(
        /\[\[(.*?)\]\]/g,
      );
      expect([...links].map(([, name]) => name).filter((name) => !names.includes(name))).toEqual([]);
    }
  });

  if (!stocking.includes(game)) return;
  const { rules } = game;

  test("every kind has all its parts, and a prize's first sentence fits in a rumour", () => {
    for (const kind of kindsIn(rules)) {
      for (const rows of ["finds", "occupants", "dangers", "prizes", "traces"])
        expect(kind[rows].length, `${kind.name}: ${rows}`).toBeGreaterThan(0);
      expect(kind.prizes.length, `${kind.name}: a false rumour needs a second prize`).toBeGreaterThan(1);
      expect(kind.prizes.filter((prize) => asPhrase(prize).length > 100)).toEqual([]);
      expect(kind.traces.filter((trace) => /^[A-Z]|\.$/.test(trace))).toEqual([]);
    }
  });

  test("every rumour names the place that it is about", () => {
    expect(rules.rumourForms.filter(({ text }) => !text.includes("{other}"))).toEqual([]);
  });

  test("a site has every part, and no row comes twice in a region", () => {
    for (const land of regions) {
      const records = Object.values(land.stocked);
      for (const { kind, parts } of records)
        expect(Object.keys(parts), kind).toEqual(
          expect.arrayContaining(["found", "occupant", "danger", "prize", "tie"]),
        );
      expect(repeated(records.flatMap(rowsOf))).toEqual([]);
      const specials = records.flatMap(({ features }) => features.special ?? []);
      expect(repeated(specials), "Hex Specials").toEqual([]);
      expect(specials.filter((special) => /[{|}]/.test(special))).toEqual([]);
      const names = [...Object.values(land.sites).map(({ name }) => name), ...regionsOf(land)];
      expect(
        names.filter((name) => / [2-9]$/.test(name)),
        "names that had to be numbered",
      ).toEqual([]);
    }
  });

  test("a settlement has three people and rumours of real places, and there are three to five factions", () => {
    for (const { sites, people, rumours, factions } of regions) {
      for (const town of Object.values(sites).filter(({ haven }) => haven)) {
        expect(Object.values(people).filter(({ hex }) => sameHex(hex, town.hex))).toHaveLength(3);
        const told = Object.values(rumours).filter(({ toldAt }) => sameHex(toldAt, town.hex));
        expect(told.map(({ truth }) => truth).sort()).toEqual([
          "false",
          "half",
          "half",
          "true",
          "true",
          "true",
        ]);
        for (const { hex, text } of told) expect(text).toContain(sites[hexKey(hex)].name);
      }
      expect([3, 4, 5]).toContain(Object.keys(factions).length);
      for (const { id, seat, aim, rival, clocks } of Object.values(factions)) {
        expect([sites[hexKey(seat)], factions[rival], clocks[0]]).not.toContain(undefined);
        expect([aim === "", rival === id]).toEqual([false, false]);
      }
    }
  });

  test("no two of a region's settlements are of one kind", () => {
    for (const { stocked } of regions) {
      const towns = Object.values(stocked).filter(({ table }) => table === "settlementKinds");
      expect(repeated(towns.map(({ kind }) => kind))).toEqual([]);
    }
  });

  test("two seeds tell different stories: they share under a third of their rows, and no site's whole text", () => {
    const rows = regions.map(({ stocked }) => Object.values(stocked).flatMap(rowsOf));
    const shares = rows.flatMap((one, at) =>
      rows.slice(at + 1).map((other) => one.filter((row) => other.includes(row)).length / one.length),
    );
    expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeLessThan(1 / 3);
    expect(
      repeated(regions.flatMap(({ sites }) => Object.values(sites).map(({ secret }) => secret))),
    ).toEqual([]);
  });
});

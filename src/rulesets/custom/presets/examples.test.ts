import { describe, expect, test } from "vitest";
import { hexKey } from "../../../base/hex/hex";
import { stockedExample } from "../../../kit/stocking/example";
import { generateRegion } from "../../../kit/stocking/generate";
import { kindsFor } from "../../../kit/stocking/placing";
import { stockerOf } from "../../../kit/stocking/stocker";
import { usualLayout } from "../../../world/map/sketch";
import { custom } from "..";

describe.each(custom.presets())("$preset", (ruleset) => {
  const game = { ruleset, rules: ruleset.schemas.rules.parse({}) };
  const { atlas, gazetteer } = stockedExample(ruleset);

  test("its example has twenty sites or more, three factions, rumours, a dated event and a band", () => {
    const counts = Object.entries({ sites: atlas.sites, ...gazetteer }).map(([id, all]) => [
      id,
      Object.keys(all).length,
    ]);
    const { sites, rumours, ...rest } = Object.fromEntries(counts);
    expect(sites).toBeGreaterThanOrEqual(20);
    expect(rumours).toBeGreaterThanOrEqual(12);
    expect(rest).toMatchObject({ factions: 3, events: 1, bands: 1 });
  });

  test("each of the example's rolled sites suits its ground", () => {
    const stocker = stockerOf(game, { ...atlas, ...gazetteer, features: {} }, "");
    const misplaced = Object.values(atlas.sites).filter(({ hex }) => {
      const stocked = atlas.stocked[hexKey(hex)];
      return stocked && !kindsFor(stocker, stocked.table, hex).some(([id]) => id === stocked.kind);
    });
    expect(misplaced.map(({ name }) => name)).toEqual([]);
  });

  test("every link in the example leads somewhere", () => {
    const names = [atlas.sites, gazetteer.people, gazetteer.factions]
      .flatMap(Object.values)
      .map(({ name }) => name);
    const links = [...JSON.stringify([atlas.sites, gazetteer]).matchAll(/\[\[(.*?)\]\]/g)].map(
      ([, name]) => name,
    );
    expect(links.filter((name) => !names.includes(name))).toEqual([]);
  });

  test("a region is stocked on its own terrains, and no occupant comes twice", () => {
    const { stocked } = generateRegion(game, { layout: usualLayout(30, 20), milesPerHex: 6, seed: "own" });
    const occupants = Object.values(stocked).map(({ parts }) => parts.occupant.row);
    expect(occupants.length).toBeGreaterThanOrEqual(40);
    expect(new Set(occupants).size).toBe(occupants.length);
  });
});

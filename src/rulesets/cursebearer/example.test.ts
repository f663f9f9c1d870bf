import { expect, test } from "vitest";
import { stockedExample } from "../../kit/stocking/example";
import { cursebearer } from ".";
import { kindCalled } from "./travel/obstacles";

const rules = cursebearer.schemas.rules.parse({});
const example = stockedExample(cursebearer);

test("the example is stocked, and every link in it leads somewhere", () => {
  const { atlas, gazetteer } = example;
  const names = [atlas.sites, gazetteer.people, gazetteer.factions]
    .flatMap(Object.values)
    .map(({ name }) => name);
  const links = [...JSON.stringify(example).matchAll(/\[\[(.*?)\]\]/g)].map(([, name]) => name);
  expect(links.filter((name) => !names.includes(name))).toEqual([]);
  expect(Object.keys(atlas.sites).length).toBeGreaterThan(20);
  expect(Object.values(gazetteer).filter((records) => Object.keys(records).length === 0)).toEqual([]);
});

test("every obstacle that the example or a kind of site sets has a scene", () => {
  const places = [
    ...Object.values(example.features),
    ...Object.values(rules.siteKinds).map(({ features }) => features),
  ];
  const named = places.flatMap((features) => features?.obstacle || []);
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter((name) => kindCalled({ rules }, name) === undefined)).toEqual([]);
});

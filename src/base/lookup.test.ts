import { expect, test } from "vitest";
import { completed, findEntry, lookup, noSuch, unknownIn } from "./lookup";

const PEOPLE = [
  { id: "1", name: "Mara" },
  { id: "2", name: "1" },
  { id: "3", name: "Joss" },
];
const MANY = Array.from({ length: 40 }, (_, at) => `item-${at}`);

test("an item is found by its id first, and then by its name in any letter case", () => {
  expect(lookup("character", "1", PEOPLE)).toBe(PEOPLE[0]);
  expect(lookup("character", " JOSS ", PEOPLE)).toBe(PEOPLE[2]);
  expect(findEntry({ mule: { name: "Pack mule" } }, "pack mule", "animal")).toEqual({
    id: "mule",
    name: "Pack mule",
  });
});

test.each([
  ["Jos", ["Mara", "Joss"], 'There is no thing "Jos". Did you mean "Joss"? Choose from Mara and Joss.'],
  ["Cy", ["Mara", "Joss"], 'There is no thing "Cy". Choose from Mara and Joss.'],
  ["wiat", [...MANY, "wait"], 'There is no thing "wiat". Did you mean "wait"?'],
  ["Cy", [], 'There is no thing "Cy". None has been made yet.'],
  ["FORREST", [...MANY, "forest"], 'There is no thing "FORREST". Did you mean "forest"?'],
  ["Cy", MANY, `There is no thing "Cy". Choose from ${MANY.slice(0, 12).join(", ")} and 28 more.`],
])("the refusal of %s helps as far as it can", (text, known, refused) => {
  expect(noSuch("thing", text, known)).toEqual({ refused });
});

test("a list that is not wanted is left out", () => {
  expect(noSuch("site", "Cy", ["Old mill"], 0)).toEqual({ refused: 'There is no site "Cy".' });
});

test("what every object inherits is no key of a table", () => {
  expect(unknownIn({ water: 1 }, ["water"], "supply")).toBeUndefined();
  expect(unknownIn({ water: 1 }, ["water", "constructor"], "supply").refused).toMatch(/"constructor"/);
});

test.each([
  ["good luck", "Good Luck Deep"],
  [" LUCK", "Good Luck Deep"],
  ["old", undefined],
  ["uck", undefined],
  ["go", undefined],
  ["0915", undefined],
])("%s is completed to the one name that it is part of: %s", (text, whole) => {
  expect(completed(text, ["Good Luck Deep", "Old Green", "The Old Mill", "Camp 0915"])).toBe(whole);
});

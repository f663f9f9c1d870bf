import { expect, test } from "vitest";
import { ashfall } from "..";
import { makeupOf } from "./makeup";
import { profileOf } from "./profile";
import { sheetSchema } from "./sheet";

const rules = ashfall.schemas.rules.parse({});

const burdened = () =>
  sheetSchema.parse({
    skills: ["survival"],
    saves: ["will"],
    traits: ["mount"],
    gear: ["tarp"],
    conditions: [{ condition: "frightened" }],
    build: { expertise: ["stealth"], augmentations: ["rebreather"] },
    mind: { traumas: ["hypervigilance"] },
    ailments: {
      injuries: [{ injury: "fractured-skull" }],
      diseases: [{ name: "Grey lung" }],
      addictions: [{ substance: "Stims" }],
    },
  });

/** The way to every value and every list in some data. */
function pathsIn(value, path = []) {
  if (typeof value !== "object") return [path];
  // The compiler allows a list of names only to be replaced.
  if (Array.isArray(value) && typeof value[0] === "string") return [path];
  const inner = Object.entries(value).flatMap(([key, each]) => pathsIn(each, [...path, key]));
  return Array.isArray(value) ? [path, ...inner] : inner;
}

function other(value) {
  if (Array.isArray(value)) return value.slice(1);
  return typeof value === "number" ? value + 1 : "moderate";
}

test("a change to any part of a makeup is seen at the very next asking", () => {
  const paths = pathsIn(makeupOf(burdened()));
  const unseen = paths.filter((path) => {
    const sheet = burdened();
    const before = profileOf(rules, sheet);
    const holder = path.slice(0, -1).reduce((inner, key) => inner[key], sheet);
    holder[path.at(-1)] = other(holder[path.at(-1)]);
    return profileOf(rules, sheet) === before;
  });

  expect(paths.length).toBeGreaterThan(30);
  expect(unseen).toEqual([]);
});

test("no list of a makeup is empty in the sheet that proves that, so no row goes untried", () => {
  expect(JSON.stringify(makeupOf(burdened()))).not.toContain("[]");
});

test("a profile is kept while nothing that it follows from changes, and follows the rules in force", () => {
  const sheet = sheetSchema.parse({ attributes: { MIG: 10 } });
  const before = profileOf(rules, sheet);
  sheet.hp -= 1;
  expect(profileOf(rules, sheet)).toBe(before);
  expect(before.capacity.value).toBe(150);
  expect(profileOf({ ...rules, load: { ...rules.load, perMight: 20 } }, sheet).capacity.value).toBe(200);
});

test("a character who recovers has the profile that they had before, and it is not worked out again", () => {
  const sheet = burdened();
  const fresh = profileOf(rules, sheet);
  sheet.exhaustion = 2;
  const tired = profileOf(rules, sheet);
  sheet.exhaustion = 0;
  expect(profileOf(rules, sheet)).toBe(fresh);
  sheet.exhaustion = 2;
  expect(profileOf(rules, sheet)).toBe(tired);
  expect(tired).not.toEqual(fresh);
});

import { expect, test } from "vitest";
import { sameSighting, sightingSchema } from "./sighting";

test("two sightings differ if any one of their fields does", () => {
  const site = { name: "Mill", glyph: "position-marker", text: "Its sails turn." };
  const seen = { familiarity: "seen", terrain: "hills", road: 1, trail: 2, river: 4, site };
  const others = [
    ...Object.keys(sightingSchema.shape).map((key) => ({ ...seen, [key]: "other" })),
    ...Object.keys(sightingSchema.shape.site.unwrap().shape).map((key) => ({
      ...seen,
      site: { ...site, [key]: "other" },
    })),
  ];
  expect(sameSighting(seen, structuredClone(seen))).toBe(true);
  expect(others.filter((other) => sameSighting(seen, other))).toEqual([]);
});

import { expect, test } from "vitest";
import { editsOf } from "./keys/merge-hex";
import { siteGlyph } from "./site-words";

test.each([
  [{ name: "The Old Mill" }, "windmill"],
  [{ name: "Dragon Inn of the Ford" }, "beer-stein"],
  [{ name: "TOMBS OF THE TOWER KINGS" }, "tombstone"],
  [{ name: "Wizard's tower (ruined)" }, "watchtower"],
  [{ name: "Greyholt", seen: "A walled town on a hill. Its mine is shut." }, "village"],
  [{ name: "Farewell" }, "position-marker"],
  [{ name: "Greyholt", secret: "A dragon's lair", found: "A crypt" }, "position-marker"],
])("the icon for %j is %s", (site, glyph) => {
  expect(siteGlyph(site)).toBe(glyph);
});

const blanks = { glyph: "position-marker", hidden: "yes" };
const sides = { blanks, remembered: undefined, stamped: undefined, byHand: () => false };

test("a key's new site gets the icon of its name, unless the key gives one", () => {
  const glyphOf = (file) => editsOf({ ...sides, campaign: {}, file })[0].to.glyph;
  expect(glyphOf({ name: "Salt Mine" })).toBe("gold-mine");
  expect(glyphOf({ name: "Salt Mine", glyph: "castle" })).toBe("castle");
});

test("an icon that was only guessed gives way to the key's without a dispute", () => {
  const campaign = { name: "Salt Mine", glyph: "gold-mine" };
  expect(editsOf({ ...sides, campaign, file: { name: "Salt Mine", glyph: "castle" } })).toEqual([
    { field: "glyph", to: { glyph: "castle" }, disputed: false },
  ]);
});

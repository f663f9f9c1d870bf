import equal from "fast-deep-equal";
import { type Hex, hexKey, sameHex } from "../../base/hex/hex";
import { sameName } from "../../base/words";
import type { Site } from "../map/atlas";
import { writeCells } from "../map/chunks";
import { plainText } from "../map/links";
import type { State } from "../state";
import { prefixOf, sightingAt } from "./knowledge";
import type { Sighting } from "./sighting";

/** A drawing of a site, corrected. It gains no text of a kind that its makers had not read. */
function corrected(sighting: Sighting, was: Site, is: Site | undefined, unnamed: string): Sighting {
  const { site: drawn, ...ground } = sighting;
  const explored = sighting.familiarity === "explored";
  if (drawn === undefined)
    return is && was.hidden && !is.hidden
      ? { ...ground, site: { name: is.name, glyph: is.glyph, text: plainText(is.seen) } }
      : sighting;
  const renamed = is !== undefined && !sameName(was.name, is.name) && is.name !== unnamed;
  if (is === undefined || (is.hidden && !was.hidden && !renamed && !explored)) return ground;
  // A new name that is hidden may be the secret behind the old one, and so may the words that come with it.
  const secret = renamed && is.hidden;
  const reworded = (field: "seen" | "found") =>
    was[field] === "" || (secret && was[field] !== is[field]) ? "" : is[field];
  const text =
    was.seen === is.seen && was.found === is.found
      ? drawn.text
      : [reworded("seen"), explored ? reworded("found") : ""].filter(Boolean).join("\n");
  const [name, glyph] = [
    secret || was.name === is.name ? drawn.name : is.name,
    secret || was.glyph === is.glyph ? drawn.glyph : is.glyph,
  ];
  return { ...ground, site: { name, glyph, text: plainText(text) } };
}

/**
 * Carries changes in the sites to every group's map, so that what the GM has taken back is no longer on the players'
 * screen. `unnamed` is the name of a site whose own has been taken back.
 */
export function correctDrawings(state: State, before: Record<string, Site>, unnamed: string): void {
  const changed = Object.values(before).filter((was) => !equal(was, state.sites[hexKey(was.hex)]));
  for (const group of Object.values(state.groups)) {
    const drawn: [Hex, Sighting][] = [];
    for (const was of changed) {
      const correct = (sighting: Sighting) => corrected(sighting, was, state.sites[hexKey(was.hex)], unnamed);
      const isOfIt = (sighting: Sighting | undefined) => sighting?.site?.name === was.name;
      const drawnOver = group.misfiled.filter(({ drawnAt }) => sameHex(drawnAt, was.hex));
      for (const entry of drawnOver)
        if (entry.replaced && isOfIt(entry.replaced)) entry.replaced = correct(entry.replaced);
      // A lost group may have drawn it in the wrong hex, and some other hex in its place.
      const astray = group.misfiled
        .filter(({ truly }) => sameHex(truly, was.hex))
        .map(({ drawnAt }) => drawnAt);
      for (const hex of [was.hex, ...astray]) {
        const sighting = sightingAt(state.knowledge, group, hex);
        if (sighting && (isOfIt(sighting) || (hex === was.hex && drawnOver.length === 0)))
          drawn.push([hex, correct(sighting)]);
      }
    }
    writeCells(state.knowledge, drawn, prefixOf(group));
  }
}

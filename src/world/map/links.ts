import { keysOf } from "../../base/fields";
import { type Hex, hexKey, sameHex } from "../../base/hex/hex";
import { type Layout, labelOf, readLabel } from "../../base/hex/layout";
import { isRefusal } from "../../base/result";
import { sameName } from "../../base/words";
import type { EntryKind, Gazetteer } from "../gazetteer/records";
import { type Atlas, findPlace, groundAt, type Site, siteAt } from "./atlas";
import { cellsOf } from "./chunks";
import { regionsOf } from "./regions";

/** `[[0102]]`, `[[Old mill]]`, or as in Obsidian `[[0102|the words to show]]`. */
const LINK = /\[\[([^[\]|\n]{1,80})(\|[^[\]\n]{1,200})?\]\]/g;
const NUMBER_IN_PROSE = /(?<=\bhex )(?:[A-Z]{1,3}\d+|-?\d+(?:[.-]-?\d+)?)\b/gi;

function linkedHex(atlas: Atlas, target: string): Hex | undefined {
  const hex = findPlace(atlas, target);
  return isRefusal(hex) ? undefined : hex;
}

/** What a link leads to. */
export type Target = { kind: "hex"; hex: Hex } | { kind: EntryKind | "character"; id: string };

/** All that a link may name. */
export interface Linkable extends Atlas, Partial<Pick<Gazetteer, "people" | "factions" | "bands">> {
  characters?: Record<string, { id: string; name: string }>;
}

const folded = (name: string) => name.trim().normalize().toLowerCase();

/** Makes a function that finds what a name or a hex number leads to. Keep it for as long as the world is the same. */
export function linkFinder(world: Linkable): (name: string) => Target | undefined {
  // Null marks a name that two sites share, which only a number can settle.
  const named = new Map<string, Target | null>();
  for (const { name, hex } of Object.values(world.sites))
    named.set(folded(name), named.has(folded(name)) ? null : { kind: "hex", hex: { q: hex.q, r: hex.r } });
  const { people: person, factions: faction, bands: band, characters: character } = world;
  const collections = { person, faction, band, character };
  for (const kind of keysOf(collections))
    for (const { id, name } of Object.values(collections[kind] ?? {}))
      if (!named.has(folded(name))) named.set(folded(name), { kind, id });

  return (name) => {
    const numbered = world.map === null ? undefined : readLabel(world.map.layout, name);
    if (numbered !== undefined && groundAt(world, numbered) !== undefined)
      return { kind: "hex", hex: numbered };
    return named.get(folded(name)) ?? regionNamed(world, name);
  };
}

function regionNamed(atlas: Atlas, name: string): Target | undefined {
  if (!regionsOf(atlas).some((region) => sameName(region, name))) return undefined;
  for (const [hex, { region }] of cellsOf(atlas.ground))
    if (region !== undefined && sameName(region, name)) return { kind: "hex", hex };
  return undefined;
}

/** A text in pieces, each with what it links to. A link to nothing keeps its brackets. */
export function piecesOf(find: ReturnType<typeof linkFinder>, text: string): { text: string; to?: Target }[] {
  let read = 0;
  const pieces = [...text.matchAll(LINK)].flatMap(({ 0: link, 1: target = "", 2: words, index }) => {
    const before = { text: text.slice(read, index) };
    read = index + link.length;
    const to = find(target);
    return [before, to === undefined ? { text: link } : { text: words?.slice(1) ?? target, to }];
  });
  return [...pieces, { text: text.slice(read) }];
}

/** A text as players read it: the words of each link, with nothing of where it leads. */
export function plainText(text: string): string {
  if (!text.includes("[[")) return text;
  return text.replace(LINK, (_, target: string, words?: string) => words?.slice(1) ?? target);
}

/** A text in which each link to `name` is replaced. `rewrite` is given its own words, if any, and the name as typed. */
export function relinked(
  text: string,
  name: string,
  rewrite: (words: string | undefined, typed: string) => string,
): string {
  return text.replace(LINK, (link, target: string, words?: string) =>
    sameName(target, name) ? rewrite(words?.slice(1), target) : link,
  );
}

/** A text as it reads on paper, where a link leads nowhere. */
export function withoutLinks(text: string): string {
  return text.replace(LINK, (_, target: string, words?: string) =>
    words === undefined ? target : `${words.slice(1)} (${target})`,
  );
}

export const targetsIn = (text: string) => Array.from(text.matchAll(LINK), ([, target = ""]) => target);

export const siteTexts = ({ seen, found, secret, rumours = "" }: Site) => [seen, found, secret, rumours];

const targetsOf = (site: Site) => siteTexts(site).flatMap(targetsIn);

/** The hexes that a hex's site links to, and those whose sites link to it. */
export function linksOf(atlas: Atlas, hex: Hex): { to: Hex[]; from: Hex[] } {
  const own = siteAt(atlas, hex);
  const isHere = (other: Hex | undefined) => other !== undefined && sameHex(other, hex);
  // Finding a place by name reads every site, so only links that may mean this hex are followed.
  const leadsHere = (target: string) =>
    (isHere(atlas.map ? readLabel(atlas.map.layout, target) : undefined) ||
      (own !== undefined && sameName(own.name, target))) &&
    isHere(linkedHex(atlas, target));
  const from = Object.values(atlas.sites).filter((site) => site !== own && targetsOf(site).some(leadsHere));
  const linked = (own ? targetsOf(own) : []).flatMap((target) => linkedHex(atlas, target) ?? []);
  const to = new Map(linked.map((target) => [hexKey(target), target]));
  to.delete(hexKey(hex));
  return { to: [...to.values()], from: from.map((site) => site.hex) };
}

/**
 * A text whose links, and whose words such as "hex 0102", mean the same hexes once the map has the layout
 * `next`. A bare number is left alone, since it may be a time or a sum of money.
 */
export function relabelled(atlas: Atlas, next: Layout, text: string): string {
  if (atlas.map === null) return text;
  const { layout } = atlas.map;
  const linkTo = (target: string) => {
    const numbered = readLabel(layout, target);
    // A site's name, such as "B2", may become the number of another hex.
    const hex = (numbered ?? readLabel(next, target)) && (linkedHex(atlas, target) ?? numbered);
    return hex === undefined ? target : labelOf(next, hex);
  };
  return text
    .replace(NUMBER_IN_PROSE, (number) => {
      const hex = readLabel(layout, number);
      return hex !== undefined && labelOf(layout, hex) === number ? labelOf(next, hex) : number;
    })
    .replace(LINK, (_, target: string, words = "") => `[[${linkTo(target)}${words}]]`);
}

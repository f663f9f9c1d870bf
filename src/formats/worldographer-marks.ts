import type { Hex } from "../base/hex/hex";
import { listed, quoted } from "../base/words";
import { textOfHtml } from "./html";
import type { ImportedHex } from "./imported-map";
import { readTerrainWords } from "./terrain-words";
import type { LeftOut } from "./warnings";
import type { Ways } from "./worldographer-shapes";
import type { Place, Source } from "./worldographer-xml";

/** The hex at a place in the file. If there is none, the thing of that name is listed as left out. */
export type Finder = (place: Place | undefined, name: string) => ImportedHex | undefined;

/** An icon's type is its set, its family and its own name, as in "Classic/Settlement Village". */
const ICON_SET = /^(.*\/|(Classic|Isometric) )/;
const PLACE_FAMILY =
  /^(Settlement|Building|Military|Structure|Resource|Natural(?= (Cave|Oasis))|Other(?= Point)) /;

/** An icon, a label, or an icon with its label. */
interface Mark {
  location: Place | undefined;
  kind: string;
  label: string;
  /** A label that the file keeps for the GM, on an icon that it shows to all. */
  secretLabel: string;
  gmOnly: boolean;
}

function marksOf({ features, labels }: Source): Mark[] {
  return [
    ...features.map(({ $type, $isGMOnly: gmOnly, location, label }) => {
      const [text, secret] = [label?.text ?? "", label?.$isGMOnly && !gmOnly];
      const kind = $type.replace(ICON_SET, "");
      return { location, kind, label: secret ? "" : text, secretLabel: secret ? text : "", gmOnly };
    }),
    ...labels.flatMap(({ text: label, $isGMOnly: gmOnly, location }) =>
      label === "" ? [] : { location, kind: "", label, secretLabel: "", gmOnly },
    ),
  ];
}

/** Coasts, trees and compass roses are icons too. One that is labelled, or hidden from players, is meant. */
function isDecoration({ kind, label, secretLabel, gmOnly }: Mark): boolean {
  const isPlace = PLACE_FAMILY.test(kind) || readTerrainWords(kind.split(" ")).site !== undefined;
  return !isPlace && !gmOnly && label === "" && secretLabel === "";
}

function addNote(hex: ImportedHex, text: string): void {
  if (text !== "") hex.notes = hex.notes === undefined ? text : `${hex.notes}\n${text}`;
}

/** Players see every way that they pass, so a GM-only one is a note on each of its hexes, linked to the next. */
export function noteWays(ways: Ways["gmOnly"], hexOf: (at: Hex) => ImportedHex | undefined): void {
  const leads = new Map<ImportedHex, Map<string, string[]>>();
  for (const { called, hexes } of ways) {
    const line = hexes.map(hexOf);
    for (const [at, hex] of line.entries()) {
      if (hex === undefined) continue;
      const links = [line[at - 1], line[at + 1]].flatMap((next) => (next ? `[[${next.label}]]` : []));
      const here = leads.get(hex) ?? new Map<string, string[]>();
      leads.set(hex, here.set(called, [...new Set([...(here.get(called) ?? []), ...links])]));
    }
  }
  for (const [hex, here] of leads)
    for (const [called, links] of here)
      addNote(hex, `A GM-only ${called} leads ${links.length > 0 ? `to ${listed(links)}` : "off the map"}.`);
}

/** The first mark in a hex names it. What is GM-only goes in the notes if anything else can, so it comes last. */
export function addMarks(source: Source, find: Finder, left: LeftOut): void {
  const rank = ({ gmOnly, label }: Mark) => (gmOnly ? 2 : 0) + (label ? 0 : 1);
  for (const mark of marksOf(source).sort((a, b) => rank(a) - rank(b))) {
    const { location, kind, label, secretLabel, gmOnly } = mark;
    if (isDecoration(mark)) {
      left.add("decoration(s) with no label", quoted(kind));
      continue;
    }
    const title = (label || kind.replace(PLACE_FAMILY, "")).replace(/\s+/g, " ");
    const hex = find(location, secretLabel || title);
    if (hex === undefined) continue;
    if (hex.name === undefined && title !== "") Object.assign(hex, { name: title }, gmOnly && { gmOnly });
    else if (title !== hex.name) addNote(hex, gmOnly ? `${title} (GM only)` : title);
    if (kind !== "" && (!gmOnly || hex.gmOnly)) hex.feature ??= kind;
    addNote(hex, secretLabel);
  }
  for (const { location, title, html } of source.notes) {
    const text = [title, textOfHtml(html)].filter(Boolean).join(": ");
    const hex = find(location, text);
    if (hex !== undefined) addNote(hex, text);
  }
}

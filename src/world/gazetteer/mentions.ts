import { type Hex, hexKey } from "../../base/hex/hex";
import { placeName } from "../map/atlas";
import { type Linkable, linkFinder, plainText, siteTexts, type Target, targetsIn } from "../map/links";
import { entriesOf } from "./entries";
import type { Gazetteer } from "./records";

/** A site or an entry, and the names that its texts link to. */
export interface Mention {
  from: Target;
  title: string;
  names: string[];
}

const keyOf = (target: Target) =>
  target.kind === "hex" ? hexKey(target.hex) : `${target.kind}/${target.id}`;
export const sameTarget = (a: Target, b: Target | undefined) => b !== undefined && keyOf(a) === keyOf(b);
export const hexTarget = (hex: Hex): Target => ({ kind: "hex", hex });

/** Everything that has a link which `wanted` picks out, by what the link leads to. */
function linking(world: Linkable & Gazetteer, wanted: (to: Target | undefined) => boolean): Mention[] {
  const find = linkFinder(world);
  const sites = Object.values(world.sites).map((site) => ({
    from: hexTarget(site.hex),
    title: placeName(world, site.hex),
    texts: siteTexts(site),
  }));
  const entries = entriesOf(world).map(({ kind, id, title, texts }) => ({
    from: { kind, id },
    title: plainText(title),
    texts: [title, ...texts],
  }));
  return [...entries, ...sites].flatMap(({ texts, ...source }) => {
    const names = [...new Set(texts.flatMap(targetsIn))].filter((name) => wanted(find(name)));
    return names.length === 0 ? [] : { ...source, names };
  });
}

/** The other sites and entries that link to something. */
export function mentionsOf(world: Linkable & Gazetteer, target: Target): Mention[] {
  return linking(world, (to) => sameTarget(target, to)).filter(({ from }) => !sameTarget(target, from));
}

/** The sites and entries that have a link to nothing. */
export const looseEnds = (world: Linkable & Gazetteer) => linking(world, (to) => to === undefined);

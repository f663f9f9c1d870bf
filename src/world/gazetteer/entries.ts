import type { Hex } from "../../base/hex/hex";
import { briefly } from "../../base/words";
import { plainText } from "../map/links";
import type { EntryKind, Gazetteer } from "./records";

/** A title as one short line with no links. */
export const brief = (title: string, longest = 60) => briefly(plainText(title), longest);

/** What any record of the gazetteer has in common with the others. */
export interface Entry {
  kind: EntryKind;
  id: string;
  title: string;
  /** All its other words, which may hold links. */
  texts: string[];
  /** The place that it belongs to or points at. */
  hex: Hex | null;
  /** The id of the faction that it belongs to, or of a faction's rival. */
  faction: string | null;
}

export function entriesOf({ people, factions, rumours, events, bands }: Gazetteer): Entry[] {
  const entry = (
    kind: EntryKind,
    id: string,
    title: string,
    texts: string[],
    hex: Hex | null,
    faction: string | null = null,
  ): Entry => ({
    kind,
    id,
    title,
    texts: texts.filter(Boolean),
    hex,
    faction,
  });
  return [
    ...Object.values(people).map(({ id, name, role, about, wants, secret, hex, faction }) =>
      entry("person", id, name, [role, about, wants, secret], hex, faction),
    ),
    ...Object.values(factions).map(({ id, name, about, aim, secret, clocks, seat, rival }) => {
      const plans = clocks.flatMap(({ name, outcome }) => [name, outcome]);
      return entry("faction", id, name, [about, aim, secret, ...plans], seat, rival);
    }),
    ...Object.values(bands).map(({ id, name, aloud, secret, stops, faction }) =>
      entry("band", id, name, [aloud, secret], stops[0] ?? null, faction),
    ),
    ...Object.values(rumours).map(({ id, text, secret, hex }) => entry("rumour", id, text, [secret], hex)),
    ...Object.values(events).map(({ id, title, aloud, secret, hex }) =>
      entry("event", id, title, [aloud, secret], hex),
    ),
  ];
}

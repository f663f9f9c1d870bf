import { clsx } from "clsx";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Glyph } from "../../../base/glyphs";
import type { Hex } from "../../../base/hex/hex";
import { entriesOf } from "../../../world/gazetteer/entries";
import { COLLECTION_OF, type EntryKind } from "../../../world/gazetteer/records";
import { plainText } from "../../../world/map/links";
import { SearchBox } from "../../forms/inputs";
import { Button, MainButton } from "../../ui/button";
import { Icon } from "../../ui/glyph";
import { useAddress } from "../routing";
import { listingOf, useSession } from "../session";
import { useGoTo } from "./go";
import { LooseEnds } from "./loose-ends";
import { Whereabouts } from "./whereabouts";
import styles from "./world.module.css";

export interface Row {
  id: string;
  title: string;
  note: string;
  /** The heading that it is listed under. */
  under: string;
  /** Whether players know of it. */
  known: boolean;
}

interface ListProps {
  kind: EntryKind;
  rows: readonly Row[];
  picked: string | undefined;
  /** The buttons above the list. */
  children: ReactNode;
}

export function EntryList({ kind, rows, picked, children }: ListProps) {
  const { gazetteer } = useSession();
  const goTo = useGoTo();
  const [search, setSearch] = useState("");
  const words = search.toLowerCase().split(/\s+/);
  const entries = entriesOf(gazetteer).filter((entry) => entry.kind === kind);
  const texts = new Map(entries.map(({ id, texts }) => [id, texts.join(" ")]));
  const found = rows.filter(({ id, title, note, under }) => {
    const all = `${title} ${note} ${under} ${texts.get(id)}`.toLowerCase();
    return words.every((word) => all.includes(word));
  });
  return (
    <div className={clsx("stack scrolls", styles.list)}>
      <div className="row close">{children}</div>
      {rows.length > 0 && (
        <SearchBox label={`Find among ${COLLECTION_OF[kind]}`} value={search} onText={setSearch} />
      )}
      <LooseEnds />
      {[...new Set(found.map(({ under }) => under))].map((heading) => (
        <section key={heading} className="stack tight" aria-label={heading}>
          <h2 className="eyebrow">{heading}</h2>
          <ul className="pick-list">
            {found
              .filter(({ under }) => under === heading)
              .map(({ id, title, note, known }) => (
                <li key={id}>
                  <Button
                    className={styles.row}
                    aria-current={id === picked}
                    onClick={() => goTo({ kind, id })}
                  >
                    <span className={clsx("fading", styles.rowTitle)}>{plainText(title)}</span>
                    <span className="spread small">
                      <span className="muted clipped">{plainText(note)}</span>
                      {known && <span className="ruling whole">Known</span>}
                    </span>
                  </Button>
                </li>
              ))}
          </ul>
        </section>
      ))}
      {rows.length > 0 && found.length === 0 && <p className="muted">Nothing here mentions that.</p>}
    </div>
  );
}

/** The button that opens a command's form, under the command's own title. */
export function AddButton({ command }: { command: string }) {
  const session = useSession();
  return (
    <MainButton onClick={() => session.openForm({ name: command })}>
      {listingOf(session, command).title}
    </MainButton>
  );
}

/** The entry that the address names. One that has just been added is opened. */
export function usePicked<Stored extends { id: string }>(kind: EntryKind, records: Record<string, Stored>) {
  const { item = "" } = useAddress();
  const goTo = useGoTo();
  const ids = Object.keys(records);
  const before = useRef(ids);
  useEffect(() => {
    const [added, ...more] = ids.filter((id) => !before.current.includes(id));
    before.current = ids;
    if (added !== undefined && more.length === 0) goTo({ kind, id: added });
  });
  return Object.hasOwn(records, item) ? records[item] : undefined;
}

interface Props<Stored> {
  kind: EntryKind;
  glyph: Glyph;
  /** What the page says while it has no entry. */
  empty: string;
  buttons: ReactNode;
  records: Record<string, Stored>;
  rows: readonly Row[];
  Sheet(props: { entry: Stored }): ReactNode;
  /** The hex that an entry is at, and any others that it has to do with. */
  where(entry: Stored): { hex: Hex | null; route?: readonly Hex[] };
}

/** A list, the entry picked from it, and where that is on the map. */
export function EntryPage<Stored extends { id: string }>(props: Props<Stored>) {
  const { kind, glyph, empty, buttons, records, rows, Sheet, where } = props;
  // The one that the page opened on stays open when a change moves it down the list.
  const [opened = ""] = useState(rows[0]?.id);
  const entry = usePicked(kind, records) ?? records[opened] ?? records[rows[0]?.id ?? ""];
  return (
    <main className={styles.worldPage}>
      <EntryList kind={kind} rows={rows} picked={entry?.id}>
        {buttons}
      </EntryList>
      {entry === undefined ? (
        <div className={clsx("vacant", styles.wide)}>
          <h1 className="unseen">Nothing here yet</h1>
          <Icon glyph={glyph} />
          <p>{empty}</p>
        </div>
      ) : (
        <>
          <div className={clsx("scrolls", styles.reading)}>
            <Sheet key={entry.id} entry={entry} />
          </div>
          <Whereabouts {...where(entry)} />
        </>
      )}
    </main>
  );
}

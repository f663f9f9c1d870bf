import { Fragment, useState } from "react";
import { optionsOf } from "../../../base/fields";
import { isRefusal } from "../../../base/result";
import type { JournalEntry } from "../../../campaign/journal/story";
import { SearchBox } from "../../forms/inputs";
import { Button } from "../../ui/button";
import { Segments } from "../../ui/choices";
import { api } from "../api";
import pageStyles from "../page.module.css";
import { RecapButton } from "../players/recap-dialog";
import { addressOf, go, useAddress } from "../routing";
import { useSession } from "../session";
import { useAnswer } from "../use-answer";
import { EntryRow } from "./entry-row";
import styles from "./journal.module.css";

const READINGS = optionsOf({ story: "The story", all: "Everything" });
/** How many rows of the log after a sought entry are shown above it. */
const SEQUEL = 6;

const nightName = new Intl.DateTimeFormat("en-GB", { dateStyle: "full" });
const actorOf = ({ steps }: JournalEntry) => steps.find(({ group }) => group !== undefined)?.group;

interface Props {
  search: string;
  story: boolean;
  sought: number | undefined;
  /** The last entry of the page above. */
  after?: JournalEntry;
}

/** One page of entries, newest first, and a button that adds the page before it. */
function Entries({ search, story, sought, after }: Props) {
  const { id, screen } = useSession();
  const [more, setMore] = useState(false);
  const before = after?.number ?? (sought && sought + SEQUEL + 1);
  const entries = useAnswer(api.journal, { id, before, story, search: search || undefined }, screen.head);
  if (entries === undefined) return null;
  if (isRefusal(entries)) return <p className="problem">{entries.refused}</p>;
  if (entries.length === 0)
    return (
      <p className="muted">
        {after ? "That is all." : `No entry${story ? " of the story" : ""} has those words.`}
      </p>
    );
  const last = entries.at(-1);
  const severalGroups = new Set(entries.flatMap((entry) => actorOf(entry) ?? [])).size > 1;
  return (
    <>
      {entries.map((entry, index) => {
        const above = entries[index - 1] ?? after;
        const newNight = entry.night !== above?.night;
        return (
          <Fragment key={entry.number}>
            {newNight && <h2>Game night of {nightName.format(entry.night)}</h2>}
            {(newNight || entry.day !== above?.day) && <h3>Day {entry.day}</h3>}
            <EntryRow
              entry={entry}
              actor={severalGroups && entry.kind === "play" ? actorOf(entry) : undefined}
              sought={entry.number === sought}
            />
          </Fragment>
        );
      })}
      {last !== undefined && more && <Entries search={search} story={story} sought={sought} after={last} />}
      {last !== undefined && last.kind !== "opening" && !more && (
        <Button onClick={() => setMore(true)}>Earlier entries</Button>
      )}
    </>
  );
}

function Journal({ sought }: { sought: number | undefined }) {
  const { id, screen, openForm } = useSession();
  const [search, setSearch] = useState("");
  const [reading, setReading] = useState("story");
  const words = search.trim();
  const from = words === "" ? sought : undefined;
  return (
    <main className={pageStyles.page}>
      <div className="row">
        <h1>Journal</h1>
        <Segments label="Show" options={READINGS} value={reading} onChange={setReading} />
        <SearchBox
          className={styles.journalSearch}
          maxLength={200}
          label="Search the journal"
          value={search}
          onText={setSearch}
        />
        <RecapButton />
        <Button onClick={() => openForm({ name: "note" })}>
          Write a note <kbd>N</kbd>
        </Button>
      </div>
      <div className={styles.journal}>
        {from !== undefined && from + SEQUEL < screen.head && (
          <Button onClick={() => go(addressOf(id, "journal"))}>Back to the latest</Button>
        )}
        <Entries key={`${reading} ${words}`} search={words} story={reading === "story"} sought={from} />
      </div>
    </main>
  );
}

/** The address may end with the number of an entry to open. */
export function JournalPage() {
  const { item = "" } = useAddress();
  return <Journal key={item} sought={/^[1-9]\d{0,8}$/.test(item) ? Number(item) : undefined} />;
}

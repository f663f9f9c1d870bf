import { useState } from "react";
import { SearchBox } from "../../forms/inputs";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";
import { useSession } from "../session";
import styles from "./commands.module.css";
import { startCommand } from "./starting";

/** These have a page of their own, and no use as a bare form. */
const ELSEWHERE = ["house-rule", "house-rules", "turn"];

const TOOLS = [
  { label: "Find", key: "F", request: { name: "find" } },
  { label: "Note", key: "N", request: { name: "note" } },
  { label: "Correct", key: "X", request: { name: "correction", reasoned: true } },
  { label: "Keys", key: "?", request: { name: "keys" } },
];

/** What a GM looks for here that is no command. */
const FILES = [
  {
    name: "export",
    title: "Export or print",
    summary: "The print pack, a picture of the map, the key as a spreadsheet, or the whole campaign.",
  },
  { name: "import", title: "Import", summary: "A map, a hex key or random tables, from a file or pasted." },
  { name: "recap", title: "Where were we?", summary: "The recap, made from what players know." },
].map((each) => ({ ...each, topic: "Files and the recap" }));

export function CommandList({ onClose }: { onClose(): void }) {
  const session = useSession();
  const [search, setSearch] = useState("");
  const words = search.toLowerCase().split(/\s+/);
  const holds = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  const offered = session.catalogue.commands.filter(
    ({ name, needsMap }) => !ELSEWHERE.includes(name) && (!needsMap || session.atlas.map !== null),
  );
  const found = [...offered, ...FILES]
    .filter(({ title, summary, topic }) => holds(`${title} ${summary} ${topic}`))
    .sort((a, b) => Number(holds(b.title)) - Number(holds(a.title)));

  function start(name: string | undefined) {
    if (name === undefined) return;
    onClose();
    if (FILES.some((each) => each.name === name)) session.openForm({ name });
    else startCommand(session, name);
  }

  return (
    <Dialog title="Actions" wide onClose={onClose}>
      <Form onSend={() => start(found[0]?.name)}>
        <SearchBox
          label="Find an action"
          placeholder="Type to find one; Enter takes the first"
          value={search}
          onText={setSearch}
        />
      </Form>
      {search === "" && (
        <div className={styles.tools}>
          {TOOLS.map(({ label, key, request }) => (
            <Button key={label} aria-label={label} onClick={() => session.openForm(request)}>
              <b>{label}</b> <kbd className="muted">{key}</kbd>
            </Button>
          ))}
        </div>
      )}
      {found.length === 0 && <p className="muted">No action matches that.</p>}
      {Array.from(new Set(found.map(({ topic }) => topic)), (topic) => (
        <section key={topic}>
          <h3 className="eyebrow">{topic}</h3>
          <div className={styles.commandGrid}>
            {found
              .filter((command) => command.topic === topic)
              .map(({ name, title, summary }) => (
                <Button key={name} onClick={() => start(name)}>
                  <b>{title}</b>
                  <span className="muted small">{summary}</span>
                </Button>
              ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}

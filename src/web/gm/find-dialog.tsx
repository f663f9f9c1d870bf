import { clsx } from "clsx";
import { useState } from "react";
import { isRefusal } from "../../base/result";
import type { Found } from "../../campaign/journal/search";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { api, ask } from "./api";
import styles from "./find-dialog.module.css";
import { addressOf, go } from "./routing";
import { useSession } from "./session";
import { useAnswer } from "./use-answer";
import { useGoTo } from "./world/go";

/** One box for any name, note or hex number. */
export function FindDialog({ onClose }: { onClose(): void }) {
  const { id, give } = useSession();
  const goTo = useGoTo();
  const [text, setText] = useState("");
  const answer = useAnswer(api.search, { id, text });
  const found = isRefusal(answer) ? [] : (answer ?? []);

  function open({ kind, target, entry }: Found) {
    onClose();
    if (entry !== undefined) goTo({ kind: entry, id: target });
    else if (kind === "Table") void give("roll-table", { table: target });
    else if (kind === "Character") go(`${addressOf(id, "party")}/${target}`);
    else if (kind === "Note" || kind === "Journal") go(`${addressOf(id, "journal")}/${target}`);
    else go(target === "" ? addressOf(id) : `${addressOf(id, "map")}/${target}`);
  }

  /** Enter may come before the answer to the last letter typed. */
  async function openFirst() {
    const latest = await ask(api.search.query({ id, text }));
    if (!isRefusal(latest) && latest[0] !== undefined) open(latest[0]);
  }

  return (
    <Dialog title="Find" onClose={onClose}>
      <input
        aria-label="Find"
        placeholder="Any name, note or hex number"
        maxLength={200}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={({ key }) => key === "Enter" && openFirst()}
      />
      <ul className={clsx("pick-list", styles.found)}>
        {found.map((each, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two notes may be alike in everything
          <li key={at}>
            <Button onClick={() => open(each)}>
              <b>{each.title}</b>
              <span className="muted small">{each.kind === "Table" ? "Roll on this table" : each.kind}</span>
              <span className={clsx("muted small", styles.excerpt)}>{each.text}</span>
            </Button>
          </li>
        ))}
      </ul>
      <p className="muted" role="status">
        {isRefusal(answer) ? answer.refused : text.trim() !== "" && found.length === 0 && "Nothing found."}
      </p>
    </Dialog>
  );
}

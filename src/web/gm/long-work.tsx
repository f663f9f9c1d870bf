import { useEffect, useState, useSyncExternalStore } from "react";
import { createPortal } from "react-dom";
import { isRefusal } from "../../base/result";
import { count } from "../../base/words";
import { Button } from "../ui/button";
import { api, ask, requests } from "./api";
import styles from "./long-work.module.css";

const MILLISECONDS_BETWEEN_LOOKS = 700;

type Progress = Awaited<ReturnType<typeof api.jobs.progress.query>>;

/** While a request is slow to come back, says what the server is doing about it, and offers to stop. */
export function LongWork() {
  const waiting = useSyncExternalStore(requests.subscribe, requests.any);
  const [progress, setProgress] = useState<Progress>(null);
  // Work that was begun before the page was loaded has no request here, and is watched until it ends.
  const [inherited, setInherited] = useState(true);
  const watching = waiting || inherited;
  useEffect(() => {
    if (!watching) return undefined;
    let wanted = true;
    const looking = setInterval(async () => {
      const answer = await ask(api.jobs.progress.query());
      const found = isRefusal(answer) ? null : answer;
      if (wanted) setProgress(found);
      if (found === null) setInherited(false);
    }, MILLISECONDS_BETWEEN_LOOKS);
    return () => {
      wanted = false;
      clearInterval(looking);
      setProgress(null);
    };
  }, [watching]);
  if (progress === null) return null;
  // Nothing outside an open dialog can be pressed.
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  return createPortal(
    <section className={styles.longWork} aria-label="Work in progress">
      <p>
        <b role="status">{progress.stage}…</b>{" "}
        <span className="muted">{count(progress.seconds, "second")}</span>
      </p>
      <Button onClick={() => ask(api.jobs.cancel.mutate())}>Cancel</Button>
      <progress aria-label={progress.stage} />
    </section>,
    host,
  );
}

import { isRefusal, type Refusal, type Result } from "../../base/result";
import type { Act } from "../../server/routes/play";
import type { GmPage, Loaded, Sharing } from "../../server/streams/gm-viewer";
import { followStream } from "../ui/follow-stream";
import { listeners } from "../ui/listeners";
import { api, ask, gmKey, UNREACHABLE } from "./api";

export interface Snapshot {
  loaded: Result<Loaded> | undefined;
  sharing: Result<Sharing> | undefined;
  trouble: GmPage["trouble"] | undefined;
  arriving?: GmPage["arriving"];
  status: "saved" | "saving" | "unsaved" | "offline";
}

/** The page's link to one campaign. Acts go one at a time, and all that the page shows comes by the stream. */
export function connect(id: string) {
  let snapshot: Snapshot = { loaded: undefined, sharing: undefined, trouble: undefined, status: "saved" };
  /** The server's view as it last came. */
  let page: GmPage | undefined;
  /** Why the stream is down, while it is. */
  let broken: Refusal | undefined;
  let saving = false;
  /** Once a save has failed, the screen says so until one succeeds. */
  let unsaved = false;
  let onHeard = () => {};
  let queue: Promise<Result<string>> = Promise.resolve("");
  const { announce, subscribe } = listeners();

  const shown = () => (isRefusal(snapshot.loaded) ? undefined : snapshot.loaded);

  function show(next: Snapshot): void {
    snapshot = next;
    announce();
  }

  /** The view waits for an act's answer, so that a form never shows what it sent beside what came of it. */
  function showLatest(): void {
    if (saving) return;
    const loaded = page?.loaded ?? broken;
    const displaced = isRefusal(loaded) && loaded.unsaved === true;
    show({
      loaded: displaced ? (shown() ?? loaded) : loaded,
      sharing: page?.sharing,
      trouble: page?.trouble,
      arriving: page?.arriving,
      status: broken ? "offline" : unsaved || displaced ? "unsaved" : "saved",
    });
  }

  /** Resolves once the view shows an act, or the stream has broken. */
  function caughtUpWith(act: number): Promise<void> {
    return new Promise((resolve) => {
      const arrived = () => (page?.lastAct ?? 0) >= act;
      onHeard = () => (arrived() || broken) && resolve();
      if (arrived()) resolve();
    });
  }

  async function perform(act: Act, head: number | undefined): Promise<Result<string>> {
    saving = true;
    show({ ...snapshot, status: "saving" });
    const done = await ask(api.act.mutate({ ...act, id, head: head ?? shown()?.screen.head }));
    if (!isRefusal(done)) await caughtUpWith(done.number);
    unsaved = isRefusal(done) && (unsaved || done.unsaved === true);
    saving = false;
    showLatest();
    return isRefusal(done) ? done : done.message;
  }

  function send(act: Act): Promise<Result<string>> {
    // Most acts may follow on from one still on its way. A second click on Continue must not.
    const head = act.act === "continue" ? shown()?.screen.head : undefined;
    // Undo that is pressed while an act is on its way means that act. If it is cancelled, nothing older is undone.
    const takesBack = act.act === "undo" && saving;
    const sent = queue.then((before) => (takesBack && isRefusal(before) ? before : perform(act, head)));
    queue = sent;
    return sent;
  }

  /** An order that is given again before its answer has come is an impatient second click, and is given once. */
  const unanswered = new Map<string, Promise<Result<string>>>();

  return {
    snapshot: () => snapshot,
    subscribe,

    /** Follows the campaign until the function that it returns is called. */
    open: () =>
      followStream<GmPage>({
        address: `/api/stream/${encodeURIComponent(id)}`,
        protocol: `key.${gmKey()}`,
        onView(view) {
          [page, broken] = [view, undefined];
          showLatest();
          onHeard();
        },
        // A socket does not say why it was refused, so a plain request asks.
        async onBreak() {
          const answer = await ask(api.ping.query());
          broken = isRefusal(answer) ? answer : UNREACHABLE;
          showLatest();
          onHeard();
        },
      }).close,

    /** Resolves to the server's message, or its refusal. */
    act(act: Act): Promise<Result<string>> {
      if (!("call" in act)) return send(act);
      const key = JSON.stringify(act);
      const sent = unanswered.get(key) ?? send(act).finally(() => unanswered.delete(key));
      unanswered.set(key, sent);
      return sent;
    },
  };
}

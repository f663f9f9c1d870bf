import type { Frame } from "../../server/streams/players-viewer";
import { followStream } from "../ui/follow-stream";
import { listeners } from "../ui/listeners";

const ANSWER_TIME = 5000;
const WRONG_LINK = [404, 429];

interface Snapshot {
  frame: Frame;
  status: "waiting" | "live" | "revoked";
}

/** The live view. */
export function openStream() {
  let snapshot: Snapshot = { frame: null, status: "waiting" };
  const { announce, subscribe } = listeners();

  function update(changes: Partial<Snapshot>): void {
    snapshot = { ...snapshot, ...changes };
    announce();
  }

  const stream = followStream<Frame>({
    address: `stream?changes&${location.search.slice(1)}`,
    overWifi: true,
    onView: (frame) => update({ frame, status: "live" }),
    // A socket does not say why it was refused, so a plain request asks.
    async onBreak() {
      update({ status: "waiting" });
      const signal = AbortSignal.timeout(ANSWER_TIME);
      const answer = await fetch("view", { method: "HEAD", signal }).catch(() => undefined);
      if (answer === undefined || !WRONG_LINK.includes(answer.status)) return;
      stream.close();
      update({ frame: null, status: "revoked" });
    },
  });
  addEventListener("online", stream.reconnect);
  document.addEventListener("visibilitychange", () => document.hidden || stream.reconnect());

  return { snapshot: () => snapshot, subscribe };
}

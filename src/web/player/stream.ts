import type { Frame } from "../../server/screens";

const RETRY_TIME = 1000;
/** A connection that has died in silence is found out only by writing to it. */
const PROBE_TIME = 5000;
const WRONG_LINK = [404, 429];

interface Snapshot {
  frame: Frame;
  status: "waiting" | "live" | "revoked";
}

/** The live view. Every frame is whole, so a screen that has been away needs only the next one. */
export function openStream() {
  let snapshot: Snapshot = { frame: null, status: "waiting" };
  let socket: WebSocket | undefined;
  const listeners = new Set<() => void>();

  function update(changes: Partial<Snapshot>): void {
    snapshot = { ...snapshot, ...changes };
    for (const listener of listeners) listener();
  }

  /** A socket does not say why it was refused, so a plain request asks. */
  async function recover(closed: WebSocket): Promise<void> {
    if (socket !== closed) return;
    update({ status: "waiting" });
    const answer = await fetch("view", { method: "HEAD", signal: AbortSignal.timeout(PROBE_TIME) }).catch(
      () => undefined,
    );
    if (answer !== undefined && WRONG_LINK.includes(answer.status))
      update({ frame: null, status: "revoked" });
    else setTimeout(() => socket === closed && connect(), RETRY_TIME);
  }

  function connect(): void {
    if (snapshot.status === "revoked") return;
    socket?.close();
    const opened = new WebSocket(
      new URL(`stream${location.search}`, location.href).href.replace(/^http/, "ws"),
    );
    socket = opened;
    opened.onmessage = ({ data }) => update({ frame: JSON.parse(data), status: "live" });
    opened.onclose = () => recover(opened);
  }

  connect();
  setInterval(() => socket?.readyState === WebSocket.OPEN && socket.send(""), PROBE_TIME);
  addEventListener("online", connect);
  document.addEventListener("visibilitychange", () => document.hidden || connect());

  return {
    snapshot: () => snapshot,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

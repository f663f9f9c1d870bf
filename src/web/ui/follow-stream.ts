import { enablePatches, Immer } from "immer";

const RETRY_TIME = 1000;
const PROBE_TIME = 3000;
/** A connection is given up once so many probes have had no answer. */
const MOST_SILENCE = 3;

enablePatches();
const immer = new Immer({ autoFreeze: false });

interface Follower<View> {
  address: string;
  protocol?: string;
  /** Wi-Fi can fail and tell neither end, so the server is probed with empty messages, which it sends back. */
  overWifi?: boolean;
  onView(view: View): void;
  /** It tries again afterwards, unless it has been closed. */
  onBreak(): Promise<void>;
}

/**
 * Keeps up with one of the server's views. The first message on a socket holds all of it, and each later one the
 * records that changed. The others stay the same objects, so that nothing is drawn again for them.
 */
export function followStream<View extends object | null>({
  address,
  protocol,
  overWifi,
  onView,
  onBreak,
}: Follower<View>) {
  let socket: WebSocket | undefined;
  /** How many probes have been due since the server was last heard. */
  let silence = 0;

  function connect(): void {
    socket?.close();
    const opened = new WebSocket(new URL(address, location.href).href.replace(/^http/, "ws"), protocol);
    [socket, silence] = [opened, 0];
    // A view that is null is replaced whole, as is the first, so nothing is ever patched into one.
    let view: NonNullable<View>;
    opened.onmessage = ({ data }) => {
      silence = 0;
      if (data === "") return;
      view = immer.applyPatches(view, JSON.parse(data));
      onView(view);
    };
    opened.onclose = async () => {
      if (socket === opened) await onBreak();
      setTimeout(() => socket === opened && connect(), RETRY_TIME);
    };
  }

  function probe(): void {
    silence += 1;
    if (silence > MOST_SILENCE) {
      connect();
      void onBreak();
    } else if (socket?.readyState === WebSocket.OPEN) socket.send("");
  }

  connect();
  const probing = overWifi ? setInterval(probe, PROBE_TIME) : undefined;
  return {
    reconnect: () => socket && connect(),
    close(): void {
      clearInterval(probing);
      socket?.close();
      socket = undefined;
    },
  };
}

import type { Message } from "../../../app/seats/messages";
import { isRefusal, type Result, refuse } from "../../../base/result";
import type { SeatFrame } from "../../../server/streams/seat-viewer";
import type { DowntimeTask, Quote } from "../../../world/seat-terms";
import { followStream } from "../../ui/follow-stream";
import { listeners } from "../../ui/listeners";
import { store, stored } from "../../ui/stored";

const ANSWER_TIME = 5000;
const NO_SEAT = 403;
const UNREACHABLE = refuse("The game master's computer did not answer. Try again, or tell them aloud.");

/** Each campaign has a link of its own, and so a seat of its own. */
const STORED = `seat ${location.pathname}`;

interface Snapshot {
  /** Whether this phone has asked for a seat or has one. */
  claimed: boolean;
  frame: Exclude<SeatFrame, { closed: "freed" }> | undefined;
  /** The GM has turned it away, or freed its seat. */
  dismissed: boolean;
}

/** A phone's link to its seat. The seat's key is all that the phone keeps. */
export function connectSeat() {
  let key = stored(STORED);
  let snapshot: Snapshot = { claimed: key !== null, frame: undefined, dismissed: false };
  let stream: ReturnType<typeof followStream> | undefined;
  const { announce, subscribe } = listeners();

  function show(next: Snapshot): void {
    snapshot = next;
    announce();
  }

  function send(method: string, path: string, body?: object) {
    return fetch(path, {
      method,
      headers: { authorization: `Seat ${key}`, ...(body && { "content-type": "application/json" }) },
      body: body ? JSON.stringify(body) : null,
      signal: AbortSignal.timeout(ANSWER_TIME),
    });
  }

  const post = <Answer>(path: string, body: object): Promise<Result<Answer>> =>
    send("POST", `seat/${path}`, body)
      .then((answer) => answer.json())
      .catch(() => UNREACHABLE);

  function forget(dismissed: boolean): void {
    stream?.close();
    store(STORED, null);
    key = null;
    show({ claimed: false, frame: undefined, dismissed });
  }

  function follow(): void {
    stream = followStream<SeatFrame>({
      address: "seat/stream",
      protocol: `seat.${key}`,
      overWifi: true,
      onView: (frame) =>
        "closed" in frame && frame.closed === "freed"
          ? forget(true)
          : show({ claimed: true, frame, dismissed: false }),
      // A socket does not say why it was refused, so a plain request asks.
      async onBreak() {
        const answer = await send("GET", "seat").catch(() => undefined);
        if (answer?.status === NO_SEAT) forget(true);
      },
    });
  }

  if (key !== null) follow();
  addEventListener("online", () => stream?.reconnect());
  document.addEventListener("visibilitychange", () => document.hidden || stream?.reconnect());

  return {
    snapshot: () => snapshot,
    subscribe,
    async knock(character: string) {
      const answer = await post<{ key: string }>("knock", { character });
      if (isRefusal(answer)) return answer;
      key = answer.key;
      store(STORED, key);
      show({ claimed: true, frame: undefined, dismissed: false });
      return void follow();
    },
    async leave() {
      stream?.close();
      await send("DELETE", "seat").catch(() => undefined);
      forget(false);
    },
    say: (message: Message) => post<object>("say", message),
    quote: (character: string, tasks: DowntimeTask[]) =>
      post<{ quotes: Quote[] }>("quote", { character, tasks }),
  };
}
export type SeatConnection = ReturnType<typeof connectSeat>;

import type { WebSocket } from "@fastify/websocket";
import { inPieces, inSlices } from "../../app/jobs/giving-way";
import type { Pieces } from "../../base/pieces";
import { type Outline, patchesBetween, whole } from "./patches";

const PING_TIME = 20_000;
const MOST_SCREENS = 200;
const TRY_AGAIN_LATER = 1013;

/** Whoever is shown one view of a campaign: its GM, the players' shared screen, or a seat. */
export interface Viewer<View = unknown> {
  campaign: string;
  role: "gm" | "players" | `seat ${string}`;
  outline: Outline;
  /** All that they may know. What is sent is worked out from this alone. */
  view(): View;
  /** Does beforehand whatever would make `view` slow. */
  prepare?(): Pieces<void>;
}

export interface ScreenOptions {
  /** It is sent the whole view at each change, in place of the records that changed. */
  whole?: boolean;
  /** It is the GM's own look at the players' screen, and is not counted among them. */
  preview?: boolean;
}

interface Screen extends ScreenOptions {
  socket: WebSocket;
  /** The view that it was last brought up to. */
  shown: unknown;
  /** A message is being written for it, or is on its way. */
  sending: boolean;
  answered: boolean;
}

type Message = Buffer | undefined;

/** A view, and the message that brings a screen up to it. Screens that show the same are sent the same bytes. */
function editionOf(viewer: Viewer, view = viewer.view()) {
  const messages = {
    whole: new Map<unknown, Message | Promise<Message>>(),
    patches: new Map<unknown, Message | Promise<Message>>(),
  };
  function* write(screen: Screen) {
    const patches = yield* patchesBetween(screen.shown, view, viewer.outline);
    return patches && screen.whole ? yield* whole(view, viewer.outline) : patches;
  }
  /** A long message, such as one with a whole map in it, comes later, so that other screens are served meanwhile. */
  function messageFor(screen: Screen): Message | Promise<Message> {
    const written = screen.whole ? messages.whole : messages.patches;
    if (!written.has(screen.shown)) written.set(screen.shown, inPieces(write(screen)));
    return written.get(screen.shown);
  }
  return { view, messageFor };
}

interface Stream {
  viewer: Viewer;
  screens: Set<Screen>;
  latest?: ReturnType<typeof editionOf>;
}

/**
 * One stream of changed records for each viewer that has a screen open. Once the making of views has taken a `slice`
 * of so many milliseconds, whoever is waiting is answered before it goes on.
 */
export function openStreams(slice = Number.POSITIVE_INFINITY) {
  const streams = new Map<string, Stream>();
  const keyOf = (campaign: string, role: Viewer["role"]) => `${role} ${campaign}`;

  function end({ viewer, screens }: Stream): void {
    streams.delete(keyOf(viewer.campaign, viewer.role));
    const ended = [...screens];
    screens.clear();
    for (const { socket } of ended) socket.terminate();
  }

  function fail(stream: Stream, error: unknown): void {
    console.error(error);
    if (stream.screens.size > 0) end(stream);
  }

  /** A screen has one message on its way at most, so a stalled phone queues nothing and skips to the latest. */
  function catchUp(stream: Stream, screen: Screen): void {
    const { latest, screens } = stream;
    if (screen.sending || latest === undefined || screen.shown === latest.view || !screens.has(screen))
      return;
    function sent(error?: Error): void {
      screen.sending = false;
      if (!error) catchUp(stream, screen);
    }
    const send = (message: Message) =>
      message !== undefined && screens.has(screen)
        ? screen.socket.send(message, { binary: false }, sent)
        : sent();
    const message = latest.messageFor(screen);
    screen.shown = latest.view;
    screen.sending = true;
    if (message instanceof Promise) message.then(send).catch((error) => fail(stream, error));
    else send(message);
  }

  function* refreshing(): Pieces<void> {
    for (const stream of streams.values()) {
      try {
        yield* stream.viewer.prepare?.() ?? [];
        yield;
        if (stream.screens.size === 0) continue;
        stream.latest = editionOf(stream.viewer);
        for (const screen of stream.screens) catchUp(stream, screen);
      } catch (error) {
        fail(stream, error);
      }
    }
  }

  const refresh = () => void inPieces(inSlices(refreshing(), slice));

  function dropSilent(): void {
    for (const screen of [...streams.values()].flatMap(({ screens }) => [...screens])) {
      if (screen.answered) screen.socket.ping();
      else screen.socket.terminate();
      screen.answered = false;
    }
  }
  const pinging = setInterval(dropSilent, PING_TIME).unref();

  return {
    /** Sends every screen what has changed in its view, if anything has. */
    refresh,

    /** Sends one viewer some fields beside the view that they have. The next refresh takes them away. */
    amend(campaign: string, role: Viewer["role"], fields: object): void {
      const stream = streams.get(keyOf(campaign, role));
      if (stream?.latest === undefined) return;
      stream.latest = editionOf(stream.viewer, Object.assign({}, stream.latest.view, fields));
      for (const screen of stream.screens) catchUp(stream, screen);
    },

    follow(viewer: Viewer, socket: WebSocket, options: ScreenOptions = {}): void {
      const key = keyOf(viewer.campaign, viewer.role);
      const stream = streams.get(key) ?? { viewer, screens: new Set() };
      if (stream.screens.size >= MOST_SCREENS) {
        socket.close(TRY_AGAIN_LATER);
        return;
      }
      const screen = { ...options, socket, shown: undefined, sending: false, answered: true };
      streams.set(key, stream);
      stream.screens.add(screen);
      socket.on("pong", () => (screen.answered = true));
      // A page cannot see a ping, so it probes with a message. Nothing is queued for one that does not read.
      socket.on("message", () => socket.bufferedAmount === 0 && socket.send(""));
      socket.on("close", () => {
        if (stream.screens.delete(screen) && stream.screens.size === 0) end(stream);
        refresh();
      });
      refresh();
    },

    count: (campaign: string, role: Viewer["role"]) =>
      [...(streams.get(keyOf(campaign, role))?.screens ?? [])].filter(({ preview }) => !preview).length,

    /** Closes a campaign's screens, or all but the GM's. */
    dismiss(campaign: string, only?: "players"): void {
      for (const stream of streams.values())
        if (stream.viewer.campaign === campaign && !(only && stream.viewer.role === "gm")) end(stream);
    },

    close(): void {
      clearInterval(pinging);
      for (const stream of streams.values()) end(stream);
    },
  };
}
export type Streams = ReturnType<typeof openStreams>;

import { useSyncExternalStore } from "react";
import styles from "./player.module.css";
import { mapOnly, Screen } from "./screen";
import type { SeatConnection } from "./seat/connection";
import { Seated } from "./seat/seated";
import type { openStream } from "./stream";

const WORDS = {
  revoked: "This link has been withdrawn. Ask your game master for the new one.",
  live: "The story will go on shortly.",
  waiting: "Waiting for the game master…",
};

/** The screen of whoever has opened the players' link. */
export function Live({ stream, seat }: { stream: ReturnType<typeof openStream>; seat: SeatConnection }) {
  const { frame, status } = useSyncExternalStore(stream.subscribe, stream.snapshot);
  const live = status === "live";
  // It is shared in a call, so it never offers a seat or turns into one.
  if (frame && mapOnly) return <Screen view={frame} live={live} />;
  if (frame)
    return (
      <Seated seat={seat} view={frame} live={live}>
        <Screen view={frame} live={live} />
      </Seated>
    );
  return (
    <main className={styles.curtain}>
      <h1 className="wordmark">Wayworn</h1>
      <p role="status">{WORDS[status]}</p>
    </main>
  );
}

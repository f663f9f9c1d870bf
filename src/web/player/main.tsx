import "../ui/styles.css";
import "./theme.css";
import "../ui/without-eval";
import { StrictMode, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { guardAgainstDoublePresses } from "../ui/double-press";
import styles from "./player.module.css";
import { Screen } from "./screen";
import { connectSeat } from "./seat/connection";
import { Seated } from "./seat/seated";
import { openStream } from "./stream";

const stream = openStream();
const seat = connectSeat();

function App() {
  const { frame, status } = useSyncExternalStore(stream.subscribe, stream.snapshot);
  const live = status === "live";
  if (frame)
    return (
      <Seated seat={seat} view={frame} live={live}>
        <Screen view={frame} live={live} />
      </Seated>
    );
  const words = {
    revoked: "This link has been withdrawn. Ask your game master for the new one.",
    live: "The story will go on shortly.",
    waiting: "Waiting for the game master…",
  };
  return (
    <main className={styles.curtain}>
      <h1 className="wordmark">Wayworn</h1>
      <p role="status">{words[status]}</p>
    </main>
  );
}

guardAgainstDoublePresses();

createRoot(document.getElementById("app") ?? document.body).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

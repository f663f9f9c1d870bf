import { clsx } from "clsx";
import { type ReactNode, useState, useSyncExternalStore } from "react";
import { isRefusal } from "../../../base/result";
import type { PlayerScreen } from "../../../campaign/views/player-view";
import { Problem } from "../../forms/problem";
import { Button, MainButton } from "../../ui/button";
import { store, stored } from "../../ui/stored";
import { Face } from "../face";
import touch from "../touch.module.css";
import type { SeatConnection } from "./connection";
import styles from "./seat.module.css";
import { SeatPage } from "./seat-page";

const isPhone = () => matchMedia("(width < 900px), (pointer: coarse)").matches;
const isGmsComputer = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
const WATCHING = "watching";

interface Props {
  seat: SeatConnection;
  view: PlayerScreen;
  live: boolean;
  /** The shared screen, for whoever has no seat. */
  children: ReactNode;
}

function Door({ title, children }: { title: string; children: ReactNode }) {
  return (
    <main className={clsx("stack", touch.touch, styles.seat, styles.door)}>
      <p className="wordmark">Wayworn</p>
      <h1>{title}</h1>
      {children}
    </main>
  );
}

function Picker({ seat, view, onWatch }: Pick<Props, "seat" | "view"> & { onWatch(): void }) {
  const [problem, setProblem] = useState<string>();
  const names = [
    ...view.groups.flatMap(({ members }) => members.flatMap(({ name, dead }) => (dead ? [] : name))),
    ...view.away.flatMap(({ members }) => members),
  ];
  async function knock(name: string) {
    const answer = await seat.knock(name);
    setProblem(isRefusal(answer) ? answer.refused : undefined);
  }
  return (
    <Door title="Who do you play?">
      <p className="muted" role="status">
        {seat.snapshot().dismissed ? "The game master has freed your seat." : view.name}
      </p>
      {names.map((name) => (
        <Button key={name} className={styles.option} onClick={() => knock(name)}>
          <Face view={view} name={name} /> <b>{name}</b>
        </Button>
      ))}
      <Problem text={problem} />
      <Button onClick={onWatch}>Just watch</Button>
    </Door>
  );
}

/** A phone's way from the shared screen to a seat of its own. */
export function Seated({ seat, view, live, children }: Props) {
  const { claimed, frame } = useSyncExternalStore(seat.subscribe, seat.snapshot);
  // A phone that comes by the network has just scanned the code. The GM's own computer drives the TV.
  const [picking, setPicking] = useState(
    () => claimed || (isPhone() && !isGmsComputer && stored(WATCHING) === null),
  );
  function watch() {
    store(WATCHING, "");
    setPicking(false);
  }

  if (!claimed && picking) return <Picker seat={seat} view={view} onWatch={watch} />;
  if (!claimed) {
    return (
      <>
        {children}
        <aside className={styles.invitation} aria-label="Seat">
          <MainButton onClick={() => setPicking(true)}>Take a seat</MainButton>
        </aside>
      </>
    );
  }
  if (frame === undefined || "closed" in frame) return <Door title="Finding your seat…">{null}</Door>;
  if (frame.characters.length > 0)
    return <SeatPage seat={seat} frame={frame} view={frame.screen ?? view} live={live} />;
  return (
    <Door title={frame.asks === undefined ? "You have no character" : `You asked for ${frame.asks}`}>
      <p className="muted" role="status">
        Waiting for the game master to {frame.asks === undefined ? "give you one" : "let you in"}.
      </p>
      <Button onClick={seat.leave}>Pick someone else</Button>
    </Door>
  );
}

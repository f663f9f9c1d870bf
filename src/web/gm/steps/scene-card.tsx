import { clsx } from "clsx";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { drawOf, gateOf, type SceneCard as Staged } from "../../../kit/reading";
import { Problem } from "../../forms/problem";
import { Button } from "../../ui/button";
import { Thrown } from "./dice";
import { Rows } from "./rows";
import { SceneButtons, SceneFace } from "./scene-face";
import styles from "./steps.module.css";
import { type Editor, type SendEdit, useEditor } from "./use-editor";
import { useOverrides } from "./use-overrides";

/** What is drawn by chance, and so can be drawn again. The rest follows from the map or the rules. */
const DRAWN = ["encounter", "rumour"];
const MOST_TRIES = 5;

/** Draws again, and again if the same thing comes up. The GM's own words for the last one go with it. */
function useAnother(card: Staged, editor: Editor | undefined) {
  const latest = useRef(card);
  useEffect(() => {
    latest.current = card;
  });
  const draw = drawOf(card);
  if (editor === undefined || draw === undefined) return undefined;
  return async () => {
    const gate = gateOf(card)?.step;
    for (const { key } of card.steps.filter((step) => step.override && (step !== gate || step === draw)))
      await editor.send({ type: "restore", key });
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const shown = latest.current;
      if (!(await editor.send({ type: "reroll", key: draw.key }))) return;
      await new Promise(requestAnimationFrame);
      const now = latest.current;
      if (now === shown || drawOf(now)?.result?.value !== draw.result?.value) return;
    }
  };
}

interface Props {
  card: Staged;
  label: string | undefined;
  send?: SendEdit | undefined;
  /** Its first buttons. */
  children?: ReactNode;
}

/** A scene with the choices that it asks for. The rolls that made it are one press away. */
export function SceneCard({ card, label, send, children }: Props) {
  const { scene, notes, steps, asked } = card;
  const { editor, problem } = useEditor(send);
  const overrides = useOverrides();
  const [opened, setOpened] = useState(false);
  const behind = steps.filter((step) => !asked.includes(step));
  const open =
    opened || (editor !== undefined && behind.some(({ key }) => overrides.value[key] !== undefined));
  const draw = drawOf(card);
  const byChance = DRAWN.includes(scene.kind) || scene.passing === true;
  const drawn = byChance || scene.kind === "weather";
  const found = gateOf(card);
  // Any scene can be done without if its rule has asked whether it happens.
  const gate = byChance || found?.step.aside ? found : undefined;
  const another = useAnother(card, editor);
  const changeable = behind.some(({ result }) => result !== undefined);
  // "Do they stop?" is all that a site asks, and there is room for it beside the buttons.
  const beside = scene.kind === "site" && asked.length === 1 && !changeable;
  const asking = asked.length > 0 && (
    <div className={clsx(styles.rows, beside && "grow")}>
      <Rows steps={asked} staged send={send} />
    </div>
  );
  const words = behind.findLast(({ result }) => result?.kind === "text");

  return (
    <SceneFace
      scene={scene}
      notes={notes}
      label={label}
      corner={drawn && draw && !open && <Thrown step={draw} editor={editor} />}
    >
      {!beside && asking}
      <SceneButtons>
        {children}
        {beside && asking}
        {drawn && another && <Button onClick={another}>Another</Button>}
        {editor && gate && (
          <Button
            onClick={() =>
              editor.send({ type: "override", key: gate.step.key, value: gate.value, reason: "Skipped" })
            }
          >
            Skip
          </Button>
        )}
        {changeable && (
          <Button aria-expanded={open} onClick={() => setOpened(!open)}>
            {editor ? "Change…" : "The rolls"}
          </Button>
        )}
      </SceneButtons>
      <Problem text={problem} small />
      {changeable && (
        <div className={styles.rows} hidden={!open}>
          <Rows
            key={String(open)}
            steps={behind}
            opened={open && editor ? (words ?? draw ?? behind.find(({ aside }) => aside)) : undefined}
            send={send}
          />
        </div>
      )}
    </SceneFace>
  );
}

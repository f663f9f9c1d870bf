import { clsx } from "clsx";
import { type ReactNode, useState } from "react";
import { glyphOf, type Scene } from "../../../kit/scene";
import { QuietButton } from "../../ui/button";
import { Icon } from "../../ui/glyph";
import { LinkedText } from "../map-editor/linked-text";
import styles from "./scene.module.css";

/** About three lines of small type. */
const LONGEST_UNFOLDED = 190;

interface Props {
  scene: Scene;
  notes: readonly string[];
  /** Whose it is or when, where that is not plain. */
  label?: string | undefined;
  /** What stands at the end of its title. */
  corner?: ReactNode;
  className?: string | undefined;
  children?: ReactNode;
}

/** A scene as the GM runs it: what to read aloud, what to run it by, and what only they know. */
export function SceneFace({ scene, notes, label, corner, className, children }: Props) {
  const { kind, title, aloud, details = [], secret = "" } = scene;
  const [whole, setWhole] = useState(false);
  const facts = [...details, notes.join(" ")].filter(Boolean).join(" · ").replaceAll(". · ", ". ");
  const long = [facts, secret].some(({ length }) => length > LONGEST_UNFOLDED);
  const cut = long && !whole && styles.cut;
  return (
    <article className={clsx("card", styles.scene, className)} data-scene={kind} aria-label={title}>
      {label && <p className="eyebrow">{label}</p>}
      <header className="beside">
        <Icon glyph={glyphOf(scene)} />
        <h2 className="grow">{title}</h2>
        {corner}
      </header>
      {aloud && (
        <p className={clsx("lines", styles.aloud)}>
          <LinkedText text={aloud} />
        </p>
      )}
      {facts !== "" && <p className={clsx("muted small", cut)}>{facts}</p>}
      {secret !== "" && (
        <p className={clsx("secret small lines", cut)}>
          <b>GM only.</b> <LinkedText text={secret} />
        </p>
      )}
      {long && (
        <QuietButton className={styles.more} aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? "Less" : "More"}
        </QuietButton>
      )}
      {children}
    </article>
  );
}

export function SceneButtons({ children }: { children: ReactNode }) {
  return <div className={clsx("row close", styles.buttons)}>{children}</div>;
}

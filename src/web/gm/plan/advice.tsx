import { Fragment, type ReactNode } from "react";
import type { Stressed } from "../../../planner/guide";
import type { Question } from "../../../planner/question";
import type { Spotlight } from "../../../world/shown-to-players";
import { ShowButton } from "../players/show-players";
import { useSession } from "../session";
import styles from "./plan.module.css";

interface Props {
  words: Stressed;
  /** Trials are still coming in, so the words may change. */
  settling: boolean;
  view: Question["view"];
  /** What goes on the player screen, with the words. */
  shown: Pick<Spotlight, "title" | "figures">;
  children?: ReactNode;
}

/** The sentence that opens an answer. Odds from the true map would give it away, so only the players' own can be shown. */
export function Advice({ words, settling, view, shown: { title, figures }, children }: Props) {
  const { screen, group, give } = useSession();
  const text = words.join("");
  const show = () => give("show-players", { title, text, glyph: "rolling-dices", figures, group: group.id });
  return (
    <section className={styles.advice} aria-label="The advice">
      <p className={settling ? styles.settling : undefined}>
        {words.map((part, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a sentence have only their places
          <Fragment key={at}>{at % 2 === 1 ? <b>{part}</b> : part}</Fragment>
        ))}
      </p>
      <div className="spread">
        {view === "gm" ? (
          <span className="secret small">GM only. Pick “As players know it” for odds to show them.</span>
        ) : settling ? (
          <span className="muted small">Still playing the trips…</span>
        ) : (
          <ShowButton
            showing={screen.spotlight?.title === title && screen.spotlight.text === text}
            onShow={show}
          />
        )}
        {children}
      </div>
    </section>
  );
}

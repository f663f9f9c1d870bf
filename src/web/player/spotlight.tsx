import { clsx } from "clsx";
import { useLayoutEffect, useRef } from "react";
import type { Spotlight as Shown } from "../../world/shown-to-players";
import { Icon } from "../ui/glyph";
import { pictureAddress } from "./source";
import styles from "./spotlight.module.css";

/** In rem, largest first. */
const TYPE_SIZES = [1.6, 1.45, 1.3, 1.15, 1, 0.85];
const FEW_LETTERS = 260;

/** Whether it is worth more than half of a TV. */
export const isRoomy = ({ text, picture, figures }: Shown) =>
  text.length > FEW_LETTERS || picture !== undefined || figures.length > 0;

/** What the GM is showing. Nobody scrolls a TV, so its type is the largest that fits. */
export function Spotlight({ spotlight }: { spotlight: Shown }) {
  const { title, text, glyph, picture, figures } = spotlight;
  const card = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: other words need another size
  useLayoutEffect(() => {
    const element = card.current;
    if (!element?.parentElement) return undefined;
    function fit() {
      if (element === null) return;
      for (const size of TYPE_SIZES) {
        element.style.fontSize = `${size}rem`;
        if (element.scrollHeight <= element.clientHeight) return;
      }
    }
    const resizing = new ResizeObserver(fit);
    resizing.observe(element.parentElement);
    void document.fonts.ready.then(fit);
    return () => resizing.disconnect();
  }, [spotlight]);

  return (
    <section
      ref={card}
      className={clsx(styles.spotlight, text.length > FEW_LETTERS && styles.long)}
      aria-label="Shown by the game master"
      aria-live="polite"
      data-over-map
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the longest words scroll, so the keyboard must reach them
      tabIndex={0}
    >
      {picture === undefined ? <Icon glyph={glyph} /> : <img src={pictureAddress(picture)} alt={title} />}
      {title !== "" && <h2>{title}</h2>}
      {text !== "" && <p className="lines">{text}</p>}
      {figures.length > 0 && (
        <dl>
          {figures.map(({ label, value }) => (
            <div key={label}>
              <dt className="muted">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}

import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Glyph } from "../../base/glyphs";
import { Button } from "../ui/button";
import { Icon } from "../ui/glyph";
import styles from "./tabbed.module.css";

export interface Tab {
  id: string;
  title: string;
  glyph: Glyph;
  page: ReactNode;
}

interface Props {
  header: ReactNode;
  tabs: readonly (Tab | false)[];
  /** The first is shown if no tab has this id. */
  wanted: string;
  onPick(id: string): void;
  className?: string | undefined;
}

/** A phone's screen: one page at a time, with its tabs under the thumb. */
export function Tabbed({ header, tabs: given, wanted, onPick, className }: Props) {
  const tabs = given.filter((tab) => tab !== false);
  const front = (tabs.find(({ id }) => id === wanted) ?? tabs[0])?.id;
  return (
    <div className={clsx(styles.tabbed, className)}>
      {header}
      <main>
        {tabs.map(({ id, page }) => (
          <div key={id} data-front={id === front}>
            {page}
          </div>
        ))}
      </main>
      <nav className={styles.tabs} aria-label="Pages">
        {tabs.map(({ id, title, glyph }) => (
          <Button key={id} aria-pressed={id === front} onClick={() => onPick(id)}>
            <Icon glyph={glyph} /> {title}
          </Button>
        ))}
      </nav>
    </div>
  );
}

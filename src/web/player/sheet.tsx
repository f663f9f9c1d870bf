import type { ReactNode } from "react";
import type { CharacterView } from "../../app/seats/seat-view";
import { type Explained, totalText } from "../../base/modifiers";
import { Badges, Reasons } from "../ui/summaries";
import styles from "./sheet.module.css";

/** Each opens to its reasons. */
function Figures({ figures }: { figures: readonly Explained[] }) {
  return (
    <div className={styles.figures}>
      {figures.map((explained) => (
        <details key={explained.label}>
          <summary className="spread">
            <span className="grow">{explained.label}</span>
            <b>
              {explained.edge !== 0 && (
                <span className="muted">{explained.edge > 0 ? "adv. " : "disadv. "}</span>
              )}
              {totalText(explained)}
            </b>
          </summary>
          <Reasons explained={explained} />
        </details>
      ))}
    </div>
  );
}

export function ItemName({ name, count }: { name: string; count: number }) {
  return (
    <span className="grow">
      {name} {count > 1 && <span className="muted">×{count}</span>}
    </span>
  );
}

/** A character as their player knows them. */
export function Sheet({
  who: { name, summary, sheet },
  gear,
}: {
  who: Pick<CharacterView, "name" | "summary" | "sheet">;
  gear: ReactNode;
}) {
  const { caption, badges, figures, meter } = summary;
  return (
    <>
      <div>
        <div className="spread">
          <h1 className="grow">{name}</h1>
          <span className="muted whole">
            {meter.value}/{meter.most} {meter.label}
          </span>
        </div>
        <p className="muted">{caption}</p>
      </div>
      <Badges badges={badges} />
      {badges
        .filter(({ level, detail }) => level !== 0 && detail)
        .map(({ label, detail }) => (
          <p key={label}>
            <b>{label}.</b> {detail}
          </p>
        ))}
      <Figures figures={figures} />
      {gear}
      {sheet
        .filter(({ figures = [], lines = [] }) => figures.length + lines.length > 0)
        .map(({ title, figures = [], lines = [] }) => (
          <div key={title}>
            <h2>{title}</h2>
            {lines.length > 0 && <p>{lines.join(" · ")}</p>}
            <Figures figures={figures} />
          </div>
        ))}
    </>
  );
}

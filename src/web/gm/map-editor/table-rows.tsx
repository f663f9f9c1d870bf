import { clsx } from "clsx";
import { useState } from "react";
import { type RandomTable, rollsText } from "../../../base/tables";
import { count } from "../../../base/words";
import { seenLately } from "../../../kit/lately";
import { QuietButton } from "../../ui/button";
import { useSession } from "../session";
import styles from "./table-rows.module.css";

const MOST_ROWS = 300;

/** A table's rows, each of which can be retired or brought back. */
export function TableRows({ id, table }: { id: string; table: RandomTable }) {
  const { screen, give } = useSession();
  const [open, setOpen] = useState(false);
  const seen = seenLately(screen, id);
  const rows = open ? table.rows.slice(0, MOST_ROWS) : [];
  return (
    <details
      className={clsx("small", styles.rows)}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary aria-label={`Rows of ${table.name}`}>{count(table.rows.length, "row")}</summary>
      {rows.map((row, at) => {
        const rolls = rollsText(row);
        const back = screen.drawn[id]?.includes(rolls) === true;
        const name = row.scene?.title ?? row.text;
        const verb = back ? "Bring back" : "Retire";
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its place
          <div key={at} className={styles.row}>
            <span className="muted">{rolls}</span>
            <span>
              {back ? <s className="muted">{name}</s> : name}
              {!back && seen.includes(rolls) && <span className="muted"> · seen lately</span>}
            </span>
            <QuietButton
              aria-label={`${verb}: ${name}`}
              onClick={() => give("retire-row", { table: id, row: at + 1, back })}
            >
              {verb}
            </QuietButton>
          </div>
        );
      })}
    </details>
  );
}

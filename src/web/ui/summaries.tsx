import { clsx } from "clsx";
import { type Explained, effectText, nameAndAmount } from "../../base/modifiers";
import { clamp } from "../../base/numbers";
import { figure } from "../../base/words";
import {
  type Badge,
  badgeText,
  pairedBadges,
  type SheetSummary,
  type WorldSummary,
} from "../../world/summary";
import styles from "./summaries.module.css";

const LOW_METER = 1 / 3;
const LONGEST_TRACK = 10;

export function Meter({ value, most }: SheetSummary["meter"]) {
  const share = most <= 0 ? 0 : clamp(value / most, 0, 1);
  return (
    <span className={share < LOW_METER ? clsx(styles.meter, styles.low) : styles.meter}>
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}

function Track({ level = 0, of = 0 }: Badge) {
  if (of === 0 || of > LONGEST_TRACK) return null;
  return (
    <span className={styles.track} aria-hidden="true">
      {Array.from({ length: of }, (_, box) => box).map((box) => (
        <i key={box} className={box < level ? styles.filled : undefined} />
      ))}
    </span>
  );
}

function changeText(before: Badge | undefined, after: Badge | undefined, badge: Badge): string | undefined {
  if (badge.level === undefined) {
    if (before === undefined) return `+ ${badge.label}`;
    if (after === undefined) return `${badge.label} ends`;
    return before.label === after.label ? undefined : `${before.label} → ${after.label}`;
  }
  const [from, to] = [before?.level ?? 0, after?.level ?? 0];
  return from === to ? undefined : `${badge.label} ${figure(from)} → ${figure(to)}`;
}

/** Whether a harm is ending, or growing less. */
function isRecovery(before: Badge | undefined, after: Badge | undefined): boolean {
  return before?.tone === "bad" && (after === undefined || (after.level ?? 0) < (before.level ?? 0));
}

/** With `after`, shows what a proposal would change. */
export function Badges({
  badges,
  after = badges,
}: {
  badges: readonly Badge[];
  after?: readonly Badge[] | undefined;
}) {
  return (
    <span className="row tight">
      {pairedBadges(badges, after).map(({ id, badge, was, now }) => {
        const change = changeText(was, now, badge);
        if (change === undefined && badge.level === 0) return null;
        return (
          <span
            key={id}
            className={change ? clsx(styles.badge, styles.changing) : styles.badge}
            data-tone={isRecovery(was, now) ? "good" : badge.tone}
            title={badge.detail}
          >
            {change ?? badgeText(badge)}
            {badge.tone === "secret" && " (GM only)"}
            <Track {...badge} />
          </span>
        );
      })}
    </span>
  );
}

/** A number with every line behind it, those that did not apply included. */
export function Reasons({ explained }: { explained: Explained }) {
  const [name, amount] = nameAndAmount(explained);
  return (
    <table className={styles.reasons}>
      <thead>
        <tr>
          <th colSpan={amount === "" ? 2 : 1}>{name}</th>
          {amount !== "" && <th>{amount}</th>}
        </tr>
      </thead>
      <tbody>
        {explained.lines.map((line, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: lines have no identity but their place
          <tr key={index}>
            <td>
              {line.suppressed === undefined ? line.label : <s>{line.label}</s>}
              {line.suppressed !== undefined && ` ${line.suppressed}`}
              {line.rule !== undefined && <i> · {line.rule}</i>}
            </td>
            <td>{line.suppressed === undefined ? effectText(line) : <s>{effectText(line)}</s>}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Periods({ periods }: Pick<WorldSummary, "periods">) {
  return (
    <ol className={styles.periods} aria-hidden="true">
      {periods.map(({ label, night, now }) => (
        <li key={label} className={clsx(night && styles.night, now && styles.now)} />
      ))}
    </ol>
  );
}

import { isRefusal } from "../../../core/refusal";
import { count } from "../../../core/words";
import type { ShelfView } from "../../../server/shelf-routes";
import { ask, campaignPath } from "../api";
import { addressOf, Link } from "../routing";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** `onChange` is given the reason if a deletion, or taking one back, was refused. */
export function Campaigns({
  shelf,
  onChange,
}: {
  shelf: ShelfView;
  onChange(refused: string | undefined): void;
}) {
  const { campaigns, deleted, rulesets } = shelf;
  if (campaigns.length + deleted.length === 0) return null;

  async function post(path: string) {
    const answer = await ask<object>(path, {});
    onChange(isRefusal(answer) ? answer.refused : undefined);
  }

  return (
    <section className="stack">
      <h2>Your campaigns</h2>
      <ul className="shelf">
        {campaigns.map(({ id, name, ruleset, date, touched, fault }) => (
          <li key={id}>
            <Link href={addressOf(id)} className="card">
              <b>{name}</b>
              <span className={fault === undefined ? "muted" : "problem"}>
                {fault === undefined
                  ? `${rulesets.find((each) => each.id === ruleset)?.name} · ${date}`
                  : "It will not open. See why, and its backups."}
              </span>
              <span className="muted small">{dates.format(touched)}</span>
            </Link>
            <button
              type="button"
              className="quiet"
              aria-label={`Delete ${name}`}
              onClick={() => post(campaignPath(id, "/delete"))}
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
      {deleted.length > 0 && (
        <details open={deleted.length <= 2}>
          <summary className="muted">{count(deleted.length, "deleted campaign")}</summary>
          {deleted.map(({ id, name, date }) => (
            <p key={id} className="row">
              {name} <span className="muted">{date}</span>
              <button
                type="button"
                className="quiet"
                aria-label={`Bring back ${name}`}
                onClick={() => post(`deleted/${encodeURIComponent(id)}/bring-back`)}
              >
                <b className="ruling">Bring back</b>
              </button>
            </p>
          ))}
        </details>
      )}
      <p className="muted small">Each is one file in {shelf.folder}</p>
    </section>
  );
}

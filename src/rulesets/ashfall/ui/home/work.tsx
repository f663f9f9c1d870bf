import { Buttons, namedOptions } from "../../../../web/ui/choices";
import type { BaseView } from "../../base/view";

export interface WorkProps {
  view: BaseView;
  /** Those who can be put to work. */
  workers: readonly { id: string; name: string }[];
  onPlan(character: string, activity: string, given?: object): void;
}

export function Workers({
  label,
  workers,
  onPick,
}: Pick<WorkProps, "workers"> & { label: string; onPick(id: string): void }) {
  return (
    <fieldset className="chips" aria-label={label}>
      <span className="muted small">{label}</span>
      <Buttons options={namedOptions(workers)} onPick={onPick} />
    </fieldset>
  );
}

export function Notes({ title, lines }: { title: string; lines: readonly string[] }) {
  if (lines.length === 0) return null;
  return (
    <div>
      <h2 className="eyebrow">{title}</h2>
      <p className="lines small">{lines.join("\n")}</p>
    </div>
  );
}

/** Unfinished projects, each of which a click puts back on the plan, and what else runs on from week to week. */
export function WorkUnderWay({ view, workers, onPlan }: WorkProps) {
  return (
    <>
      {view.projects.length > 0 && <h2 className="eyebrow">Work under way</h2>}
      {view.projects.map(({ key, name, progress, activity, given }) => (
        <section key={key} className="card stack" aria-label={name}>
          <p>
            <b>{name}</b>: {progress}
          </p>
          <Workers label="Resume with" workers={workers} onPick={(id) => onPlan(id, activity, given)} />
        </section>
      ))}
      <Notes title="Hired help and vehicles" lines={view.running} />
    </>
  );
}

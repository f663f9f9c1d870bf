import type { GroupView } from "../../../../campaign/gm-view";
import { useSession } from "../../session";
import { panelOf } from "./panel";

/** Round by round, for as long as anyone is dying, bleeding, burning or the like. */
export function Tracker({ group }: { group: GroupView }) {
  const { give } = useSession();
  const { round, urgent } = panelOf(group);
  if (urgent.length === 0) return null;
  return (
    <section className="card tracker" aria-label="Round by round">
      <div className="spread">
        <h3>Round by round</h3>
        <button type="button" className="danger" onClick={() => give("round", { group: group.id })}>
          Play round {round + 1}
        </button>
      </div>
      {urgent.map(({ id, name, conditions, aid }) => (
        <div key={id}>
          <p>
            <b>{name}</b> {conditions.join(", ")}
          </p>
          <div className="chips">
            {aid.map((action) => (
              <button
                key={action.id}
                type="button"
                onClick={() => give("aid", { character: id, aid: action.id })}
              >
                {action.label}
              </button>
            ))}
          </div>
        </div>
      ))}
      <p className="muted small">If time passes first, the rounds play out with everyone helping.</p>
    </section>
  );
}

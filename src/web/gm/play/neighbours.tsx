import { count } from "../../../base/words";
import { QuietButton } from "../../ui/button";
import { useSession } from "../session";

/** The other groups in the hex: a button to merge with each, or the reason why they cannot yet. */
export function Neighbours() {
  const { screen, group, give } = useSession();
  return group.neighbours.map(({ id, apart, hoursAhead }) => {
    const other = screen.groups.find((each) => each.id === id);
    if (other === undefined) return null;
    const empty = other.members.length === 0;
    const older = group.members.length > 0 && (empty || Number(id) > Number(group.id));
    const [joining, into] = older ? [other, group] : [group, other];
    return (
      <p key={id} className="spread muted small">
        {apart ?? (empty ? `What ${other.name} left is here.` : `They are with ${other.name}.`)}
        {apart === null && (
          <QuietButton
            aria-label={`Merge with ${other.name}`}
            onClick={() => give("merge", { group: joining.id, into: into.id })}
          >
            <b className="ruling">Merge</b>
          </QuietButton>
        )}
        {hoursAhead > 0 && group.waiting === null && (
          <QuietButton className="whole" onClick={() => give("wait", { group: group.id, hours: hoursAhead })}>
            <b className="ruling">Wait {count(hoursAhead, "hour")}</b>
          </QuietButton>
        )}
      </p>
    );
  });
}

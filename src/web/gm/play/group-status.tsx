import type { GroupView } from "../../../campaign/views/gm-view";
import { Button } from "../../ui/button";
import { useSession } from "../session";
import { Neighbours } from "./neighbours";
import styles from "./turn-panel.module.css";

function standingOf({ staying, waiting, waitUntil, time }: GroupView): string {
  if (staying) return "staying";
  if (waiting !== null) return "done";
  return waitUntil > time ? "waiting" : "to act";
}

export function GroupTabs() {
  const { screen, group, pickGroup } = useSession();
  if (screen.groups.length < 2) return null;
  return (
    <div className="chips">
      {screen.groups.map((each) => (
        <Button key={each.id} aria-pressed={each.id === group.id} onClick={() => pickGroup(each.id)}>
          {each.name} <span className="small">· {standingOf(each)}</span>
        </Button>
      ))}
    </div>
  );
}

/** What is waiting on the GM: a death to rule on, a lost group, another group to join. */
export function Matters() {
  const { screen, group, give } = useSession();
  const fallen = screen.groups.flatMap(({ members }) => members.filter(({ fate }) => fate === "fallen"));
  return (
    <>
      {fallen.map(({ id, name }) => (
        <div key={id} className="card stack close matter" data-tone="bad">
          <p>
            By the rules, <b>{name}</b> is dead.
          </p>
          <span className="row">
            <Button
              className="danger"
              onClick={() => give("rule-on-death", { character: id, ruling: "dead" })}
            >
              Confirm the death
            </Button>
            <Button onClick={() => give("rule-on-death", { character: id, ruling: "alive" })}>
              Spare {name}
            </Button>
          </span>
        </div>
      ))}
      {group.lost && (
        <div className="card stack close matter" data-tone="secret">
          <p>
            <b>Lost</b> <span className="secret small">GM only</span>
            <br />
            {group.label === group.believedLabel
              ? `They are at ${group.label}, but their sense of it is wrong.`
              : `They think they are at ${group.believedLabel}, but are at ${group.label}.`}
          </p>
          <Button onClick={() => give("find-bearings", { group: group.id })}>Give them their bearings</Button>
        </div>
      )}
      <Neighbours />
    </>
  );
}

function whereabouts({ place, leaving }: GroupView): string {
  return `${leaving ? "On the way out of" : "At"} ${place}`;
}

/** The top of a side panel: which group is in view, and where it is. */
export function GroupHeader() {
  const { group } = useSession();
  return (
    <header>
      <GroupTabs />
      <div className={styles.named}>
        <h1>{group.name}</h1>
        <p className="muted">
          {group.waiting ??
            [group.place && whereabouts(group), group.staying && "staying behind"].filter(Boolean).join(", ")}
        </p>
      </div>
    </header>
  );
}

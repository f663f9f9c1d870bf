import { clsx } from "clsx";
import { count, figure } from "../../../base/words";
import { worthListing } from "../../../world/summary";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/glyph";
import { CommandButtons } from "../commands/starting";
import { GroupHeader, Matters } from "../play/group-status";
import { StagedScenes } from "../play/staged-scenes";
import turnPanelStyles from "../play/turn-panel.module.css";
import { panelsOf } from "../rulesets";
import { useSession } from "../session";
import styles from "./party.module.css";

function Stores() {
  const { group, openForm } = useSession();
  const carried = group.summary.supplies.filter(worthListing);
  return (
    <Button
      className={styles.stores}
      title="Change the supplies"
      onClick={() => openForm({ name: "supplies" })}
    >
      {carried.length === 0 && <span className="muted">No supplies</span>}
      {carried.map(({ name, glyph, amount, days, shown }) => (
        <span key={name}>
          <Icon glyph={glyph} /> {name} <b>{shown ?? figure(amount)}</b>{" "}
          {days !== null && <span className="muted small">· {count(Math.floor(days), "day")}</span>}
        </span>
      ))}
    </Button>
  );
}

function Regrouping() {
  const { screen, group, give, openForm } = useSession();
  const given = { group: group.id };
  const open = (name: string) => () => openForm({ name, given });
  const several = screen.groups.length > 1;
  return (
    <div className="chips">
      <Button onClick={open(panelsOf(screen.ruleset).addCharacter ?? "add-character")}>
        Add a character
      </Button>
      {group.members.length > 1 && <Button onClick={open("split")}>Split</Button>}
      {several && <Button onClick={open("merge")}>Merge</Button>}
      {several && group.members.length === 0 && (
        <Button className="danger" onClick={() => give("abandon", given)}>
          Abandon it
        </Button>
      )}
      {several && group.members.length > 0 && (
        <Button onClick={() => give("stay", { ...given, staying: !group.staying })}>
          {group.staying ? "Move again" : "Stay behind"}
        </Button>
      )}
    </div>
  );
}

/** What the group in view carries, and what can be done to all of it. */
export function GroupPanel() {
  const { screen, group } = useSession();
  const { GroupCare, shortcuts = [] } = panelsOf(screen.ruleset);
  return (
    <section className={turnPanelStyles.turnPanel} aria-label="The group">
      <GroupHeader />
      <div className={clsx("stack", turnPanelStyles.turnBody)}>
        <StagedScenes />
        <Matters />
        <Stores />
        <Regrouping />
        {GroupCare !== undefined && <GroupCare group={group} proposed={undefined} />}
        {GroupCare === undefined && shortcuts.length > 0 && (
          <>
            <h3>For the whole group</h3>
            <div className="chips">
              <CommandButtons names={shortcuts} />
            </div>
          </>
        )}
      </div>
    </section>
  );
}

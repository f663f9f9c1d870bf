import { CommandButtons } from "../../../web/gm/commands/starting";
import type { PanelProps } from "../../../web/gm/rulesets/panels";
import { useSession } from "../../../web/gm/session";
import { Button } from "../../../web/ui/button";
import styles from "./infirmary.module.css";
import { offered, panelOf } from "./panel";
import { Tracker } from "./tracker";

const ORDEALS = [
  "after-fight",
  "check",
  "radiation",
  "ordeal",
  "stress",
  "morale",
  "make-shelter",
  "reveal-dose",
];

export function Infirmary({ group }: PanelProps) {
  const { give } = useSession();
  return (
    <>
      <Tracker group={group} />
      <h3>Rest</h3>
      {panelOf(group).rests.map(({ id, label, detail, why }) => (
        <Button key={id} className={styles.rest} onClick={() => give(id, { group: group.id })}>
          <b>{label}</b> <span className="muted">{detail}</span>
          {why !== undefined && <span className="muted small">{why}</span>}
        </Button>
      ))}
      <h3>For the whole group</h3>
      <div className="chips">
        <CommandButtons names={offered(group, ORDEALS)} />
      </div>
    </>
  );
}

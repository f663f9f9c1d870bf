import { useContext, useState } from "react";
import { type Explained, reasonsText } from "../../../base/modifiers";
import { signed } from "../../../base/words";
import { Lists } from "../../../web/forms/field-schema";
import { useSession } from "../../../web/gm/session";
import { Button, QuietButton } from "../../../web/ui/button";
import { namedOptions, Select } from "../../../web/ui/choices";
import { ACTIONS } from "../tables/terms";
import type { Duty, Panel } from "../views/panel";
import styles from "./orders.module.css";

/** A bonus that opens to its reasons, on a line of their own under the row. */
function Bonus({ name, bonus }: { name: string; bonus: Explained | null }) {
  const [open, setOpen] = useState(false);
  if (bonus === null) return <span />;
  const text = `${signed(bonus.value)}${bonus.edge === 0 ? "" : bonus.edge > 0 ? " adv." : " disadv."}`;
  return (
    <>
      <QuietButton
        className={styles.dutyBonus}
        aria-label={`${name}: ${text}. Why?`}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {text}
      </QuietButton>
      {open && <p className="muted small">{reasonsText(bonus)}</p>}
    </>
  );
}

function DutyRow({ duty: { id, name, action, helping, seeks, bonus, warning } }: { duty: Duty }) {
  const { give } = useSession();
  const supplies = useContext(Lists)("supplies").filter((supply) => supply.id !== "spoiled-food");
  // Scavenging is listed once for each supply, so that one pick settles both.
  const options = Object.entries(ACTIONS).flatMap(([id, label]) =>
    id === "scavenge"
      ? supplies.map((supply) => ({
          id: `${id}/${supply.id}`,
          label: `${label} ${supply.label.toLowerCase()}`,
        }))
      : { id, label },
  );
  const pick = (option: string) => {
    const [action, seeks] = option.split("/");
    return give("assign", { character: id, action, seeks });
  };
  return (
    <li>
      <span>{name}</span>
      <Select
        label={`${name}'s Survival Action`}
        options={options}
        value={action === "scavenge" ? `${action}/${seeks}` : action}
        onChange={pick}
      />
      <span className="chips">
        {action !== "none" && (
          <Button
            aria-label={`${name} Helps`}
            aria-pressed={helping}
            onClick={() => give("assign", { character: id, helping: !helping })}
          >
            Help
          </Button>
        )}
      </span>
      <Bonus name={name} bonus={bonus} />
      {warning !== null && <p className="problem small">{warning}</p>}
    </li>
  );
}

/** Who navigates, and each character's Survival Action. */
export function Duties({ panel: { navigator, duties, survival } }: { panel: Panel }) {
  const { give } = useSession();
  if (navigator === null) return null;
  return (
    <ul className={styles.duties} aria-label="Roles">
      <li>
        <span className="muted">Navigator</span>
        <Select
          label="Navigator"
          options={namedOptions(duties)}
          value={navigator.id}
          onChange={(character) => give("assign", { character, navigation: "leads" })}
        />
        <span />
        <Bonus name="Navigator" bonus={navigator.bonus} />
      </li>
      <li className="eyebrow">Survival Actions · Difficulty {survival.value}</li>
      {duties.map((duty) => (
        <DutyRow key={duty.id} duty={duty} />
      ))}
    </ul>
  );
}

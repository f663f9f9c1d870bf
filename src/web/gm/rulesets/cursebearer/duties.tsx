import { useContext } from "react";
import { type Explained, reasonsText } from "../../../../core/modifiers";
import { signed } from "../../../../core/words";
import type { Duty, Panel } from "../../../../rulesets/cursebearer/panel";
import { ACTIONS } from "../../../../rulesets/cursebearer/terms";
import { Lists } from "../../../forms/shape";
import { Select } from "../../../ui/choices";
import { useSession } from "../../session";

function Bonus({ bonus }: { bonus: Explained | null }) {
  const edge = bonus === null || bonus.edge === 0 ? "" : bonus.edge > 0 ? " adv." : " disadv.";
  return (
    <span className="duty-bonus" title={bonus === null ? undefined : reasonsText(bonus)}>
      {bonus !== null && `${signed(bonus.value)}${edge}`}
    </span>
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
          <button
            type="button"
            aria-label={`${name} Helps`}
            aria-pressed={helping}
            onClick={() => give("assign", { character: id, helping: !helping })}
          >
            Help
          </button>
        )}
      </span>
      <Bonus bonus={bonus} />
      {warning !== null && <p className="problem small">{warning}</p>}
    </li>
  );
}

/** Who navigates, and each character's Survival Action. */
export function Duties({ panel: { navigator, duties, survival } }: { panel: Panel }) {
  const { give } = useSession();
  if (navigator === null) return null;
  return (
    <ul className="duties" aria-label="Roles">
      <li>
        <span className="muted">Navigator</span>
        <Select
          label="Navigator"
          options={duties.map(({ id, name }) => ({ id, label: name }))}
          value={navigator.id}
          onChange={(character) => give("assign", { character, navigation: "leads" })}
        />
        <span />
        <Bonus bonus={navigator.bonus} />
      </li>
      <li className="eyebrow">Survival Actions · Difficulty {survival.value}</li>
      {duties.map((duty) => (
        <DutyRow key={duty.id} duty={duty} />
      ))}
    </ul>
  );
}

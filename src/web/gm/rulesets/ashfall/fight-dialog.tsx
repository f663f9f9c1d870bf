import { type FormEvent, useContext, useState } from "react";
import type { MemberView } from "../../../../campaign/gm-view";
import { Fields } from "../../../forms/schema-form";
import { initialValue, Lists } from "../../../forms/shape";
import { Select } from "../../../ui/choices";
import { Dialog } from "../../../ui/dialog";
import { useSession } from "../../session";

interface Wounds {
  damage?: number | undefined;
  oneHit?: boolean;
  healing?: number | undefined;
  conditions: string[];
}

const UNHURT: Wounds = { conditions: [] };

function Casualty({
  member,
  wounds,
  onChange,
}: {
  member: MemberView;
  wounds: Wounds;
  onChange(next: Wounds): void;
}) {
  const known = useContext(Lists)("conditions");
  const { name, summary } = member;
  const { conditions } = wounds;
  const amount = (field: "damage" | "healing") => (
    <input
      type="number"
      min={0}
      aria-label={`${name}'s ${field}`}
      value={wounds[field] ?? ""}
      onChange={({ target }) =>
        onChange({ ...wounds, [field]: target.value === "" ? undefined : target.valueAsNumber })
      }
    />
  );
  return (
    <tr>
      <th>
        {name}{" "}
        <span className="muted small">
          {summary.meter.value}/{summary.meter.most}
        </span>
      </th>
      <td>{amount("damage")}</td>
      <td>
        <input
          type="checkbox"
          aria-label={`${name} took it in one hit`}
          checked={wounds.oneHit === true}
          onChange={({ target }) => onChange({ ...wounds, oneHit: target.checked })}
        />
      </td>
      <td>{amount("healing")}</td>
      <td>
        <div className="chips">
          <Select
            label={`${name}'s conditions`}
            none="Add…"
            options={known.filter(({ id }) => !conditions.includes(id))}
            value=""
            onChange={(id) => onChange({ ...wounds, conditions: [...conditions, id] })}
          />
          {known
            .filter(({ id }) => conditions.includes(id))
            .map(({ id, label }) => (
              <button
                key={id}
                type="button"
                aria-pressed="true"
                onClick={() => onChange({ ...wounds, conditions: conditions.filter((each) => each !== id) })}
              >
                {label} ×
              </button>
            ))}
        </div>
      </td>
    </tr>
  );
}

export function FightDialog({ onClose }: { onClose(): void }) {
  const { group, catalogue, give } = useSession();
  const schema = catalogue.commands.find(({ name }) => name === "after-fight")?.input ?? {};
  const [wounds, setWounds] = useState<Record<string, Wounds>>({});
  const [spoils, setSpoils] = useState(() => initialValue(schema));
  const [problem, setProblem] = useState<string>();

  async function send(event: FormEvent) {
    event.preventDefault();
    const casualties = Object.entries(wounds).map(([character, each]) => ({ character, ...each }));
    const refusal = await give(
      "after-fight",
      { ...Object(spoils), group: group.id, casualties },
      { inPlace: true },
    );
    setProblem(refusal?.refused);
    if (refusal === undefined) onClose();
  }

  return (
    <Dialog title="After a fight" wide onClose={onClose}>
      <form className="stack" onSubmit={send}>
        <table className="casualties">
          <thead>
            <tr>
              <th>HP now</th>
              <th>Damage taken</th>
              <th>In one hit</th>
              <th>Then healed</th>
              <th>Conditions that remain</th>
            </tr>
          </thead>
          <tbody>
            {group.members
              .filter(({ fate }) => fate === "alive")
              .map((member) => (
                <Casualty
                  key={member.id}
                  member={member}
                  wounds={wounds[member.id] ?? UNHURT}
                  onChange={(next) => setWounds({ ...wounds, [member.id]: next })}
                />
              ))}
          </tbody>
        </table>
        <div className="fields">
          <Fields schema={schema} value={spoils} omit={["group", "casualties"]} onChange={setSpoils} />
        </div>
        <div className="form-actions">
          <p className={problem === undefined ? "muted small fight-note" : "problem"} role="alert">
            {problem ?? "With 0 minutes, anyone dying or bleeding is left for you to play round by round."}
          </p>
          <button type="submit" className="primary">
            Propose
          </button>
        </div>
      </form>
    </Dialog>
  );
}

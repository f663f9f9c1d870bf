import { type FormEvent, useState } from "react";
import type { RuleListing } from "../../../campaign/catalogue";
import { Field } from "../../forms/schema-form";
import { asSchema } from "../../forms/shape";
import { addressOf, go, useAddress } from "../routing";
import { useSession } from "../session";

const ORIGINS = { game: "From the game", wayworn: "Wayworn's own", house: "House rule" };

function RuleForm({ rule }: { rule: RuleListing }) {
  const { catalogue, give } = useSession();
  const [edited, setEdited] = useState<{ value: unknown }>();
  const [problem, setProblem] = useState<string>();

  async function set(input: { value?: unknown }) {
    const refusal = await give("house-rule", { rule: rule.id, ...input }, { inPlace: true });
    setProblem(refusal?.refused);
    if (refusal === undefined) setEdited(undefined);
  }

  function save(event: FormEvent) {
    event.preventDefault();
    if (edited !== undefined) void set(edited);
  }

  return (
    <form className="stack" onSubmit={save}>
      <h1>{rule.title}</h1>
      <p className="muted">
        {ORIGINS[rule.origin]} · {rule.source}. A change affects only later rolls, and can be undone.
      </p>
      <div className="fields">
        <Field
          schema={asSchema(catalogue.schemas.rules.properties?.[rule.id])}
          label={rule.title}
          value={(edited ?? rule).value}
          onChange={(value) => setEdited({ value })}
        />
      </div>
      <div className="form-actions">
        {problem !== undefined && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        <button type="button" disabled={rule.origin !== "house"} onClick={() => set({})}>
          Back to the default
        </button>
        <button type="submit" className="primary" disabled={edited === undefined}>
          Save as a house rule
        </button>
      </div>
    </form>
  );
}

export function RulesPage() {
  const { id: campaign, catalogue } = useSession();
  const { item } = useAddress();
  const rule = catalogue.rules.find(({ id }) => id === item) ?? catalogue.rules[0];
  return (
    <main className="two-pane">
      <div className="stack">
        <h2>{catalogue.ruleset.name}</h2>
        <ul className="pick-list">
          {catalogue.rules.map(({ id, title, origin }) => (
            <li key={id}>
              <button
                type="button"
                aria-current={id === rule?.id}
                onClick={() => go(`${addressOf(campaign, "rules")}/${id}`)}
              >
                {title} {origin === "house" && <span className="ruling small">House</span>}
              </button>
            </li>
          ))}
        </ul>
      </div>
      <div className="page">{rule !== undefined && <RuleForm key={rule.id} rule={rule} />}</div>
    </main>
  );
}

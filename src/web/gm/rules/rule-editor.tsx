import { type FormEvent, useState } from "react";
import type { RuleListing } from "../../../campaign/catalogue";
import { asSchema } from "../../../core/schemas";
import { Field } from "../../forms/schema-form";
import { panelsOf } from "../rulesets";
import { useSession } from "../session";
import { RuleSheet } from "./rule-sheet";

const ORIGINS = { game: "From the game", wayworn: "Wayworn's own", house: "House rule" };

/** One rule, to read or to change. */
export function RuleEditor({ rule }: { rule: RuleListing }) {
  const { screen, catalogue, give } = useSession();
  const [edited, setEdited] = useState<{ value: unknown }>();
  const [problem, setProblem] = useState<string>();
  const schema = asSchema(catalogue.schemas.rules.properties?.[rule.id]);
  const Drawn = panelsOf(screen.ruleset).rules?.[rule.id];
  const change = (value: unknown) => setEdited({ value });

  async function set(input: { value?: unknown }) {
    const refusal = await give("house-rule", { rule: rule.id, ...input }, { inPlace: true });
    setProblem(refusal?.refused);
    if (refusal === undefined) setEdited(undefined);
  }

  function save(event: FormEvent) {
    event.preventDefault();
    if (edited?.value === undefined) setProblem(`${rule.title} needs a value.`);
    else void set(edited);
  }

  return (
    <form className="stack rule" onSubmit={save}>
      <div className="spread">
        <h1>{rule.title}</h1>
        {edited === undefined && (
          <span className="row">
            {rule.origin === "house" && (
              <button type="button" onClick={() => set({})}>
                Back to the default
              </button>
            )}
            <button type="button" className="primary" onClick={() => change(rule.value)}>
              Change it
            </button>
          </span>
        )}
      </div>
      <p className="muted">
        <b className={rule.origin === "house" ? "ruling" : undefined}>{ORIGINS[rule.origin]}</b> ·{" "}
        {rule.source}
      </p>
      {Drawn && <Drawn value={(edited ?? rule).value} onChange={edited && change} />}
      {!Drawn && edited === undefined && <RuleSheet schema={schema} value={rule.value} />}
      {!Drawn && edited !== undefined && (
        <div className="fields">
          <Field schema={schema} label={rule.title} value={edited.value} onChange={change} />
        </div>
      )}
      {edited !== undefined && (
        <div className="form-actions">
          <p className={problem === undefined ? "muted" : "problem"} role="alert">
            {problem ?? "It affects only later rolls, and can be undone."}
          </p>
          <button type="button" onClick={() => setEdited(undefined)}>
            Cancel
          </button>
          <button type="submit" className="primary">
            Save as a house rule
          </button>
        </div>
      )}
    </form>
  );
}

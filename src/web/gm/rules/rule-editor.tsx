import { clsx } from "clsx";
import equal from "fast-deep-equal";
import { useState } from "react";
import { type Refusal, refuse } from "../../../base/result";
import { asSchema, isPlain } from "../../../base/schemas";
import { listed } from "../../../base/words";
import type { RuleListing } from "../../../campaign/views/catalogue";
import { type Instead, removalsIn } from "../../../kit/removals";
import formsStyles from "../../forms/forms.module.css";
import { Problem } from "../../forms/problem";
import { Field } from "../../forms/schema-form";
import { Button, MainButton } from "../../ui/button";
import { Form } from "../../ui/form";
import { useKept } from "../drafts/use-kept";
import { addressOf } from "../routing";
import { panelsOf } from "../rulesets";
import { useSession } from "../session";
import { RemovalsDialog } from "./removals-dialog";
import { ResetButton } from "./reset-button";
import { RuleSheet } from "./rule-sheet";
import styles from "./rules.module.css";
import { CitedRulings } from "./rulings";

const ORIGINS = { game: "From the game", wayworn: "Wayworn's own", house: "House rule" };

export const draftSubject = (rule: string) => `rule ${rule}`;

/** Both versions of only the entries that differ, so that saving can touch no other. */
function editOf(was: unknown, value: unknown) {
  if (!isPlain(was) || !isPlain(value)) return { was, value };
  const changed = (version: object) =>
    Object.fromEntries(Object.entries(version).filter(([key]) => !equal(was[key], value[key])));
  return { was: changed(was), value: changed(value) };
}

/** One rule, to read or to change. */
export function RuleEditor({ rule }: { rule: RuleListing }) {
  const { id: campaign, screen, catalogue, give } = useSession();
  const address = `${addressOf(campaign, "rules")}/${rule.id}`;
  const draft = useKept(draftSubject(rule.id), rule.value, { title: rule.title, address });
  const [opened, setOpened] = useState(draft.changed);
  const [refusal, setRefusal] = useState<Refusal>();
  const editing = opened || draft.changed;
  const removals = removalsIn(refusal);
  const problem = removals.length === 0 ? refusal?.refused : undefined;
  const schema = asSchema(catalogue.schemas.rules.properties?.[rule.id]);
  const Drawn = panelsOf(screen.ruleset).rules?.[rule.id];

  function close() {
    draft.discard();
    setOpened(false);
    setRefusal(undefined);
  }

  async function set(input: object) {
    const refused = await give("house-rule", { rule: rule.id, ...input }, { inPlace: true });
    if (refused === undefined) close();
    else setRefusal(refused);
  }

  const save = (instead: Instead) => set({ ...editOf(rule.value, draft.value), instead });

  function submit() {
    if (draft.value === undefined) setRefusal(refuse(`${rule.title} needs a value.`));
    else if (draft.changed) void save({});
    else close();
  }

  return (
    <>
      <Form className={clsx("stack", styles.rule, formsStyles.checklists)} data-testid="rule" onSend={submit}>
        <div className="spread">
          <h1>{rule.title}</h1>
          {!editing && (
            <span className="row">
              {rule.resettable && <ResetButton rule={rule} onReset={() => set({})} />}
              <MainButton onClick={() => setOpened(true)}>Change it</MainButton>
            </span>
          )}
        </div>
        <p className="muted">
          <b className={rule.origin === "house" ? "ruling" : undefined}>{ORIGINS[rule.origin]}</b> ·{" "}
          {rule.source}
        </p>
        <CitedRulings source={rule.source} folded />
        {!editing && rule.own.length > 0 && (
          <p className="muted">
            You added {listed(rule.own)}. What you added stays until you remove it under Change it.
          </p>
        )}
        {!editing && <Problem text={problem} />}
        {Drawn && <Drawn value={draft.value} onChange={editing ? draft.set : undefined} />}
        {!Drawn && !editing && <RuleSheet schema={schema} value={rule.value} />}
        {!Drawn && editing && (
          <div className="fields">
            <Field schema={schema} label={rule.title} value={draft.value} onChange={draft.set} />
          </div>
        )}
        {editing && (
          <div className="form-actions">
            <Problem text={problem} otherwise="It affects only later rolls, and can be undone." />
            <Button onClick={close}>Cancel</Button>
            <MainButton>Save as a house rule</MainButton>
          </div>
        )}
      </Form>
      {removals.length > 0 && (
        <RemovalsDialog removals={removals} onAnswer={save} onClose={() => setRefusal(undefined)} />
      )}
    </>
  );
}

import { type PropsWithChildren, useMemo, useState } from "react";
import { at } from "../../../../base/field-words";
import type { Refusal } from "../../../../base/result";
import { count, listed } from "../../../../base/words";
import { type Instead, removalsIn } from "../../../../kit/removals";
import { useKept } from "../../../../web/gm/drafts/use-kept";
import { addressOf, Link } from "../../../../web/gm/routing";
import { RemovalsDialog } from "../../../../web/gm/rules/removals-dialog";
import { RuleFiles } from "../../../../web/gm/rules/rule-files";
import { useSession } from "../../../../web/gm/session";
import { Button, MainButton, QuietButton } from "../../../../web/ui/button";
import { type Rules, TITLES } from "../../procedure";
import { rulesIn } from "../rules";
import { Editing, fieldsOf } from "./bound";
import { changedIn, faultsOfDraft } from "./checking";
import { Parts, partOf } from "./parts";
import styles from "./procedure-page.module.css";
import { Opened } from "./sentence";
import { TryIt } from "./try-it";

const NOTHING_OPEN: { paths: string[] } = { paths: [] };

/** Where to go once there is nothing to save. */
function NextStep({ children }: PropsWithChildren) {
  const { id, screen } = useSession();
  const peopled = screen.groups.some(({ members }) => members.length > 0);
  return (
    <>
      <p className="muted grow">This procedure is in force. You can change it at any time. {children}</p>
      <Link className={styles.next} href={addressOf(id, peopled ? "play" : "party")}>
        {peopled ? "Play it" : "Next: add the characters"}
      </Link>
    </>
  );
}

export function ProcedurePage() {
  const { id, catalogue, give } = useSession();
  const saved = rulesIn(catalogue);
  const draft = useKept("procedure", saved, { title: "The procedure", address: addressOf(id, "procedure") });
  const opened = useKept("open in the procedure", NOTHING_OPEN);
  const changed = useMemo(() => changedIn(draft.value, saved), [draft.value, saved]);
  const faults = useMemo(() => faultsOfDraft(draft.value, changed), [draft.value, changed]);
  const titles = Object.keys(changed).map((rule) => String(at(TITLES, rule)));
  const [refused, setRefused] = useState<{ refusal: Refusal; of: object }>();
  const [dropped, setDropped] = useState<Record<"value" | "from", Rules>>();
  const [sending, setSending] = useState(false);
  const refusal = refused?.of === changed ? refused.refusal : undefined;
  const removals = removalsIn(refusal);
  const [fault] = faults;

  function drop() {
    setDropped({ value: draft.value, from: saved });
    draft.discard();
  }

  function showFault() {
    if (fault?.rule !== undefined) document.getElementById(`part-${partOf(fault.rule)}`)?.scrollIntoView();
  }

  async function save(instead: Instead) {
    // A fault that lies between rules may be an entry that was removed, and saving asks what takes its place.
    if (fault?.rule !== undefined) return showFault();
    setSending(true);
    const refusal = await give("house-rules", { rules: changed, instead }, { inPlace: true });
    setSending(false);
    setRefused(refusal && { refusal, of: changed });
    if (refusal === undefined) draft.saved();
  }

  const problem = fault?.text ?? (removals.length === 0 ? refusal?.refused : undefined);
  return (
    <Editing value={{ value: draft.value, change: draft.update }}>
      <main className={styles.editor}>
        <div className={styles.sheet}>
          <header className={styles.heading}>
            <div>
              <h1>The procedure</h1>
              <p className="muted">
                {catalogue.ruleset.name}, as a day is played. Press any sentence to change it.
              </p>
            </div>
            <fieldset
              disabled={titles.length > 0}
              title={titles.length > 0 ? "Save your changes first" : undefined}
            >
              <RuleFiles />
            </fieldset>
          </header>
          <Opened value={fieldsOf({ value: opened.value, change: opened.update })("paths")}>
            <Parts faults={faults} />
          </Opened>
        </div>
        <footer className={styles.saving}>
          {titles.length === 0 ? (
            <NextStep>
              {dropped?.from === saved && (
                <QuietButton className="ruling" onClick={() => draft.set(dropped.value)}>
                  Bring back what you dropped
                </QuietButton>
              )}
            </NextStep>
          ) : (
            <>
              {problem === undefined ? (
                <p className="grow">
                  <span className="ruling">Changed: {listed(titles)}.</span>{" "}
                  <span className="muted">Every character and all history is kept.</span>
                </p>
              ) : (
                <p className="problem grow" role="alert">
                  {problem} {faults.length > 1 && `And ${count(faults.length - 1, "more", "more")}.`}
                  {fault?.rule !== undefined && <QuietButton onClick={showFault}>Show me</QuietButton>}
                </p>
              )}
              <Button onClick={drop}>Drop the changes</Button>
              <MainButton disabled={sending} onClick={() => save({})}>
                Save the procedure
              </MainButton>
            </>
          )}
        </footer>
        <TryIt changed={faults.length === 0 ? changed : null} />
      </main>
      {removals.length > 0 && (
        <RemovalsDialog removals={removals} onAnswer={save} onClose={() => setRefused(undefined)} />
      )}
    </Editing>
  );
}

import { clsx } from "clsx";
import { useState } from "react";
import type { RuleListing } from "../../../campaign/views/catalogue";
import { SearchBox } from "../../forms/inputs";
import { Button } from "../../ui/button";
import { useDraftOf } from "../drafts/store";
import pageStyles from "../page.module.css";
import { addressOf, go, useAddress } from "../routing";
import { useSession } from "../session";
import { findRules, MARKS } from "./finding";
import { draftSubject, RuleEditor } from "./rule-editor";
import { RuleFiles } from "./rule-files";
import styles from "./rules.module.css";
import { RulingSheet } from "./rulings";
import { Scale } from "./scale";

function Mark({ id, origin }: Pick<RuleListing, "id" | "origin">) {
  const draft = useDraftOf(useSession().id, draftSubject(id));
  if (draft !== undefined) return <span className="problem small whole">Not saved</span>;
  return <span className={origin === "house" ? "ruling small" : "muted small"}>{MARKS[origin]}</span>;
}

function Found({ title, within }: { title: string; within: string | undefined }) {
  return (
    <span className="grow">
      {title} {within !== undefined && <span className="muted small clipped">{within}</span>}
    </span>
  );
}

export function RulesPage() {
  const { id: campaign, catalogue } = useSession();
  const { item } = useAddress();
  const [search, setSearch] = useState("");
  const { chapters, all, allRulings, best } = findRules(catalogue, search);
  const shown = [...all, ...allRulings].find(({ id }) => id === item) ?? best;
  const pick = (id: string) => go(`${addressOf(campaign, "rules")}/${id}`);
  return (
    <main className={clsx(pageStyles.twoPane, styles.rulesPage)}>
      <div className="stack">
        <h2>{catalogue.ruleset.name}</h2>
        <p className="muted small">
          <Scale />
        </p>
        <RuleFiles />
        <SearchBox label="Find a rule" value={search} onText={setSearch} />
        <select aria-label="Rule" value={shown?.id} onChange={({ target }) => pick(target.value)}>
          {chapters.map(({ title, rules, rulings }) => (
            <optgroup key={title} label={title}>
              {rules.map(({ rule }) => (
                <option key={rule.id} value={rule.id}>
                  {rule.title}
                </option>
              ))}
              {rulings.map(({ ruling }) => (
                <option key={ruling.id} value={ruling.id}>
                  Ruling: {ruling.title}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        <nav className={styles.chapters} aria-label="Chapters">
          {chapters.map(({ title, rules, rulings }) => (
            <details
              key={title}
              open={
                search !== "" ||
                rules.some(({ rule }) => rule === shown) ||
                rulings.some(({ ruling }) => ruling === shown)
              }
            >
              <summary>
                {title}
                <span className="muted small">
                  {rules.some((each) => each.rule.origin === "house") && (
                    <span className="ruling">House · </span>
                  )}
                  {rules.length + rulings.length}
                </span>
              </summary>
              <ul className="pick-list">
                {rules.map(({ rule: { id, title, origin }, within }) => (
                  <li key={id}>
                    <Button aria-current={id === shown?.id} onClick={() => pick(id)}>
                      <Found title={title} within={within} /> <Mark id={id} origin={origin} />
                    </Button>
                  </li>
                ))}
              </ul>
              {rulings.length > 0 && (
                <>
                  <p className={clsx("eyebrow", styles.rulingsHeading)}>Rulings</p>
                  <ul className="pick-list">
                    {rulings.map(({ ruling: { id, title }, within }) => (
                      <li key={id}>
                        <Button
                          aria-label={`Ruling: ${title}`}
                          aria-current={id === shown?.id}
                          onClick={() => pick(id)}
                        >
                          <Found title={title} within={within} />
                        </Button>
                      </li>
                    ))}
                  </ul>
                </>
              )}
            </details>
          ))}
        </nav>
      </div>
      <div className={pageStyles.page}>
        {shown === undefined ? (
          <p className="muted">No rule or ruling mentions that. Try fewer words.</p>
        ) : "does" in shown ? (
          <RulingSheet ruling={shown} />
        ) : (
          <RuleEditor key={shown.id} rule={shown} />
        )}
      </div>
    </main>
  );
}

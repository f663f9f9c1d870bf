import { useState } from "react";
import { addressOf, go, useAddress } from "../routing";
import { useSession } from "../session";
import { RuleEditor } from "./rule-editor";
import { RuleFiles } from "./rule-files";
import { Scale } from "./scale";
import "./rules.css";

const MARKS = { game: "", wayworn: "Wayworn's", house: "House" };

export function RulesPage() {
  const { id: campaign, catalogue } = useSession();
  const { item } = useAddress();
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const found = catalogue.rules.filter(({ title, source, origin, value }) =>
    `${title} ${source} ${MARKS[origin]} ${JSON.stringify(value)}`.toLowerCase().includes(wanted),
  );
  const rule = found.find(({ id }) => id === item) ?? found[0];
  return (
    <main className="two-pane">
      <div className="stack">
        <h2>{catalogue.ruleset.name}</h2>
        <p className="muted small">
          <Scale />
        </p>
        <RuleFiles />
        <input
          type="search"
          aria-label="Find a rule"
          placeholder="Find a rule"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <ul className="pick-list">
          {found.map(({ id, title, origin }) => (
            <li key={id}>
              <button
                type="button"
                aria-current={id === rule?.id}
                onClick={() => go(`${addressOf(campaign, "rules")}/${id}`)}
              >
                {title}{" "}
                <span className={origin === "house" ? "ruling small" : "muted small"}>{MARKS[origin]}</span>
              </button>
            </li>
          ))}
        </ul>
      </div>
      <div className="page">
        {rule === undefined ? (
          <p className="muted">No rule mentions that. Try fewer words.</p>
        ) : (
          <RuleEditor key={rule.id} rule={rule} />
        )}
      </div>
    </main>
  );
}

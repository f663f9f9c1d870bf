import { clsx } from "clsx";
import { useState } from "react";
import { optionsOf } from "../../../../base/fields";
import { taskResults } from "../../../../kit/downtime";
import { useKept } from "../../../../web/gm/drafts/use-kept";
import pageStyles from "../../../../web/gm/page.module.css";
import { PartyStrip } from "../../../../web/gm/play/party-strip";
import playStyles from "../../../../web/gm/play/play.module.css";
import { ProposalPanel } from "../../../../web/gm/play/proposal-panel";
import { addressOf, go, useAddress } from "../../../../web/gm/routing";
import { useQueryAnswer } from "../../../../web/gm/rulesets/use-query-answer";
import { useSession } from "../../../../web/gm/session";
import { Button } from "../../../../web/ui/button";
import { Segments } from "../../../../web/ui/choices";
import { Icon } from "../../../../web/ui/glyph";
import { BasePanel } from "./base-panel";
import { Compound } from "./compound";
import styles from "./home.module.css";
import { Ledger } from "./ledger";
import { usePlan } from "./use-plan";
import { Purse, WeekGrid } from "./week-grid";
import { WeekPanel } from "./week-panel";
import { WeekResults } from "./week-results";

const TABS = optionsOf({ downtime: "Downtime", base: "Base", ledger: "Ledger" });

export function HomePage() {
  const { id, screen, group } = useSession();
  const { proposal } = screen;
  const { item } = useAddress();
  const tab = TABS.find((each) => each.id === item)?.id ?? "downtime";
  const show = (next: string) => go(`${addressOf(id, "home")}/${next}`);
  const [picked, setPicked] = useState<string>();
  const plan = usePlan();
  const { view } = plan;
  const { answer: home } = useQueryAnswer("ashfall/base", {});
  const read = useKept<number | undefined>("week read", undefined);
  const planning = plan.tasks.length > 0 || plan.editing !== undefined;
  const here = screen.downtime?.results.some(({ who }) => group.members.some(({ id }) => id === who));
  const played = planning || !here || read.value === screen.downtime?.entry ? null : screen.downtime;
  const results = proposal === null ? (played?.results ?? []) : taskResults(proposal.steps);
  if (view === undefined || home === undefined) {
    return (
      <main className={clsx("stack", pageStyles.page)}>
        <p className="problem">{plan.problem}</p>
        {plan.problem !== undefined && <Button onClick={plan.reset}>Clear the plan</Button>}
      </main>
    );
  }

  function planFor(...task: Parameters<typeof plan.add>) {
    plan.add(...task);
    show("downtime");
  }

  return (
    <main className={playStyles.play}>
      <div className={clsx("scrolls", styles.home)}>
        <div className={clsx("spread row", styles.homeBar)}>
          <Segments label="Home" options={TABS} value={tab} onChange={show} />
          <Purse purse={view.purse} planning={tab === "downtime" && results.length === 0} />
        </div>
        {tab === "downtime" && results.length > 0 && (
          <>
            <div className="spread">
              <h2>{proposal === null ? "How it went" : "How it would go"}</h2>
              {proposal === null && (
                <Button onClick={() => read.set(played?.entry)}>Plan the next week</Button>
              )}
            </div>
            <WeekResults results={results} />
          </>
        )}
        {tab === "downtime" && results.length === 0 && (
          <div inert={proposal !== null}>
            <WeekGrid plan={plan} view={view} />
          </div>
        )}
        {tab === "ledger" && <Ledger />}
        {tab === "base" && home.base !== undefined && (
          <Compound base={home.base} picked={picked} onPick={setPicked} />
        )}
        {tab === "base" && home.base === undefined && (
          <p className="vacant">
            <Icon glyph="house" /> Any hex can become the party's base.
          </p>
        )}
      </div>
      {proposal !== null ? (
        <ProposalPanel key={screen.head} proposal={proposal} />
      ) : tab === "downtime" ? (
        <WeekPanel plan={plan} view={view} home={home} />
      ) : (
        <BasePanel view={home} picked={picked} workers={view.rows} onPlan={planFor} />
      )}
      <PartyStrip />
    </main>
  );
}

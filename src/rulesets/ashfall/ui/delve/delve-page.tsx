import { clsx } from "clsx";
import { useState } from "react";
import { percent } from "../../../../base/words";
import { Switch } from "../../../../web/forms/inputs";
import { CommandButtons } from "../../../../web/gm/commands/starting";
import { useKept } from "../../../../web/gm/drafts/use-kept";
import { GroupTabs, Matters } from "../../../../web/gm/play/group-status";
import { PartyStrip } from "../../../../web/gm/play/party-strip";
import playStyles from "../../../../web/gm/play/play.module.css";
import { ProposalPanel } from "../../../../web/gm/play/proposal-panel";
import { StagedScenes } from "../../../../web/gm/play/staged-scenes";
import turnPanelStyles from "../../../../web/gm/play/turn-panel.module.css";
import { useQueryAnswer } from "../../../../web/gm/rulesets/use-query-answer";
import { useSession } from "../../../../web/gm/session";
import { Button, MainButton } from "../../../../web/ui/button";
import { Select } from "../../../../web/ui/choices";
import { Icon } from "../../../../web/ui/glyph";
import { useKeys } from "../../../../web/ui/keys";
import { Tracker } from "../tracker";
import { Approaches, type Doer, type Inside } from "./approaches";
import { Chambers } from "./chambers";
import styles from "./delve.module.css";
import { SiteNotes } from "./site-notes";

function Delving({ inside, ...doer }: { inside: Inside } & Doer) {
  const { group, give } = useSession();
  const { crew, faced, next, scavenging } = inside;
  const search = useKept(`search ${group.id}`, { picked: inside.searcher ?? "", salvageDie: false });
  const { picked, salvageDie } = search.value;
  const searcher = crew.find(({ id }) => id === picked);
  const giveGroup = (name: string, input?: object) => give(name, { ...input, group: group.id });
  const free = faced.length === 0;
  async function goTo(room: number | undefined) {
    if ((await giveGroup("delve", { room, searcher: searcher?.id, salvageDie })) === undefined)
      search.proposed();
  }
  const delve = () => goTo(undefined);
  useKeys({ Space: free && next !== null && delve });
  return (
    <>
      <div className={clsx("stack", turnPanelStyles.turnBody)}>
        {free && <StagedScenes />}
        <Matters />
        <Tracker group={group} />
        <Approaches faced={faced} crew={crew} {...doer} />
        {!free && <StagedScenes />}
        {free && (
          <>
            <div className="card stack">
              <h3>Search for hazards</h3>
              <Select
                label="Who searches"
                options={crew}
                value={picked}
                none="Nobody: passive scores only"
                onChange={(id) => search.set({ picked: id, salvageDie })}
              />
              <p className="muted small">
                The searcher leads, and rolls in secret for whatever the others miss.
              </p>
              {searcher !== undefined && searcher.dice > 0 && (
                <Switch
                  label={`Spend a Salvage Die (${searcher.dice} left)`}
                  on={salvageDie}
                  onChange={(on) => search.set({ picked, salvageDie: on })}
                />
              )}
            </div>
            <Button className={styles.approach} onClick={() => giveGroup("scavenge-ruin")}>
              <span>
                <b>Scavenge</b>
                <span className="muted small">
                  {scavenging.why ?? `${scavenging.who} · ${scavenging.check}`}
                </span>
              </span>
              {scavenging.why === undefined && (
                <span className={styles.chance}>{percent(scavenging.chance)}</span>
              )}
            </Button>
          </>
        )}
      </div>
      <footer className={turnPanelStyles.stacked}>
        <div className="chips">
          <CommandButtons names={["after-fight"]} />
          {inside.breather && <Button onClick={() => giveGroup("breather")}>Take a breather</Button>}
          <Button onClick={() => giveGroup("leave-ruin")}>Leave</Button>
          {!inside.leaving && (
            <Button onClick={() => giveGroup("leave-ruin", { recross: true })}>
              Leave, hazard by hazard
            </Button>
          )}
        </div>
        {inside.otherWays.map(({ room, label }) => (
          <Button key={room} onClick={() => goTo(room)}>
            {label}
          </Button>
        ))}
        {free && (
          <MainButton onClick={next === null ? () => giveGroup("leave-ruin") : delve}>
            {next ?? "Leave the ruin"} {next !== null && <kbd>Space</kbd>}
          </MainButton>
        )}
      </footer>
    </>
  );
}

function Outside({ keyed }: { keyed: boolean }) {
  const { group, give, openForm } = useSession();
  const enter = () => (keyed ? give("enter-ruin", { group: group.id }) : openForm({ name: "enter-ruin" }));
  useKeys({ Space: enter });
  return (
    <>
      <p className={clsx("muted", turnPanelStyles.turnBody)}>
        {keyed
          ? "Each room takes half an hour. What they cleared or brought down last time is as they left it."
          : "No ruin is keyed in this hex. Give one a density, and its rooms and hazards are rolled."}
      </p>
      <footer>
        <MainButton onClick={enter}>
          {keyed ? "Enter the ruin" : "Make a ruin here"} <kbd>Space</kbd>
        </MainButton>
      </footer>
    </>
  );
}

export function DelvePage() {
  const { group, screen } = useSession();
  const { proposal } = screen;
  const [doer, setDoer] = useState({ id: "", at: screen.head });
  const by = doer.at === screen.head ? doer.id : "";
  const { answer: view } = useQueryAnswer("ashfall/delve", { by });
  if (view === undefined) return <main className={playStyles.play} />;
  const { name, caption, sections, inside } = view;
  return (
    <main className={playStyles.play}>
      <section className={clsx("scrolls", styles.ruin)} aria-label="Plan of the ruin">
        {caption === undefined ? (
          <p className="vacant">
            <Icon glyph="ancient-ruins" /> No ruin at {group.place}
          </p>
        ) : (
          <>
            <h2>
              {name} <span className="muted">{caption}</span>
            </h2>
            <SiteNotes />
            <Chambers sections={sections} outside={inside === undefined} />
          </>
        )}
      </section>
      {proposal === null ? (
        <section className={turnPanelStyles.turnPanel} aria-label="Delve">
          <header>
            <GroupTabs />
            <h1>{inside?.where ?? group.name}</h1>
            <p className="muted">
              {group.waiting ?? (inside?.leaving ? "On the way out" : `At ${group.place}`)}
              {inside !== undefined && ` · ${inside.clock}`}
            </p>
          </header>
          {inside === undefined ? (
            <Outside keyed={caption !== undefined} />
          ) : (
            <Delving inside={inside} by={by} setBy={(id) => setDoer({ id, at: screen.head })} />
          )}
        </section>
      ) : (
        <ProposalPanel key={screen.head} proposal={proposal} />
      )}
      <PartyStrip />
    </main>
  );
}

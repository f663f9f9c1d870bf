import { clsx } from "clsx";
import { useEffect, useRef } from "react";
import { count, listed } from "../../../base/words";
import type { ProposalView } from "../../../campaign/views/gm-view";
import { isRoutine } from "../../../kit/reading";
import { isRerollable, isSummary } from "../../../kit/steps";
import { Button, MainButton, QuietButton } from "../../ui/button";
import { useKeys } from "../../ui/keys";
import { useDiceAsked } from "../dice-asked/use-dice-asked";
import { SceneSharing } from "../players/show-players";
import { DiceAndPhones } from "../seats/on-phones";
import { useSession } from "../session";
import { Steps } from "../steps/steps";
import stepsStyles from "../steps/steps.module.css";
import { useOverrides } from "../steps/use-overrides";
import { HeadThere } from "./head-there";
import { proposalLine } from "./proposal-line";
import styles from "./turn-panel.module.css";
import { useAccept } from "./use-accept";
import { useInSight } from "./use-in-sight";

/** The letters that fit across the panel in its largest type. */
const LONGEST_LARGE_LINE = 40;

/** The waiting proposal, with everything needed to edit and accept it. */
export function ProposalPanel({ proposal }: { proposal: ProposalView }) {
  const session = useSession();
  const { act } = session;
  const body = useRef<HTMLDivElement>(null);
  const { asks, steps } = useDiceAsked(proposal);
  const { after } = proposal;
  const line = proposalLine(session, proposal);
  const rolled = proposal.steps.some(isRerollable);
  // The summary of a long run names its scenes.
  const summed = steps.some(isSummary);
  const sight = useInSight(body, !summed);
  const { send, accept, acceptBy, stopped } = useAccept(proposal, body, sight.showNext);
  const reroll = () => act({ act: "edit", edit: { type: "reroll-all" } });
  const overrides = useOverrides();
  function discard() {
    overrides.discard();
    return act({ act: "discard" });
  }
  function toFirstDie() {
    const dice = [...(body.current?.querySelectorAll<HTMLElement>("input[inputmode=numeric]") ?? [])];
    const die = dice.find((each) => each.checkVisibility()) ?? dice[0];
    die?.closest("[data-testid=fold]")?.setAttribute("open", "");
    die?.focus();
  }
  useKeys({
    Enter: () => accept(),
    R: rolled && reroll,
    D: toFirstDie,
    Escape: !proposal.edited && !overrides.changed && discard,
  });
  // In a long proposal with no scene, what needs the GM must not be below the fold. If it cannot all show, the first does.
  useEffect(() => {
    if (body.current?.querySelector(`.${stepsStyles.sum}, [data-scene], [data-state=wanted]`)) return;
    const alerts = [...(body.current?.querySelectorAll("article[data-alert=true]") ?? [])];
    for (const card of alerts.reverse()) card.scrollIntoView({ block: "nearest" });
  }, []);
  // An answer can add rows to its own card, such as the saves for half shares.
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs for each new version of the proposal
  useEffect(() => {
    const card = body.current?.querySelector("article:focus-within");
    if (card && card.clientHeight <= (body.current?.clientHeight ?? 0))
      card.scrollIntoView({ block: "nearest" });
  }, [proposal.id]);

  return (
    <section className={styles.turnPanel} aria-label="Proposal">
      <header>
        <h1 className={clsx(line.length > LONGEST_LARGE_LINE && styles.longLine)}>{line}</h1>
        <p className="spread muted small">
          {after !== null
            ? "Proposed. Players see nothing yet."
            : (proposal.blocked ?? "Waiting for real dice.")}
          <QuietButton disabled={!rolled} title="Roll all of Wayworn's dice again (R)" onClick={reroll}>
            Reroll
          </QuietButton>
        </p>
        {stopped && (
          <p className={clsx("problem small", styles.notAccepted)} role="status">
            Not accepted. Finish what you were typing, or drop it with Esc.
          </p>
        )}
      </header>
      <div ref={body} className={clsx("stack", styles.turnBody, stepsStyles.inPanel)}>
        {proposal.dropped.length > 0 && (
          <p className="problem small" role="alert">
            No longer asked for, so dropped: what you gave for {listed(proposal.dropped)}.
          </p>
        )}
        <DiceAndPhones asks={asks} send={send} />
        <Steps
          steps={steps}
          whole={!isRoutine(proposal.command.name)}
          send={send}
          buttonsFor={(card) =>
            after !== null && (
              <>
                <SceneSharing scene={card.scene} index={card.index} group={card.group} acceptBy={acceptBy} />
                <HeadThere
                  {...card}
                  group={after.groups.find(({ name }) => name === card.group)}
                  afterAccepting={accept}
                />
              </>
            )
          }
        />
        {proposal.steps.length === 0 && <p className="muted">Time passes, and nothing needs rolling.</p>}
      </div>
      <footer>
        {sight.waiting > 0 && (
          <p className={clsx("small", styles.unread)} data-testid="unread">
            {count(sight.waiting, "more scene")} to read. Accept goes there first.
          </p>
        )}
        <MainButton disabled={after === null} onClick={() => accept()}>
          Accept <kbd>Enter</kbd>
        </MainButton>
        <Button onClick={discard}>Discard</Button>
      </footer>
    </section>
  );
}

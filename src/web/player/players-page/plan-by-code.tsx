import { useRef, useState } from "react";
import type { PageCharacter } from "../../../app/exporting/page-contents";
import { isFilledIn, priceOf } from "../../../world/downtime-forms";
import { writePlanCode } from "../../../world/plan-code";
import { Problem } from "../../forms/problem";
import { MainButton } from "../../ui/button";
import { DowntimePlanner } from "../downtime/downtime-planner";
import { useDraft } from "../downtime/use-draft";
import styles from "./players-page.module.css";

function Code({ message }: { message: string }) {
  const box = useRef<HTMLParagraphElement>(null);
  const [copied, setCopied] = useState<boolean>();
  function copy() {
    // A file from a chat is no secure context, so there is no navigator.clipboard.
    if (box.current !== null) getSelection()?.selectAllChildren(box.current);
    setCopied(document.execCommand("copy"));
  }
  return (
    <div className="card stack">
      <p className="muted">Send this to your game master. If you change the plan, send it again.</p>
      <p ref={box} className={styles.code}>
        {message}
      </p>
      <MainButton onClick={copy}>{copied ? "Copied" : "Copy the code"}</MainButton>
      {copied === false && (
        <Problem text="This phone would not copy it. Hold a finger on the code, and choose Copy." />
      )}
    </div>
  );
}

/** One character's plan, priced from the page's own list, and the code that carries it to the GM. */
export function PlanByCode({ offer, prices, ticket }: NonNullable<PageCharacter["downtime"]>) {
  const [tasks = [], change] = useDraft(ticket);
  const quotes = tasks.map((task) => priceOf(offer, prices, task));
  const whole = tasks.every((task) => isFilledIn(offer, task));
  const code = writePlanCode(ticket, offer, tasks);
  return (
    <>
      <h1>
        {ticket.character}'s {offer.span}
      </h1>
      <DowntimePlanner offer={offer} tasks={tasks} quotes={quotes} onChange={change} />
      {!whole && <p className="muted">Fill in each activity to get your code.</p>}
      {whole && quotes.includes(undefined) && (
        <p className="muted">
          This page has no price for part of that. Your game master will see its days and cost.
        </p>
      )}
      {whole && tasks.length > 0 && (
        <Code key={code} message={`${ticket.character}'s ${offer.span}: ${code}`} />
      )}
    </>
  );
}

import { useState } from "react";
import type { PastedPlan } from "../../../app/seats/plan-codes";
import { Problem } from "../../forms/problem";
import { Button } from "../../ui/button";
import { api } from "../api";
import { useSession } from "../session";
import { useRequest } from "../use-request";

/** Takes the codes out of whatever is pasted. `onPlans` returns a sentence that says where their plans have gone. */
export function PasteCodes({ onPlans }: { onPlans(plans: PastedPlan[]): string }) {
  const { id } = useSession();
  const { request, problem } = useRequest();
  const [text, setText] = useState("");
  const [outcome, setOutcome] = useState<{ taken: string | false; refusals: string[] }>();
  function read(pasted: string) {
    setOutcome(undefined);
    return request(api.planCodes.mutate({ id, text: pasted }), ({ plans, refusals }) => {
      setOutcome({ taken: plans.length > 0 && onPlans(plans), refusals });
      setText("");
    });
  }
  return (
    <div className="stack close">
      <textarea
        aria-label="Players' codes"
        placeholder="Paste players' codes here, with or without the chat round them"
        rows={2}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onPaste={(event) => {
          if (text.trim() !== "") return;
          event.preventDefault();
          void read(event.clipboardData.getData("text"));
        }}
      />
      {text.trim() !== "" && <Button onClick={() => read(text)}>Read the codes</Button>}
      {outcome?.taken && (
        <p className="ruling small" role="status">
          {outcome.taken}
        </p>
      )}
      {[problem, ...(outcome?.refusals ?? [])].map((each) => (
        <Problem key={each ?? ""} text={each} small />
      ))}
    </div>
  );
}

import { useState } from "react";
import { isRefusal } from "../../../../core/refusal";
import { campaignPath } from "../../api";
import { useSession } from "../../session";
import { useAnswer } from "../../use-answer";

/** The rule set's answer for the group in view. While a question is refused, the last good answer stays. */
export function useQuery<Answer>(question: object) {
  const { id, group, screen } = useSession();
  const latest = useAnswer<Answer>(campaignPath(id, "/query"), { group: group.id, question }, screen.head);
  const [answer, setAnswer] = useState<Answer>();
  if (latest !== undefined && !isRefusal(latest) && latest !== answer) setAnswer(latest);
  return { answer, problem: isRefusal(latest) ? latest.refused : undefined };
}

import { useState } from "react";
import type { z } from "zod";
import { isRefusal, type Refusal } from "../../../base/result";
import type { Query } from "../../../kit/ruleset";
import { api } from "../api";
import { useSession } from "../session";
import { useAnswer } from "../use-answer";

/**
 * What one of the rule set's queries answers for the group in view. While a question is refused, the last good
 * answer stays. A null input asks nothing.
 */
export function useQueryAnswer<Asked extends Query>(
  about: string,
  input: (z.input<Asked["input"]> & object) | null,
) {
  type Answer = Exclude<ReturnType<Asked["answer"]>, Refusal>;
  const { id, group, screen } = useSession();
  const question = input && { id, group: group.id, question: { ...input, about } };
  const latest = useAnswer(api.query, question, screen.head);
  const [answer, setAnswer] = useState<Answer>();
  // One route serves every rule set, so it cannot know the type that this one gives its answer.
  if (latest !== undefined && !isRefusal(latest) && latest !== answer) setAnswer(latest as Answer);
  return { answer, problem: isRefusal(latest) ? latest.refused : undefined };
}

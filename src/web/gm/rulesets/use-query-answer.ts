import { useState } from "react";
import { isRefusal } from "../../../base/result";
import type { Answers, Questions } from "../../../kit/page-data";
import { api } from "../api";
import { useSession } from "../session";
import { useAnswer } from "../use-answer";

/**
 * What one of the rule set's queries answers for the group in view. While a question is refused, the last good
 * answer stays. A null input asks nothing.
 */
export function useQueryAnswer<About extends keyof Questions>(
  about: About,
  input: Questions[About]["asked"] | null,
) {
  const { id, group, screen } = useSession();
  const fields: object | null = input;
  const question = fields && { id, group: group.id, question: { ...fields, about } };
  const latest = useAnswer(api.query, question, screen.head);
  const [answers, setAnswers] = useState<Partial<Answers>>({});
  if (latest !== undefined && !isRefusal(latest) && latest !== answers) setAnswers(latest);
  return { answer: answers[about], problem: isRefusal(latest) ? latest.refused : undefined };
}

import type { z } from "zod";
import { useQueryAnswer } from "../../../web/gm/rulesets/use-query-answer";
import type { queries } from "../views/queries";

type Queries = typeof queries;

export function useQuery<Name extends keyof Queries>(about: Name, input: z.input<Queries[Name]["input"]>) {
  return useQueryAnswer<Queries[Name]>(about, input);
}

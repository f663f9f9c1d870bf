import { useState } from "react";
import { z } from "zod";
import { asSchema, isPlain } from "../../../../../core/schemas";
import type { PlanView } from "../../../../../rulesets/ashfall/downtime/view";
import { initialValue, variantsOf } from "../../../../forms/shape";
import { useSession } from "../../../session";
import { useQuery } from "../use-query";

const fields = z.record(z.string(), z.unknown());
const draftSchema = z.object({ moment: z.number(), tasks: z.array(fields), options: fields });
type Draft = z.infer<typeof draftSchema>;
export type Task = Draft["tasks"][number];

/** The downtime that the GM is planning. It outlasts a change of page or a reload, and lapses once played. */
export function usePlan() {
  const { id, group, catalogue } = useSession();
  const key = `downtime/${id}/${group.id}`;
  const [, redraw] = useState<Draft>();
  const [editing, setEditing] = useState<{ character: string; at?: number }>();
  const kept = draftSchema.safeParse(JSON.parse(sessionStorage.getItem(key) ?? "null")).data;
  const current = kept?.moment === group.time;
  // Only how income is taken carries over. An upkeep left unpaid, or a skipped event, was for that week.
  const standing: Draft["options"] = { income: kept?.options.income, average: kept?.options.average };
  const { tasks, options } = current ? kept : { tasks: [], options: standing };
  function save(changes: Partial<Draft>) {
    const next = { moment: group.time, tasks, options, ...changes };
    sessionStorage.setItem(key, JSON.stringify(next));
    redraw(next);
  }

  const { input } = catalogue.commands.find(({ name }) => name === "downtime") ?? {};
  const variants = variantsOf(asSchema(asSchema(input?.properties?.tasks).items));
  const schemaOf = (activity: unknown) =>
    asSchema(variants.find(({ properties }) => asSchema(properties?.activity).const === activity));
  const complete = (task: Task) =>
    (schemaOf(task.activity).required ?? []).every((field) => String(task[field] ?? "").trim() !== "");
  const ready = tasks.filter(complete);
  const orders = { ...options, tasks: ready, group: group.id };
  const { answer: view, problem } = useQuery<PlanView>({ about: "plan", orders });

  return {
    view,
    problem,
    orders,
    tasks,
    options,
    schemaOf,
    editing,
    setEditing,
    unfinished: ready.length < tasks.length,
    /** Undefined while the task still lacks something that it needs. */
    viewOf: (task: Task) => view?.tasks[ready.indexOf(task)],
    setOptions: (changes: object) => save({ options: { ...options, ...changes } }),
    setTasks: (next: Task[]) => save({ tasks: next }),
    reset: () => save({ tasks: [], options: {} }),
    repeat: !current && kept?.tasks.length ? () => save({ tasks: kept.tasks }) : undefined,
    add(character: string, activity: string, given: object = {}) {
      const blank = initialValue(schemaOf(activity));
      save({ tasks: [...tasks, { ...(isPlain(blank) && blank), ...given, activity, character }] });
      setEditing({ character, at: tasks.length });
    },
  };
}
export type Plan = ReturnType<typeof usePlan>;

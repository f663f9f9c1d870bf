import { useState } from "react";
import { isRefusal } from "../../../../base/result";
import { asSchema, isPlain } from "../../../../base/schemas";
import { initialValue, variantsOf } from "../../../../web/forms/field-schema";
import { asShown } from "../../../../web/forms/sending";
import { ownedBy } from "../../../../web/gm/drafts/store";
import { useKept } from "../../../../web/gm/drafts/use-kept";
import { useQueryAnswer } from "../../../../web/gm/rulesets/use-query-answer";
import { listingOf, useSession } from "../../../../web/gm/session";

export type Task = Record<string, unknown>;

interface Draft {
  /** The group's time when it was planned. */
  moment?: number;
  tasks: Task[];
  options: Record<string, unknown>;
}

const UNPLANNED: Draft = { tasks: [], options: {} };

/** The downtime that the GM is planning. It outlasts a change of page or a reload, and lapses once played. */
export function usePlan() {
  const { group, catalogue } = useSession();
  const [editing, setEditing] = useState<{ character: string; at?: number }>();
  const {
    value: kept,
    set,
    used,
  } = useKept(`downtime ${group.id}`, UNPLANNED, {
    title: `Downtime: ${group.name}`,
    minute: group.time,
    ...ownedBy("group", group),
  });
  const current = kept.moment === group.time;
  // Only how income is taken carries over. An upkeep left unpaid, or a skipped event, was for that week.
  const standing: Draft["options"] = { income: kept.options.income, average: kept.options.average };
  const { tasks, options } = current ? kept : { tasks: [], options: standing };
  function save(changes: Partial<Draft>) {
    set({ moment: group.time, tasks, options, ...changes });
    if ((changes.tasks ?? tasks).length === 0) used();
  }

  const { input } = listingOf({ catalogue }, "downtime");
  const variants = variantsOf(asSchema(asSchema(input.properties?.tasks).items));
  const schemaOf = (activity: unknown) =>
    asSchema(variants.find(({ properties }) => asSchema(properties?.activity).const === activity));
  const complete = (task: Task) =>
    !isRefusal(asShown(schemaOf(task.activity), {}, task)) &&
    (schemaOf(task.activity).required ?? []).every((field) => String(task[field] ?? "").trim() !== "");
  const ready = tasks.filter(complete);
  const orders = { ...options, tasks: ready, group: group.id };
  const { answer: view, problem } = useQueryAnswer("ashfall/plan", { orders });

  return {
    view,
    problem,
    orders,
    tasks,
    options,
    schemaOf,
    editing,
    setEditing,
    used,
    unfinished: ready.length < tasks.length,
    /** Undefined while the task still lacks something that it needs. */
    viewOf: (task: Task) => view?.tasks[ready.indexOf(task)],
    setOptions: (changes: object) => save({ options: { ...options, ...changes } }),
    setTasks: (next: Task[]) => save({ tasks: next }),
    reset: () => save({ tasks: [], options: {} }),
    repeat: !current && kept.tasks.length > 0 ? () => save({ tasks: kept.tasks }) : undefined,
    add(character: string, activity: string, given: object = {}) {
      const blank = initialValue(schemaOf(activity));
      save({ tasks: [...tasks, { ...(isPlain(blank) && blank), ...given, activity, character }] });
      setEditing({ character, at: tasks.length });
    },
  };
}
export type Plan = ReturnType<typeof usePlan>;

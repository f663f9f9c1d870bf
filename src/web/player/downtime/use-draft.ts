import { useState } from "react";
import type { DowntimeTask } from "../../../world/seat-terms";
import { store, stored } from "../../ui/stored";

/** They outlast a change of character even where the phone stores nothing. */
const drafts = new Map<string, DowntimeTask[] | undefined>();

/** A half-written plan, which outlasts a reload. `about` tells it from every other, and must not change. */
export function useDraft(about: unknown) {
  const name = `plan ${JSON.stringify(about)}`;
  const [draft, setDraft] = useState<DowntimeTask[] | undefined>(
    () => drafts.get(name) ?? JSON.parse(stored(name) ?? "null") ?? undefined,
  );
  function keep(tasks: DowntimeTask[] | undefined) {
    drafts.set(name, tasks);
    store(name, tasks === undefined ? null : JSON.stringify(tasks));
    setDraft(tasks);
  }
  return [draft, keep] as const;
}

import equal from "fast-deep-equal";
import type { Store } from "./store";

/** Replays the log from nothing, and reports wherever it does not add up to the stored records. */
export function audit(store: Store): string[] {
  const faults = store.faults();
  if (faults.length > 0) return faults;

  const replayed = new Map<string, unknown>();
  for (const { number, changes } of store.history()) {
    for (const { kind, id, before, after } of changes) {
      const name = `${kind} ${id}`.trim();
      if (!equal(replayed.get(name), before))
        faults.push(`Log row ${number} does not follow on for "${name}".`);
      if (after === undefined) replayed.delete(name);
      else replayed.set(name, after);
    }
  }
  for (const { kind, id, value } of store.records()) {
    const name = `${kind} ${id}`.trim();
    if (!equal(replayed.get(name), value)) faults.push(`The record "${name}" is not what the log leads to.`);
    replayed.delete(name);
  }
  return [...faults, ...[...replayed.keys()].map((name) => `The record "${name}" is missing.`)];
}

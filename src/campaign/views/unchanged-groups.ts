import { hexKey } from "../../base/hex/hex";
import { prefixOf } from "../../world/knowledge/knowledge";
import type { Group, State } from "../../world/state";
import { type Kind, kindSchema, replacedIds } from "../engine/records";

/** Records that turns change, and that no summary reads. */
export const NEVER_READ: Kind[] = [
  "attempts",
  "reports",
  "drawn",
  "lore",
  "people",
  "factions",
  "rumours",
  "events",
  "bands",
];
/** Those, with the records that belong to one group or are made from the others. */
const NOT_COMMON: Kind[] = [...NEVER_READ, "groups", "characters", "knowledge", "worldReport"];

/**
 * The ids of the groups whose summaries cannot differ between two states, so that one group's turn need not
 * describe all the others again. A summary reads the world, its own group, and groups in the same hex.
 */
export function unchangedGroups(before: State, after: State): Set<string> {
  const groups = [before, after].flatMap((state) => Object.values(state.groups));
  const commonChanged = kindSchema.options.some(
    (kind) => !NOT_COMMON.includes(kind) && before[kind] !== after[kind],
  );
  if (commonChanged) return new Set();

  const redrawn = replacedIds(before.knowledge, after.knowledge);
  const changed = (group: Group) =>
    before.groups[group.id] !== after.groups[group.id] ||
    group.members.some((id) => before.characters[id] !== after.characters[id]) ||
    redrawn.some((key) => key.startsWith(prefixOf(group)));
  const disturbed = new Set(
    groups.filter(changed).flatMap(({ at, believed }) => [hexKey(at), hexKey(believed)]),
  );
  return new Set(Object.values(after.groups).flatMap(({ id, at }) => (disturbed.has(hexKey(at)) ? [] : id)));
}

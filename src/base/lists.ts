/** Whether two lists hold the very same items, in the same order. */
export function sameItems(now: readonly unknown[], before: readonly unknown[]): boolean {
  if (now.length !== before.length) return false;
  for (let at = 0; at < now.length; at++) if (now[at] !== before[at]) return false;
  return true;
}

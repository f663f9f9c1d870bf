/** Works something out once for each object. It suits those that are never changed in place. */
export function remembered<Key extends object, Value extends object>(work: (key: Key) => Value) {
  const known = new WeakMap<Key, Value>();
  return (key: Key): Value => {
    const kept = known.get(key);
    if (kept !== undefined) return kept;
    const value = work(key);
    known.set(key, value);
    return value;
  };
}

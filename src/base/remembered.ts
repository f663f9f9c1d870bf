/** Works something out once for each object. It suits those that are never changed in place. */
export function remembered<Key extends object, Value extends object | string>(work: (key: Key) => Value) {
  const known = new WeakMap<Key, Value>();
  return (key: Key): Value => {
    const kept = known.get(key);
    if (kept !== undefined) return kept;
    const value = work(key);
    known.set(key, value);
    return value;
  };
}

/** The same, for each of a few names. They are never forgotten. One body for both would make trials slower. */
export function byName<Value extends object | string>(work: (name: string) => Value) {
  const known = new Map<string, Value>();
  return (name: string): Value => {
    const kept = known.get(name);
    if (kept !== undefined) return kept;
    const value = work(name);
    known.set(name, value);
    return value;
  };
}

/** As `remembered` for a record that is saved, and so frozen. For any other, it is worked out each time. */
export function rememberedIfSaved<Key extends object, Value extends object>(work: (key: Key) => Value) {
  const once = remembered(work);
  return (key: Key): Value => (Object.isFrozen(key) ? once(key) : work(key));
}

/** Forgets all but the entries that were added last. */
export function keepLatest<Key>(known: Map<Key, unknown>, most: number): void {
  for (const old of [...known.keys()].slice(0, -most)) known.delete(old);
}

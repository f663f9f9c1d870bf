interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

function keptIn<Key, Value>(known: Store<Key, Value>, work: (key: Key) => Value) {
  return (key: Key): Value => {
    const kept = known.get(key);
    if (kept !== undefined) return kept;
    const value = work(key);
    known.set(key, value);
    return value;
  };
}

/** Works something out once for each object. It suits those that are never changed in place. */
export function remembered<Key extends object, Value extends object | string>(work: (key: Key) => Value) {
  return keptIn(new WeakMap<Key, Value>(), work);
}

/** The same, for each of a few names. They are never forgotten. */
export function byName<Value>(work: (name: string) => Value) {
  return keptIn(new Map<string, Value>(), work);
}

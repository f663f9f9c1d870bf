import type { State } from "../core/play/state";

function copyInto(record: object): void {
  for (const [key, value] of Object.entries(record))
    if (typeof value === "object" && value !== null) Reflect.set(record, key, copyOf(value));
}

function copyOf<Value extends object>(value: Value): Value {
  const copy = Object.assign(Array.isArray(value) ? [] : {}, value);
  copyInto(copy);
  return copy;
}

/** A collection whose records are copied only when they are first read. */
function copiedOnReading<Value extends object>(records: Record<string, Value>): Record<string, Value> {
  return new Proxy<Record<string, Value>>(
    {},
    {
      get(copies, key: string) {
        const record = records[key];
        if (record !== undefined) copies[key] ??= copyOf(record);
        return copies[key];
      },
    },
  );
}

/**
 * Makes states for trials to play on. Each has its own copy of the group's records. The map is read in
 * place, under a layer that takes the trial's trails and sightings, so a trial costs the same on any map.
 */
export function statesFrom(original: State): () => State {
  // A frozen record would refuse the writes of the layer over it.
  const ground = { ...original.ground };
  const knowledge = { ...original.knowledge };
  const onMap = original.map !== null;
  return () => ({
    ...original,
    clock: { now: original.clock.now },
    world: copyOf(original.world),
    groups: copyOf(original.groups),
    characters: copyOf(original.characters),
    ground: onMap ? Object.create(ground) : ground,
    knowledge: onMap ? Object.create(knowledge) : knowledge,
    features: onMap ? copiedOnReading(original.features) : {},
  });
}

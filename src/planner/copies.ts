import type { State } from "../core/play/state";

/** Looks through a record once, and returns a function that makes deep copies of it with no more looking. */
function copierOf<Value extends object>(value: Value): () => Value {
  const parts = Object.entries(value).flatMap(([key, part]) =>
    typeof part === "object" && part !== null ? [{ key, copy: copierOf(part) }] : [],
  );
  return () => {
    const copy = Array.isArray(value) ? Object.assign([], value) : { ...value };
    for (const part of parts) Reflect.set(copy, part.key, part.copy());
    return copy;
  };
}

/** A collection whose records are copied only when they are first read. */
function copiedOnReading<Value extends object>(records: Record<string, Value>): Record<string, Value> {
  return new Proxy<Record<string, Value>>(
    {},
    {
      get(copies, key: string) {
        const record = records[key];
        if (record !== undefined) copies[key] ??= copierOf(record)();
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
  const world = copierOf(original.world);
  const groups = copierOf(original.groups);
  const characters = copierOf(original.characters);
  return () => ({
    ...original,
    clock: { now: original.clock.now },
    world: world(),
    groups: groups(),
    characters: characters(),
    ground: onMap ? Object.create(ground) : ground,
    knowledge: onMap ? Object.create(knowledge) : knowledge,
    features: onMap ? copiedOnReading(original.features) : {},
  });
}

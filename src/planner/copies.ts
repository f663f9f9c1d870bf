import type { State } from "../core/play/state";
import { partyOf } from "./scenario";

/** Records are stored as JSON, and parsing it is the quickest way to copy one. */
function copierOf<Value extends object>(value: Value): () => Value {
  const text = JSON.stringify(value);
  return () => JSON.parse(text);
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
  const party = partyOf({ state: original });
  const group = copierOf(party);
  const characters = copierOf(original.characters);
  return () => ({
    ...original,
    clock: { now: original.clock.now },
    world: world(),
    // JSON has no word for an unlimited supply.
    groups: { [party.id]: Object.assign(group(), { supplies: { ...party.supplies } }) },
    characters: characters(),
    ground: onMap ? Object.create(ground) : ground,
    knowledge: onMap ? Object.create(knowledge) : knowledge,
    features: onMap ? copiedOnReading(original.features) : {},
  });
}

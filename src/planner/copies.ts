import { Overlay } from "../world/map/overlay";
import { rewinderOf } from "./rewind";
import { partyOf, type Scenario } from "./scenario";

function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/**
 * Makes a scenario for each trial to play on, good until the next is made. The records that a turn changes in
 * place are copied once, and rewound. Its trails and sightings go on overlays, which are wiped.
 */
export function copiesOf(scenario: Scenario): () => Scenario {
  const { ground, knowledge, clock, world, characters, features, drawn } = scenario.state;
  const party = partyOf(scenario);
  // JSON has no word for an unlimited supply.
  const group = Object.assign(copyOf(party), { supplies: { ...party.supplies } });
  const groups = Object.freeze({ [party.id]: group });
  const records = { ...copyOf({ clock, world, characters, features, drawn }), groups };
  const rewind = rewinderOf(Object.values(records));
  const [trails, sightings] = [new Overlay(ground), new Overlay(knowledge)];
  const state = { ...scenario.state, ...records, ground: trails.layer, knowledge: sightings.layer };
  const copy = { ...scenario, state };
  return () => {
    rewind();
    trails.wipe();
    sightings.wipe();
    return copy;
  };
}

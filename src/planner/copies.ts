import type { RuleSet } from "../kit/ruleset";
import { journeySchema } from "../world/journey/journey";
import { Overlay } from "../world/map/overlay";
import { filledOut } from "./filled-out";
import { rewinderOf } from "./rewind";
import { partyOf, type Scenario } from "./scenario";

function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/**
 * Makes a scenario for each trial to play on, good until the next is made. The records that a turn changes in
 * place are copied once, and rewound. Its trails and sightings go on overlays, which are wiped.
 */
export function copiesOf(scenario: Scenario, { schemas }: RuleSet): () => Scenario {
  const { ground, knowledge, clock, world, characters, features, drawn } = scenario.state;
  const party = partyOf(scenario);
  const group = copyOf(party);
  // JSON has no word for an unlimited supply.
  Object.assign(group.supplies, party.supplies);
  group.journey = filledOut(journeySchema(schemas.features), group.journey);
  group.tally = filledOut(schemas.tally, group.tally);
  const records = {
    ...copyOf({ clock, world, characters, features, drawn }),
    groups: Object.freeze({ [party.id]: group }),
  };
  const rewind = rewinderOf(Object.values(records));
  const [trails, sightings] = [new Overlay(ground), new Overlay(knowledge)];
  const state = {
    ...scenario.state,
    ...records,
    ground: trails.layer,
    knowledge: sightings.layer,
  };
  const copy = { ...scenario, state };
  return () => {
    rewind();
    trails.wipe();
    sightings.wipe();
    return copy;
  };
}

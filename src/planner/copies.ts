import { remembered } from "../base/remembered";
import type { RuleSet } from "../kit/ruleset";
import { journeySchema } from "../world/journey/journey";
import { Overlay } from "../world/map/overlay";
import type { State } from "../world/state";
import { filledOut } from "./filled-out";
import { LentFeatures } from "./lending";
import { copyOf, rewinderOf } from "./rewind";
import { partyOf, type Scenario } from "./scenario";

// The scenarios of a question share one country, and so what is laid over it.
const trailsOn = remembered((ground: State["ground"]) => new Overlay(ground));
const sightingsOn = remembered((knowledge: State["knowledge"]) => new Overlay(knowledge));
const loanOf = remembered((features: State["features"]) => new LentFeatures(features));

/**
 * Makes a scenario for each trial to play on, good until the next is made on that map. The records that a turn changes in
 * place are copied once, and rewound. Its trails and sightings go on overlays, which are wiped, and the features of
 * hexes are lent to it.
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
    ...copyOf({ clock, world, characters, drawn }),
    groups: Object.freeze({ [party.id]: group }),
  };
  const rewind = rewinderOf(Object.values(records));
  const [trails, sightings, loan] = [trailsOn(ground), sightingsOn(knowledge), loanOf(features)];
  const state = {
    ...scenario.state,
    ...records,
    ground: trails.layer,
    knowledge: sightings.layer,
    features: loan.record,
  };
  const copy = { ...scenario, state };
  return () => {
    rewind();
    trails.wipe();
    sightings.wipe();
    loan.wipe();
    return copy;
  };
}

import { z } from "zod";
import type { RuleSet } from "../kit/ruleset";
import { journeySchema } from "../world/journey/journey";
import { Overlay } from "../world/map/overlay";
import { rewinderOf } from "./rewind";
import { partyOf, type Scenario } from "./scenario";

function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** Gives a record the optional fields that it lacks. The rules run much sooner on one whose fields never come and go. */
function fillOut(record: object, schema: z.ZodType): void {
  if (schema instanceof z.ZodObject)
    for (const field in schema.shape) if (!(field in record)) Object.assign(record, { [field]: undefined });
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
  const groups = Object.freeze({ [party.id]: group });
  const records = { ...copyOf({ clock, world, characters, features, drawn }), groups };
  fillOut(group.journey, journeySchema(schemas.features));
  fillOut(group.tally, schemas.tally);
  fillOut(records.world, schemas.world);
  for (const { sheet } of Object.values(records.characters)) fillOut(sheet, schemas.sheet);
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

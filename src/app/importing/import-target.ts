import type { z } from "zod";
import { hexKey } from "../../base/hex/hex";
import type { Campaign } from "../../campaign/engine/campaign";
import type { Store } from "../../campaign/engine/store";
import { factsOf } from "../../formats/keys/facts";
import type { RuleSet } from "../../kit/ruleset";
import { usualRules } from "../../kit/usual-rules";
import { groundSchema, siteSchema } from "../../world/map/atlas";
import { cellsOf, chunkSchema, readCell } from "../../world/map/chunks";
import type { Terrain } from "../../world/map/terrain";
import type { State } from "../../world/state";

/** What a map is imported into: a campaign, or a rule set that has none yet. */
export interface Target {
  terrains: Record<string, Terrain>;
  milesPerHex: number;
  featureSchema: z.ZodType<object>;
  state?: State;
  /** As "q,r field", whatever the GM has set by hand on the map. */
  byHand(): ReadonlySet<string>;
}

const HAND_TOOLS = ["key-site", "remove-site", "paint", "paint-region"];

/** A blank that the GM has made is not one for a key to fill, and only the journal tells it from any other. */
function editsByHand(store: Store): Set<string> {
  const edited = new Set<string>();
  const compare = (key: string, [was = {}, is = {}]: Record<string, string>[]) => {
    for (const field of Object.keys({ ...was, ...is }))
      if ((was[field] ?? "") !== (is[field] ?? "")) edited.add(`${key} ${field}`);
  };
  for (const { number, command } of store.entries({ kinds: ["prep", "edit"] })) {
    if (!HAND_TOOLS.includes(command.name)) continue;
    for (const { kind, id, before, after } of store.changesOf(number)) {
      if (kind === "sites")
        compare(
          id,
          [before, after].map((site) => factsOf(undefined, siteSchema.safeParse(site).data)),
        );
      if (kind !== "ground") continue;
      const [was, is] = [before, after].map((chunk) => chunkSchema(groundSchema).safeParse(chunk).data);
      if (was === undefined || is === undefined) continue;
      for (const [hex, ground] of cellsOf({ [id]: was }))
        compare(
          hexKey(hex),
          [ground, readCell({ [id]: is }, hex)].map((each) => factsOf(each, undefined)),
        );
    }
  }
  return edited;
}

export function targetOf({ game: { state, rules, ruleset }, store }: Campaign): Target {
  let edited: Set<string> | undefined;
  return {
    terrains: rules.terrains,
    milesPerHex: state.map?.milesPerHex ?? ruleset.milesPerHex,
    featureSchema: ruleset.schemas.features,
    state,
    byHand: () => (edited ??= editsByHand(store)),
  };
}

export function newTarget(ruleset: RuleSet): Target {
  const { schemas, milesPerHex } = ruleset;
  const { terrains } = usualRules(ruleset);
  return { terrains, milesPerHex, featureSchema: schemas.features, byHand: () => new Set() };
}

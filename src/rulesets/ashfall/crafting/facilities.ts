import { hexKey, hexOfKey } from "../../../base/hex/hex";
import { disadvantage, type Modifier } from "../../../base/modifiers";
import { living } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { featuresAt } from "../../../world/map/features";
import { baseIn, working } from "../base/figures";
import { findGear, gearFor } from "../characters/gear";
import { isRecruit } from "../downtime/recruits";
import type { Craft } from "../downtime/terms";
import type { AshfallGame, Party, Place, Survivor } from "../schemas";
import { CRAFTING } from "../sections";

/** Disadvantage, if every toolkit that they have is jury-rigged. */
export function toolkitPenalty(game: AshfallGame, party: Party): Modifier | false {
  const sound = findGear(
    game,
    living(game.state, party),
    ({ item, rigged }) => !rigged && game.rules.items[item]?.serves?.includes("toolkit"),
  );
  return (
    sound === undefined &&
    gearFor(game, party, "toolkit") !== undefined &&
    disadvantage("Jury-rigged tools", CRAFTING)
  );
}

/** Where a recruit works while the group is somewhere else: at the base, without the group's tools. */
export function workplaceApart(
  game: AshfallGame,
  party: Party,
  who: Survivor,
): Pick<Place, "haven" | "features"> | undefined {
  const { state } = game;
  const { base } = state.world.home;
  if (!isRecruit(who) || base === undefined || base === hexKey(party.at)) return undefined;
  const features = featuresAt(state, hexOfKey(base));
  return baseIn({ features }) && { haven: state.sites[base]?.haven === true, features };
}

/** Ruling: a settlement's workshops and a city's laboratories are other buildings than the base's own. */
export function facilitiesFor(game: AshfallGame, party: Party, who: Survivor, kind: Craft) {
  const { rules, state } = game;
  const apart = workplaceApart(game, party, who);
  const place = apart ?? surroundings(state, party);
  const own = working(rules, baseIn(place)).map(({ crafts }) =>
    crafts?.kinds.includes(kind) ? crafts.tier : 0,
  );
  const town = place.haven && kind !== "enchanted" ? rules.crafting.settlementTier : 0;
  const indoors = Math.max(...own, town, place.features?.laboratory ? rules.craftTiers.length : 0);
  const toolkit =
    !apart && kind !== "enchanted" && gearFor(game, party, "toolkit") ? rules.crafting.toolkitTier : 0;
  return {
    indoors,
    tier: Math.max(indoors, toolkit),
    penalty: !apart && indoors === 0 && toolkitPenalty(game, party),
  };
}

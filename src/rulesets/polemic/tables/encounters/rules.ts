import { ownRule } from "../../../../kit/rules";
import { RULINGS } from "../../rulings";
import { CREATURES_ANYWHERE } from "./creatures-anywhere";
import { CREATURES_BY_TERRAIN } from "./creatures-by-terrain";
import { OF_THE_GROUND } from "./ground";
import { OF_THE_HEX } from "./hex";
import { OF_THE_SKY } from "./sky";
import { bestiarySchema, retellingsSchema } from "./telling";

export const bestiaryRule = ownRule("Creatures", RULINGS.creatures, bestiarySchema, {
  ...CREATURES_ANYWHERE,
  ...CREATURES_BY_TERRAIN,
});

export const retellingsRule = ownRule("Retellings", RULINGS.retellings, retellingsSchema, {
  ...OF_THE_GROUND,
  ...OF_THE_HEX,
  ...OF_THE_SKY,
});

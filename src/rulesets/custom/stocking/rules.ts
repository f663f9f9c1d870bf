import { stockingRules } from "../../../kit/stocking/rules";
import { FACTIONS } from "./factions";
import { kindFeatures } from "./kinds";
import { NAMES, REGION_NAMES } from "./names";
import { RUMOURS } from "./rumours";
import { SETTLEMENTS } from "./settlements";
import { SITES_ANYWHERE } from "./sites-anywhere";
import { SITES_BY_THE_WAY } from "./sites-by-the-way";
import { SITES_IN_HARD_COUNTRY } from "./sites-in-hard-country";
import { SITES_IN_THE_GREEN } from "./sites-in-the-green";
import { SITES_OF_THE_MARCHES } from "./sites-of-the-marches";
import { TIES } from "./ties";
import { TOWNSFOLK } from "./townsfolk";

/** Every preset has these. A kind of place asks only for a landform, so it suits any procedure's terrains. */
export const stockRules = stockingRules(kindFeatures, {
  siteKinds: {
    ...SITES_ANYWHERE,
    ...SITES_BY_THE_WAY,
    ...SITES_IN_THE_GREEN,
    ...SITES_IN_HARD_COUNTRY,
    ...SITES_OF_THE_MARCHES,
  },
  settlementKinds: SETTLEMENTS,
  factionKinds: FACTIONS,
  townsfolk: TOWNSFOLK,
  siteTies: TIES,
  rumourForms: RUMOURS,
  nameLists: NAMES,
  regionNames: REGION_NAMES,
});

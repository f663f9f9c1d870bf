import { stockingRules } from "../../../kit/stocking/rules";
import { FACTIONS } from "./factions";
import { kindFeatures } from "./kinds";
import { NAMES, REGION_NAMES } from "./names";
import { RUMOURS } from "./rumours";
import { SETTLEMENTS } from "./settlements";
import { ACCURSED_SITES } from "./sites-accursed";
import { SITES_IN_THE_WAY } from "./sites-in-the-way";
import { SITES_OF_OLD_WRONGS } from "./sites-of-old-wrongs";
import { SITES_OF_THE_LAND } from "./sites-of-the-land";
import { SITES_OF_THE_LIVING } from "./sites-of-the-living";
import { TIES } from "./ties";
import { TOWNSFOLK } from "./townsfolk";

export const stockRules = stockingRules(kindFeatures, {
  siteKinds: {
    ...SITES_OF_THE_LIVING,
    ...ACCURSED_SITES,
    ...SITES_IN_THE_WAY,
    ...SITES_OF_THE_LAND,
    ...SITES_OF_OLD_WRONGS,
  },
  settlementKinds: SETTLEMENTS,
  factionKinds: FACTIONS,
  townsfolk: TOWNSFOLK,
  siteTies: TIES,
  rumourForms: RUMOURS,
  nameLists: NAMES,
  regionNames: REGION_NAMES,
});

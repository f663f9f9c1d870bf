import { stockingRules } from "../../../kit/stocking/rules";
import { FACTIONS } from "./factions";
import { kindFeatures } from "./kinds";
import { NAMES, REGION_NAMES } from "./names";
import { RUMOURS } from "./rumours";
import { SETTLEMENTS } from "./settlements";
import { SITES_ANYWHERE } from "./sites-anywhere";
import { SITES_BY_THE_WAY } from "./sites-by-the-way";
import { SITES_OF_THE_LOWLANDS } from "./sites-lowland";
import { SITES_OF_THE_PARISH } from "./sites-of-the-parish";
import { SITES_OF_THE_UPLANDS } from "./sites-upland";
import { TIES } from "./ties";
import { TOWNSFOLK } from "./townsfolk";

export const stockRules = stockingRules(kindFeatures, {
  siteKinds: {
    ...SITES_ANYWHERE,
    ...SITES_BY_THE_WAY,
    ...SITES_OF_THE_LOWLANDS,
    ...SITES_OF_THE_UPLANDS,
    ...SITES_OF_THE_PARISH,
  },
  settlementKinds: SETTLEMENTS,
  factionKinds: FACTIONS,
  townsfolk: TOWNSFOLK,
  siteTies: TIES,
  rumourForms: RUMOURS,
  nameLists: NAMES,
  regionNames: REGION_NAMES,
});

import { stockingRules } from "../../../kit/stocking/rules";
import { FACTIONS } from "./factions";
import { kindFeatures } from "./kinds";
import { NAMES, REGION_NAMES } from "./names";
import { RUMOURS } from "./rumours";
import { SETTLEMENTS } from "./settlements";
import { SITES_ANYWHERE } from "./sites-anywhere";
import { SITES_BY_THE_WAY } from "./sites-by-the-way";
import { SITES_IN_RUINS } from "./sites-in-ruins";
import { SITES_IN_THE_WILDS } from "./sites-in-the-wilds";
import { SITES_OF_DAILY_LIFE } from "./sites-of-daily-life";
import { SITES_OF_THE_WASTELAND } from "./sites-wasteland";
import { TIES } from "./ties";
import { TOWNSFOLK } from "./townsfolk";

export const stockRules = stockingRules(kindFeatures, {
  siteKinds: {
    ...SITES_ANYWHERE,
    ...SITES_OF_THE_WASTELAND,
    ...SITES_BY_THE_WAY,
    ...SITES_IN_RUINS,
    ...SITES_IN_THE_WILDS,
    ...SITES_OF_DAILY_LIFE,
  },
  settlementKinds: SETTLEMENTS,
  factionKinds: FACTIONS,
  townsfolk: TOWNSFOLK,
  siteTies: TIES,
  rumourForms: RUMOURS,
  nameLists: NAMES,
  regionNames: REGION_NAMES,
});

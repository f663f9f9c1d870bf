import { ACCURSED_SITES } from "./sites-accursed";
import { SITES_IN_THE_WAY } from "./sites-in-the-way";
import { SITES_OF_OLD_WRONGS } from "./sites-of-old-wrongs";
import { SITES_OF_THE_LAND } from "./sites-of-the-land";
import { SITES_OF_THE_LIVING } from "./sites-of-the-living";

export { factionKinds } from "./factions";
export { kindFeatures } from "./kinds";
export { nameLists, regionNames } from "./names";
export { rumourForms } from "./rumours";
export { settlementKinds } from "./settlements";
export { siteTies } from "./ties";
export { townsfolk } from "./townsfolk";

export const siteKinds = {
  ...SITES_OF_THE_LIVING,
  ...ACCURSED_SITES,
  ...SITES_IN_THE_WAY,
  ...SITES_OF_THE_LAND,
  ...SITES_OF_OLD_WRONGS,
};

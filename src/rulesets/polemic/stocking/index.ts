import { SITES_ANYWHERE } from "./sites-anywhere";
import { SITES_BY_THE_WAY } from "./sites-by-the-way";
import { SITES_OF_THE_LOWLANDS } from "./sites-lowland";
import { SITES_OF_THE_PARISH } from "./sites-of-the-parish";
import { SITES_OF_THE_UPLANDS } from "./sites-upland";

export { factionKinds } from "./factions";
export { kindFeatures } from "./kinds";
export { nameLists, regionNames } from "./names";
export { rumourForms } from "./rumours";
export { settlementKinds } from "./settlements";
export { siteTies } from "./ties";
export { townsfolk } from "./townsfolk";

export const siteKinds = {
  ...SITES_ANYWHERE,
  ...SITES_BY_THE_WAY,
  ...SITES_OF_THE_LOWLANDS,
  ...SITES_OF_THE_UPLANDS,
  ...SITES_OF_THE_PARISH,
};

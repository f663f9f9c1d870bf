import { SITES_ANYWHERE } from "./sites-anywhere";
import { SITES_BY_THE_WAY } from "./sites-by-the-way";
import { SITES_IN_RUINS } from "./sites-in-ruins";
import { SITES_IN_THE_WILDS } from "./sites-in-the-wilds";
import { SITES_OF_DAILY_LIFE } from "./sites-of-daily-life";
import { SITES_OF_THE_WASTELAND } from "./sites-wasteland";

export { factionKinds } from "./factions";
export { kindFeatures } from "./kinds";
export { nameLists, regionNames } from "./names";
export { rumourForms } from "./rumours";
export { settlementKinds } from "./settlements";
export { siteTies } from "./ties";
export { townsfolk } from "./townsfolk";

export const siteKinds = {
  ...SITES_ANYWHERE,
  ...SITES_OF_THE_WASTELAND,
  ...SITES_BY_THE_WAY,
  ...SITES_IN_RUINS,
  ...SITES_IN_THE_WILDS,
  ...SITES_OF_DAILY_LIFE,
};

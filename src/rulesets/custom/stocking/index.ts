import { SITES_ANYWHERE } from "./sites-anywhere";
import { SITES_BY_THE_WAY } from "./sites-by-the-way";
import { SITES_IN_HARD_COUNTRY } from "./sites-in-hard-country";
import { SITES_IN_THE_GREEN } from "./sites-in-the-green";
import { SITES_OF_THE_MARCHES } from "./sites-of-the-marches";

export { factionKinds } from "./factions";
export { kindFeatures } from "./kinds";
export { nameLists, regionNames } from "./names";
export { rumourForms } from "./rumours";
export { settlementKinds } from "./settlements";
export { siteTies } from "./ties";
export { townsfolk } from "./townsfolk";

/** Every preset has these. A kind of place asks only for a landform, so it suits any procedure's terrains. */
export const siteKinds = {
  ...SITES_ANYWHERE,
  ...SITES_BY_THE_WAY,
  ...SITES_IN_THE_GREEN,
  ...SITES_IN_HARD_COUNTRY,
  ...SITES_OF_THE_MARCHES,
};

import type { RandomTable } from "../../../base/tables";
import type { Landform, Terrain } from "../../../world/map/terrain";
import { anywhere, road } from "./anywhere";
import { forest, jungle, plains, swamp } from "./green-country";
import { changes, discoveries, losses, signs, weariness } from "./happenings";
import { desert, hills, mountains, tundra } from "./hard-country";
import { caves, streets } from "./streets-and-caves";
import { coast, water } from "./waters";

/** The tables with which every preset begins. */
export const FANTASY_TABLES = {
  plains,
  forest,
  jungle,
  swamp,
  hills,
  mountains,
  desert,
  tundra,
  water,
  coast,
  streets,
  caves,
  road,
  anywhere,
  signs,
  changes,
  losses,
  weariness,
  discoveries,
};

/** The landforms that have no table of their own name. */
const LIKE: Partial<Record<Landform, keyof typeof FANTASY_TABLES>> = {
  thicket: "forest",
  volcanic: "desert",
  ruins: "plains",
  strange: "plains",
};

const CLOSE: readonly (Landform | undefined)[] = ["forest", "thicket", "jungle", "swamp"];

/** Whether nothing is seen far off. */
export const isClose = ({ landforms }: Terrain) => CLOSE.includes(landforms[0]);

/** For a terrain that names no table, in the order in which they are used up. It goes by its first landform. */
export function usualTables(
  tables: Record<string, RandomTable>,
  { landforms, afloat }: Terrain & { afloat: boolean },
  onRoad: boolean,
): (RandomTable | undefined)[] {
  const [landform = afloat ? "water" : "plains"] = landforms;
  const ids =
    landform === "water" ? ["water"] : [...(onRoad ? ["road"] : []), LIKE[landform] ?? landform, "anywhere"];
  return ids.map((id) => tables[id]);
}

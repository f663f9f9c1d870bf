import type { Gazetteer } from "../world/gazetteer/records";
import type { Leg, Place } from "../world/journey/journey";
import type { Atlas } from "../world/map/atlas";
import type { Character } from "../world/state";

/** How a campaign opens. Sheets, orders and the rest take their schemas' defaults where not given. */
export interface Opening {
  name: string;
  atlas: Atlas;
  gazetteer?: Gazetteer;
  /** A hex number or a site's name. */
  start?: string;
  destination?: string;
  /** The same two, for a journey that no map shows. */
  place?: Place;
  legs?: Leg[];
  /** Places that the party knows of already. */
  known?: string[];
  characters?: { name: string; role?: Character["role"]; sheet?: object }[];
  supplies?: Record<string, number>;
  orders?: object;
  tally?: object;
  world?: object;
  /** By hex number or site name. */
  features?: Record<string, object>;
  /** In an example, the ids of kinds of place by hex number. Their sites are rolled from the game's tables. */
  toStock?: Record<string, string>;
}

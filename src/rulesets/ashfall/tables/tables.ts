import { z } from "zod";
import { evenTable, tableSchema } from "../../../base/tables";
import { ownRule } from "../../../kit/rules";
import { RULINGS } from "../rulings";
import { crucible, voidscar } from "./encounters/blasted-country";
import { denseRuins, marsh, thornwall, woodland } from "./encounters/close-country";
import { anywhere, mountains, road, wasteland, water } from "./encounters/open-country";
import { roomTables } from "./rooms";

/** A terrain draws on the table with its own id, or failing that on "encounters". Once it has nothing new, it draws on "anywhere". */
export const tableRules = {
  tables: ownRule("Random tables", RULINGS.randomEncounters, z.record(z.string(), tableSchema), {
    encounters: wasteland,
    road,
    "dense-ruins": denseRuins,
    thornwall,
    crucible,
    mountains,
    voidscar,
    woodland,
    marsh,
    water,
    anywhere,
    ...roomTables,
    released: evenTable("A released enemy", [
      "Keeps their word, and is not seen again.",
      "Keeps their word, and tells everyone that the party showed mercy.",
      "Comes back within [1d4] days, with friends.",
      "Follows at a distance, and waits for a night when the watch is thin.",
    ]),
    anomalies: evenTable("Reality anomalies", [
      "Rain falls upward out of dry ground.",
      "Sounds arrive a minute before their causes.",
      "A second sun rises, and things cast shadows toward it.",
      "Everything weighs half as much until noon, and twice as much for an hour after.",
      "The country shows as it was before the Fall, and cannot be touched.",
      "Metal hums, and grows too cold to hold.",
    ]),
  }),
};

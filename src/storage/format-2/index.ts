import type { Migration } from "../migration";
import { shareTaint, timeTiredness } from "./ashfall-time";
import { addCoins } from "./coins";
import { textToEvents } from "./events";
import { ADD_IDENTITY } from "./identity";
import { REPLACE_JOURNAL_INDEX } from "./journal-index";
import { gatherJourney } from "./journey";
import { baseToHolding, RENAMED_KINDS } from "./kinds";
import { markLacking } from "./lacking";
import { placeHeldBackNews, placeNews } from "./news-places";
import { ADD_PLAYERS_NOTES } from "./players-notes";
import { timeRoutine } from "./routine";

/** Everything that differs between formats 1 and 2. */
export const TO_FORMAT_2: Migration = {
  name: "format 2",
  sql: ADD_IDENTITY + ADD_PLAYERS_NOTES + REPLACE_JOURNAL_INDEX,
  renamed: RENAMED_KINDS,
  records: {
    worldReport: baseToHolding,
    characters: (character, ruleset) =>
      [markLacking, timeTiredness, timeRoutine, addCoins].reduce(
        (each, step) => step(each, ruleset),
        character,
      ),
    groups: (group, ruleset, map) =>
      shareTaint(gatherJourney(placeHeldBackNews(group, map), ruleset), ruleset),
  },
  entry: (entry, map) => placeNews(textToEvents(entry), map),
};

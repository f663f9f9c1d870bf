import type { GroupView } from "../../campaign/views/gm-view";
import { JournalPage } from "./journal/journal-page";
import { MapPage } from "./map-editor/map-page";
import { PartyPage } from "./party/party-page";
import { PlanPage } from "./plan/plan-page";
import { PlayPage } from "./play/play-page";
import { PlayersPage } from "./players/players-page";
import { RulesPage } from "./rules/rules-page";
import { SettingsPage } from "./rules/settings-page";
import type { PageEntry, Tab } from "./rulesets/panels";
import { BandsPage } from "./world/bands";
import { CalendarPage } from "./world/calendar";
import { FactionsPage } from "./world/factions";
import { PeoplePage } from "./world/people";
import { RumoursPage } from "./world/rumours";

/** An entry of the rail. It opens on its first tab. */
export interface Place extends Pick<PageEntry, "id" | "title" | "glyph"> {
  tabs: [Tab, ...Tab[]];
}

const alone = (page: PageEntry): Place => ({ ...page, tabs: [page] });

const PLAY: PageEntry = { id: "play", title: "Play", glyph: "meeple", Page: PlayPage };
const PARTY = alone({ id: "party", title: "Party", glyph: "three-friends", Page: PartyPage });
const WORLD: Place["tabs"] = [
  { id: "map", title: "Map", Page: MapPage },
  { id: "people", title: "People", Page: PeoplePage },
  { id: "factions", title: "Factions", Page: FactionsPage },
  { id: "rumours", title: "Rumours", Page: RumoursPage },
  { id: "bands", title: "Bands", Page: BandsPage },
  { id: "events", title: "Calendar", Page: CalendarPage },
];
const RULES: Place["tabs"] = [
  { id: "rules", title: "Rules", Page: RulesPage },
  { id: "settings", title: "Settings", Page: SettingsPage },
];
const LAST: Place[] = [
  alone({ id: "plan", title: "Plan", glyph: "rolling-dices", Page: PlanPage }),
  { id: "world", title: "World", glyph: "treasure-map", tabs: WORLD },
  alone({ id: "journal", title: "Journal", glyph: "book-cover", Page: JournalPage }),
  { id: "rules", title: "Rules", glyph: "scroll-unfurled", tabs: RULES },
];

/** The top bar leads to these. */
const OFF_RAIL: Tab[] = [{ id: "players", title: "Players", Page: PlayersPage }];

/** The rail with a rule set's own pages in it, and the page that an address names. */
export function placesFor(own: readonly PageEntry[], group: GroupView, address: string) {
  const wanted = own.filter(({ id, shown }) => id === address || (shown?.(group) ?? true));
  const under = (place: string | undefined) => wanted.filter((page) => page.under === place);
  const rail = [alone(PLAY), PARTY, ...under(undefined).map(alone), ...LAST].map(
    ({ tabs: [first, ...others], ...place }): Place => ({
      ...place,
      tabs: [first, ...under(place.id), ...others],
    }),
  );
  const page = [...rail.flatMap(({ tabs }) => tabs), ...OFF_RAIL].find(({ id }) => id === address) ?? PLAY;
  return { rail, page, place: rail.find(({ tabs }) => tabs.includes(page)) };
}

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

const PLAY: PageEntry = {
  id: "play",
  title: "Play",
  glyph: "meeple",
  Page: PlayPage,
  manual: "running-a-game.md#a-turn",
};
const PARTY = alone({
  id: "party",
  title: "Party",
  glyph: "three-friends",
  Page: PartyPage,
  manual: "running-a-game.md#the-party",
});
const WORLD: Place["tabs"] = [
  { id: "map", title: "Map", Page: MapPage, manual: "maps.md" },
  { id: "people", title: "People", Page: PeoplePage, manual: "gazetteer.md" },
  { id: "factions", title: "Factions", Page: FactionsPage, manual: "gazetteer.md#factions" },
  { id: "rumours", title: "Rumours", Page: RumoursPage, manual: "gazetteer.md#rumours-and-leads" },
  { id: "bands", title: "Bands", Page: BandsPage, manual: "gazetteer.md#bands-and-caravans" },
  { id: "events", title: "Calendar", Page: CalendarPage, manual: "gazetteer.md#the-calendar" },
];
const RULES: Place["tabs"] = [
  { id: "rules", title: "Rules", Page: RulesPage, manual: "house-rules.md" },
  { id: "settings", title: "Settings", Page: SettingsPage, manual: "running-a-game.md#who-rolls" },
];
const LAST: Place[] = [
  alone({ id: "plan", title: "Plan", glyph: "rolling-dices", Page: PlanPage, manual: "planner.md" }),
  { id: "world", title: "World", glyph: "treasure-map", tabs: WORLD },
  alone({ id: "journal", title: "Journal", glyph: "book-cover", Page: JournalPage, manual: "journal.md" }),
  { id: "rules", title: "Rules", glyph: "scroll-unfurled", tabs: RULES },
];

/** The top bar leads to these. */
const OFF_RAIL: Tab[] = [{ id: "players", title: "Players", Page: PlayersPage, manual: "players.md" }];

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

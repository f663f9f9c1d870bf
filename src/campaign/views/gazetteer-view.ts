import type { Hex } from "../../base/hex/hex";
import { calendarOf } from "../../kit/calendar";
import type { Game } from "../../kit/ruleset";
import { dateText } from "../../world/calendar/dates";
import { bandAt } from "../../world/gazetteer/bands";
import { dueDay } from "../../world/gazetteer/occurrences";
import { hexLabel } from "../../world/map/atlas";

/** The records as they are, for the GM's screen. */
export function gazetteerView(game: Game) {
  const { people, factions, rumours, events, bands } = game.state;
  return { people, factions, rumours, events, bands, calendar: calendarOf(game) };
}

/** The gazetteer in lists, with hexes by number and factions by name. It is for the GM alone. */
export function gazetteerSummary(game: Game) {
  const { state } = game;
  const calendar = calendarOf(game);
  const label = (hex: Hex | null) => (hex === null ? null : hexLabel(state, hex));
  const nameOf = (faction: string | null) => state.factions[faction ?? ""]?.name ?? null;
  return {
    people: Object.values(state.people).map((person) => ({
      ...person,
      hex: label(person.hex),
      faction: nameOf(person.faction),
    })),
    factions: Object.values(state.factions).map((faction) => ({
      ...faction,
      seat: label(faction.seat),
      rival: nameOf(faction.rival),
    })),
    events: Object.values(state.events).map((event) => ({
      ...event,
      date: dateText(calendar, event.day, true),
      next: dueDay(calendar, event) ?? null,
      hex: label(event.hex),
    })),
    rumours: Object.values(state.rumours).map(({ heardBy: _, overheard: __, ...rumour }) => ({
      ...rumour,
      hex: label(rumour.hex),
      toldAt: label(rumour.toldAt),
    })),
    bands: Object.values(state.bands).map((band) => {
      const { route: _, since: __, with: ___, ...details } = band;
      const hex = label(bandAt(state, band, state.clock.now));
      return { ...details, hex, stops: band.stops.map(label), faction: nameOf(band.faction) };
    }),
    calendar,
  };
}

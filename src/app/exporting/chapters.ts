import { dayOf } from "../../base/clock";
import { type Hex, hexOfKey } from "../../base/hex/hex";
import { capitalised, count } from "../../base/words";
import { playerView } from "../../campaign/views/player-view";
import type { Article, Chapter } from "../../formats/gazetteer";
import { calendarOf } from "../../kit/calendar";
import type { Game } from "../../kit/ruleset";
import type { Calendar } from "../../world/calendar/calendar";
import { countdown, dateText, describeDay } from "../../world/calendar/dates";
import { bandAt } from "../../world/gazetteer/bands";
import { clockText, paceText, standingName } from "../../world/gazetteer/factions";
import { dueDay, repeatText } from "../../world/gazetteer/occurrences";
import { TRUTHS } from "../../world/gazetteer/records";
import { placeName } from "../../world/map/atlas";
import { withoutLinks } from "../../world/map/links";
import type { SharedState } from "../../world/state";

function chaptersOf(articles: Record<string, Article[]>): Chapter[] {
  const onPaper = ({ title, facts, texts }: Article): Article => ({
    title: withoutLinks(title),
    facts: facts.map((fact) => fact && withoutLinks(fact)),
    texts: texts.map(([lead, text]) => [lead, text && withoutLinks(text)]),
  });
  return Object.entries(articles).flatMap(([heading, each]) =>
    each.length === 0 ? [] : { heading, articles: each.map(onPaper) },
  );
}

function yearArticle(calendar: Calendar, day: number): Article {
  const { weekday, date, year, season, moon } = describeDay(calendar, day);
  return {
    title: `Today is ${weekday}, ${date}, year ${year}`,
    facts: [`Day ${day}`, season, moon],
    texts: [
      ["Months", calendar.months.map(({ name, days }) => `${name} (${days})`).join(", ")],
      ["Weekdays", calendar.weekdays.join(", ")],
    ],
  };
}

function ruinArticles(game: Game): Article[] {
  const { state, ruleset } = game;
  const articles = Object.entries(state.features).flatMap(([key, features]): Article[] => {
    const hex = hexOfKey(key);
    const texts = (ruleset.describeRooms?.(game, hex, features) ?? []).flatMap(
      ({ name, aloud, secret }, at): Article["texts"] => [
        [`${at + 1}. ${name ?? "A room"}`, aloud ?? "Nothing is written of it."],
        ["GM only", secret],
      ],
    );
    return texts.length === 0 ? [] : [{ title: placeName(state, hex), facts: [], texts }];
  });
  return articles.sort((a, b) => a.title.localeCompare(b.title));
}

function gmChapters(game: Game): Chapter[] {
  const { state } = game;
  const calendar = calendarOf(game);
  const at = (lead: string, hex: Hex | null) => hex && `${lead} ${placeName(state, hex)}`;
  const nameOf = (faction: string | null) => state.factions[faction ?? ""]?.name;
  const known = (shared: boolean) => shared && "Players know";
  const events = Object.values(state.events)
    .map((event) => ({ ...event, due: dueDay(calendar, event) }))
    .sort((a, b) => (a.due ?? a.day) - (b.due ?? b.day))
    .map(({ due, ...event }): Article => {
      const day = due ?? event.day;
      const when = `${dateText(calendar, day, true)} (day ${day})`;
      return {
        title: event.title,
        facts: [
          when,
          due === undefined && "Past",
          repeatText(event),
          at("At", event.hex),
          known(event.shared),
        ],
        texts: [
          ["", event.aloud],
          ["GM only", event.secret],
        ],
      };
    });
  return chaptersOf({
    Ruins: ruinArticles(game),
    Factions: Object.values(state.factions).map((faction) => ({
      title: faction.name,
      facts: [standingName(faction), at("Seat at", faction.seat), known(faction.shared)],
      texts: [
        ["", faction.about],
        ["Aim", faction.aim],
        ["Rival", nameOf(faction.rival)],
        ...faction.clocks.map((clock): Article["texts"][number] => [
          "Clock",
          `${clockText(clock)}. ${paceText(clock)}.${clock.outcome && ` When it fills: ${clock.outcome}`}`,
        ]),
        ["GM only", faction.secret],
      ],
    })),
    People: Object.values(state.people).map((person) => ({
      title: person.name,
      facts: [capitalised(person.role), at("At", person.hex), nameOf(person.faction), known(person.shared)],
      texts: [
        ["", person.about],
        ["Wants", person.wants],
        ["GM only", person.secret],
      ],
    })),
    Rumours: Object.values(state.rumours).map((rumour, index) => ({
      title: `${index + 1}. ${TRUTHS[rumour.truth]}`,
      facts: [rumour.heard ? "Heard" : "Unheard", at("Told at", rumour.toldAt), at("Points to", rumour.hex)],
      texts: [
        ["", rumour.text],
        ["GM only", rumour.secret],
      ],
    })),
    Bands: Object.values(state.bands).map((band) => ({
      title: band.name,
      facts: [
        at("Now at", bandAt(state, band, state.clock.now)),
        band.stops.length > 1 && `Walks ${band.stops.map((hex) => placeName(state, hex)).join(" – ")}`,
        band.stops.length > 1 && `${count(band.milesPerDay, "mile")} a day`,
        nameOf(band.faction),
      ],
      texts: [
        ["", band.aloud],
        ["GM only", band.secret],
      ],
    })),
    Calendar: [yearArticle(calendar, dayOf(state.clock.now)), ...events],
  });
}

/** The players' pins and rumours, whole, since a map has room for only the start of each. */
export const leadsOf = ({ pins }: ReturnType<typeof playerView>): Article[] =>
  pins.map(({ kind, text, label }) => ({
    title: kind === "rumour" ? "A rumour" : "A note",
    facts: [label],
    texts: [["", text]],
  }));

export const procedureOf = ({ ruleset, rules }: Game): Article[] =>
  (ruleset.describeProcedure?.(rules) ?? []).map(({ title, lines }) => ({
    title,
    facts: [],
    texts: lines.map(({ name = "", text }) => [name, text]),
  }));

function playersChapters(state: SharedState): Chapter[] {
  const view = playerView(state);
  const { lore } = view;
  return chaptersOf({
    Leads: leadsOf(view),
    Factions: lore.factions.map(({ name, about }) => ({ title: name, facts: [], texts: [["", about]] })),
    People: lore.people.map(({ name, role, about }) => ({
      title: name,
      facts: [capitalised(role)],
      texts: [["", about]],
    })),
    "To come": lore.events.map(({ title, date, inDays }) => ({
      title,
      facts: [date, countdown(inDays)],
      texts: [],
    })),
  });
}

/** The gazetteer as it is printed and exported. The players' is made from their view alone. */
export const gazetteerChapters = (game: Game, player: boolean) =>
  player ? playersChapters(game.state) : gmChapters(game);

import equal from "fast-deep-equal";
import { dayOf } from "../../../base/clock";
import type { Hex } from "../../../base/hex/hex";
import { findPath } from "../../../base/hex/pathfinding";
import { lookup } from "../../../base/lookup";
import { isRefusal, type Result, refuse } from "../../../base/result";
import { count } from "../../../base/words";
import { calendarOf } from "../../../kit/calendar";
import type { Game } from "../../../kit/ruleset";
import { dateText } from "../../../world/calendar/dates";
import { readDate } from "../../../world/calendar/read-date";
import * as forms from "../../../world/gazetteer/forms";
import {
  type Band,
  type DatedEvent,
  type Faction,
  LAST_DAY,
  type Npc,
  type Rumour,
} from "../../../world/gazetteer/records";
import { crossing } from "../../../world/journey/stretches";
import { findPlace, placeName } from "../../../world/map/atlas";
import { settled } from "../../engine/settled";
import { findPlaces } from "../travel";
import { editingCommands } from "./editing";

const placeOf = ({ state }: Game, text: string | undefined) =>
  text === undefined ? null : findPlace(state, text);

function factionOf({ state }: Game, text: string | undefined): Result<string | null> {
  if (text === undefined) return null;
  const faction = lookup("faction", text, Object.values(state.factions));
  return isRefusal(faction) ? faction : faction.id;
}

const people = editingCommands({
  kind: "person",
  adding: {
    name: "add-person",
    title: "Add a person",
    summary: "Someone whom you play. Players know nothing of them until you share them.",
  },
  form: forms.personForm,
  records: ({ people }) => people,
  asTyped: forms.personAsTyped,
  read(game, id, typed): Result<Npc> {
    const [hex, faction] = [placeOf(game, typed.hex), factionOf(game, typed.faction)];
    if (isRefusal(hex)) return hex;
    return isRefusal(faction) ? faction : { ...typed, id, hex, faction };
  },
});

const factions = editingCommands({
  kind: "faction",
  adding: {
    name: "add-faction",
    title: "Add a faction",
    summary: "A power with a seat, an aim and a rival, whose clocks fill as time passes.",
  },
  form: forms.factionForm,
  records: ({ factions }) => factions,
  asTyped: forms.factionAsTyped,
  read(game, id, typed, before?: Faction): Result<Faction> {
    const [seat, rival] = [placeOf(game, typed.seat), factionOf(game, typed.rival)];
    if (isRefusal(seat)) return seat;
    if (isRefusal(rival)) return rival;
    if (rival === id) return refuse(`${typed.name} cannot be its own rival.`);
    const overfull = typed.clocks.find(({ filled, segments }) => filled > segments);
    if (overfull !== undefined)
      return refuse(
        `"${overfull.name}" has ${count(overfull.segments, "segment")}, so ${overfull.filled} cannot be filled.`,
      );
    const clocks = typed.clocks.map((clock, at) => {
      const was = before?.clocks.find(({ name }) => name === clock.name) ?? before?.clocks[at];
      return { ...clock, since: was?.pace === clock.pace ? was.since : dayOf(game.state.clock.now) };
    });
    return { ...typed, id, seat, rival, clocks };
  },
});

const rumours = editingCommands({
  kind: "rumour",
  adding: {
    name: "add-rumour",
    title: "Add a rumour",
    summary:
      "Something for the party to hear in a settlement, or by asking around. Once heard, it is their lead.",
  },
  form: forms.rumourForm,
  records: ({ rumours }) => rumours,
  asTyped: forms.rumourAsTyped,
  read(game, id, typed, before?: Rumour): Result<Rumour> {
    const [hex, toldAt] = [placeOf(game, typed.hex), placeOf(game, typed.toldAt)];
    if (isRefusal(hex)) return hex;
    const heardBy = typed.heard ? before?.heardBy : undefined;
    return isRefusal(toldAt) ? toldAt : { ...before, ...typed, id, hex, toldAt, heardBy };
  },
});

function dayMeant(
  game: Game,
  typed: { day?: number | undefined; date?: string | undefined },
  was?: number,
): Result<number> {
  const calendar = calendarOf(game);
  const today = dayOf(game.state.clock.now);
  const dated = typed.date === undefined ? undefined : readDate(calendar, typed.date, today);
  if (isRefusal(dated)) return dated;
  if (typed.day !== undefined && dated !== undefined && dated !== was && dated !== typed.day)
    return refuse(`"${typed.date}" is not day ${typed.day}. Give only one of them.`);
  const day = typed.day ?? dated;
  if (day === undefined) return refuse('Say when it happens: a date, a day or "in 12 days".');
  if (day > LAST_DAY) return refuse(`A campaign has at most ${LAST_DAY.toLocaleString("en")} days.`);
  return day >= today || day === was
    ? day
    : refuse(
        `That is day ${day}, which has passed. Today is ${dateText(calendar, today, true)} (day ${today}).`,
      );
}

const events = editingCommands({
  kind: "event",
  adding: {
    name: "schedule",
    title: "Schedule an event",
    summary:
      "It comes at dawn on its day, as a scene, and stops the clock. It is secret unless you share it.",
  },
  form: forms.eventForm,
  records: ({ events }) => events,
  asTyped: forms.eventAsTyped,
  read(game, id, { date, ...typed }, before?: DatedEvent): Result<DatedEvent> {
    const [day, hex] = [dayMeant(game, { date, day: typed.day }, before?.day), placeOf(game, typed.hex)];
    if (isRefusal(day)) return day;
    if (isRefusal(hex)) return hex;
    // A new way of repeating starts from today, and owes nothing for the days that have gone.
    const alike = typed.repeats === before?.repeats && typed.every === before.every;
    const last = day === before?.day ? before.came : undefined;
    const came = last === undefined || alike ? last : dayOf(game.state.clock.now);
    return { ...typed, id, day, hex, came };
  },
});

/** The way through some stops, keeping to roads and trails where they serve. */
function routeThrough({ state, rules }: Game, [start, ...stops]: Hex[]): Result<Hex[]> {
  const country = { state: settled(state), rules };
  const cost = (from: Hex, direction: number, to: Hex) => {
    const ground = crossing(country, from, direction, to);
    return ground === undefined
      ? Number.POSITIVE_INFINITY
      : ground.ways.some((way) => way !== "river")
        ? 1
        : 2;
  };
  const route = start === undefined ? [] : [start];
  for (const stop of stops) {
    const path = findPath(route.at(-1) ?? stop, stop, cost, 1);
    if (path === undefined) return refuse(`There is no way on foot to ${placeName(state, stop)}.`);
    route.push(...path.hexes);
  }
  return route;
}

const bands = editingCommands({
  kind: "band",
  adding: {
    name: "add-band",
    title: "Add a band or caravan",
    summary: "It stands in one hex, or walks between several as time passes. Meeting it is a scene.",
  },
  needsMap: true,
  form: forms.bandForm,
  records: ({ bands }) => bands,
  asTyped: forms.bandAsTyped,
  read(game, id, typed, before?: Band): Result<Band> {
    const { now } = game.state.clock;
    const [stops, faction] = [findPlaces(game.state, typed.stops), factionOf(game, typed.faction)];
    if (isRefusal(stops)) return stops;
    if (isRefusal(faction)) return faction;
    if (before !== undefined && equal(stops, before.stops)) {
      // At a new speed, it goes on from where it has got to.
      const since = now - (now - before.since) * (before.milesPerDay / typed.milesPerDay);
      return { ...before, ...typed, stops, faction, since };
    }
    const route = routeThrough(game, stops);
    return isRefusal(route) ? route : { ...typed, id, stops, route, faction, since: now, with: [] };
  },
});

export const entryCommands = [...events, ...rumours, ...people, ...factions, ...bands];

import { DAY } from "../../base/clock";
import { dueDay, upcoming } from "../../world/gazetteer/occurrences";
import { calendarOf } from "../calendar";
import type { Context, Game } from "../ruleset";
import * as events from "./events";

/** Brings on every event that is due by a day, and returns whether there was one. */
export function bringOnEvents(context: Context, day: number): boolean {
  const { state } = context;
  let came = false;
  for (const id in state.events) {
    const event = state.events[id];
    const calendar = calendarOf(context);
    const due = event && dueDay(calendar, event);
    if (event === undefined || due === undefined || due > day) continue;
    event.came = day;
    context.actAs(null);
    context.card(() => context.report(events.dateCame, state, calendar, event, due));
    context.alert();
    came = true;
  }
  return came;
}

/** The first event that dawns between two minutes, for a rule that passes many days at one stroke. */
export function eventBetween(game: Game, from: number, until: number) {
  return upcoming(game.state, calendarOf(game))
    .map((each) => ({ ...each, dawn: (each.day - 1) * DAY }))
    .find(({ dawn }) => dawn > from && dawn < until);
}

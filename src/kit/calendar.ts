import { dayOf } from "../base/clock";
import type { Calendar } from "../world/calendar/calendar";
import { describeDay, USUAL_CALENDAR } from "../world/calendar/dates";
import type { Game } from "./ruleset";

/** The GM's own calendar, or else the game's. */
export function calendarOf(game: Game): Calendar {
  return game.state.calendar ?? game.ruleset.calendar?.(game) ?? USUAL_CALENDAR;
}

export const todayIn = (game: Game) => describeDay(calendarOf(game), dayOf(game.state.clock.now));

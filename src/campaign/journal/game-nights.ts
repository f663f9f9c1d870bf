import type { Store } from "../engine/store";

/** Play that runs into the small hours belongs to the evening before. */
const FIRST_HOUR = 6;

/** When the game night that holds some moment began, by this computer's clock. */
export function nightOf(moment: Date): Date {
  const start = new Date(moment);
  if (start.getHours() < FIRST_HOUR) start.setDate(start.getDate() - 1);
  start.setHours(FIRST_HOUR, 0, 0, 0);
  return start;
}

/** The last game night on which anything was played, and the day of the campaign on which it began. */
export function lastNight(store: Store): { began: number; from: number | undefined } {
  const [last] = store.entries({ kinds: ["play"], limit: 1 });
  const start = nightOf(store.writtenAt(last?.number ?? 1));
  return { began: start.getTime(), from: store.firstDayPlayedSince(start) };
}

import { DAY, sinceDawn } from "../../../base/clock";
import type { Hours } from "../schemas";

export const isNight = (time: number) => sinceDawn(time) >= DAY / 2;

/** What a day was like, as Survival sees it. */
export interface Day {
  /** Spent in a settlement. */
  lodged: boolean;
  travelled: boolean;
  /** The hardships that they were exposed to. */
  harsh: readonly string[];
}

/** Some minutes that were all spent alike. */
export function hoursOf(minutes: number, { lodged, travelled, harsh }: Day): Hours {
  const exposed: Hours["exposed"] = {};
  for (const id of harsh) exposed[id] = minutes;
  return { minutes, lodged: lodged ? minutes : 0, travelled: travelled ? minutes : 0, exposed };
}

export function together(earlier: Hours | undefined, later: Hours): Hours {
  if (earlier === undefined) return later;
  const exposed = { ...earlier.exposed };
  for (const [id, minutes] of Object.entries(later.exposed)) exposed[id] = (exposed[id] ?? 0) + minutes;
  return {
    minutes: earlier.minutes + later.minutes,
    lodged: earlier.lodged + later.lodged,
    travelled: earlier.travelled + later.travelled,
    exposed,
  };
}

/** Ruling (time and distance): a day that is spent in pieces counts as whatever filled most of it. */
export function dayMadeOf({ minutes, lodged, travelled, exposed }: Hours): Day {
  const isMost = (part = 0) => part > minutes / 2;
  return {
    lodged: isMost(lodged),
    travelled: isMost(travelled),
    harsh: Object.keys(exposed).filter((id) => isMost(exposed[id])),
  };
}

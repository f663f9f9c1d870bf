import { DAY } from "../../../base/clock";
import type { AshfallGame, Survivor } from "../schemas";
import { isRecruit } from "./recruits";
import type { Activity } from "./task";

// Once a week means once in five downtime days, however those days are cut up.

/** A recruit has one activity a week of any kind. */
function limitOn(who: Survivor, { id, repeats }: Activity): string | undefined {
  if (isRecruit(who)) return who.name;
  return repeats ? undefined : `${who.id}/${id}`;
}

/** The days until someone may take an activity again. */
export function daysUntilAgain(
  { state }: AshfallGame,
  who: Survivor,
  activity: Activity,
  now: number,
): number {
  const from = state.world.home.notBefore?.[limitOn(who, activity) ?? ""] ?? now;
  return Math.max(Math.ceil((from - now) / DAY), 0);
}

/** Notes the tasks of a stretch of downtime that begins `now`. */
export function noteTaken(
  { state, rules }: AshfallGame,
  tasks: readonly { who: Survivor; activity: Activity }[],
  now: number,
): void {
  const { home } = state.world;
  const notBefore = Object.fromEntries(Object.entries(home.notBefore ?? {}).filter(([, from]) => from > now));
  for (const limit of tasks.flatMap(({ who, activity }) => limitOn(who, activity) ?? []))
    notBefore[limit] = (notBefore[limit] ?? now) + rules.downtime.days * DAY;
  home.notBefore = Object.keys(notBefore).length > 0 ? notBefore : undefined;
}

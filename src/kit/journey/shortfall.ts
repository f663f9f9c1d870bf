import { DAY } from "../../base/clock";
import { sumOf } from "../../base/numbers";
import { count, figure, listed } from "../../base/words";
import { knownSite, stretchesAhead } from "../../world/journey/stretches";
import type { Group } from "../../world/state";
import type { GroupSummary } from "../../world/summary";
import type { Game } from "../ruleset";

/** A pacing may add a little to some ground, only to break a tie between courses. */
const SLACK = 0.01;

/** The parts of a group's way, as far as the first settlement on it, where they could stock up. */
function wayToResupply(game: Game, group: Group) {
  const { ruleset, rules, state } = game;
  const { legs, path } = group.journey;
  const pacing = ruleset.pacing(game, group);
  const { turnsADay = DAY / ruleset.turnLength(rules) } = pacing;
  const walked = legs.filter(({ length }) => length > 0);
  const parts = stretchesAhead(game, group).map((stretch, at) => {
    const [leg, hex] = [walked[at], path[at]];
    const site = hex && knownSite(state, group, hex);
    const end = leg ? { name: leg.to, haven: leg.haven } : site;
    const delay = (!leg && hex && pacing.delay?.(path[at - 1] ?? group.believed, hex)) || 0;
    const turns = pacing.turnsPerMile(stretch.terrain, stretch.ways) * stretch.miles + delay;
    return {
      days: (leg && pacing.daysOnLeg?.(at)) ?? turns / turnsADay,
      use: pacing.dailyUse?.(stretch),
      haven: end?.haven ? end.name : undefined,
    };
  });
  const stop = parts.findIndex(({ haven }) => haven !== undefined);
  const way = stop < 0 ? parts : parts.slice(0, stop + 1);
  const exact = sumOf(way, ({ days }) => days);
  const turns = pacing.turnsInAll?.(exact * turnsADay) ?? exact * turnsADay;
  // A turn that is begun is spent, as the course's own time has it.
  return { way, exact, whole: Math.floor(Math.ceil(turns - SLACK) / turnsADay + SLACK) };
}

/**
 * A warning, if a group carries too little for the whole days that its course takes when nothing goes wrong.
 * A heading has no end to measure to.
 */
export function shortfallOf(game: Game, group: Group, { supplies }: GroupSummary): string | null {
  const { heading, path, legs } = group.journey;
  if (heading !== undefined || path.length + legs.length === 0) return null;
  const { way, exact, whole } = wayToResupply(game, group);
  if (!Number.isFinite(whole) || whole === 0) return null;

  const short = Object.entries(game.rules.supplies).flatMap(([id, { name }]) => {
    const { amount = 0, days = null, shown } = supplies.find((each) => each.name === name) ?? {};
    if (days === null) return [];
    const usual = amount === 0 ? undefined : amount / days;
    const need = sumOf(way, (part) => (part.use?.[id] ?? usual ?? 1) * part.days);
    const wanted = Math.ceil((need * whole) / exact - SLACK);
    if (wanted <= amount) return [];
    const what = name.toLowerCase();
    return `${what} (${amount === 0 ? "they have none" : (shown ?? `they have ${figure(amount)} and need ${wanted}`)})`;
  });
  if (short.length === 0) return null;
  const haven = way.at(-1)?.haven;
  return `Not enough ${listed(short)} for ${count(whole, "day")} on the way${haven ? ` to ${haven}` : ""}.`;
}

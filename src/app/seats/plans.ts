import { isRefusal, type Result, refuse } from "../../base/result";
import type { Game } from "../../kit/ruleset";
import { groupOf } from "../../world/groups";
import type { DowntimeTask, Quote } from "../../world/seat-terms";
import type { Character } from "../../world/state";
import { asKnownTo, downtimeFor } from "./offers";
import { type Seating, withIntent } from "./seating";

/** Prices a character's downtime by what their player knows. */
export function quotePlan(
  whole: Game,
  character: Character,
  tasks: readonly DowntimeTask[],
): Result<Quote[]> {
  const { game, group, who } = asKnownTo(whole, character);
  const { downtime } = game.ruleset.seats ?? {};
  if (downtime === undefined || downtimeFor(whole, character) === undefined)
    return refuse(`${who.name} can take no downtime here.`);
  return downtime.quote(game, group, who, tasks);
}

/** Puts a player's plan before the GM, in place of any that they had. An empty one withdraws it. */
export function withPlan(
  seating: Seating,
  game: Game,
  character: Character,
  tasks: DowntimeTask[],
): Result<Seating> {
  const quotes = tasks.length === 0 ? [] : quotePlan(game, character, tasks);
  if (isRefusal(quotes)) return quotes;
  const plan = tasks.length === 0 ? undefined : tasks;
  return withIntent(seating, groupOf(game.state, character), character.id, { plan });
}

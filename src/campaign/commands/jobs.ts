import { type Refusal, refuse } from "../../base/result";
import type { Game } from "../../kit/ruleset";
import { people } from "../../world/groups";
import type { Group } from "../../world/state";

/**
 * Gives a group its orders, and then the jobs that players have picked, by character id. Where the orders change a
 * character's job, that is the GM's word, and it stands.
 */
export function giveJobs(
  game: Game,
  group: Group,
  orders: object,
  picks: Record<string, string> = {},
): Refusal | undefined {
  const { jobs } = game.ruleset.seats ?? {};
  const picking = people(game.state, group).filter(({ id }) => Object.hasOwn(picks, id));
  const before = picking.map((who) => jobs?.held(game, group, who));
  group.orders = orders;
  for (const [at, who] of picking.entries()) {
    const job = jobs?.of(game, group, who).find(({ id }) => id === picks[who.id]);
    if (job === undefined) return refuse(`${who.name} has no job "${picks[who.id]}" to take.`);
    if (jobs?.held(game, group, who) === before[at]) jobs?.give(game, group, who, job.id);
  }
  return undefined;
}

import { remembered } from "../../base/remembered";
import { asPlayersKnowIt } from "../../kit/as-known";
import type { Game } from "../../kit/ruleset";
import { groupOf, isAlive, isPerson } from "../../world/groups";
import type { Character, Group } from "../../world/state";
import { intentOf, type Seating } from "./seating";

const knownIn = remembered((game: Game) => remembered((group: Group) => asPlayersKnowIt(game, group)));

/** A character, their group and the game, all as their player knows them. Whatever a seat is shown comes from this. */
export function asKnownTo(game: Game, character: Character) {
  const known = knownIn(game)(groupOf(game.state, character));
  return { ...known, who: known.game.state.characters[character.id] ?? character };
}

const offersIn = remembered((whole: Game) =>
  remembered((character: Character) => {
    const { game, group, who } = asKnownTo(whole, character);
    const { seats = {}, planner } = game.ruleset;
    const acts = isAlive(who) && isPerson(who);
    return {
      summary: game.ruleset.describeSheet(game, who),
      sheet: seats.sheet?.(game, who) ?? [],
      items: seats.items?.(game, who) ?? [],
      jobs: (acts && seats.jobs?.of(game, group, who)) || [],
      held: acts ? seats.jobs?.held(game, group, who) : undefined,
      actions: (acts && seats.actions?.(game, group, who)) || [],
      paces: (acts && planner?.(game.rules).paces(game, group)) || [],
    };
  }),
);

/** What the rule set offers to one character's player. */
export const offersTo = (game: Game, character: Character) => offersIn(game)(character);

const downtimeIn = remembered((whole: Game) =>
  remembered((character: Character) => {
    const { game, group, who } = asKnownTo(whole, character);
    return {
      offer:
        isAlive(who) && isPerson(who) ? game.ruleset.seats?.downtime?.offer(game, group, who) : undefined,
    };
  }),
);

/** The downtime that a character could plan where they are, if any. */
export const downtimeFor = (game: Game, character: Character) => downtimeIn(game)(character).offer;

/** The job that a character's player has picked in place of the one that they have, if any. */
export function jobPicked(game: Game, seating: Seating, who: Character) {
  const { pick } = intentOf(seating, groupOf(game.state, who), who.id);
  if (pick === undefined) return undefined;
  const { jobs, held } = offersTo(game, who);
  return held === pick.over ? jobs.find(({ id }) => id === pick.job && id !== held) : undefined;
}

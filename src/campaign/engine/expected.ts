import { remembered } from "../../base/remembered";
import { isRefusal } from "../../base/result";
import { isPlain } from "../../base/schemas";
import { asPlayersKnowIt } from "../../kit/as-known";
import { withFogFilled } from "../../kit/fog";
import { plotCourse, plotHeading } from "../../kit/journey/course";
import type { Game } from "../../kit/ruleset";
import { findCharacter, findGroup, groupOf } from "../../world/groups";
import { setCourse } from "../../world/journey/journey";
import type { Group, State } from "../../world/state";

/** The game as a group's players know it, with the course that they would plot across open fog. */
const expectedIn = remembered((whole: Game) =>
  remembered((group: Group): Game => {
    const known = asPlayersKnowIt(whole, group);
    const game = withFogFilled(known.game);
    const journey = { ...known.group.journey };
    const { destination, heading, path } = journey;
    const course = heading
      ? plotHeading(game, known.group, heading)
      : destination && plotCourse(game, known.group, [...path, destination]);
    if (course !== null && !isRefusal(course)) setCourse(journey, course, heading);
    // With these, a request has the key and the app's die that it has in the true game.
    const { settings, attempts } = whole.state;
    const groups = { [group.id]: { ...known.group, journey } };
    return { ...game, state: { ...game.state, settings, attempts, groups } };
  }),
);

function groupOrdered(state: State, input: unknown) {
  const { group, character } = isPlain(input) ? input : {};
  if (typeof character !== "string") return findGroup(state, typeof group === "string" ? group : undefined);
  const who = findCharacter(state, character);
  return isRefusal(who) ? who : groupOf(state, who);
}

/** The game in which the players of a command's group take it to be played. */
export function asExpected(game: Game, input: unknown): Game | undefined {
  const group = groupOrdered(game.state, input);
  return isRefusal(group) ? undefined : expectedIn(game)(group);
}

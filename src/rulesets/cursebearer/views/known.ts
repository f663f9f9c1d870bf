import type { Known } from "../../../kit/ruleset";
import { featuresSchema } from "../features";
import type { BearerGame, Cursebearer, Party } from "../schemas";
import { withLength } from "../travel/legs";
import { obstaclesBehind } from "../travel/steps";

function featuresKnown(
  { landmark, landmarkName, obstacle, harsh }: Cursebearer["features"],
  visited: boolean,
) {
  if (!visited && !landmark) return undefined;
  return featuresSchema.parse({
    landmark,
    ...(landmark && landmarkName && { landmarkName }),
    ...(visited && { obstacle, harsh }),
  });
}

/**
 * What the Bearer has changed about a place, and the obstacles not yet met, are the Bearer's secrets.
 * Being off course is none: the players roll the Tests that fail, and spend the Steps that put it right.
 */
export function known(game: BearerGame, party: Party): Known<Cursebearer> {
  const legs = party.journey.legs.map((leg, at) =>
    withLength({
      ...leg,
      obstacles: at === 0 ? obstaclesBehind(party, leg) : [],
    }),
  );
  return {
    legs,
    world: { weather: game.state.world.weather },
    features: featuresKnown,
  };
}

import { type SceneCard, scenesOf } from "../../kit/reading";
import { isSummary } from "../../kit/steps";
import type { Store } from "../engine/store";

/** What is entered while a scene is being run, and so is not playing on. */
const DURING_A_SCENE = ["after-fight", "roll", "roll-table"];
const MOST_LOOKED_BACK = 8;

/** Of a long run, its encounters are still to be played, and so are the last site reached and the last scene. */
function leftToPlay(scenes: SceneCard[]): SceneCard[] {
  const reached = scenes.findLast(({ scene, afar }) => scene.kind === "site" && !afar);
  return scenes.filter(
    (each) =>
      each === reached || each === scenes.at(-1) || (each.scene.kind === "encounter" && !each.scene.passing),
  );
}

/** The scenes of the last thing played, which stay before the GM until play goes on. */
export function stagedScenes(store: Store) {
  const staged = [];
  let entry = store.undoable(["play"]);
  for (let back = 0; entry !== undefined && back < MOST_LOOKED_BACK; back++) {
    const { number, steps, command } = entry;
    const scenes = steps.some(isSummary) ? leftToPlay(scenesOf(steps)) : scenesOf(steps);
    staged.unshift(...scenes.map(({ steps: _, asked: __, ...scene }) => ({ ...scene, entry: number })));
    if (!DURING_A_SCENE.includes(command.name)) break;
    [entry] = store.entries({ before: number, limit: 1, kinds: ["play"] });
  }
  return staged;
}

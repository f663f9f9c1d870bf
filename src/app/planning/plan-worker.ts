import { createRequire } from "node:module";
import type { Batch } from "../../planner/counts";
import type play from "./trials";

// Each game's trials are a build entry of their own. An `import` would first search all of it for its exports.
const trialsOf: (file: string) => typeof play = createRequire(import.meta.url);

export default (batch: Batch) => trialsOf(`./trials-${batch.scenario.state.settings.ruleset}.cjs`)(batch);

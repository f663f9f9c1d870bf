import { createRequire } from "node:module";
import { type PackedBatch, unpacked } from "./parcels";
import type play from "./trials";

// Each game's trials are a build entry of their own. An `import` would first search all of it for its exports.
const trialsOf: (file: string) => typeof play = createRequire(import.meta.url);

export default (batch: PackedBatch) =>
  trialsOf(`./trials-${batch.scenario.state.settings.ruleset}.cjs`)(unpacked(batch));

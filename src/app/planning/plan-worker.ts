import { createRequire } from "node:module";
import type play from "./trials";

// The job is a build entry of its own. An `import` would first search all of it for its exports.
const job: typeof play = createRequire(import.meta.url)("./trials.cjs");

export default job;

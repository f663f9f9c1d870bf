import { existsSync } from "node:fs";
import { build, installPackages } from "./tools.js";

// npm runs this before it packs the project or installs it from git. A global install from git gets no
// build tools, so they are fetched here.
if (!existsSync("node_modules/vite")) installPackages();
build({ declarations: true });

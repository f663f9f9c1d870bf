import { build, installPackages, runTool } from "./tools.js";

installPackages();
runTool(["biome", "ci", "--error-on-warnings", "."]);
runTool(["tsc"]);
runTool(["depcruise", "src"]);
runTool(["knip"]);
runTool(["vitest", "run"]);
build({ declarations: true });
runTool(["playwright", "test"]);

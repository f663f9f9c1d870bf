import { build, installPackages, runTool } from "./tools.js";

installPackages();
build({ declarations: false });
runTool(["playwright", "test", "e2e/crashes.spec.ts"], { WAYWORN_KILLS: "200" });

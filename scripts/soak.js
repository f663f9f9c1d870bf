import { build, installPackages, runTool } from "./tools.js";

installPackages();
build({ declarations: false });
runTool(["playwright", "test", "e2e/crashes.spec.ts"], { WAYWORN_KILLS: "200" });
runTool(["playwright", "test", "e2e/install.spec.ts", "--grep", "git"], { WAYWORN_SOAK: "yes" });

import { build, installPackages } from "./tools.js";

installPackages();
build({ declarations: !process.argv.includes("--quick") });

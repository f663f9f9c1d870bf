import { spawn } from "node:child_process";
import { once } from "node:events";
import { build, fail, installPackages, runTool } from "./tools.js";

installPackages();

// The type check keeps one core busy for as long as the other checks and the build keep a second.
const typeCheck = spawn(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
const typesChecked = once(typeCheck, "exit");
process.on("exit", () => typeCheck.kill());
runTool(["biome", "ci", "--error-on-warnings", "."]);
runTool(["depcruise", "src"]);
runTool(["knip"]);
build({ declarations: true });
const [status] = await typesChecked;
if (status !== 0) fail("Failed: tsc");

runTool(["vitest", "run"]);
runTool(["playwright", "test"]);

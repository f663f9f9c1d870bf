import { build, fail, installPackages, npm } from "./tools.js";

installPackages();
build({ declarations: false });
if (!npm(["ci", "--prefix", "bench", "--ignore-scripts", "--loglevel=error"]))
  fail("Could not install the benchmarks' packages.");
if (!npm(["start", "--prefix", "bench", "--silent", "--", ...process.argv.slice(2)]))
  fail("A benchmark failed.");

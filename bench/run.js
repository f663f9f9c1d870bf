import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

// Runs each NAME.bench.js in a process of its own: all of them, or those that are named.
const SUFFIX = ".bench.js";
const folder = fileURLToPath(new URL(".", import.meta.url));
const names = readdirSync(folder).flatMap((file) =>
  file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : [],
);
const wanted = process.argv.slice(2);

const unknown = wanted.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". There is ${names.join(", ")}.`);
  process.exit(1);
}
for (const name of wanted.length > 0 ? wanted : names) {
  console.log(`\n${name}`);
  if (spawnSync(process.execPath, [name + SUFFIX], { cwd: folder, stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}

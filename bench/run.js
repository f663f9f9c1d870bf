import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

// Runs each NAME.bench.js in a process of its own: all of them, or those that are named.
// Each `--only WORDS` is passed on, and picks out rows of the long-work and scale benchmarks.
const SUFFIX = ".bench.js";
const folder = fileURLToPath(new URL(".", import.meta.url));
const names = readdirSync(folder).flatMap((file) =>
  file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : [],
);
const { positionals: wanted, values } = parseArgs({
  options: { only: { type: "string", multiple: true, default: [] } },
  allowPositionals: true,
});

const unknown = wanted.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". There is ${names.join(", ")}.`);
  process.exit(1);
}
for (const name of wanted.length > 0 ? wanted : names) {
  console.log(`\n${name}`);
  const words = [name + SUFFIX, ...values.only];
  if (spawnSync(process.execPath, words, { cwd: folder, stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}

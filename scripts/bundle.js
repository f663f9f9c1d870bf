import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "tsdown";

// Bundles the command line and the library, and then saves each rule set's forms beside the pages.
await build({ logLevel: "error", ...(process.argv.includes("--quick") && { dts: false }) });

const { formsOf, RULE_SETS } = await import("../dist/index.js");
mkdirSync("dist/web/forms", { recursive: true });
for (const ruleset of RULE_SETS)
  writeFileSync(`dist/web/forms/${ruleset.id}.json`, JSON.stringify(formsOf(ruleset)));

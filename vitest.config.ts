import { defineConfig } from "vitest/config";
import { glyphs } from "./scripts/glyphs.ts";
import { plainExports } from "./scripts/plain-exports.ts";
import { playersBundle } from "./scripts/players-bundle.ts";

export default defineConfig({
  // Unit tests need no build, so their players' page has its contents and no script.
  plugins: [glyphs(), playersBundle(() => ({ script: "", style: "" })), plainExports()],
  test: {
    include: ["src/**/*.test.ts"],
    globalSetup: "src/testing/data-folder.ts",
    testTimeout: 60_000,
    isolate: false,
    // Play makes many short-lived objects, and a larger nursery collects them less often.
    execArgv: ["--min-semi-space-size=32", "--max-semi-space-size=64"],
    maxWorkers: "100%",
  },
});

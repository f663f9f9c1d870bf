import { defineConfig } from "vitest/config";
import { glyphs } from "./scripts/glyphs.ts";
import { playersBundle } from "./scripts/players-bundle.ts";

export default defineConfig({
  // Unit tests need no build, so their players' page has its contents and no script.
  plugins: [glyphs(), playersBundle(() => ({ script: "", style: "" }))],
  test: {
    include: ["src/**/*.test.ts"],
    globalSetup: "src/testing/data-folder.ts",
    testTimeout: 60_000,
    isolate: false,
    maxWorkers: "100%",
  },
});

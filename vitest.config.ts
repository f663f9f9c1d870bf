import { defineConfig } from "vitest/config";
import { glyphs } from "./scripts/glyphs.ts";

export default defineConfig({
  plugins: [glyphs()],
  test: {
    include: ["src/**/*.test.ts"],
    globalSetup: "src/testing/data-folder.ts",
    testTimeout: 60_000,
    isolate: false,
    maxWorkers: "100%",
  },
});

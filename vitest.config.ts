import { defineConfig } from "vitest/config";
import { glyphs } from "./scripts/glyphs.ts";

export default defineConfig({
  plugins: [glyphs()],
  test: { include: ["src/**/*.test.ts"], testTimeout: 60_000, isolate: false },
});

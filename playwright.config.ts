import { defineConfig } from "@playwright/test";
import { findChromium, QUIET_FLAGS } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "e2e",
  // That test needs the two networks that `npm run lan` makes.
  testIgnore: process.env.WAYWORN_LAN === undefined ? "**/lan.spec.ts" : [],
  timeout: 180_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 15_000,
    launchOptions: { executablePath: await findChromium(), args: QUIET_FLAGS },
  },
});

import { defineConfig, type UserConfig } from "tsdown";
import { glyphs } from "./scripts/glyphs.ts";
import { GAMES, oneGame } from "./scripts/one-game.ts";
import { builtForPlayers, playersBundle } from "./scripts/players-bundle.ts";
import { quickSpreads } from "./scripts/quick-spreads.ts";

// Everything but the packages under "dependencies" is bundled, because `overrides` hold only in this project.
const shared: UserConfig = {
  plugins: [glyphs(), playersBundle(builtForPlayers), quickSpreads()],
  platform: "node",
  target: "node20",
  fixedExtension: false,
  clean: ["dist/*.js", "dist/*.cjs", "dist/*.d.ts"],
  // zod is a dependency for its types, which do not survive bundling. Its code starts sooner bundled.
  deps: {
    onlyBundle: false,
    alwaysBundle: (id, importer) => id === "zod" && !/\.d\.[cm]?ts$/.test(importer ?? ""),
  },
};

export default defineConfig([
  {
    ...shared,
    entry: {
      cli: "src/cli/main.ts",
      index: "src/index.ts",
      "plan-worker": "src/app/planning/plan-worker.ts",
      "job-process": "src/app/jobs/job-process.ts",
      "backup-worker": "src/app/campaign-files/backup-worker.ts",
    },
    dts: { entry: ["src/index.ts"] },
  },
  // A worker loads only the game that it is asked about. V8 checks a module's functions at every call, in case they
  // were replaced, but in one CommonJS file it need not.
  ...GAMES.map(
    (id): UserConfig => ({
      ...shared,
      plugins: [shared.plugins, oneGame(id)],
      entry: { [`trials-${id}`]: "src/app/planning/trials.ts" },
      format: "cjs",
      outputOptions: { strict: true, topLevelVar: true },
      dts: false,
    }),
  ),
]);

import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { glyphs } from "./scripts/glyphs.ts";

// The oldest browsers that docs/players.md promises. Newer syntax is rewritten for them, but nothing is polyfilled:
// color-mix() is what needs Safari 16.2, and Intl.Segmenter is what needs Firefox 125.
const PHONES = ["safari16.2", "ios16.2", "chrome111", "firefox125"];

export default defineConfig(({ mode }) => {
  // The players' page is built apart, so that it shares no file with the GM's. It is served from under their link.
  const player = mode === "player";
  return {
    root: player ? "src/web/player" : "src/web",
    base: player ? "./" : "/",
    publicDir: player ? "../public" : "public",
    plugins: [react(), glyphs()],
    logLevel: "warn",
    // Nothing is inlined, because the content security policy allows no data: fonts.
    build: {
      outDir: player ? "../../../dist/web/player" : "../../dist/web",
      ...(player && { target: PHONES }),
      emptyOutDir: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
    },
  };
});

import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { glyphs } from "./scripts/glyphs.ts";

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
      emptyOutDir: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
    },
  };
});

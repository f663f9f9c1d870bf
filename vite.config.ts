import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { glyphs } from "./scripts/glyphs.ts";

export default defineConfig({
  root: "src/web",
  plugins: [react(), glyphs()],
  logLevel: "warn",
  // Nothing is inlined, because the content security policy allows no data: fonts.
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 },
});

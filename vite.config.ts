import { icons } from "@iconify-json/game-icons";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { GLYPHS } from "./src/core/glyphs.ts";

/** Bundles the outlines of the listed icons alone, out of the set's four thousand. */
function glyphs(): Plugin {
  const id = "virtual:glyphs";
  const outline = (name: string) => {
    const body = icons.icons[name]?.body;
    if (body === undefined) throw new Error(`game-icons has no icon "${name}"`);
    return Array.from(body.matchAll(/ d="([^"]+)"/g), ([, path]) => path);
  };
  return {
    name: "glyphs",
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    load: (source) =>
      source === `\0${id}`
        ? `export default ${JSON.stringify(Object.fromEntries(GLYPHS.map((name) => [name, outline(name)])))}`
        : undefined,
  };
}

export default defineConfig({
  root: "src/web",
  plugins: [react(), glyphs()],
  logLevel: "warn",
  // Nothing is inlined, because the content security policy allows no data: fonts.
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 },
});

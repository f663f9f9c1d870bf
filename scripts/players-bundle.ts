import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const ASSETS = "dist/web/player/assets";

/** The built players' screen, in the form that can stand inside one HTML file. */
export function builtForPlayers() {
  const textOf = (extension: string) => {
    const [only, ...others] = readdirSync(ASSETS).filter((name) => name.endsWith(extension));
    if (only === undefined || others.length > 0) throw new Error(`${ASSETS} must hold one ${extension} file`);
    return readFileSync(join(ASSETS, only), "utf8");
  };
  const inlined = (_: string, font: string) =>
    `url(data:font/woff2;base64,${readFileSync(join(ASSETS, font), "base64")})`;
  return {
    // Either of these would end or confuse a script element. They occur only in strings and patterns.
    script: textOf(".js").replace(/<(?=\/script|!--)/gi, "\\x3C"),
    style: textOf(".css")
      .replace(/,\s*url\([^)]+\.woff\)\s*format\("woff"\)/g, "")
      .replace(/url\(\.\/([^)]+\.woff2)\)/g, inlined),
  };
}

/** Gives the program the script and the style of the players' page. */
export function playersBundle(read: typeof builtForPlayers) {
  const id = "virtual:players-bundle";
  return {
    name: "players-bundle",
    resolveId: (source: string) => (source === id ? `\0${id}` : undefined),
    load: (source: string) => (source === `\0${id}` ? `export default ${JSON.stringify(read())}` : undefined),
  };
}

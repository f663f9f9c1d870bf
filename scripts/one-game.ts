import { readFileSync } from "node:fs";
import { resolve } from "node:path";

const LIST = resolve("src/rulesets/index.ts");

/** The folders of the games in the list. Each is named for its game's id. */
export const GAMES = [...readFileSync(LIST, "utf8").matchAll(/from "\.\/([^"]+)"/g)].map(([, id]) => id);

/** Cuts the list down to one game, so that the others are left out of a bundle. */
export function oneGame(id: string) {
  const list = `import * as game from "./${id}"; export const RULE_SETS = Object.values(game);`;
  return { name: "one-game", load: (file: string) => (resolve(file) === LIST ? list : undefined) };
}

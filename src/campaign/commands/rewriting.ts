import { current } from "immer";
import type { Layout } from "../../base/hex/layout";
import { plainText, relabelled, relinked, targetsIn } from "../../world/map/links";
import type { State } from "../../world/state";

// Records hold hexes by their place and entries by their id, but texts hold them by number and by name.

const WRITTEN_IN = [
  "sites",
  "stocked",
  "features",
  "pins",
  "groups",
  "characters",
  "world",
  "houseRules",
  "people",
  "factions",
  "rumours",
  "events",
  "bands",
] as const;

/** Rewrites every string within `draft`. It reads `snapshot`, which holds the same and is quicker to read. */
function rewriteStrings(draft: () => object, snapshot: object, rewrite: (text: string) => string): void {
  for (const [key, value] of Object.entries(snapshot)) {
    if (typeof value === "object" && value !== null)
      rewriteStrings(() => Reflect.get(draft(), key), value, rewrite);
    else if (typeof value === "string" && rewrite(value) !== value) Reflect.set(draft(), key, rewrite(value));
  }
}

function rewriteTexts(state: State, rewrite: (text: string) => string): void {
  const before = current(state);
  for (const kind of WRITTEN_IN) rewriteStrings(() => state[kind], before[kind], rewrite);
}

/** Call it before the layout changes. */
export function renumberTexts(state: State, next: Layout): void {
  const before = current(state);
  const rewrite = (text: string) => relabelled(before, next, text);
  rewriteTexts(state, rewrite);
  // What players have read of a site has lost its brackets, so its links are found by the text that it came from.
  const linking = Object.values(before.sites)
    .flatMap(({ seen, found }) => [seen, found])
    .map((text) => ({ read: plainText(text), renumbered: plainText(rewrite(text)) }))
    .filter(({ read, renumbered }) => rewrite(read) !== renumbered);
  const lines = new Map(
    linking.flatMap(({ read, renumbered }) => {
      const now = renumbered.split("\n");
      return read.split("\n").map((line, at) => [line, now[at]] as const);
    }),
  );
  const reread = (text: string) => text.replace(/.+/g, (line) => lines.get(line) ?? rewrite(line));
  for (const [id, { palette }] of Object.entries(before.knowledge))
    rewriteStrings(() => state.knowledge[id]?.palette ?? [], palette, reread);
}

const linkTo = (name: string, words: string | undefined) =>
  words === undefined ? `[[${name}]]` : `[[${name}|${words}]]`;

/** Rewrites the texts that are on the players' screen. */
function rewriteShared(state: State, rewrite: (text: string) => string): void {
  for (const pin of Object.values(state.pins)) pin.text = rewrite(pin.text);
  for (const rumour of Object.values(state.rumours)) if (rumour.heard) rumour.text = rewrite(rumour.text);
  for (const event of Object.values(state.events)) if (event.shared) event.title = rewrite(event.title);
  for (const faction of Object.values(state.factions))
    if (faction.shared) faction.about = rewrite(faction.about);
  for (const person of Object.values(state.people))
    if (person.shared) Object.assign(person, { role: rewrite(person.role), about: rewrite(person.about) });
}

/**
 * Keeps links leading to something that has been renamed. Unless players know the new name, what they have been told
 * keeps its words, since the new name may be the secret behind the old.
 */
export function followRenaming(state: State, was: string, is: string, known = false): void {
  if (was === is) return;
  const link = (words: string | undefined) => linkTo(is, words);
  if (!known) rewriteShared(state, (text) => relinked(text, was, (words, typed) => link(words ?? typed)));
  rewriteTexts(state, (text) => relinked(text, was, link));
}

/** The same for many names at once, none of them known. `renamed` has each new name by the old one in lower case. */
export function followRenamings(state: State, renamed: ReadonlyMap<string, string>): void {
  const follow = (keepWords: boolean) => (text: string) =>
    targetsIn(text).reduce((text, was) => {
      const is = renamed.get(was.toLowerCase());
      if (is === undefined) return text;
      return relinked(text, was, (words, typed) => linkTo(is, keepWords ? (words ?? typed) : words));
    }, text);
  rewriteShared(state, follow(true));
  rewriteTexts(state, follow(false));
}

/** Leaves the words of every link to a name, as plain words. */
export function unlinkName(state: State, name: string): void {
  rewriteTexts(state, (text) => relinked(text, name, (words, typed) => words ?? typed));
}

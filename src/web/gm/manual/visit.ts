import { useSyncExternalStore } from "react";
import { listeners } from "../../ui/listeners";
import type { Spot } from "./markdown";

// The manual lies over the GM's screen, which keeps its address. Each page that is read is a step of the
// browser's history, so Back goes to the one before, and closing goes back past them all.

export interface Visit extends Spot {
  /** How many steps of history the manual has added. */
  depth: number;
  /** How far down the page was when the reader left it. */
  top?: number;
}

const stored = (): Visit | undefined => history.state?.manual;
const { announce, subscribe } = listeners();
let visit = stored();
let scrolled = 0;
let lastRead: Visit | undefined;

function show(next: Visit | undefined): void {
  if (visit !== undefined && next === undefined) lastRead = { ...visit, top: scrolled };
  visit = next;
  announce();
}

addEventListener("popstate", () => show(stored()));

export const useVisit = () => useSyncExternalStore(subscribe, () => visit);

export function noteScroll(top: number): void {
  scrolled = top;
}

/** Where the reader was when they last closed the manual. */
export const whereLeft = () => lastRead;

export function turnTo(spot: Spot & Pick<Visit, "top">): void {
  if (visit !== undefined) history.replaceState({ manual: { ...visit, top: scrolled } }, "");
  history.pushState({ manual: { ...spot, depth: (visit?.depth ?? 0) + 1 } }, "");
  show(stored());
}

/** Opens it at the topic that is last in the document, and so at a dialog's before that of the page under it. */
export function openManual(): void {
  const topic = [...document.querySelectorAll<HTMLElement>("[data-manual]")].at(-1)?.dataset.manual;
  const [file, anchor = ""] = (topic ?? "running-a-game.md").split("#");
  turnTo({ path: `docs/${file}`, anchor });
}

export function closeManual(): void {
  if (visit === undefined) return;
  history.go(-visit.depth);
  show(undefined);
}

export function spotIn(search: string): Spot | undefined {
  const asked = new URLSearchParams(search);
  const path = asked.get("manual");
  return path === null ? undefined : { path, anchor: asked.get("anchor") ?? "" };
}

// One of the manual's links has been opened in a new tab.
const linked = spotIn(location.search);
if (linked !== undefined) {
  history.replaceState(null, "", location.pathname);
  turnTo(linked);
}

import type { LoggedEntry } from "../../../campaign/engine/store";
import { hasScene } from "../../../kit/reading";
import { resultText, type Step, stepName, textOf } from "../../../kit/steps";

/** A table's final words say more than the roll that led to them, and a consequence more than its check. */
function lineOf(step: Step, later: readonly Step[]): string {
  const end = later.findIndex(({ joins }) => !joins);
  const words = [step, ...later.slice(0, end < 0 ? undefined : end)].find(
    ({ result }) => result?.kind === "text",
  );
  if (words?.result !== undefined) return resultText(words.result);
  const result = step.result === undefined ? "" : resultText(step.result);
  if (result.endsWith(".")) return result;
  return `${stepName(step)}: ${[result, textOf(step)[0]].filter(Boolean).join(". ")}`;
}

/** A scene has a line of its own. */
const standsOut = (step: Step) => step.override !== undefined || (step.alert && !hasScene(step));

/** What stood out in an entry; failing that, what players were told, or what an edit changed. */
export function gist({
  title,
  kind,
  steps,
  told,
}: Pick<LoggedEntry, "title" | "kind" | "steps" | "told">): string {
  const lines = [
    steps.flatMap((step, at) => (standsOut(step) ? lineOf(step, steps.slice(at + 1)) : [])),
    told.map(({ text }) => text),
    kind === "edit" || kind === "prep" ? steps.flatMap(textOf) : [],
  ].find(({ length }) => length > 0);
  return [...new Set(lines?.map((line) => line.replace(/\.$/, "")))]
    .filter((line) => line !== title)
    .join(" · ");
}

/** How much of the story an entry is. A change of settings is "minor", and an ambush is a "scene". */
export function weightOf({
  kind,
  command,
  steps,
  told,
}: Pick<LoggedEntry, "kind" | "command" | "steps" | "told">) {
  if (command.name === "note") return "note";
  if (steps.some(hasScene)) return "scene";
  return kind === "play" || told.length > 0 ? "turn" : "minor";
}

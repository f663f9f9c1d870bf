const MOST_LISTED = 10;

/** The start of a list, for a warning. */
export function some(items: readonly (string | number)[]): string {
  return items.slice(0, MOST_LISTED).join(", ") + (items.length > MOST_LISTED ? " and more" : "");
}

/** The start of somebody's text, for a message. */
export function quoted(text: string): string {
  const line = text.slice(0, 200).replace(/\s+/g, " ");
  return `"${line.length > 40 ? `${line.slice(0, 40)}…` : line}"`;
}

/** Keeps the warnings whose conditions held. */
export function warningsOf(...warnings: (string | false)[]): string[] {
  return warnings.filter((warning) => warning !== false);
}

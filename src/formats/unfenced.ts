/** Text that is copied from a chat or a wiki may still be in its fence. The lines stay, to keep their numbers. */
export function unfenced(text: string): string {
  const fenced = /^\s*```/.test(text) && text.trimEnd().endsWith("```") && text.split("```", 4).length === 3;
  return fenced ? text.replace(/```.*/g, "") : text;
}

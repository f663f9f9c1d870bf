/** An expected "no", with a sentence that a GM can act on. Bugs are thrown instead. */
export interface Refusal {
  refused: string;
  /** The rules forbid it, but the GM may rule otherwise. */
  overrulable?: boolean;
  /** It was allowed, but the disk would not take it. */
  unsaved?: boolean;
  /** The keys of the fields that are wrong, for a program. The sentence gives their labels. */
  fields?: string[];
}

export type Result<T> = T | Refusal;

export function refuse(reason: string): Refusal {
  return { refused: reason };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}

/** The values of some results, or the first refusal among them. */
export function allOf<T>(results: readonly Result<T>[]): Result<T[]> {
  return results.find(isRefusal) ?? results.filter((each): each is T => !isRefusal(each));
}

/** For a value that the caller has already ruled in, so that a miss is a bug. */
export function certain<T>(value: Result<T> | undefined, what = "a value"): T {
  if (value === undefined) throw new Error(`Expected ${what}`);
  if (isRefusal(value)) throw new Error(value.refused);
  return value;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/**
 * What Wayworn decides where a rule text is silent or unclear. A step's "why", the Rules page and the manual all show
 * these words. They are plain text, but for a **button's name**.
 */
export interface Ruling {
  /** Stored steps cite it by this. */
  title: string;
  /** What older journals cite it by, if it has been renamed. */
  formerTitle?: string;
  /** The sections of the rule text that it fills in. A step or a rule that cites one of them leads here too. */
  sections?: readonly string[];
  /** What the book leaves open. */
  open: string;
  /** What Wayworn does, a paragraph at a time. */
  does: readonly string[];
  example?: string;
}

/** Rulings by id, as a folder of rules keeps them. */
export type Rulings = Record<string, Ruling>;

/** A game's rulings, under the chapters of its Rules page. */
export type RulingsByChapter = Record<string, Rulings>;

const citation = (title: string) => `Ruling: ${title}`;

type IdsIn<Chapter> = Chapter extends Rulings ? keyof Chapter : never;

/** The few words by which a step, a modifier or a rule cites each ruling. Only those are ever stored. */
export function citationsOf<Chapters extends RulingsByChapter>(
  chapters: Chapters,
): Record<IdsIn<Chapters[keyof Chapters]>, string>;
export function citationsOf(chapters: RulingsByChapter): Record<string, string> {
  const all = Object.values(chapters).flatMap((rulings) => Object.entries(rulings));
  return Object.fromEntries(all.map(([id, ruling]) => [id, citation(ruling.title)]));
}

/** The rulings that some sources name, and the others that fill in a section which they name. A source may join several with "; ". */
export function rulingsBehind<Each extends Ruling>(
  rulings: readonly Each[],
  sources: readonly (string | undefined)[],
): { named: Each[]; related: Each[] } {
  const parts = new Set(sources.flatMap((source) => source?.toLowerCase().split("; ") ?? []));
  const isCited = (name: string) => parts.has(name.toLowerCase());
  const named = rulings.filter(({ title, formerTitle = title }) =>
    [title, formerTitle].map(citation).some(isCited),
  );
  return { named, related: rulings.filter((each) => !named.includes(each) && each.sections?.some(isCited)) };
}

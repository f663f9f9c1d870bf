import type { RecapParts } from "../../../campaign/journal/recap";

/** A piece of a recap that the GM has rewritten. */
interface Edit {
  /** Wayworn's words when the GM last typed. */
  was: string;
  text: string;
  /** The first and last days that it tells of, if it is part of the story. */
  days?: [number, number] | undefined;
}
export type Edits = Record<string, Edit>;

export interface Piece extends Edit {
  key: string;
  label: string;
}

/** Sentences and lines, each with the space that follows it. */
const unitsOf = (text: string) => text.match(/.+?(?:[.!?…](?= )|$)\s*/gm) ?? [];

/** The GM's words, less what no longer holds and with whatever is new. */
function merged({ was, text }: Edit, now: string): string {
  if (was === now) return text;
  const [before, after] = [was, now].map((each) => new Set(unitsOf(each).map((unit) => unit.trim())));
  const units = unitsOf(text).filter((unit) => after?.has(unit.trim()) || !before?.has(unit.trim()));
  let place = 0;
  for (const unit of unitsOf(now)) {
    const at = units.findIndex((each) => each.trim() === unit.trim());
    if (at >= 0) place = at + 1;
    // Where the GM has rewritten a sentence, what follows it goes after their words.
    else if (before?.has(unit.trim()))
      while (units[place] && !after?.has(units[place]?.trim() ?? "")) place++;
    else units.splice(place++, 0, unit);
  }
  const gap = /\n- /.test(now) ? "\n" : " ";
  return units
    .map((unit) => (/\s$/.test(unit) ? unit : unit + gap))
    .join("")
    .trim();
}

/** The days on which a paragraph must begin, so that none runs into one that the GM has rewritten. */
export function breaksOf(edits: Edits): number[] {
  return Object.values(edits).flatMap(({ days }) => (days ? [days[0], days[1] + 1] : []));
}

/** A recap with the GM's edits in it. Those to its title and its ending are for `today` alone. */
export function piecesOf(
  { title, story, costs, standing }: RecapParts,
  edits: Edits,
  today: number,
): Piece[] {
  const rewritten = Object.values(edits).flatMap(({ days }) => (days ? [days] : []));
  const told = new Map<string, Omit<Piece, "text">>();
  for (const { first, last, text } of story) {
    const days = rewritten.find(([from, to]) => from <= first && first <= to) ?? [first, last];
    const key = `days ${days.join(" ")}`;
    const label = days[0] === days[1] ? `Day ${days[0]}` : `Days ${days[0]} to ${days[1]}`;
    told.set(key, { key, label, days, was: [told.get(key)?.was ?? [], text].flat().join("\n\n") });
  }
  const heading = `title ${today}`;
  const body = [
    ...told.values(),
    { key: `costs ${today}`, label: "What changed", was: costs },
    { key: `standing ${today}`, label: "How things stand", was: standing },
  ].filter(({ was }) => was !== "");
  return [
    { key: heading, label: "Title", was: title, text: edits[heading]?.text ?? title },
    ...body.map((piece) => {
      const edit = edits[piece.key];
      return { ...piece, text: edit ? merged(edit, piece.was) : piece.was };
    }),
  ];
}

export function withEdit(edits: Edits, { key, was, days }: Piece, text: string): Edits {
  const { [key]: _, ...others } = edits;
  return text === was ? others : { ...others, [key]: { was, text, ...(days && { days }) } };
}

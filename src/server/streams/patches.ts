import type { Pieces } from "../../base/pieces";
import { isPlain } from "../../base/schemas";

/** The parts of a view that are collections of records. Whatever is not listed is one record, and is sent whole. */
export interface Outline {
  [key: string]: Outline;
}

/** In characters. Writing so much of a message takes a few milliseconds. */
const PIECE = 2 ** 18;

const isCollection = (value: unknown): value is Record<string, unknown> =>
  isPlain(value) || Array.isArray(value);

/** A value's JSON, a record at a time. */
function* textsOf(value: unknown, outline: Outline | undefined): Generator<string> {
  if (outline === undefined || !isPlain(value)) {
    yield JSON.stringify(value);
    return;
  }
  let comma = "";
  yield "{";
  for (const key of Object.keys(value)) {
    if (value[key] === undefined) continue;
    const name = `${comma}${JSON.stringify(key)}:`;
    comma = ",";
    if (Object.hasOwn(outline, key)) {
      yield name;
      yield* textsOf(value[key], outline[key]);
    } else yield name + JSON.stringify(value[key]);
  }
  yield "}";
}

/**
 * The JSON of the patches that turn one view into another, each after a comma. Records are never changed in place,
 * so the same object is the same record, and a turn on any size of map looks only at what it changed.
 */
function* patchTexts(
  old: unknown,
  next: unknown,
  outline: Outline | undefined,
  path: string[],
): Generator<string> {
  if (old === next) return;
  const comparable = Array.isArray(old) ? Array.isArray(next) && old.length === next.length : isPlain(next);
  if (outline !== undefined && comparable && isCollection(old) && isCollection(next)) {
    for (const key of [...Object.keys(next), ...Object.keys(old).filter((key) => !Object.hasOwn(next, key))])
      if (old[key] !== next[key]) yield* patchTexts(old[key], next[key], outline[key], [...path, key]);
    return;
  }
  const replacing = `,{"op":"replace","path":${JSON.stringify(path)},"value":`;
  if (next === undefined) yield `,${JSON.stringify({ op: "remove", path })}`;
  else if (outline !== undefined && isPlain(next)) {
    yield replacing;
    yield* textsOf(next, outline);
    yield "}";
  } else {
    const text = JSON.stringify(next);
    if (text !== JSON.stringify(old)) yield `${replacing}${text}}`;
  }
}

function* encoded(texts: Iterable<string>): Pieces<Buffer[]> {
  const pieces: Buffer[] = [];
  let piece = "";
  for (const text of texts) {
    piece += text;
    if (piece.length < PIECE) continue;
    pieces.push(Buffer.from(piece));
    piece = "";
    yield;
  }
  return piece === "" ? pieces : [...pieces, Buffer.from(piece)];
}

/** The message that lists the records that differ between two views, if any do. */
export function* patchesBetween(old: unknown, next: unknown, outline: Outline): Pieces<Buffer | undefined> {
  const [first, ...others] = yield* encoded(patchTexts(old, next, outline, []));
  return first && Buffer.concat([Buffer.from("["), first.subarray(",".length), ...others, Buffer.from("]")]);
}

/** The message that holds all of a view. */
export function* whole(view: unknown, outline: Outline): Pieces<Buffer> {
  return Buffer.concat(yield* encoded(textsOf(view, outline)));
}

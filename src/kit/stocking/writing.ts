import { dice } from "../../base/dice/notation";
import { certain } from "../../base/result";
import { capitalised, uncapitalised } from "../../base/words";
import type { Rolled } from "../../world/stocking/records";
import { DICE, SLOT, type Slot } from "../../world/stocking/slots";
import { rollTotal } from "../silent";
import { anyOf, claim, deal, type Stocker, shuffled, use, usesOf } from "./stocker";

/** What fills each slot. One that gives nothing rules out every row that uses it. */
export type Slots = Partial<Record<Slot, () => string | undefined>>;

const TRIES = 8;

/** A word that is little used. Name lists are long and much drawn on, so they are sampled and not sorted. */
function wordFrom(stocker: Stocker, list: "word" | "given" | "family"): string {
  const drawn = Array.from({ length: TRIES }, () => certain(anyOf(stocker, stocker.tables.nameLists[list])));
  const word = drawn.reduce((a, b) => (usesOf(stocker, b) < usesOf(stocker, a) ? b : a));
  use(stocker, word);
  return word;
}

/** A name that nothing else has. When the tables have none left, it is numbered. */
function unique(stocker: Stocker, make: () => string): string {
  for (let tries = 1; ; tries++) {
    const name = claim(stocker, tries <= TRIES ? make() : `${make().slice(0, 70)} ${tries - TRIES + 1}`);
    if (name !== undefined) return name;
  }
}

export function personName(stocker: Stocker): string {
  return unique(stocker, () => `${wordFrom(stocker, "given")} ${wordFrom(stocker, "family")}`);
}

/** Fills rows that belong together: a slot means the same in all of them. */
export function writerOf(stocker: Stocker, slots: Slots = {}): (row: string) => string | undefined {
  const fillers: Record<string, (() => string | undefined) | undefined> = {
    word: () => wordFrom(stocker, "word"),
    family: () => wordFrom(stocker, "family"),
    someone: () => personName(stocker),
    ...slots,
  };
  const filled = new Map<string, string | undefined>();
  function fill(slot: string): string | undefined {
    if (slot.includes("|")) return anyOf(stocker, slot.split("|"));
    if (!filled.has(slot)) filled.set(slot, fillers[slot]?.());
    return filled.get(slot);
  }
  return (row) => {
    let whole = true;
    const text = row
      .replace(SLOT, (_, slot: string, at: number) => {
        const words = fill(slot);
        whole &&= words !== undefined;
        return /[.!?] $/.test(row.slice(0, at)) ? capitalised(words ?? "") : (words ?? "");
      })
      .replace(DICE, (_, notation: string) => String(rollTotal(dice(notation), stocker.random)));
    return whole ? (row.startsWith("{") ? capitalised(text) : text).trim() : undefined;
  };
}

/** Fills every field of a row, or none. */
export function writeAll<Field extends string>(
  stocker: Stocker,
  slots: Slots,
  row: Record<Field, string>,
): Record<Field, string> | undefined {
  const write = writerOf(stocker, slots);
  const written = { ...row };
  for (const field in row) {
    const text = write(row[field]);
    if (text === undefined) return undefined;
    written[field] = text;
  }
  return written;
}

export function dealText(
  stocker: Stocker,
  deck: string,
  rows: readonly string[],
  slots?: Slots,
): Rolled | undefined {
  const dealt = deal(stocker, deck, rows, (row) => writerOf(stocker, slots)(row));
  return dealt && { row: dealt.row, text: dealt.value };
}

/** Makes each `{this|that}` of a text the one that is least in use, so that two sites of a kind differ. */
export function dealChoices(stocker: Stocker, text: string): string {
  return text.replace(SLOT, (whole, slot: string) => {
    if (!slot.includes("|")) return whole;
    const choice = certain(shuffled(stocker, slot.split("|"), (each) => usesOf(stocker, each))[0]);
    use(stocker, choice);
    return choice;
  });
}

export function dealName(stocker: Stocker, deck: string, rows: readonly string[]): Rolled {
  const write = (row: string | undefined) => writerOf(stocker)(row ?? "") || "Nameless";
  const dealt = deal(stocker, deck, rows, (row) => claim(stocker, write(row)));
  return {
    row: dealt?.row ?? deck,
    text: dealt?.value ?? unique(stocker, () => write(anyOf(stocker, rows))),
  };
}

/** The first sentence of a prize, as it reads in the middle of another. */
export function asPhrase(text: string): string {
  const [first = ""] = text.split(/[.!?](?: |$)/);
  return /^\p{Lu}\P{Lu}*?(?: |$)/u.test(first) ? uncapitalised(first) : first;
}

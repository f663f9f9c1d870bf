import { createHash, randomBytes } from "node:crypto";
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { certain } from "../../base/result";
import type { CampaignFolder } from "../campaign-files/campaign-folder";
import { dataFolder } from "../campaign-files/data-folder";
import { readJson, writeWhole } from "../campaign-files/files";
import { filingOf } from "../campaign-files/filing";
import { type Note, type Seat, type Seating, seatingSchema } from "./seating";

const SEEN_EVERY = 10 * 60 * 1000;

export const newId = () => randomBytes(6).toString("hex");
export const newSeatKey = () => randomBytes(18).toString("hex");
export const hashOf = (key: string) => createHash("sha256").update(key).digest("hex");

const fileOf = (identity: string) => join(dataFolder(), "seats", `${identity}.json`);

/** The players' own notes on the campaign in some file. */
export function notesOn(path: string): Note[] {
  return readJson(seatingSchema, fileOf(filingOf(path).identity))?.notes ?? [];
}

/** Each campaign's seating. Like the players' link, it is kept in the data folder, and so outlives a restart. */
export function openSeatBook(campaigns: CampaignFolder) {
  const read = new Map<string, Seating>();
  const answers = new Map<string, { by: string; at: number }>();
  const fileFor = (id: string) => fileOf(certain(campaigns.filingFor(id), "a campaign's file").identity);

  function keep(id: string, seating: Seating): Seating {
    const file = fileFor(id);
    if (seating === read.get(file)) return seating;
    mkdirSync(dirname(file), { recursive: true });
    writeWhole(file, JSON.stringify(seating), 0o600);
    read.set(file, seating);
    return seating;
  }

  /** A removed character's id may be given to the next who is added, so nothing is kept under it. */
  function of(id: string): Seating {
    const file = fileFor(id);
    const seating = read.get(file) ?? readJson(seatingSchema, file) ?? seatingSchema.parse({});
    read.set(file, seating);
    const { characters } = certain(campaigns.open(id)).game.state;
    const exists = (character: string) => Object.hasOwn(characters, character);
    if (seating.seats.every((seat) => seat.characters.every(exists))) return seating;
    return keep(id, {
      ...seating,
      seats: seating.seats.map((seat) => ({ ...seat, characters: seat.characters.filter(exists) })),
      intents: Object.fromEntries(Object.entries(seating.intents).filter(([character]) => exists(character))),
      requests: seating.requests.filter(({ character }) => exists(character)),
      notes: seating.notes.map((note) => (exists(note.character) ? note : { ...note, character: "" })),
    });
  }

  return {
    of,
    keep,
    /** By campaign, the last answer that a phone put into the waiting proposal. */
    answers,
    /** Notes that some seats' phones are here. */
    see(id: string, isHere: (seat: Seat) => boolean): void {
      const [seating, now] = [of(id), Date.now()];
      const isDue = (seat: Seat) => isHere(seat) && now - seat.seen > SEEN_EVERY;
      if (!seating.seats.some(isDue)) return;
      keep(id, {
        ...seating,
        seats: seating.seats.map((seat) => (isHere(seat) ? { ...seat, seen: now } : seat)),
      });
    },
  };
}
export type SeatBook = ReturnType<typeof openSeatBook>;

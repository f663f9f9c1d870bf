import { randomBytes } from "node:crypto";
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { certain, type Refusal } from "../../base/result";
import type { PlayersNote } from "../../campaign/engine/players-notes";
import type { CampaignFolder } from "../campaign-files/campaign-folder";
import { dataFolder } from "../campaign-files/data-folder";
import { readJson, writeWhole } from "../campaign-files/files";
import { type Seat, type Seating, seatingSchema } from "./seating";

const SEEN_EVERY = 10 * 60 * 1000;

export const newId = () => randomBytes(6).toString("hex");
export const newSeatKey = () => randomBytes(18).toString("hex");

const fileOf = (identity: string) => join(dataFolder(), "seats", `${identity}.json`);

/**
 * Each campaign's seating. Like the players' link, it is kept in the data folder, and so outlives a restart. The
 * players' notes are kept in the campaign's own file, and so go wherever that does.
 */
export function openSeatBook(campaigns: CampaignFolder) {
  const read = new Map<string, Seating>();
  const answers = new Map<string, { by: string; at: number }>();
  const fileFor = (id: string) => fileOf(certain(campaigns.filingFor(id), "a campaign's file").identity);
  const campaignOf = (id: string) => certain(campaigns.open(id));

  /** A refusal means that the notes could not be saved, and so nothing was. */
  function keep(id: string, seating: Seating): Refusal | undefined {
    const [file, { store }] = [fileFor(id), campaignOf(id)];
    if (seating === read.get(file)) return undefined;
    const { notes, ...rest } = seating;
    const refusal = notes === store.playersNotes() ? undefined : store.keepPlayersNotes(notes);
    if (refusal !== undefined) return refusal;
    mkdirSync(dirname(file), { recursive: true });
    writeWhole(file, JSON.stringify(rest), 0o600);
    read.set(file, seating);
    return undefined;
  }

  /** A removed character's id may be given to the next who is added, so nothing is kept under it. */
  function of(id: string): Seating {
    const [file, { game, store }] = [fileFor(id), campaignOf(id)];
    const kept = read.get(file) ?? readJson(seatingSchema, file) ?? seatingSchema.parse({});
    const notes = store.playersNotes();
    const seating = kept.notes === notes ? kept : { ...kept, notes };
    read.set(file, seating);
    const exists = (character: string) => Object.hasOwn(game.state.characters, character);
    const isOrphan = ({ character }: PlayersNote) => character !== "" && !exists(character);
    if (seating.seats.every((seat) => seat.characters.every(exists)) && !notes.some(isOrphan)) return seating;
    const cleared = {
      ...seating,
      seats: seating.seats.map((seat) => ({ ...seat, characters: seat.characters.filter(exists) })),
      intents: Object.fromEntries(Object.entries(seating.intents).filter(([character]) => exists(character))),
      requests: seating.requests.filter(({ character }) => exists(character)),
      notes: notes.map((note) => (isOrphan(note) ? { ...note, character: "" } : note)),
    };
    keep(id, cleared);
    return cleared;
  }

  return {
    of,
    keep,
    /** By campaign, the last answer that a phone put into the waiting proposal. */
    answers,
    /** The answers that phones have sent, and that their proposal has yet to be run again with. */
    arriving: new Set<{ campaign: string; by: string }>(),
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

import { inPieces } from "../app/jobs/giving-way";
import type { Pieces } from "../base/pieces";
import type { Campaign } from "../campaign/engine/campaign";
import { playerJournal } from "../campaign/views/player-view";
import type { Game } from "../kit/ruleset";

/** Wording so many entries takes a few milliseconds. */
const ENTRIES_AT_ONCE = 1000;

function* written({ store, game }: Campaign): Pieces<Buffer> {
  const tellings = yield* store.tellingsInPieces();
  const parts: Buffer[] = [];
  for (let from = 0; from < tellings.length; from += ENTRIES_AT_ONCE) {
    const lines = playerJournal(tellings.slice(from, from + ENTRIES_AT_ONCE), game.state);
    parts.push(Buffer.from(`${from > 0 ? "," : ""}${JSON.stringify(lines).slice(1, -1)}`));
    yield;
  }
  return Buffer.concat([Buffer.from("["), ...parts, Buffer.from("]")]);
}

/** Each screen that has the journal open asks for it after a move, and it is written once for all of them. */
const journals = new WeakMap<Game, Buffer | Promise<Buffer>>();

/** The JSON of all that players have been told. */
export function wholeJournal(campaign: Campaign): Buffer | Promise<Buffer> {
  const { game } = campaign;
  const journal = journals.get(game) ?? inPieces(written(campaign));
  journals.set(game, journal);
  return journal;
}

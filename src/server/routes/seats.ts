import { z } from "zod";
import { afresh, rule, rulingSchema, seatedIn, withPicks } from "../../app/seats/gm-side";
import { withPlanCodes } from "../../app/seats/plan-codes";
import { isRefusal, type Refusal, refuse } from "../../base/result";
import type { Campaign } from "../../campaign/engine/campaign";
import type { CommandCall } from "../../campaign/engine/run";
import type { Services } from "../services";
import { hereIn } from "../streams/seat-viewer";
import { campaignRoute, checked } from "./procedures";

/** A change that reached the proposal less than this many milliseconds ago cannot have been read. */
const TIME_TO_SEE = 1000;

/** Why the waiting proposal cannot be accepted this instant, if a player has just changed it. */
export function justAnswered({ seats }: Services, id: string): Refusal | undefined {
  const arriving = [...seats.arriving].find(({ campaign }) => campaign === id);
  if (arriving !== undefined) return refuse(`${arriving.by} is answering. Look it over, and accept again.`);
  const last = seats.answers.get(id);
  if (last === undefined || Date.now() - last.at >= TIME_TO_SEE) return undefined;
  return refuse(`${last.by} has just answered. Look it over, and accept again.`);
}

/** Readies a campaign for a command of the GM's: who is asked on a phone, and what they have picked. */
export function withSeats(
  { seats, streams }: Services,
  id: string,
  campaign: Campaign,
  call: CommandCall,
): CommandCall {
  seats.see(id, hereIn(streams, id));
  const seating = seats.of(id);
  campaign.seated = seatedIn(seating, hereIn(streams, id));
  if (campaign.proposal === null) seats.keep(id, afresh(campaign.game, seating));
  return withPicks(campaign.game, seating, call);
}

/** In characters. It is room for a long week of chat. */
const LONGEST_PASTE = 200_000;

/** Reads the codes of players' plans out of whatever the GM has pasted. */
export const planCodes = campaignRoute
  .input(checked(z.object({ text: z.string().max(LONGEST_PASTE, "is too long. Paste less of the chat") })))
  .mutation(({ ctx: { campaign, seats }, input: { id, text } }) => {
    const read = withPlanCodes(campaign.game, seats.of(id), text);
    if (isRefusal(read)) return read;
    seats.keep(id, read.seating);
    return { plans: read.plans, refusals: read.refusals };
  });

/** The GM's side of the seats. */
export const seatRuling = campaignRoute
  .input(checked(z.object({ ruling: rulingSchema })))
  .mutation(({ ctx: { campaign, seats }, input: { id, ruling } }) => {
    const seating = rule(campaign, seats.of(id), ruling);
    if (isRefusal(seating)) return seating;
    return seats.keep(id, seating);
  });

import { readFace, readThrow } from "../../base/dice/faces";
import { dice } from "../../base/dice/notation";
import { rollDie, seeded } from "../../base/dice/random";
import { allOf, isRefusal, type Result, refuse } from "../../base/result";
import { count, listed } from "../../base/words";
import type { Edit, Given } from "../../campaign/engine/answers";
import { isOpen } from "../../campaign/engine/asking";
import type { Campaign } from "../../campaign/engine/campaign";
import type { Proposal } from "../../campaign/engine/store";
import type { Character } from "../../world/state";
import type { Seating } from "./seating";

// What the waiting proposal wants of one character's player. A request's key counts the secret rolls before it, so
// a phone knows a request only by an id that is made of what it is shown.

/** A player's answer, with the words in which the GM first sees it. */
export interface SeatAnswer {
  edit: Extract<Edit, { type: "faces" | "choose" }>;
  given: Given;
  text: string;
}

const GONE = refuse("That is no longer asked for. The game master may have answered it, or moved on.");

const answersOf = (proposal: Proposal | null, who: Character) =>
  Object.values(proposal?.answers ?? {}).flatMap(({ given }) => (given?.owner === who.id ? given : []));

export const rollsMade = (proposal: Proposal | null, who: Character) =>
  answersOf(proposal, who).flatMap(({ roll }) => roll ?? []);

/** The rolls that are waited for, less those that the GM has yet to let the phones be asked. */
export const onPhones = (proposal: Proposal | null, { released }: Seating) =>
  (proposal?.asked ?? []).filter((ask) => isOpen(ask) && (!ask.telling || released.includes(ask.step.key)));

/** A character's rolls that are waited for, of which they answer the first. */
export function rollsOwed(proposal: Proposal | null, seating: Seating, who: Character) {
  return onPhones(proposal, seating)
    .filter(({ step }) => step.owner === who.id)
    .map(({ step: { key, title }, told }, place) => ({
      key,
      shown: {
        id: `${rollsMade(proposal, who).length + place} ${title} ${told.notation}`,
        title,
        ...told,
        sides: dice(told.notation).sides,
      },
    }));
}

/** A character's choices. One that the GM has made for them is no longer theirs. */
export function choicesOpen(proposal: Proposal | null, who: Character) {
  const own = (proposal?.offered ?? []).filter(({ owner }) => owner === who.id);
  return own.flatMap(({ key, title, result }, place) => {
    const { ruling, given } = proposal?.answers[key] ?? {};
    if (result?.kind !== "choice" || result.options.length < 2 || (ruling && !given)) return [];
    return { key, shown: { id: `${place} ${title}`, title, options: result.options, value: result.value } };
  });
}

const giver = (who: Character) => ({ by: `${who.name}'s phone`, owner: who.id });

/** Without `typed`, Wayworn's die is the one that it would have rolled anyway, so asking twice gains nothing. */
export function answerRoll(
  campaign: Campaign,
  seating: Seating,
  who: Character,
  { id, typed }: { id: string; typed: number[] | undefined },
): Result<SeatAnswer> {
  const [owed] = rollsOwed(campaign.proposal, seating, who);
  if (owed?.shown.id !== id) return GONE;
  const { title, notation, sides, bonus } = owed.shown;
  if (typed !== undefined && typed.length !== sides.length)
    return refuse(`That roll takes ${count(sides.length, "die", "dice")}.`);
  const stream = seeded(`${campaign.game.state.settings.seed}/${owed.key}/0`);
  const faces = allOf(sides.map((each, at) => readFace(each, typed?.[at] ?? rollDie(stream, each))));
  if (isRefusal(faces)) return faces;
  const total = readThrow(dice(notation), faces).total + (bonus?.value ?? 0);
  const roll = { title, faces, total, real: typed !== undefined };
  const given = { ...giver(who), roll };
  return {
    edit: { type: "faces", key: owed.key, faces },
    given,
    text: `${listed(faces.map(String))}, from ${given.by}`,
  };
}

export function answerChoice(
  campaign: Campaign,
  who: Character,
  { id, value }: { id: string; value: string },
): Result<SeatAnswer> {
  const open = choicesOpen(campaign.proposal, who).find(({ shown }) => shown.id === id);
  if (open === undefined) return GONE;
  const option = open.shown.options.find((each) => each.id === value);
  if (option === undefined) return refuse("That is not one of the options.");
  const given = giver(who);
  return { edit: { type: "choose", key: open.key, value }, given, text: `${option.label}, from ${given.by}` };
}

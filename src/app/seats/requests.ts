import { readFace, readThrow } from "../../base/dice/faces";
import { areSameDice, dice } from "../../base/dice/notation";
import { rollDie, seeded } from "../../base/dice/random";
import { allOf, isRefusal, type Result, refuse } from "../../base/result";
import { count, listed } from "../../base/words";
import type { Edit, Given } from "../../campaign/engine/answers";
import { type Ask, isOpen } from "../../campaign/engine/asking";
import type { Campaign } from "../../campaign/engine/campaign";
import type { Proposal } from "../../campaign/engine/store";
import type { Step } from "../../kit/steps";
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

/** Whether an answer to the first would be an answer to the second. */
export const servesFor = (thrown: Ask, { step, told }: Ask) =>
  thrown.step.key === step.key && areSameDice(thrown.told.notation, told.notation);

/** What the true game wants of the seats that their players would not expect. */
export function unexpected(proposal: Proposal | null) {
  const { asks = [], choices = [] } = proposal?.expected ?? {};
  const unthrown = asks.filter(({ step }) => proposal?.answers[step.key]?.given?.roll === undefined);
  const isNewRoll = (ask: Ask) =>
    ask.step.owner !== undefined && isOpen(ask) && !unthrown.some((each) => servesFor(each, ask));
  const isNewChoice = ({ key, owner }: Step) =>
    owner !== undefined && choices.every((each) => each.key !== key);
  return {
    asks: (proposal?.asked ?? []).filter(isNewRoll),
    choices: (proposal?.offered ?? []).filter((step) => isNewChoice(step) && isStillTheirs(proposal, step)),
  };
}

/** A choice that the GM has made for a player is no longer theirs. */
function isStillTheirs(proposal: Proposal | null, { key, result }: Step): boolean {
  const { ruling, given } = proposal?.answers[key] ?? {};
  return (
    result?.kind === "choice" && result.options.length > 1 && (ruling === undefined || given !== undefined)
  );
}

/** The rolls that players would expect and nobody has answered, and the others that the GM has sent. */
export function onPhones(proposal: Proposal | null, { released }: Seating): Ask[] {
  const sent = unexpected(proposal).asks.filter(({ step }) => released.includes(step.key));
  const expected = (proposal?.expected?.asks ?? []).filter(({ step: { key } }) => {
    const { typed, given } = proposal?.answers[key] ?? {};
    return typed === undefined && given?.roll === undefined && sent.every(({ step }) => step.key !== key);
  });
  return [...expected, ...sent];
}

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

export function choicesOpen(proposal: Proposal | null, { released }: Seating, who: Character) {
  const sent = unexpected(proposal).choices.filter(({ key }) => released.includes(key));
  const own = [...(proposal?.expected?.choices ?? []), ...sent].filter(({ owner }) => owner === who.id);
  return own.flatMap((step, place) => {
    const { key, title, result } = step;
    if (result?.kind !== "choice" || !isStillTheirs(proposal, step)) return [];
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
    edit: { type: "faces", key: owed.key, notation, faces },
    given,
    text: `${listed(faces.map(String))}, from ${given.by}`,
  };
}

export function answerChoice(
  campaign: Campaign,
  seating: Seating,
  who: Character,
  { id, value }: { id: string; value: string },
): Result<SeatAnswer> {
  const open = choicesOpen(campaign.proposal, seating, who).find(({ shown }) => shown.id === id);
  if (open === undefined) return GONE;
  const option = open.shown.options.find((each) => each.id === value);
  if (option === undefined) return refuse("That is not one of the options.");
  const given = giver(who);
  return { edit: { type: "choose", key: open.key, value }, given, text: `${option.label}, from ${given.by}` };
}

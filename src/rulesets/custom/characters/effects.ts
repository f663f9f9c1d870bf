import { dice } from "../../../base/dice/notation";
import { clamp } from "../../../base/numbers";
import { faceDeath } from "../../../kit/death";
import { changed } from "../../../kit/events";
import { isAlive } from "../../../world/groups";
import type { Effect, PlainEffect, Toll } from "../procedure/forms";
import type { Counter, CustomContext, Party, Traveller } from "../schemas";
import { spendOne } from "../time/supplies";
import { groundHere } from "../travel/ground";
import * as events from "./events";
import { graceOf, lastLevel, levelOf } from "./numbers";
import { makeRoll } from "./rolls";

/** What brings an effect: its id keys the dice, and its words head the steps. */
export interface Cause {
  purpose: string;
  title: string;
  rule: string;
}

/** Moves a character along a track, and deals with its end. */
function changeTrack(context: CustomContext, party: Party, who: Traveller, id: string, levels: number): void {
  const track = context.rules.tracks[id];
  if (track === undefined || levels === 0) return;
  const [before, last] = [levelOf(who, id), lastLevel(context.rules, who, track)];
  const after = clamp(before + levels, 0, last);
  if (after !== before) {
    who.sheet.tracks[id] = after;
    context.report(changed, who, track.name, before, after);
  }
  if (levels < 0 || before + levels < last + (track.beyond ? 1 : 0) || track.end === "nothing") return;
  const request = { purpose: `end/${id}`, title: `${track.name}: save or die`, rule: "Tracks", who };
  const save = track.end === "save" ? track.save : undefined;
  const lives =
    save === undefined
      ? track.end === "ask"
      : makeRoll(context, request, save, { ground: groundHere(context, party) }).success;
  if (!lives) {
    faceDeath(context, who, events.diedOf, track.name);
    return;
  }
  context.report(events.atTheEnd, who, track, track.ask);
  context.alert();
}

function hurt(
  context: CustomContext,
  who: Traveller,
  notation: string,
  { purpose, title, rule }: Cause,
): void {
  const thrown = dice(notation);
  const request = {
    purpose: `${purpose}/damage`,
    title: `${title}: damage`,
    rule,
    who,
    by: "gm",
    dice: thrown,
  } as const;
  const damage = thrown.pools.length === 0 ? thrown.constant : context.roll(request);
  if (damage <= 0) return;
  const before = who.sheet.hp;
  who.sheet.hp = Math.max(before - damage, 0);
  context.report(changed, who, "HP", before, who.sheet.hp);
  if (who.sheet.hp === 0) faceDeath(context, who, events.diedOf, title.toLowerCase());
}

function chosen(context: CustomContext, effect: Effect, cause: Cause, who?: Traveller): PlainEffect {
  const { or } = effect;
  if (or === undefined) return effect;
  const choice = context.choose({
    purpose: `${cause.purpose}/choice`,
    title: `${cause.title}: the players choose`,
    rule: cause.rule,
    who,
    // A silent run reads no options, so their words are made only when asked for.
    options: {
      get first() {
        return events.effectText(context.rules, effect);
      },
      get second() {
        return events.effectText(context.rules, or);
      },
    },
    default: "first",
  });
  context.alert();
  return choice === "first" ? effect : or;
}

function onOne(
  context: CustomContext,
  party: Party,
  who: Traveller,
  effect: PlainEffect,
  cause: Cause,
): void {
  if (effect.track !== undefined) changeTrack(context, party, who, effect.track, effect.levels);
  if (effect.damage !== undefined && isAlive(who)) hurt(context, who, effect.damage, cause);
}

function onAll(context: CustomContext, party: Party, { delay, spends, ask }: PlainEffect): void {
  if (delay > 0) {
    party.tally.delay += delay;
    context.report(events.delayed, context.rules, delay);
  }
  if (ask) {
    context.report(events.asked, ask);
    context.alert();
  }
  if (spends !== undefined) spendOne(context, party, spends);
}

/** An effect on a whole group. Its lines go under the latest step. */
export function befall(
  context: CustomContext,
  party: Party,
  members: readonly Traveller[],
  given: Effect,
  cause: Cause,
): void {
  const effect = chosen(context, given, cause);
  onAll(context, party, effect);
  for (const who of members) onOne(context, party, who, effect, cause);
}

function counterOf({ sheet }: Traveller, id: string): Counter {
  const counter = sheet.counters[id] ?? { count: 0, failed: false, held: 0 };
  sheet.counters[id] = counter;
  return sheet.counters[id];
}

/** The cost of the nth time running, if grace does not cover it. */
export function costOf(toll: Toll, past: number): Effect | undefined {
  return past <= 0 ? undefined : past === 1 ? (toll.first ?? toll.effect) : toll.effect;
}

const doesSomething = ({ track, damage, delay, spends, ask, or }: Effect) =>
  Boolean(track ?? damage ?? spends ?? or) || delay > 0 || Boolean(ask);

/**
 * Counts one more time against each of some characters, under the counter `id`, and takes what that costs. With no
 * id nothing is counted. What falls on the whole group falls once, however many fail.
 */
export function takeToll(
  context: CustomContext,
  party: Party,
  payers: readonly Traveller[],
  toll: Toll,
  cause: Cause,
  id?: string,
): void {
  const shared = new Set<PlainEffect>();
  for (const who of payers) {
    const counter = id === undefined ? { count: 0, failed: false, held: 0 } : counterOf(who, id);
    const past = ++counter.count - graceOf(context.rules, who, toll);
    const cost = costOf(toll, past);
    if (cost === undefined || !doesSomething(cost) || !isAlive(who)) continue;
    if (toll.save === undefined || (toll.savesEnd && counter.failed))
      context.report(events.unsaved, cause.title, cause.rule, who);
    else {
      const setting = { ground: groundHere(context, party), repeats: past - 1 };
      if (makeRoll(context, { ...cause, who }, toll.save, setting).success) continue;
      counter.failed = true;
    }
    const effect = chosen(context, cost, cause, who);
    if (effect.track !== undefined) counter.held += Math.max(effect.levels, 0);
    onOne(context, party, who, effect, cause);
    shared.add(effect);
  }
  for (const effect of shared) onAll(context, party, effect);
}

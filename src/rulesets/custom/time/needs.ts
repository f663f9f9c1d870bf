import { sumOf } from "../../../base/numbers";
import { goWithout } from "../../../kit/parts/shortage";
import { isPerson, living, stock } from "../../../world/groups";
import { NEAR_ENOUGH } from "../../../world/journey/journey";
import type { Stretch } from "../../../world/journey/route";
import { surroundings } from "../../../world/journey/stretches";
import { terrainOf } from "../../../world/map/terrain";
import { takeToll } from "../characters/effects";
import { scantId } from "../characters/recovery";
import type { Rules } from "../procedure";
import type { Need } from "../procedure/party";
import { dayIn } from "../procedure/time";
import { RULINGS } from "../rulings";
import type { Custom, CustomContext, CustomGame, Party, Traveller } from "../schemas";
import { byRiver, groundHere } from "../travel/ground";
import { weatherNow } from "../weather/weather";
import * as events from "./events";
import { restock, spendOne, usesIn } from "./supplies";
import { turnLength } from "./turn-so-far";

const SHARES = { full: 1, half: 0.5, quarter: 0.25 };

export const hasSlept = (rules: Rules, { sheet }: Traveller) =>
  sheet.today.rested >= dayIn(rules).sleepTurns * turnLength(rules);

export function inNeed({ state }: Pick<CustomGame, "state">, party: Party, need: Need): Traveller[] {
  const members = living(state, party);
  return need.animals ? members : members.filter(isPerson);
}

const portionOf = (game: CustomGame, need: Need, { sheet }: Traveller) =>
  need.amount * sheet.appetite * (need.heat ? (weatherNow(game)?.thirst ?? 1) : 1);

const dailyNeed = (game: CustomGame, party: Party, need: Need) =>
  sumOf(inNeed(game, party, need), (who) => portionOf(game, need, who));

/** How much of a supply one roll of its usage die stands for. */
export function dailyUse(game: CustomGame, party: Party, id: string): number {
  const need = Object.values(game.rules.needs).find(
    ({ kind, supplies }) => kind === "supply" && supplies.includes(id),
  );
  return (need && dailyNeed(game, party, need)) || 1;
}

/** The supply that a group carries for a need, and is short of when that is not met. */
export const stapleOf = ({ kind, supplies }: Need) => (kind === "supply" ? supplies.at(-1) : undefined);

const heldFor = (party: Party, { supplies }: Need) => sumOf(supplies, (id) => stock(party, id));

/** Short portions can be ordered only where the procedure says what they do. */
function shareOrdered({ orders }: Party, { enough, scant }: Need): number {
  return scant === undefined ? Math.max(SHARES[orders.portions], enough) : SHARES[orders.portions];
}

/** The days for which all that they hold for a need would last. */
export function daysOf(game: CustomGame, party: Party, need: Need): number | null {
  const goods = game.rules.supplies[stapleOf(need) ?? ""];
  if (goods?.usageDie) return usesIn(goods, heldFor(party, need));
  const daily = dailyNeed(game, party, need) * shareOrdered(party, need);
  return daily > 0 ? heldFor(party, need) / daily : null;
}

/** What a day on some ground takes of each supply. Only what is carried for a need counts, and not what is found. */
export function usedOn(
  game: CustomGame,
  party: Party,
  ground: Stretch<Custom["features"]>,
): Record<string, number> {
  const watered =
    terrainOf(game.rules.terrains, ground.terrain).watered ||
    ground.features?.water === true ||
    ground.ways.includes("river");
  const uses = Object.values(game.rules.needs).flatMap((need) =>
    need.supplies.map((id) => {
      if (id !== stapleOf(need) || (need.found && watered)) return [id, 0];
      const goods = game.rules.supplies[id];
      const held = Math.max(stock(party, id), 1);
      return [
        id,
        goods?.usageDie
          ? held / usesIn(goods, held)
          : dailyNeed(game, party, need) * shareOrdered(party, need),
      ];
    }),
  );
  return Object.fromEntries(uses);
}

function isFree(game: CustomGame, party: Party, need: Need): boolean {
  const { haven, features } = surroundings(game.state, party);
  return (
    haven ||
    (need.found &&
      (party.tally.watered ||
        features?.water === true ||
        groundHere(game, party).watered ||
        byRiver(game, party)))
  );
}

function isExposed(game: CustomGame, party: Party, need: Need): boolean {
  const roofed = surroundings(game.state, party).features?.shelter === true || heldFor(party, need) > 0;
  return weatherNow(game)?.harsh === true && !roofed;
}

/** Whether somebody will go without a supply or a shelter at the end of the day, as things stand. */
export function willLack(game: CustomGame, party: Party, need: Need): boolean {
  if (need.kind === "sleep" || need.kind === "rest-day" || isFree(game, party, need)) return false;
  if (need.kind === "shelter") return isExposed(game, party, need);
  const [held, daily] = [heldFor(party, need), dailyNeed(game, party, need)];
  return game.rules.supplies[need.supplies[0] ?? ""]?.usageDie
    ? held === 0
    : Math.min(held, daily * shareOrdered(party, need)) + NEAR_ENOUGH < daily * need.enough;
}

/** The share of a day's amount that each character gets. */
type Shares = (who: Traveller) => number;
const ALL: Shares = () => 1;
const NONE: Shares = () => 0;

function draw(context: CustomContext, party: Party, need: Need, amount: number): void {
  let left = amount;
  for (const id of need.supplies) {
    const [goods, before] = [context.rules.supplies[id], stock(party, id)];
    if (goods === undefined || before === 0 || left <= 0) continue;
    restock(party, id, goods, before - left < NEAR_ENOUGH ? -before : -left);
    left -= before;
    context.report(events.consumed, need, goods, before, stock(party, id));
  }
}

/** Everyone shares alike if that does anyone any good. If not, some have enough and the rest have none. */
function shareOut(context: CustomContext, party: Party, need: Need, eaters: readonly Traveller[]): Shares {
  const [daily, held] = [dailyNeed(context, party, need), heldFor(party, need)];
  if (daily === 0) return ALL;
  const even = Math.min(shareOrdered(party, need), held / daily);
  if (even + NEAR_ENOUGH >= need.enough || need.scant !== undefined) {
    draw(context, party, need, daily * even);
    return () => even + (even > 0 ? NEAR_ENOUGH : 0);
  }
  let left = held;
  const serve = (who: Traveller) => {
    const portion = portionOf(context, need, who) * need.enough;
    if (portion > left + NEAR_ENOUGH) return false;
    left -= portion;
    return true;
  };
  const hardiest = eaters.toSorted((a, b) => b.sheet.hp - a.sheet.hp);
  const short = eaters.length - hardiest.toReversed().filter(serve).length;
  const without = goWithout(context, hardiest, short, RULINGS.shortage);
  left = held;
  const served = eaters.filter((who) => !without.includes(who) && serve(who));
  draw(context, party, need, held - left);
  return (who) => (served.includes(who) ? need.enough : 0);
}

function sharesOf(context: CustomContext, party: Party, need: Need, eaters: readonly Traveller[]): Shares {
  if (need.kind === "sleep") return (who) => Number(hasSlept(context.rules, who));
  if (need.kind === "rest-day") return (who) => Number(!who.sheet.today.travelled);
  if (isFree(context, party, need)) return ALL;
  if (need.kind === "shelter") return isExposed(context, party, need) ? NONE : ALL;
  const [id = ""] = need.supplies;
  if (!context.rules.supplies[id]?.usageDie) return shareOut(context, party, need, eaters);
  if (stock(party, id) === 0) return NONE;
  spendOne(context, party, id);
  return ALL;
}

/** A day with some, but not all, ends a run of days without. Only a full day frees the levels that they added. */
function settle({ sheet: { counters } }: Traveller, id: string, share: number): void {
  const counter = counters[id];
  if (share >= 1) {
    if (counter !== undefined) delete counters[id];
    if (counters[scantId(id)] !== undefined) delete counters[scantId(id)];
  } else if (share > 0 && counter !== undefined) Object.assign(counter, { count: 0, failed: false });
}

function goShort(
  context: CustomContext,
  party: Party,
  id: string,
  need: Need,
  who: readonly Traveller[],
  scant: boolean,
): void {
  if (who.length === 0) return;
  const counter = scant ? scantId(id) : id;
  const supply = stapleOf(need);
  const first = who.some(({ sheet }) => !sheet.counters[counter]?.count);
  if (supply !== undefined) context.report(events.wentShort, need, who, scant, supply, first);
  else if (need.kind !== "rest-day") context.report(events.wentWithout, need, who, scant);
  if (need.kind !== "rest-day") context.alert();
  const cause = { purpose: `need/${counter}`, title: `Lack of ${need.name.toLowerCase()}`, rule: "Needs" };
  takeToll(context, party, who, (scant ? need.scant : undefined) ?? need.toll, cause, counter);
}

/** At the end of each day, in the order in which the procedure lists them. */
export function meetNeeds(context: CustomContext, party: Party): void {
  for (const [id, need] of Object.entries(context.rules.needs)) {
    const eaters = inNeed(context, party, need);
    if (eaters.length === 0) continue;
    context.card(() => {
      const shareOf = sharesOf(context, party, need, eaters);
      for (const who of eaters) settle(who, id, shareOf(who));
      if (shareOf === ALL) return;
      goShort(
        context,
        party,
        id,
        need,
        eaters.filter((who) => shareOf(who) === 0),
        false,
      );
      goShort(
        context,
        party,
        id,
        need,
        eaters.filter((who) => shareOf(who) > 0 && shareOf(who) < need.enough),
        true,
      );
    });
  }
}

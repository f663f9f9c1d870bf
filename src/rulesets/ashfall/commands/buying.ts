import { z } from "zod";
import { keysOf, pickField, switchField } from "../../../base/fields";
import { findEntry } from "../../../base/lookup";
import { sumOf } from "../../../base/numbers";
import { allOf, certain, isRefusal, refuse } from "../../../base/result";
import { count } from "../../../base/words";
import { enlist } from "../../../kit/enlist";
import { edited } from "../../../kit/events";
import { changeStock, living } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { baseAt, priceShare } from "../base/figures";
import { animalSheet } from "../characters/chassis";
import { giveGear, isWearable, receiveGear } from "../characters/gear";
import { purseOf } from "../downtime/capital";
import { shortfall } from "../downtime/cost";
import { freeName } from "../downtime/recruits";
import { CAPITALS } from "../downtime/terms";
import type { AshfallContext, AshfallGame, Party, Survivor } from "../schemas";
import { dealWith } from "../standing";
import { fleet } from "../travel/vehicles";
import { spendCredits } from "./belongings";
import { amounts, goodsFields } from "./goods";
import { memberNamed, survivorCommand } from "./members";

const TITLE = "Buy supplies and gear";

/** Each animal is a character, and each vehicle a place in the convoy. */
const MOST_OF_A_KIND = 20;

export const basketFields = {
  ...goodsFields,
  animals: amounts("Animals", "animals", MOST_OF_A_KIND),
  vehicles: amounts("Vehicles", "vehicles", MOST_OF_A_KIND),
};
export type Shelf = keyof typeof basketFields;
export type Basket = Record<Shelf, Record<string, number>>;

const NOUNS = { supplies: "supply", gear: "item", animals: "animal", vehicles: "vehicle" };

/** What is on a shelf here. Capital is bought and cashed in at one price, so no discount touches it. */
export function waresOn({ rules, state }: AshfallGame, party: Party, shelf: Shelf) {
  const share = priceShare(rules, surroundings(state, party)) ?? 1;
  const table: Record<string, { name: string; price: number; weight?: number }> =
    shelf === "gear" ? rules.items : rules[shelf];
  const priced = Object.entries(table).map(([id, { name, price, weight = 0 }]) => {
    const paid = shelf === "supplies" && id in CAPITALS ? 1 : share;
    return [id, { name, weight, price: price * paid, discounted: paid < 1 }] as const;
  });
  return Object.fromEntries(priced);
}

/** What a basket costs where the group stands, line by line and in all. */
export function billFor(game: AshfallGame, party: Party, basket: Basket) {
  const read = (shelf: Shelf) =>
    Object.entries(basket[shelf]).map(([id, amount]) => {
      const entry = findEntry(waresOn(game, party, shelf), id, NOUNS[shelf]);
      if (isRefusal(entry)) return entry;
      const price = entry.price * amount;
      return { shelf, entry, amount, price: entry.discounted ? Math.round(price) : price };
    });
  const all = allOf(keysOf(NOUNS).flatMap(read));
  if (isRefusal(all)) return all;
  const lines = all.filter(({ amount }) => amount > 0);
  return { lines, total: sumOf(lines, ({ price }) => price) };
}

export function addVehicles(game: AshfallGame, party: Party, id: string, number: number): void {
  const owned = fleet.of(game, party).map((vehicle) => vehicle.id);
  if (owned.length === 0) party.tally.unserviced = undefined;
  fleet.set(party, [...owned, ...Array.from({ length: number }, () => id)]);
}

function addAnimals(context: AshfallContext, party: Party, id: string, number: number): void {
  const kind = certain(context.rules.animals[id]);
  for (let bought = 0; bought < number; bought++)
    enlist(context, party, { name: freeName(context, kind.name), role: "animal", sheet: animalSheet(kind) });
}

/** Returns how many are stowed and could be worn. With `wear`, one of each is put on. */
function pack({ rules }: AshfallGame, who: Survivor, item: string, number: number, wear: boolean): number {
  const worn = wear && isWearable(rules, item) ? 1 : 0;
  if (worn > 0) receiveGear(rules, who, { item, count: worn }, true);
  if (number > worn) giveGear(rules, who, item, number - worn);
  return isWearable(rules, item) ? number - worn : 0;
}

/** The first purchase from a faction's caravan is trade with that faction. */
function dealWithCaravan(context: AshfallContext, party: Party): void {
  const base = baseAt(context, party);
  if (!base?.traders || base.caravan === undefined) return;
  dealWith(context, context.state.factions[base.caravan], "trade");
  base.caravan = undefined;
}

export const buy = survivorCommand({
  name: "buy",
  title: TITLE,
  summary:
    "Buys supplies, gear, animals and vehicles at list prices, less any discount of the base. The others make up what the buyer lacks.",
  topic: "Characters",
  kind: "edit",
  input: z.strictObject({
    character: pickField("Who pays", "characters"),
    ...basketFields,
    carrier: pickField("Who carries the gear, if not the buyer", "characters").optional(),
    wear: switchField("They put on the armour and clothing"),
  }),
  find: (game, who, party, input) => ({
    carrier: memberNamed(game, party, input.carrier) ?? who,
    bill: billFor(game, party, input),
  }),
  forbidden: (game, _who, party) =>
    priceShare(game.rules, surroundings(game.state, party)) === undefined
      ? "There is no settlement here to buy from."
      : undefined,
  run(context, who, party, { bill: { lines, total }, carrier, wear }) {
    if (lines.length === 0) return refuse("Pick something to buy.");
    const short = shortfall(purseOf(context, party), { credits: total });
    if (short !== undefined) return refuse(short);
    context.report(edited, { title: "Bought", who });
    spendCredits(context, [who, ...living(context.state, party)], total);
    for (const { shelf, entry, amount, price } of lines) {
      if (shelf === "supplies") changeStock(party, entry.id, amount);
      if (shelf === "animals") addAnimals(context, party, entry.id, amount);
      if (shelf === "vehicles") addVehicles(context, party, entry.id, amount);
      const stowed = shelf === "gear" ? pack(context, carrier, entry.id, amount, wear) : 0;
      const where = stowed > 0 ? ` ${carrier.name} has ${stowed} stowed, not worn.` : "";
      context.report(edited, { gm: `${entry.name} ×${amount}: ${count(price, "credit")}.${where}` });
    }
    dealWithCaravan(context, party);
    context.report(edited, { headline: `${TITLE}: ${who.name}` });
  },
});

import { sumOf } from "../../../base/numbers";
import { certain, isRefusal, type Refusal } from "../../../base/result";
import { changeStock, living, nextId, people, stock } from "../../../world/groups";
import { animalSheet } from "../characters/chassis";
import { isWearable } from "../characters/gear";
import { addVehicles, type Basket, billFor, type Shelf, waresOn } from "../commands/buying";
import { purseOf } from "../downtime/capital";
import type { AshfallGame, Party } from "../schemas";
import { marchOf } from "../travel/march";
import { fleet } from "../travel/vehicles";
import { describeGroup } from "./summaries";

type Lines = Exclude<ReturnType<typeof billFor>, Refusal>["lines"];

/** A copy of the group, and of the game around it, with the supplies, animals and vehicles of a basket. */
function afterBuying(game: AshfallGame, party: Party, lines: Lines): [AshfallGame, Party] {
  const { supplies, orders, tally, members } = party;
  const laden = {
    ...party,
    supplies: { ...supplies },
    orders: { ...orders },
    tally: { ...tally },
    members: [...members],
  };
  const characters = { ...game.state.characters };
  for (const { entry, amount, shelf } of lines) {
    if (shelf === "supplies") changeStock(laden, entry.id, amount);
    if (shelf === "vehicles") addVehicles(game, laden, entry.id, amount);
    for (let bought = 0; shelf === "animals" && bought < amount; bought++) {
      const id = nextId(characters);
      const sheet = animalSheet(certain(game.rules.animals[entry.id]));
      characters[id] = { id, name: entry.name, role: "animal", fate: "alive", sheet };
      laden.members.push(id);
    }
  }
  const groups = { ...game.state.groups, [party.id]: laden };
  return [{ ...game, state: { ...game.state, characters, groups } }, laden];
}

/** The price list, and what a basket would cost, weigh and last. */
export function shopView(game: AshfallGame, party: Party, basket: Basket) {
  const bill = billFor(game, party, basket);
  if (isRefusal(bill)) return bill;
  const { rules, state } = game;
  const members = living(state, party);
  const laden = afterBuying(game, party, bill.lines);
  const gear = members.flatMap(({ sheet }) => sheet.gear);
  const carried = (id: string) => sumOf(gear, ({ item, count }) => (item === id ? count : 0));
  const shelf = (which: Shelf, held: (id: string) => number) =>
    Object.entries(waresOn(game, party, which)).flatMap(([id, { name, price, weight }]) =>
      price > 0 ? { id, name, price, weight, held: held(id) } : [],
    );
  const { load, capacity, overloaded } = marchOf(...laden);
  const bought = bill.lines.filter(({ shelf }) => shelf === "gear");
  const weight = bought.reduce((sum, { entry, amount }) => sum + entry.weight * amount, load);
  return {
    wares: {
      supplies: shelf("supplies", (id) => stock(party, id)),
      gear: shelf("gear", carried).sort((a, b) => a.name.localeCompare(b.name)),
      animals: shelf("animals", () => 0),
      vehicles: shelf("vehicles", (id) => fleet.of(game, party).filter((each) => each.id === id).length),
    },
    total: bill.total,
    pooled: purseOf(game, party).credits,
    buyers: people(state, party).map(({ id, name, sheet: { credits } }) => ({ id, name, credits })),
    carriers: bought.length > 0 ? members.map(({ id, name }) => ({ id, name })) : [],
    wearable: bought.some(({ entry }) => isWearable(rules, entry.id)),
    lasts: describeGroup(...laden).supplies.flatMap(({ name, days }) =>
      days === null ? [] : { name, days: Math.floor(days) },
    ),
    load: rules.subsystems.carrying
      ? { carried: Math.round(weight), most: capacity.value, over: overloaded || weight > capacity.value }
      : undefined,
  };
}
export type ShopView = Exclude<ReturnType<typeof shopView>, { refused: string }>;

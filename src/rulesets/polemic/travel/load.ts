import { add, type Explained, explain, set } from "../../../base/modifiers";
import { totalOf } from "../../../base/numbers";
import { certain } from "../../../base/result";
import { count } from "../../../base/words";
import { living, loadOf } from "../../../world/groups";
import { gearOf } from "../characters/gear";
import { RULINGS } from "../rulings";
import type { Party, PolemicGame, Traveller, Vehicle } from "../schemas";

export interface Wagon {
  vehicle: Vehicle;
  /** The driver comes first. */
  riders: [Traveller, ...Traveller[]];
  /** Item slots stowed, supplies included. */
  stowed: number;
}

/** How a group and its goods get along. */
export interface Train {
  wagons: Wagon[];
  walkers: Traveller[];
  /** The item slots of supplies on each one's back. */
  shares: Map<string, number>;
}

export function ingredientsOf({ sheet }: Traveller): number {
  return totalOf(sheet.ingredients);
}

/** The items that someone carries, apart from their share of the supplies. */
function itemsOf(game: PolemicGame, who: Traveller, gear = gearOf(game, who)): number {
  const { coins, ingredients } = game.rules.load;
  const small = Math.floor(who.sheet.coins / coins) + Math.ceil(ingredientsOf(who) / ingredients);
  return gear.reduce((sum, { slots }) => sum + slots, who.sheet.items + small);
}

export function encumbranceOf(game: PolemicGame, who: Traveller, share = 0): Explained {
  const { sheet } = who;
  const { load, subsystems } = game.rules;
  const tired =
    sheet.exhaustion > 0 && add("Exhaustion", sheet.exhaustion * load.exhaustion, "Travel: Exhaustion");
  if (!subsystems.encumbrance) return explain("Encumbrance", [set("Load is not counted", 0), tired]);
  if (sheet.encumbrance !== null) return explain("Encumbrance", [set("Load", sheet.encumbrance), tired]);

  const gear = gearOf(game, who);
  const items = itemsOf(game, who, gear) + share;
  const free = sheet.dwarf ? load.dwarf : load.free;
  const over = Math.max(items - (who.role === "animal" ? load.animal : free), 0);
  const carried = `${count(items, "item")}${share > 0 ? `, ${share} of them supplies` : ""}`;
  const lines = [
    set(carried, Math.ceil(over / load.perPoint), RULINGS.load),
    sheet.oversized > 0 && add("Oversized items", sheet.oversized),
  ];
  for (const { name, points } of gear) if (points > 0) lines.push(add(name, points));
  lines.push(tired);
  return explain("Encumbrance", lines);
}

export function bandOf({ rules }: PolemicGame, points: number) {
  return certain(rules.bands.findLast(({ from }) => points >= from) ?? rules.bands[0]);
}

export function cargoOf({ rules }: PolemicGame, vehicle: Vehicle): number {
  return vehicle.cargo + vehicle.oversized * rules.load.perPoint;
}

/** The item slots that a vehicle holds beside its driver. */
export function capacity({ rules }: PolemicGame): number {
  return (rules.vehicles.compartments - 1) * rules.vehicles.slots;
}

/** Ruling, load: pack animals take all that they can carry for nothing, and the rest is shared out evenly. */
function shareOut(game: PolemicGame, members: readonly Traveller[], slots: number): Map<string, number> {
  let loose = slots;
  const packs = members.map((who) => {
    const room = who.role === "animal" ? Math.max(game.rules.load.animal - itemsOf(game, who), 0) : 0;
    const pack = Math.min(room, loose);
    loose -= pack;
    return pack;
  });
  const shares = new Map<string, number>();
  members.forEach(({ id }, index) => {
    shares.set(id, (packs[index] ?? 0) + Math.ceil((loose - index) / members.length) + 0);
  });
  return shares;
}

/** Ruling, seats: cargo goes in first, then supplies, then the most laden ride. Other supplies are shared out. */
export function trainOf(game: PolemicGame, party: Party): Train {
  const { rules, state } = game;
  const members = living(state, party);
  let loose = loadOf(party, (amount, id) => Math.ceil(amount * (rules.supplies[id]?.slots ?? 0)));

  const wagons: Wagon[] = [];
  for (const driver of members) {
    const { vehicle } = driver.sheet;
    if (vehicle === null) continue;
    const taken = Math.min(loose, Math.max(capacity(game) - cargoOf(game, vehicle), 0));
    loose -= taken;
    wagons.push({ vehicle, riders: [driver], stowed: cargoOf(game, vehicle) + taken });
  }
  const shares = shareOut(game, members, loose);
  if (wagons.length === 0) return { wagons, walkers: members, shares };

  const burden = (who: Traveller) => encumbranceOf(game, who, shares.get(who.id)).value;
  const waiting = members
    .filter(({ sheet, role }) => sheet.vehicle === null && !sheet.walks && role !== "animal")
    .sort((a, b) => burden(b) - burden(a));
  for (const { riders, stowed } of wagons) {
    riders.push(
      ...waiting.splice(0, Math.max(Math.floor((capacity(game) - stowed) / rules.vehicles.slots), 0)),
    );
  }
  const walkers = members.filter((who) => !wagons.some(({ riders }) => riders.includes(who)));
  return { wagons, walkers, shares };
}

export function speedOf({ rules }: PolemicGame, party: Party) {
  return (
    rules.speeds[party.orders.speed] ??
    Object.values(rules.speeds)[0] ?? { name: "Halted", miles: 0, crash: 0 }
  );
}

export interface Pace {
  /** Miles a watch, off a paved road and on one. */
  miles: number;
  paved: number;
  /** The walker who is most laden. */
  slowest?: { who: Traveller; encumbrance: Explained; band: string; miles: number } | undefined;
}

/** Why a group cannot move at all, and what would free it. */
export function whyStuck(game: PolemicGame, party: Party): string | undefined {
  const train = trainOf(game, party);
  const broken = train.wagons.find(({ vehicle }) => vehicle.repairs > 0);
  if (broken !== undefined) return `${broken.vehicle.name} must be repaired or left behind.`;
  const { slowest } = paceOf(game, party, train);
  return slowest?.miles === 0
    ? `${slowest.who.name} is ${slowest.band.toLowerCase()}, and must rest or drop something.`
    : undefined;
}

/** Ruling, group speed: the slowest walker's or the vehicles', whichever is less. `toll` is Exhaustion to come. */
export function paceOf(
  game: PolemicGame,
  party: Party,
  train: Train,
  toll?: (who: Traveller) => number,
): Pace {
  let slowest: Pace["slowest"];
  let most = Number.NEGATIVE_INFINITY;
  for (const who of train.walkers) {
    const encumbrance = encumbranceOf(game, who, train.shares.get(who.id));
    const points = encumbrance.value + (toll?.(who) ?? 0);
    if (points <= most) continue;
    most = points;
    const { name, miles } = bandOf(game, points);
    slowest = { who, encumbrance, band: name, miles };
  }
  const onFoot = slowest?.miles ?? Number.POSITIVE_INFINITY;
  if (train.wagons.length === 0) return { miles: slowest?.miles ?? 0, paved: slowest?.miles ?? 0, slowest };
  const driven = train.wagons.some(({ vehicle }) => vehicle.repairs > 0) ? 0 : speedOf(game, party).miles;
  return {
    miles: Math.min(onFoot, driven),
    paved: Math.min(onFoot, driven * game.rules.vehicles.paved),
    slowest,
  };
}

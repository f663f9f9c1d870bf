import { HOUR } from "../../../base/clock";
import { keysOf } from "../../../base/fields";
import { add, type Explained, explain, type Modifier, multiply, set } from "../../../base/modifiers";
import { names } from "../../../base/words";
import { loadOf, stock } from "../../../world/groups";
import type { Way } from "../../../world/map/atlas";
import { terrainOf } from "../../../world/map/terrain";
import { capacityOf } from "../characters/figures";
import { gearWeight } from "../characters/gear";
import { afflictionOf } from "../health/conditions";
import { RULINGS } from "../rulings";
import type { AshfallGame, Party, Survivor } from "../schemas";
import { TERRAIN } from "../sections";
import type { Rules } from "../tables";
import { PACES } from "../tables/terms";
import { type Roster, rosterOf } from "./roster";
import { type Vehicle, vehicleOf } from "./vehicles";

const RULE = "Exploration: Travel Pace";

/** How a party can move as it is now, whatever the ground. */
export interface March {
  /** Miles a day on a road. */
  modifiers: Modifier[];
  /** Why it cannot move at all. */
  halted?: string | undefined;
  /** Why it is a step slower than its pace. */
  slowed?: string | undefined;
  slowest: readonly Survivor[];
  overloaded: boolean;
  load: number;
  capacity: Explained;
  /** The animals that are ridden, if everyone rides. */
  mounts: readonly Survivor[];
  vehicle?: Vehicle | undefined;
  roster: Roster;
}

/** A road or trail is a terrain of its own, whatever it runs through. */
export function underfoot(terrain: string, ways: readonly Way[]): string {
  return ways.includes("road") || ways.includes("trail") ? "road" : terrain;
}

const suppliesWeight = (rules: Rules, party: Party) =>
  loadOf(party, (amount, id) => amount * (rules.supplies[id]?.weight ?? 0));

/** Ruling: a step down changes the distance, and none of the pace's other effects. */
function stepDown(rules: Rules, party: Party, reason: string, ruling: string): Modifier {
  const paces = keysOf(PACES);
  const slower = paces[paces.indexOf(party.orders.pace) - 1];
  return slower === undefined
    ? multiply(reason, rules.load.belowCautious, ruling)
    : set(`${reason}: the miles of ${PACES[slower]} pace`, rules.paces[slower].miles, ruling);
}

/** Whoever would be furthest over their capacity, were the supplies shared out evenly. */
function mostLaden(game: AshfallGame, party: Party, bearers: readonly Survivor[]): Survivor[] {
  const each = suppliesWeight(game.rules, party) / bearers.length;
  const over = bearers.map((who) => gearWeight(game.rules, who) + each - capacityOf(game, who).value);
  return bearers.filter((_, at) => over[at] === Math.max(...over));
}

export function hoursOfFuel(party: Party, vehicle: Vehicle): number {
  return vehicle.fuel === 0 ? Number.POSITIVE_INFINITY : stock(party, "fuel") / vehicle.fuel;
}

/** The vehicle, if it seats everyone and has a minute's fuel. */
function driven(rules: Rules, party: Party, riders: number): Vehicle | undefined {
  const owned = vehicleOf(rules, party);
  return owned !== undefined && hoursOfFuel(party, owned) * HOUR >= 1 && owned.seats >= riders
    ? owned
    : undefined;
}

const isAnimal = ({ role }: Survivor) => role === "animal";

function bodyWeight({ load }: Rules, carried: readonly Survivor[]): number {
  let weight = 0;
  for (const who of carried) weight += load.rider * (afflictionOf(who, "petrified") ? load.petrified : 1);
  return weight;
}

function baggageOf(rules: Rules, party: Party, { members }: Roster): number {
  let load = suppliesWeight(rules, party);
  for (const { who } of members) load += gearWeight(rules, who);
  return load;
}

/**
 * Carrying capacity: the party is held to its slowest loaded member. Ruling: each bears their own gear, and only an
 * animal, a vehicle or Carry the Load takes any of it off them.
 */
function overburdened(rules: Rules, { members, column }: Roster, vehicle: Vehicle | undefined): Survivor[] {
  const over: Survivor[] = [];
  let room = vehicle?.cargo ?? 0;
  for (const { who, activity, profile } of members) {
    if (!column.bearers.includes(who)) continue;
    const spare = profile.capacity.value - gearWeight(rules, who);
    if (spare < 0) over.push(who);
    if (spare < 0 || isAnimal(who)) room += spare;
    if (activity === "carry-the-load") room += rules.activities.load;
  }
  return room < 0 ? over : [];
}

export function marchOf(game: AshfallGame, party: Party): March {
  const { rules } = game;
  const roster = rosterOf(game, party);
  const { column } = roster;
  const { carried, bearers, onFoot } = column;
  const vehicle = driven(rules, party, column.riders);
  const { carrying } = rules.subsystems;
  const baggage = carrying ? baggageOf(rules, party, roster) : 0;
  const capacity = vehicle
    ? explain(onFoot.label, [...onFoot.lines, add(vehicle.name, vehicle.cargo)])
    : onFoot;

  const saddled = vehicle === undefined && (!carrying || baggage <= column.saddleRoom);
  const mounts = saddled ? column.steeds : [];
  const riding = mounts.length > 0 || vehicle !== undefined;
  const limping = riding ? column.slow.filter(isAnimal) : column.slow;
  const stranded = riding ? carried.filter(isAnimal) : carried;
  const load = carrying && party.orders.carry ? baggage + bodyWeight(rules, stranded) : baggage;
  const laden = carrying ? overburdened(rules, roster, vehicle) : [];

  const { pace } = party.orders;
  const modifiers = [set(`${PACES[pace]} pace`, rules.paces[pace].miles, RULE)];
  const overloaded = load > capacity.value || laden.length > 0;
  let slowed = limping.length > 0 ? `Waiting for ${names(limping)}` : undefined;
  if (overloaded) slowed = laden.length > 0 ? `Too much gear on ${names(laden)}` : "Overloaded";
  if (slowed !== undefined)
    modifiers.push(stepDown(rules, party, slowed, overloaded ? RULINGS.overload : RULINGS.theSlow));
  if (riding) modifiers.push(multiply(vehicle?.name ?? "Mounted", rules.travelDay.riding, RULE));
  for (const gift of roster.guidance) modifiers.push(gift);

  let halted: string | undefined;
  if (stranded.length > 0 && (!party.orders.carry || stranded.length > bearers.length))
    halted = `${names(stranded)} cannot walk, and nobody is carrying them.`;
  else if (load > capacity.value * rules.load.immobile) halted = "The load is more than they can drag.";
  let slowest: readonly Survivor[] = laden.length > 0 ? laden : limping;
  if (overloaded && slowest.length === 0) slowest = mostLaden(game, party, bearers);
  return { modifiers, halted, slowed, slowest, overloaded, load, capacity, mounts, vehicle, roster };
}

export function milesADay(rules: Rules, modifiers: Modifier[], terrain: string): Explained {
  const ground = terrainOf(rules.terrains, terrain);
  const going = multiply(ground.name, ground.speed, TERRAIN);
  return explain("Miles a day", [...modifiers, going]);
}

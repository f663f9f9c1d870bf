import { keysOf } from "../../../core/fields";
import type { Way } from "../../../core/map/atlas";
import { terrainOf } from "../../../core/map/terrain";
import { add, type Explained, explain, type Modifier, multiply, set } from "../../../core/modifiers";
import { living, stock } from "../../../core/play/party";
import { names } from "../../../core/words";
import { bestAt } from "../characters/checks";
import { canAct, capacityOf, hands, hasTrait, modifiersFor, speedOf } from "../characters/figures";
import { gearWeight } from "../characters/gear";
import { influencesOn } from "../characters/influences";
import type { Rules } from "../rules";
import type { AshfallGame, Party, Survivor } from "../shapes";
import { type Activity, PACES } from "../terms";

const RULE = "Exploration: Travel Pace";

/** How a party can move as it is now, whatever the ground. */
export interface March {
  /** Miles a day on a road. */
  modifiers: Modifier[];
  /** Why it cannot move at all. */
  halted?: string | undefined;
  /** Why it is a step slower than its pace. */
  slowed?: string | undefined;
  slowest: Survivor[];
  load: number;
  capacity: Explained;
  /** The animals that are ridden, if everyone rides. */
  mounts: Survivor[];
  vehicle?: Rules["vehicles"][string] | undefined;
}

export function activityOf({ orders }: Party, who: Survivor): Activity {
  return orders.activities[who.id] ?? "none";
}

export const NAVIGATING = ["survival", "navigation"] as const;

/** Whoever has been told to, or else the best at it. Ruling: the better of Survival and Navigation. */
export function navigatorOf(game: AshfallGame, party: Party): Survivor | undefined {
  const able = hands(game, party);
  const named = able.filter((who) => activityOf(party, who) === "navigate");
  return bestAt(game, named.length > 0 ? named : able, NAVIGATING, { about: ["navigate"] })?.who;
}

function guidance(game: AshfallGame, party: Party, members: readonly Survivor[]): Modifier[] {
  const gifts = (who: Survivor) => modifiersFor(influencesOn(game.rules, who.sheet), "partyPace", multiply);
  const guide =
    members.some((who) => who.sheet.traits.length > 0 && gifts(who).length > 0) && navigatorOf(game, party);
  return guide ? gifts(guide) : [];
}

/** A road or trail is a terrain of its own, whatever it runs through. */
export function underfoot(terrain: string, ways: readonly Way[]): string {
  return ways.includes("road") || ways.includes("trail") ? "road" : terrain;
}

function suppliesWeight(rules: Rules, party: Party): number {
  let weight = 0;
  // A planner's unlimited supply weighs nothing.
  for (const id in party.supplies)
    if (Number.isFinite(stock(party, id))) weight += stock(party, id) * (rules.supplies[id]?.weight ?? 0);
  return weight;
}

/** Ruling: a step down changes the distance, and none of the pace's other effects. */
function stepDown(rules: Rules, party: Party, reason: string): Modifier {
  const paces = keysOf(PACES);
  const slower = paces[paces.indexOf(party.orders.pace) - 1];
  return slower === undefined
    ? multiply(reason, rules.load.belowCautious, RULE)
    : set(`${reason}: the miles of ${PACES[slower]} pace`, rules.paces[slower].miles, RULE);
}

/** Whoever would be furthest over their capacity, were the supplies shared out evenly. */
function mostLaden(
  rules: Rules,
  party: Party,
  shares: readonly { who: Survivor; most: number }[],
): Survivor[] {
  const each = suppliesWeight(rules, party) / shares.length;
  const over = shares.map(({ who, most }) => gearWeight(rules, who) + each - most);
  return shares.filter((_, at) => over[at] === Math.max(...over)).map(({ who }) => who);
}

export function marchOf(game: AshfallGame, party: Party): March {
  const { rules } = game;
  const { pace, carry } = party.orders;
  const members = living(game.state, party);
  const riders = members.filter(({ role }) => role !== "animal");
  const speeds = members.map((who) => (canAct(game, who) ? speedOf(game, who).value : 0));
  const slowerThan = (feet: number) => members.filter((_, at) => (speeds[at] ?? 0) <= feet);
  const carried = slowerThan(rules.load.carriedFeet);
  const bearers = members.filter((who) => !carried.includes(who));

  const owned = rules.vehicles[party.orders.vehicle ?? ""];
  const fuelled = owned !== undefined && stock(party, "fuel") >= owned.fuel;
  const vehicle = fuelled && owned.seats >= riders.length ? owned : undefined;
  const { carrying } = rules.subsystems;
  const load = carrying
    ? members.reduce((sum, who) => sum + gearWeight(rules, who), suppliesWeight(rules, party))
    : 0;
  const shares = bearers.map((who) => ({ who, most: capacityOf(game, who).value }));
  const capacity = explain("Can carry", [
    ...shares.map(({ who, most }, place) => (place === 0 ? set : add)(who.name, most)),
    ...bearers
      .filter((who) => activityOf(party, who) === "carry-the-load")
      .map((who) => add(`${who.name}: Carry the Load`, rules.activities.load)),
    vehicle !== undefined && add(vehicle.name, vehicle.cargo),
  ]);

  const beasts = shares.filter(({ who }) => who.role === "animal");
  const steeds = beasts.map(({ who }) => who).filter((who) => hasTrait(who, "mount"));
  const saddleRoom = beasts.reduce((sum, { most }) => sum + most, 0) - riders.length * rules.load.rider;
  const mounted =
    vehicle === undefined &&
    riders.length > 0 &&
    steeds.length >= riders.length &&
    (!carrying || load <= saddleRoom);
  const riding = mounted || vehicle !== undefined;
  const afoot = (who: Survivor) => !riding || who.role === "animal";
  const limping = slowerThan(rules.load.slowFeet).filter(afoot);
  const stranded = carried.filter(afoot);

  const modifiers = [set(`${PACES[pace]} pace`, rules.paces[pace].miles, RULE)];
  const overloaded = load > capacity.value;
  const slowed = overloaded ? "Overloaded" : limping.length > 0 ? `Waiting for ${names(limping)}` : undefined;
  if (slowed !== undefined) modifiers.push(stepDown(rules, party, slowed));
  if (riding) modifiers.push(multiply(vehicle?.name ?? "Mounted", rules.travelDay.riding, RULE));

  modifiers.push(...guidance(game, party, members));

  let halted: string | undefined;
  if (stranded.length > 0 && (!carry || stranded.length > bearers.length))
    halted = `${names(stranded)} cannot walk, and nobody is carrying them.`;
  else if (load > capacity.value * rules.load.immobile) halted = "The load is more than they can drag.";
  const slowest = overloaded && limping.length === 0 ? mostLaden(rules, party, shares) : limping;
  return { modifiers, halted, slowed, slowest, load, capacity, mounts: mounted ? steeds : [], vehicle };
}

export function milesADay(rules: Rules, modifiers: readonly Modifier[], terrain: string): Explained {
  const ground = terrainOf(rules.terrains, terrain);
  return explain("Miles a day", [
    ...modifiers,
    multiply(ground.name, ground.speed, "Exploration: Terrain Modifiers"),
  ]);
}

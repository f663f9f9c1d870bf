import { add, type Explained, explain, set } from "../../../base/modifiers";
import { count } from "../../../base/words";
import { rollRow } from "../../../kit/draw";
import { changeStock, stock } from "../../../world/groups";
import { terrainOf } from "../../../world/map/terrain";
import { ratingOf, rollInSix, skillCheck } from "../characters/checks";
import { inflict } from "../characters/harm";
import { RULINGS } from "../rulings";
import type { Party, PolemicContext, PolemicGame } from "../schemas";
import type { Crash } from "../tables/equipment";
import type { Weather } from "../tables/weathers";
import type { Watch } from "../time/watch-so-far";
import { sightModifiers } from "../weather/weather";
import { markMap } from "./encounters";
import * as events from "./events";
import { cargoOf, speedOf, trainOf, type Wagon } from "./load";
import type { Mile } from "./way";

const RULE = "Travel by Vehicle: Crash Chance";

const SURFACES = { road: "On road", trail: "On trail", flat: "Off-road, flat", rough: "Off-road, rough" };

function surfaceOf({ rules }: PolemicGame, { ways, terrain }: Mile): keyof typeof SURFACES {
  if (ways.includes("road")) return "road";
  if (ways.includes("trail")) return "trail";
  return terrainOf(rules.terrains, terrain).rough ? "rough" : "flat";
}

/** Ruling, crashes: the worst surface of the watch's way is the one that counts. */
export function crashChance(
  game: PolemicGame,
  party: Party,
  weather: Weather,
  stretches: readonly Mile[],
): Explained {
  const table = game.rules.crashChance;
  const [worst] = stretches.map((mile) => surfaceOf(game, mile)).sort((a, b) => table[b] - table[a]);
  const speed = speedOf(game, party);
  const { sky, night } = sightModifiers(game, weather, table);
  return explain("Chance in 6", [
    set("Driving", table.base, RULE),
    add(speed.name, speed.crash, RULINGS.vehicleSpeeds),
    worst !== undefined && add(SURFACES[worst], table[worst]),
    sky,
    night,
  ]);
}

export interface Mishap {
  wagon: Wagon;
  crash: Crash;
}

function rollCrash(context: PolemicContext, wagon: Wagon, chance: Explained): Mishap[] {
  const { vehicles, crashes } = context.rules;
  const [who] = wagon.riders;
  const request = { rule: RULE, who, by: "player" } as const;
  const outcomes = { yes: `${wagon.vehicle.name} crashes`, no: `${wagon.vehicle.name} rolls on` };
  if (
    rollInSix(context, { ...request, purpose: "crash", title: "Crash chance" }, chance, outcomes).outcome ===
    "no"
  )
    return [];
  context.alert();
  const piloted = skillCheck(
    context,
    { ...request, purpose: "piloting", title: "Piloting" },
    ratingOf(context, who, "piloting"),
    { yes: "Keeps some control", no: "Loses all control" },
  );
  const notation = piloted ? vehicles.piloted : vehicles.unpiloted;
  const crash = rollRow(
    context,
    { ...request, purpose: "crash-table", title: "Crash" },
    crashes,
    ({ text }) => text,
    notation,
  );
  return [{ wagon, crash }];
}

/** Each vehicle of a train rolls once. The whole train stops where the first of them does. */
export function rollCrashes(
  context: PolemicContext,
  watch: Watch,
  stretches: readonly Mile[],
  miles: number,
): { mishaps: Mishap[]; reach: number } {
  if (watch.train.wagons.length === 0 || !context.rules.subsystems.crashes)
    return { mishaps: [], reach: miles };
  const chance = crashChance(context, watch.party, watch.weather, stretches);
  return context.card(() => {
    const mishaps = watch.train.wagons.flatMap((wagon) => rollCrash(context, wagon, chance));
    if (miles <= 1 || !mishaps.some(({ crash }) => crash.halts)) return { mishaps, reach: miles };
    const points = Array.from({ length: Math.ceil(miles) }, (_, index) => Math.min(index + 1, miles));
    const request = {
      purpose: "crash-after",
      title: "The crash comes",
      rule: RULINGS.crashes,
      by: "app",
    } as const;
    return { mishaps, reach: rollRow(context, request, points, (point) => `After ${count(point, "mile")}`) };
  });
}

function spillSupplies(context: PolemicContext, party: Party, spilled: number): void {
  let left = spilled;
  for (const [id, { name, slots }] of Object.entries(context.rules.supplies)) {
    if (slots === 0 || !Number.isFinite(stock(party, id))) continue;
    const amount = Math.min(stock(party, id), Math.floor(left / slots));
    if (amount === 0) continue;
    changeStock(party, id, -amount);
    left -= amount * slots;
    context.report(events.suppliesSpilled, amount, name);
  }
}

export function sufferCrash(
  context: PolemicContext,
  { party, route }: Watch,
  { wagon, crash }: Mishap,
): void {
  const { vehicle, riders } = wagon;
  const cause = { purpose: "crash", title: vehicle.name, rule: RULINGS.crashes };
  const spilled = Math.min(crash.cargo, vehicle.cargo);
  const supplies = Math.min(crash.cargo - spilled, wagon.stowed - cargoOf(context, vehicle));
  vehicle.cargo -= spilled;
  vehicle.repairs += crash.repairs;
  vehicle.covered &&= !crash.uncovers;
  context.card(() => {
    context.report(events.crashed, vehicle, crash, spilled);
    spillSupplies(context, party, supplies);
    if (crash.wrecks) {
      markMap(
        context,
        route,
        `Wreck of ${vehicle.name}, with ${count(cargoOf(context, vehicle), "slot")} of cargo`,
      );
      riders[0].sheet.vehicle = null;
    }
    inflict(context, riders, crash.harm, cause);
  });
}

export function repair(context: PolemicContext, { party }: Watch): void {
  // A vehicle may have changed hands since the watch began.
  for (const { vehicle } of trainOf(context, party).wagons) {
    if (vehicle.repairs === 0) continue;
    vehicle.repairs -= 1;
    context.report(events.repaired, party, vehicle);
  }
}

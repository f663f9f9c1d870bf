import { HOUR } from "../../../base/clock";
import { keysOf } from "../../../base/fields";
import { count, listed } from "../../../base/words";
import { namesSwitchedOff } from "../../../kit/parts/subsystems";
import type { Kit } from "../../../kit/planner-terms";
import type { PlannerPolicy } from "../../../kit/ruleset";
import { kitOf, rowsIn } from "../../../kit/trips";
import { living, people } from "../../../world/groups";
import { terrainOf } from "../../../world/map/terrain";
import { doseOf, injuriesOf, levelOf, symptomOf } from "../characters/influences";
import { fatalExhaustion } from "../health/exhaustion";
import { isLockedIn } from "../ruins/visit";
import type { Ashfall, AshfallGame, Party, Survivor } from "../schemas";
import { PACES, type RollName } from "../tables/terms";
import { radiationAt } from "../travel/hazards";
import { marchOf, underfoot } from "../travel/march";
import { isEvening } from "../travel/turn";
import { vehicleOf } from "../travel/vehicles";
import { pitchedShelter } from "../weather/exposure";
import { tripSchema } from "./trip";

const STAPLES = ["rations", "water"] as const;
const RADIATION_PERIL = { mild: 6, moderate: 15, severe: 30, extreme: 60 };

function causeOfDeath({ rules }: AshfallGame, { sheet }: Survivor): string {
  const dose = levelOf(rules.irradiated, doseOf(rules, sheet));
  const spent = sheet.exhaustion >= fatalExhaustion(rules);
  if (spent && sheet.clocks.water !== "full") return "thirst";
  if (spent && sheet.clocks.food !== "full") return "hunger";
  const bleeding = injuriesOf(rules, sheet)
    .map(({ injury }) => rules.injuries[injury])
    .find((injury) => injury?.hourlyHp);
  if (!spent && bleeding !== undefined) return bleeding.name;
  if (dose?.hourly !== undefined || dose?.exhaustionHours !== undefined) return "radiation";
  if (!spent) return "wounds";
  return sheet.ailments.diseases.find((disease) => symptomOf(disease) === "daily")?.name ?? "exhaustion";
}

const ELEMENTS: readonly RollName[] = ["radiation", "mild-radiation", "moderate-radiation", "heat", "cold"];

function kits(game: AshfallGame, party: Party): Kit[] {
  const everyone = people(game.state, party);
  const sheltered = pitchedShelter(game, party) === "adequate";
  return rowsIn(game.rules.items).flatMap(({ id, name, weight, price, worn, shelter, sleeps = 1 }) => {
    const guards = [...(worn?.advantage ?? []), ...(worn?.exempt ?? [])].some((roll) =>
      ELEMENTS.includes(roll),
    );
    const holders = everyone.filter(({ sheet }, at) =>
      guards
        ? !sheet.gear.some(({ item }) => item === id)
        : shelter === "adequate" && !sheltered && at % sleeps === 0,
    );
    return kitOf(name, [{ item: id, name, weight, price, holders: holders.map((who) => who.id) }]);
  });
}

/** Only a vehicle that seats everyone is driven, and only on a minute's fuel or more. */
function fuel(game: AshfallGame, party: Party) {
  if (vehicleOf(game.rules, party) === undefined) return undefined;
  const { vehicle } = marchOf(game, { ...party, supplies: { fuel: Number.POSITIVE_INFINITY } });
  return vehicle?.fuel ? { supply: "fuel", least: vehicle.fuel / HOUR } : undefined;
}

function shortPortions({ rules }: AshfallGame, { orders }: Party): string | undefined {
  const short = STAPLES.filter((staple) => rules.subsystems.foodAndWater && orders[staple] !== "full");
  return (
    listed(short.map((staple) => `${orders[staple] === "half" ? "only half" : "no"} ${staple}`)) || undefined
  );
}

function assumptions(game: AshfallGame, party: Party): string[] {
  const { segments, hours } = game.rules.travelDay;
  const { hoursPerDay = segments * hours, storms } = party.orders;
  const dosed = living(game.state, party).some(({ sheet }) =>
    sheet.gear.some(({ item }) => game.rules.items[item]?.dose !== undefined),
  );
  const { subsystems } = game.rules;
  const off = namesSwitchedOff(game).map((name) => name.toLowerCase());
  const stormy =
    storms === "shelter"
      ? "They shelter from dangerous weather."
      : "They press on through dangerous weather.";
  const portions = shortPortions(game, party)
    ? "They keep to the short portions of their orders."
    : "Everyone eats and drinks in full while supplies last.";
  return [
    `They travel ${count(hoursPerDay, "hour")} a day and rest at night. Whoever navigates takes no other activity.`,
    ...(subsystems.weather ? [stormy] : []),
    ...(subsystems.foodAndWater ? [portions] : []),
    ...(off.length > 0 ? [`Switched off: ${listed(off)}.`] : []),
    ...(fuel(game, party) ? ["They drive until their fuel runs out, and then walk."] : []),
    ...(dosed ? ["Nobody takes a drug, not even against radiation."] : []),
  ];
}

export const planner: PlannerPolicy<Ashfall> = {
  tripSchema,
  tracks: [
    { id: "exhaustion", name: "Exhaustion", of: (_game, { sheet }) => sheet.exhaustion },
    { id: "irradiated", name: "Irradiated", of: ({ rules }, { sheet }) => doseOf(rules, sheet) },
  ],
  counts: (game, party) => !isEvening(game, party),
  causeOfDeath,
  heldUp: (game, party) => marchOf(game, party).halted && "too laden or too hurt to move",
  paces: () => keysOf(PACES).map((pace) => ({ name: PACES[pace], orders: { pace } })),
  interruption: (game, party) =>
    isLockedIn(game, party)
      ? { ended: { delve: undefined }, assumption: "They get out of the lockdown first, at no cost." }
      : undefined,
  peril(game, ground) {
    const radiation = radiationAt(game, ground);
    const { navigationDc, fall } = terrainOf(game.rules.terrains, underfoot(ground.terrain, ground.ways));
    const { climate, altitude, pulses } = ground.features ?? {};
    const straying =
      ground.ways.includes("road") || !game.rules.subsystems.gettingLost ? 0 : navigationDc / 20;
    return (
      (radiation ? RADIATION_PERIL[radiation] : 0) +
      (pulses && game.rules.subsystems.radiation ? RADIATION_PERIL.mild : 0) +
      (fall ? 3 : 0) +
      (climate ? 6 : 0) +
      (altitude ? 2 : 0) +
      straying
    );
  },
  assumptions,
  staples: STAPLES,
  fuel,
  shortPortions,
  units: { weight: "lb", price: "credits" },
  costOf({ rules }, supply, amount) {
    const { weight = 0, price = 0 } = rules.supplies[supply] ?? {};
    return { weight: weight * amount, price: price * amount };
  },
  kits,
  equipped: (sheet, item) => ({ ...sheet, gear: [...sheet.gear, { item, count: 1 }] }),
};

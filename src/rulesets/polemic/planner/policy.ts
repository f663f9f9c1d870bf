import { hexKey, hexOfKey } from "../../../base/hex/hex";
import type { Kit } from "../../../kit/planner-terms";
import type { PlannerPolicy } from "../../../kit/ruleset";
import { kitOf, rowsIn } from "../../../kit/trips";
import { living, people } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { wears } from "../characters/gear";
import type { Party, Polemic, PolemicGame, Traveller } from "../schemas";
import type { Gear } from "../tables/equipment";
import { withoutTent } from "../time/camp";
import { lacksColdGear } from "../time/orders";
import { paceOf, trainOf } from "../travel/load";
import { freezes, isShielded } from "../weather/exposure";
import { weatherNow } from "../weather/weather";
import { tripSchema } from "./trip";

function causeOfDeath(game: PolemicGame, who: Traveller): string {
  const { lethal, name } = weatherNow(game);
  if (lethal) return name;
  return freezes(game, who) ? "cold" : "wounds";
}

function kits(game: PolemicGame, party: Party): Kit[] {
  const everyone = people(game.state, party);
  const byPrice = rowsIn(game.rules.gear).sort((a, b) => a.price - b.price);
  const supply = (gear: (Gear & { id: string }) | undefined, holders: Traveller[]): Kit["items"] => {
    if (gear === undefined) return [];
    const { id, name, price, slots, points } = gear;
    const weight = slots + points * game.rules.load.perPoint;
    return [{ item: id, name, price, weight, holders: holders.map((who) => who.id) }];
  };
  const guarding = (guards: Gear["guards"]) =>
    supply(
      byPrice.find((gear) => gear.guards === guards),
      everyone.filter((who) => !wears(game, who, guards) && (guards === "cold" || !who.sheet.barbarian)),
    );
  const tent = byPrice.find(({ sleeps }) => sleeps > 0);
  const outside = withoutTent(game, party, trainOf(game, party)).filter(({ role }) => role !== "animal");
  return [
    ...kitOf("Gear and masks", [...guarding("body"), ...guarding("lungs")]),
    ...kitOf("Cold Weather Gear", guarding("cold")),
    ...kitOf(
      "Tents",
      supply(
        tent,
        outside.filter((_, at) => at % (tent?.sleeps ?? 1) === 0),
      ),
    ),
  ];
}

export const planner: PlannerPolicy<Polemic> = {
  tripSchema,
  tracks: [
    { id: "exhaustion", name: "Exhaustion", passing: true, of: (_game, { sheet }) => sheet.exhaustion },
    { id: "hpLost", name: "HP lost", of: (_game, { sheet }) => Math.max(sheet.maxHp - sheet.hp, 0) },
  ],
  causeOfDeath,
  heldUp(game, party) {
    const train = trainOf(game, party);
    if (isShielded(surroundings(game.state, party)) && lacksColdGear(game, party, train))
      return "in shelter for want of Cold Weather Gear";
    return paceOf(game, party, train).miles === 0 ? "too laden or too exhausted to move" : undefined;
  },
  paces: () => [
    { name: "By day", orders: { activity: "usual", heedWarning: false } },
    { name: "Heeding The Warning", orders: { activity: "usual", heedWarning: true } },
    { name: "Day and night", orders: { activity: "travel", heedWarning: false } },
  ],
  ordersToMove: ({ orders: { activity } }) =>
    activity === "rest" || activity === "forage" ? { activity: "usual" } : undefined,
  interruption(_game, { tally: { detour }, journey, believed }) {
    if (detour === null) return undefined;
    // Ruling, running for shelter: other orders end it, though the tally holds it until their next watch.
    if (hexKey(journey.destination ?? believed) !== detour.shelter) return { ended: { detour: null } };
    return {
      ended: { detour: null },
      onward: detour.heading === undefined ? hexOfKey(detour.onward) : undefined,
      assumption: "They keep up their run for shelter only while the weather calls for it.",
    };
  },
  // Ruling, expeditions: one ends in a settlement only when there is nowhere further to go.
  turnRound({ state }, party) {
    for (const { sheet } of living(state, party)) sheet.routine.away = true;
  },
  peril({ rules }, { ways, features }) {
    if (features?.shielded) return 0;
    const guide =
      ways.length === 0 ? 0 : ways.every((way) => way === "trail") ? rules.lost.trail : rules.lost.road;
    return Math.max(4 + guide, 0);
  },
  assumptions: (_game, { orders }) => [
    orders.activity === "travel"
      ? "They travel every watch that they can, by night too."
      : "They travel every daylight watch that they can, and rest at night.",
    `In a Gas Front${orders.heedWarning ? " or The Warning" : ""} they stop at the first shelter on their way. On a map, they turn aside for a nearer one that they know of.`,
    "They eat a ration each with a Long Rest, and do not forage or forecast.",
  ],
  staples: ["rations"],
  units: { weight: "item slots", price: "silver" },
  costOf({ rules }, supply, amount) {
    const { slots = 0, price = 0 } = rules.supplies[supply] ?? {};
    return { weight: Math.ceil(slots * amount), price: price * amount };
  },
  kits,
  equipped: (sheet, item) => ({ ...sheet, gear: [...sheet.gear, item] }),
};

import { people } from "../../../core/play/party";
import type { Kit, Known, PlannerPolicy } from "../../../core/play/policy";
import { kitOf, rowsIn } from "../../../core/play/trips";
import { seasonAt } from "../calendar";
import { HEX_NUMBERS, movesFrom, weatherOn } from "../chart";
import { freezes, withoutTent } from "../exposure";
import { wears } from "../gear";
import { paceOf, trainOf } from "../load";
import { featuresSchema, type Party, type Polemic, type PolemicGame, type Traveller } from "../shapes";
import type { Gear } from "../tables/kit";
import { comingSeason, weatherNow } from "../weather";
import { tripSchema, writeTrip } from "./trip";

function causeOfDeath(game: PolemicGame, who: Traveller): string {
  const { lethal, name } = weatherNow(game);
  if (lethal) return name;
  return freezes(game, who) ? "cold" : "wounds";
}

/** Players know the weather by name, but not its hex. It is put on the middle one of those that bear the name. */
function worldAsKnown(game: PolemicGame): Polemic["world"] {
  const { rules, state } = game;
  const { name } = weatherNow(game);
  const alike = HEX_NUMBERS.filter(
    (hex) => weatherOn(rules, seasonAt(game, state.clock.now), hex).name === name,
  );
  const marker = { hex: alike[Math.floor(alike.length / 2)] ?? 1, heading: null };
  const [foretold, ...others] = state.world.forecast;
  const next = [
    ...movesFrom(rules, comingSeason(game), marker),
    ...HEX_NUMBERS.map((hex) => ({ hex, heading: null })),
  ].find(({ hex }) => others.length === 0 && weatherOn(rules, comingSeason(game), hex).name === foretold);
  return { ...state.world, marker, next: next ?? null, held: false };
}

function known(game: PolemicGame, { tally, supplies }: Party): Known<Polemic> {
  const blank = featuresSchema.parse({});
  return {
    world: worldAsKnown(game),
    tally,
    supplies,
    sheet: ({ sheet }) => sheet,
    features: (features, visited, charted) =>
      visited
        ? { ...features, special: "" }
        : { ...blank, mapped: features.mapped, shielded: charted && features.shielded },
  };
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
  writeTrip,
  tracks: [
    { id: "exhaustion", name: "Exhaustion", passing: true, of: (_game, { sheet }) => sheet.exhaustion },
    { id: "hpLost", name: "HP lost", of: (_game, { sheet }) => Math.max(sheet.maxHp - sheet.hp, 0) },
  ],
  causeOfDeath,
  heldUp: (game, party) =>
    paceOf(game, party, trainOf(game, party)).miles === 0 ? "too laden or too exhausted to move" : undefined,
  paces: () => [
    { name: "By day", orders: { activity: "usual", heedWarning: false } },
    { name: "Heeding The Warning", orders: { activity: "usual", heedWarning: true } },
    { name: "Day and night", orders: { activity: "travel", heedWarning: false } },
  ],
  peril({ rules }, { ways, features }) {
    if (features?.shielded) return 0;
    const guide =
      ways.length === 0 ? 0 : ways.every((way) => way === "trail") ? rules.lost.trail : rules.lost.road;
    return Math.max(4 + guide, 0);
  },
  known,
  assumptions: (_game, { orders }) => [
    orders.activity === "travel"
      ? "They travel every watch that they can, by night too."
      : "They travel every daylight watch that they can, and rest at night.",
    `In a Gas Front${orders.heedWarning ? " or The Warning" : ""} they stop at the first shelter on their way, but do not leave their route for one.`,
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

import { keysOf } from "../../../base/fields";
import { count } from "../../../base/words";
import { type Belongings, itemised } from "../../../kit/belongings";
import { courseText } from "../../../kit/journey/events";
import type { Pacing } from "../../../kit/ruleset";
import { groupOf, people, stock } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { terrainOf } from "../../../world/map/terrain";
import type { Badge, GroupSummary, Mark, SheetSummary, WorldSummary } from "../../../world/summary";
import { armourOf, gearOf, isProtected } from "../characters/gear";
import type { Party, Polemic, PolemicGame, Traveller } from "../schemas";
import { ABILITIES, MOONS } from "../tables/fields";
import { dateAt, daylightAt, inWatches, isNight, moonAt, watchAt, watchesADay } from "../time/calendar";
import { larderOf } from "../time/food";
import { ACTIVITIES, standingActivity } from "../time/orders";
import { bandOf, encumbranceOf, ingredientsOf, paceOf, trainOf } from "../travel/load";
import { forecastText } from "../weather/events";
import { weatherNow } from "../weather/weather";

export function describeWorld(game: PolemicGame): WorldSummary {
  const { clock, world } = game.state;
  const { name, glyph } = weatherNow(game);
  const moon = isNight(game, clock.now) ? `, ${MOONS[moonAt(game, clock.now)].toLowerCase()}` : "";
  return {
    date: dateAt(game, clock.now),
    period: `Watch ${watchAt(game, clock.now) + 1} of ${watchesADay(game.rules)}${moon}`,
    periods: Array.from({ length: watchesADay(game.rules) }, (_, index) => ({
      label: `Watch ${index + 1}`,
      night: index >= daylightAt(game, clock.now),
      now: index === watchAt(game, clock.now),
    })),
    weather: game.rules.subsystems.weather ? { name, glyph, text: forecastText(game, world.forecast) } : null,
  };
}

export function describeGroup(game: PolemicGame, party: Party): GroupSummary {
  const train = trainOf(game, party);
  const { miles, slowest } = paceOf(game, party, train);
  const mouths = people(game.state, party).length;
  const supplies = Object.entries(game.rules.supplies).map(([id, { name, glyph }]) => {
    const amount = stock(party, id);
    return { name, glyph, amount, days: id === "rations" && mouths > 0 ? amount / mouths : null };
  });
  const larder = larderOf(game, party);
  const milesOf = (who: Traveller) =>
    bandOf(game, encumbranceOf(game, who, train.shares.get(who.id)).value).miles;
  const laggards = slowest?.miles === miles ? train.walkers.filter((who) => milesOf(who) === miles) : [];
  const everyone = laggards.length === train.shares.size;
  return {
    pace: `${count(miles, "mile")} a watch`,
    slowest: everyone ? [] : laggards.map(({ id }) => id),
    supplies:
      larder === 0
        ? supplies
        : [...supplies, { name: "Ingredients", glyph: "berries-bowl", amount: larder, days: null }],
  };
}

function badgesOf(game: PolemicGame, who: Traveller): Badge[] {
  const { exhaustion, notches, routine, perk, abilityDamage, hp, maxHp } = who.sheet;
  const badges: (Badge | false)[] = [
    {
      label: "Exhaustion",
      level: exhaustion,
      tone: "bad",
      detail: `−${exhaustion} to all ability modifiers`,
    },
    {
      label: "Notches",
      level: notches,
      of: armourOf(game, who)?.armour,
      tone: "bad",
      detail: `−${notches} AC`,
    },
    { label: "Nights unfed", level: routine.unfed, tone: "bad" },
    ...keysOf(ABILITIES).map(
      (ability): Badge => ({
        label: `${ABILITIES[ability]} lost`,
        level: abilityDamage[ability],
        tone: "bad",
      }),
    ),
    game.rules.subsystems.weather &&
      !isProtected(game, who) && { label: "Exposed", tone: "bad", detail: "Lacks survival gear or a mask" },
    game.rules.subsystems.fatigue &&
      routine.awake >= inWatches(game.rules, game.rules.rest.awake) && {
        label: "Needs rest",
        tone: "plain",
        detail: "Each further watch brings Exhaustion",
      },
    hp > maxHp && {
      label: "Well rested",
      tone: "good",
      detail: `${hp - maxHp} HP above full, from a Long Rest taken unhurt`,
    },
    perk !== null && {
      label: "Well fed",
      tone: "good",
      detail: `${perk.name}: +${perk.saves} to Save vs Doom, +${perk.bushcraft} Bushcraft`,
    },
  ];
  return badges.filter((badge) => badge !== false);
}

export function describeSheet(game: PolemicGame, who: Traveller): SheetSummary {
  const train = trainOf(game, groupOf(game.state, who));
  const encumbrance = encumbranceOf(game, who, train.shares.get(who.id));
  const wagon = train.wagons.find(({ riders }) => riders.some(({ id }) => id === who.id));
  const seat = wagon && `${who.sheet.vehicle === null ? "Rides in" : "Drives"} ${wagon.vehicle.name}`;
  return {
    meter: { label: "HP", value: who.sheet.hp, most: who.sheet.maxHp },
    badges: badgesOf(game, who),
    caption: seat ?? `${count(bandOf(game, encumbrance.value).miles, "mile")} a watch`,
    figures: [encumbrance],
  };
}

export function describeGear(game: PolemicGame, who: Traveller): Belongings {
  const { items, oversized, coins, vehicle } = who.sheet;
  const others = [
    vehicle?.name,
    items > 0 && count(items, "other item"),
    oversized > 0 && count(oversized, "Oversized item"),
    ingredientsOf(who) > 0 && count(ingredientsOf(who), "Ingredient"),
  ];
  return {
    items: [...itemised(gearOf(game, who)), ...others.flatMap((each) => each || [])],
    purse: who.role === "animal" ? undefined : count(coins, "coin"),
  };
}

export function describeFeatures(_game: PolemicGame, features: Polemic["features"]): Mark[] {
  const marks: (Mark | false)[] = [
    features.shielded && { label: "Shielded Camp", glyph: "camping-tent" },
    features.camp && { label: "Campsite", glyph: "campfire" },
    features.setForage !== "" && {
      label: `Set Forage: ${features.setForage}`,
      kind: "Set Forage",
      glyph: "berries-bowl",
    },
    features.paved && { label: "Paved road", glyph: "road" },
    ...features.marks.map((label): Mark => ({ label, kind: "Marked hex", glyph: "hazard-sign" })),
  ];
  return marks.filter((mark) => mark !== false);
}

export function nextTurn(game: PolemicGame, party: Party): string {
  const here = surroundings(game.state, party);
  const { activity, why, shelter } = standingActivity(
    game,
    party,
    trainOf(game, party),
    here,
    party.journey.path.length > 0,
  );
  if (shelter !== undefined) return `Run for ${shelter.name}`;
  if (activity === "travel" && party.journey.destination !== null)
    return `Travel ${courseText(game.state, party)}`;
  return `${ACTIVITIES[activity]} ${why ?? "for a watch"}`;
}

/** Terrain changes nobody's speed, so these small weights only make a course prefer the safer way. */
const PREFERENCE = { unguided: 1.001, rough: 1.002 };

export function pacing(game: PolemicGame, party: Party): Pacing {
  const train = trainOf(game, party);
  const miles = Math.max(paceOf(game, party, train).miles, 1);
  return {
    turnsPerMile(terrain, ways) {
      if (ways.length > 0) return 1 / miles;
      const rough = train.wagons.length > 0 && terrainOf(game.rules.terrains, terrain).rough;
      return (rough ? PREFERENCE.rough : PREFERENCE.unguided) / miles;
    },
    turnsADay: daylightAt(game, party.time),
    describe: (turns) =>
      `${count(Math.ceil(turns / PREFERENCE.rough - 1e-9) + 0, "watch", "watches")} at this pace`,
  };
}

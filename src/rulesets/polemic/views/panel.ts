import { keysOf } from "../../../base/fields";
import { count } from "../../../base/words";
import { living, membersOf } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { forbids } from "../commands/activities";
import type { Party, PolemicGame } from "../schemas";
import { VISIBILITY } from "../tables/fields";
import { nextChange, seasonAt } from "../time/calendar";
import { ACTIVITIES, expectedPace } from "../time/orders";
import { paceOf, trainOf, type Wagon } from "../travel/load";
import { lostChance } from "../travel/lost";
import { knownShelters } from "../travel/shelters";
import { crashChance } from "../travel/vehicles";
import { inReach, meantWay, upToShelter } from "../travel/way";
import { eitherOf } from "../weather/events";
import { isShielded } from "../weather/exposure";
import { effectText, harmText } from "../weather/harm-text";
import { graceLeft, isForetold, weatherNext, weatherNow } from "../weather/weather";

function oddsText(chance: number): string {
  return chance <= 0 ? "no chance" : chance >= 6 ? "certain" : `${chance} in 6`;
}

function weatherPanel(game: PolemicGame) {
  const { rules, state } = game;
  const season = seasonAt(game, state.clock.now);
  const now = weatherNow(game);
  const facts = {
    Effect: now.lethal ? "Save vs Doom or die" : effectText(now),
    Exposure: now.lethal ? "Death" : harmText(now.exposure),
    Cold: season === "winter" ? harmText(rules.cold.harm) : "",
    Visibility: VISIBILITY[now.visibility],
    "In a fight": now.conditions,
  };
  return {
    name: now.name,
    facts: Object.entries(facts).flatMap(([label, text]) => (text === "" ? [] : [{ label, text }])),
    marker: state.world.marker.hex,
    next: {
      hex: state.world.next?.hex ?? null,
      name: weatherNext(game).name,
      at: nextChange(game, state.clock.now).name,
    },
    foretold: isForetold(game),
    expected: eitherOf(game, state.world.forecast),
    chart: rules.charts[season],
  };
}

function wagonPanel({ rules }: PolemicGame, { vehicle, riders, stowed }: Wagon) {
  const { compartments, slots } = rules.vehicles;
  return {
    vehicle: { ...vehicle },
    driver: riders[0].id,
    compartments: Array.from({ length: compartments }, (_, index) => {
      const rider = riders[index]?.name ?? null;
      // Cargo is packed from the back.
      const left = Math.max(stowed - (compartments - 1 - index) * slots, 0);
      return { number: index + 1, rider, filled: rider === null ? Math.min(left, slots) : 0, slots };
    }),
  };
}

/** The shelters that a group knows of, once there is reason to want one. */
function threatTo(game: PolemicGame, party: Party, reach: number) {
  const [now, next] = [weatherNow(game), weatherNext(game)];
  if (!now.lethal && !next.lethal && now.type !== "warning") return null;
  const coming = `${next.name} at ${nextChange(game, game.state.clock.now).name}`;
  const known = knownShelters(game, party).map(({ name, path }) => {
    const miles = path.length * (game.state.map?.milesPerHex ?? 1);
    return { name, miles, inReach: miles <= reach };
  });
  const [nearest] = known;
  const safe = isShielded(surroundings(game.state, party));
  const ahead = next.lethal && !now.lethal;
  const arrived = now.lethal && graceLeft(game) === 0;
  const notes = safe
    ? [`They have shelter ${nearest?.miles === 0 ? `at ${nearest.name}` : "here"}.`]
    : [
        nearest === undefined && "They know of no shelter.",
        nearest?.miles === 0 && `They believe that they are at ${nearest.name}, but are lost in the open.`,
        arrived &&
          "It is upon them. Whatever they do, they must survive this watch's gas before they can move.",
      ];
  return {
    title: ahead ? coming : now.name,
    secret: ahead && !isForetold(game),
    notes: notes.filter((note) => note !== false),
    shelters: safe || nearest?.miles === 0 ? [] : known.slice(0, 2),
  };
}

export type PolemicPanel = ReturnType<typeof panel>;

declare module "../../../kit/page-data" {
  interface PanelData {
    polemic: PolemicPanel;
  }
}

/** What the hexcrawl's own panels on the GM's screen draw. */
export function panel(game: PolemicGame, party: Party) {
  const train = trainOf(game, party);
  const pace = expectedPace(game, party, train);
  const stretches = upToShelter(game, party, inReach(pace, meantWay(game, party, pace)).stretches);
  const { subsystems } = game.rules;
  const driving = train.wagons.length > 0;
  const stranded = membersOf(game.state, party).flatMap(({ id, fate, sheet }) =>
    fate !== "alive" && sheet.vehicle !== null ? [{ driver: id, name: sheet.vehicle.name }] : [],
  );
  return {
    weather: subsystems.weather ? weatherPanel(game) : null,
    slowed:
      party.journey.path.length === 0 || pace.miles === paceOf(game, party, train).miles
        ? null
        : `In ${weatherNow(game).name} they will make ${count(pace.miles, "mile")} this watch.`,
    canGetLost: subsystems.lost,
    activities: keysOf(ACTIVITIES)
      .filter((name) => (name !== "repair" || driving) && (name !== "forecast" || subsystems.weather))
      .map((name) => ({ name, title: ACTIVITIES[name], forbidden: forbids(game, party, name) ?? null })),
    /** The risks of the next watch's travel, as the group means to make it. */
    chances:
      stretches.length === 0
        ? []
        : [
            ...(subsystems.lost ? [{ ...lostChance(game, party, stretches), label: "Getting lost" }] : []),
            ...(driving && subsystems.crashes
              ? [{ ...crashChance(game, party, weatherNow(game), stretches), label: "Crashing" }]
              : []),
          ].map((chance) => ({ ...chance, odds: oddsText(chance.value) })),
    threat: threatTo(game, party, pace.miles),
    wagons: train.wagons.map((wagon) => wagonPanel(game, wagon)),
    stranded,
    speeds: Object.entries(game.rules.speeds).map(([id, { name, miles }]) => ({ id, name, miles })),
    larder: living(game.state, party).flatMap(({ sheet }) =>
      Object.entries(sheet.ingredients).map(([name, amount]) => `${amount} ${name}`),
    ),
  };
}

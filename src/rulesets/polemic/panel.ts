import { keysOf } from "../../core/fields";
import { DIRECTIONS } from "../../core/hex/hex";
import { living } from "../../core/play/party";
import { count, listed } from "../../core/words";
import { nextChange, seasonAt } from "./calendar";
import { beyond, CHART, weatherOn } from "./chart";
import { forbids } from "./commands";
import { speedOf, trainOf, type Wagon } from "./load";
import { ACTIVITIES, expectedPace } from "./orders";
import { type Party, type PolemicGame, STANDING } from "./shapes";
import { knownShelters } from "./shelters";
import { ABILITIES, type Harm, VISIBILITY } from "./tables/entries";
import { weatherNext, weatherNow } from "./weather";

function harmText(harm: Harm | undefined): string {
  if (harm === undefined) return "";
  const parts = [
    harm.exhaustion !== 0 && `${harm.exhaustion > 0 ? "+" : "−"}${Math.abs(harm.exhaustion)} Exhaustion`,
    harm.damage !== undefined && `${harm.damage} damage`,
    harm.notches > 0 && count(harm.notches, "Notch", "Notches"),
    harm.ability !== undefined && `a save against losing ${ABILITIES[harm.ability]}`,
  ].filter((part) => part !== false);
  return listed(parts) + { everyone: "", someone: " for one of them", unlucky: " for one in six" }[harm.on];
}

function weatherPanel(game: PolemicGame) {
  const { rules, state } = game;
  const season = seasonAt(game, state.clock.now);
  const now = weatherNow(game);
  const heat = now.heat > 0 ? `+${now.heat} Exhaustion in heavy gear` : "";
  const facts = {
    Effect: now.lethal ? "Save vs Doom or die" : [harmText(now.effect), heat].filter(Boolean).join("; "),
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
    forecast: state.world.forecast,
    hexes: CHART.map((at, index) => {
      const { name, type, glyph } = weatherOn(rules, season, index + 1);
      const holds = rules.charts[season][index]?.holds === true;
      const walls = DIRECTIONS.filter((direction) => holds && beyond(index + 1, direction) === 0);
      return { hex: index + 1, at, name, type, glyph, walls };
    }),
  };
}

function wagonPanel({ rules }: PolemicGame, { vehicle, riders, stowed }: Wagon) {
  const { compartments, slots } = rules.vehicles;
  return {
    ...vehicle,
    driver: riders[0].name,
    compartments: Array.from({ length: compartments }, (_, index) => {
      const rider = riders[index]?.name;
      const filled =
        rider === undefined ? Math.min(Math.max(stowed - (compartments - 1 - index) * slots, 0), slots) : 0;
      return { number: index + 1, rider: rider ?? null, filled, slots };
    }),
  };
}

export function panel(game: PolemicGame, party: Party) {
  const train = trainOf(game, party);
  const weather = weatherNow(game);
  const threatened = weather.lethal || weather.type === "warning" || weatherNext(game).lethal;
  const reach = expectedPace(game, party, train).miles;
  const shelters = (threatened ? knownShelters(game, party) : []).map(({ name, path }) => {
    const miles = path.length * (game.state.map?.milesPerHex ?? 1);
    return { name, miles, inReach: miles <= reach };
  });
  return {
    weather: weatherPanel(game),
    activities: keysOf(ACTIVITIES).map((name) => ({
      name,
      title: ACTIVITIES[name],
      forbidden: forbids(game, party, name) ?? null,
    })),
    orders: party.orders,
    standing: keysOf(STANDING).map((id) => ({ id, name: STANDING[id] })),
    threatened,
    shelters,
    wagons: train.wagons.map((wagon) => wagonPanel(game, wagon)),
    speeds: Object.entries(game.rules.speeds).map(([id, speed]) => ({
      ...speed,
      id,
      chosen: speed === speedOf(game, party),
    })),
    larder: living(game.state, party).flatMap(({ sheet }) =>
      Object.entries(sheet.ingredients).map(([name, amount]) => `${amount} ${name}`),
    ),
  };
}
export type PolemicPanel = ReturnType<typeof panel>;

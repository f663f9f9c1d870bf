import { dayOf, HOUR, sinceDawn } from "../../../base/clock";
import { capitalised, count } from "../../../base/words";
import { nextToAct, stock } from "../../../world/groups";
import { nextStretch, surroundings } from "../../../world/journey/stretches";
import type { GroupSummary, Mark, WorldSummary } from "../../../world/summary";
import { provides } from "../base/figures";
import { homeMarks } from "../base/marks";
import { baseSummary } from "../base/view";
import { spanText } from "../health/condition-names";
import { roomsSeen, ruinAsKnown } from "../ruins/rooms";
import { ruinName, visitOf } from "../ruins/visit";
import type { Ashfall, AshfallGame, Party } from "../schemas";
import { CLIMATES, INTENSITIES, isHeat, PACES, SITES } from "../tables/terms";
import { dailyNeeds, inHeat } from "../time/needs";
import { marchOf, milesADay, underfoot } from "../travel/march";
import { weatherOf } from "../weather/sky";

function describeWeather(game: AshfallGame): WorldSummary["weather"] {
  const { state, rules } = game;
  if (!rules.subsystems.weather) return null;
  const dayWeather = nextToAct(state).tally.sky ?? state.world;
  const { name, glyph, hours } = weatherOf(rules, dayWeather);
  if (hours === undefined) return { name, glyph, text: "" };
  const hour = sinceDawn(state.clock.now) / HOUR;
  const left = dayWeather.from + dayWeather.hours - hour;
  if (left <= 0) return { name, glyph, text: "Over for today" };
  if (state.world.guessed) return { name, glyph, text: "" };
  const span = (length: number) => spanText(Math.round(length * HOUR));
  const coming = `In ${span(dayWeather.from - hour)}, for ${count(dayWeather.hours, "hour")}`;
  return { name, glyph, text: hour < dayWeather.from ? coming : `For ${span(left).replace(" ", " more ")}` };
}

export function describeWorld(game: AshfallGame): WorldSummary {
  const { now } = game.state.clock;
  const base = baseSummary(game);
  const { segments, hours } = game.rules.travelDay;
  const current = Math.min(Math.floor(sinceDawn(now) / (hours * HOUR)), segments);
  return {
    date: `Day ${dayOf(now)}`,
    period: current < segments ? `Segment ${current + 1} of ${segments}` : "Night",
    periods: Array.from({ length: segments + 1 }, (_, index) => ({
      label: index < segments ? `Segment ${index + 1}` : "Night",
      night: index === segments,
      now: index === current,
    })),
    weather: describeWeather(game),
    holdings: base && { base },
  };
}

export function describeGroup(game: AshfallGame, party: Party): GroupSummary {
  const { state, rules } = game;
  const here = surroundings(state, party);
  // Those who stay in a settlement eat at its table, so their own stores are not running down.
  const boarded = party.staying && provides(here);
  const supplies = Object.entries(rules.supplies).flatMap(([id, { name, glyph }]) => {
    const amount = stock(party, id);
    const staple = id === "rations" || id === "water";
    if (!staple || !rules.subsystems.foodAndWater || boarded)
      return amount > 0 ? [{ name, glyph, amount, days: null }] : [];
    const daily = dailyNeeds(game, party, inHeat(game, here))[id];
    return [{ name, glyph, amount, days: daily === 0 ? null : amount / daily }];
  });
  const march = marchOf(game, party);
  const ahead = nextStretch(game, party);
  const byRoad = ahead && here.terrain !== "road" && underfoot(ahead.terrain, ahead.ways) === "road";
  const miles = count(milesADay(rules, march.modifiers, byRoad ? "road" : here.terrain).value, "mile");
  const where = byRoad
    ? `by ${ahead.ways.includes("trail") && !ahead.ways.includes("road") ? "trail" : "road"}`
    : "here";
  const why = march.slowed === undefined ? "" : `. ${march.slowed}`;
  const visit = visitOf(game, party);
  return {
    rooms: visit && {
      place: capitalised(ruinName(game, party, visit.ruin)),
      rooms: roomsSeen(ruinAsKnown(visit.ruin), visit.delve.section),
    },
    pace: march.halted ?? `${PACES[party.orders.pace]} pace, ${miles} a day ${where}${why}`,
    // Those who cannot walk set no pace while nobody carries them.
    slowest: march.halted !== undefined && !march.overloaded ? [] : march.slowest.map(({ id }) => id),
    supplies,
  };
}

export function describeFeatures({ rules }: AshfallGame, features: Ashfall["features"]): Mark[] {
  const { radiation, desert, climate, altitude, water, shelter, site, safe, clinic, mapped } = features;
  const radiant = rules.subsystems.radiation;
  const dangers: (Mark | false | undefined)[] = [
    radiant &&
      radiation && { label: `${INTENSITIES[radiation]} radiation`, kind: "Radiation", glyph: "radioactive" },
    radiant && features.pulses && { label: "Radiation pulses", glyph: "vortex" },
  ];
  const details: (Mark | false | undefined)[] = [
    water && { label: "Water", glyph: "well" },
    desert && { label: "Desert", glyph: "cactus" },
    climate && {
      label: CLIMATES[climate],
      kind: isHeat(climate) ? "Heat" : "Cold",
      glyph: isHeat(climate) ? "heat-haze" : "snowing",
    },
    altitude && { label: "High altitude", glyph: "peaks" },
    shelter && { label: "Shelter", glyph: "camping-tent" },
    site && { label: SITES[site], kind: "Scavenging site", glyph: "cog" },
    safe && { label: "Safe for a long rest", glyph: "campfire" },
    clinic && { label: "Medical facility", glyph: "health-normal" },
    mapped && { label: "Mapped", glyph: "treasure-map" },
  ];
  return [
    ...homeMarks(features),
    ...dangers.flatMap((mark) => mark || []),
    ...details.flatMap((mark) => (mark ? { ...mark, gmOnly: true } : [])),
  ];
}

import { dayOf, HOUR, sinceDawn } from "../../core/clock";
import { surroundings } from "../../core/play/hex-route";
import { living, stock } from "../../core/play/party";
import type { Pacing } from "../../core/play/ruleset";
import type { Audience, GroupSummary, SheetSummary, WorldSummary } from "../../core/play/summary";
import { count, listed } from "../../core/words";
import { maxHp } from "./exhaustion";
import { type AshfallGame, PACES, type Party, type Survivor } from "./shapes";
import { dailyNeed, inHeat } from "./supplies";
import { milesADay, underfoot } from "./travel";
import { todaysWeather } from "./weather";

/** The segment under way at a time, from 0. It is the number of segments once they are over. */
export function segmentAt({ rules }: AshfallGame, time: number): number {
  return Math.min(Math.floor(sinceDawn(time) / (rules.travelDay.hours * HOUR)), rules.travelDay.segments);
}

export function describeWorld(game: AshfallGame, audience: Audience): WorldSummary {
  const { world, clock } = game.state;
  const { segments } = game.rules.travelDay;
  const now = segmentAt(game, clock.now);
  const { name, glyph, hours } = todaysWeather(game);
  const timing =
    audience === "gm" && hours !== undefined
      ? `From hour ${world.from + 1}, for ${count(world.hours, "hour")}`
      : "";
  return {
    date: `Day ${dayOf(clock.now)}`,
    period: now < segments ? `Segment ${now + 1} of ${segments}` : "Night",
    periods: Array.from({ length: segments + 1 }, (_, index) => ({
      label: index < segments ? `Segment ${index + 1}` : "Night",
      night: index === segments,
      now: index === now,
    })),
    weather: { name, glyph, text: timing },
  };
}

export function describeGroup(game: AshfallGame, party: Party): GroupSummary {
  const mouths = living(game.state, party).length;
  const supplies = Object.entries(game.rules.supplies).map(([id, { name, glyph }]) => {
    const daily = dailyNeed(game, id, inHeat(game, surroundings(game.state, party))) * mouths;
    return { name, glyph, amount: stock(party, id), days: daily === 0 ? null : stock(party, id) / daily };
  });
  const here = milesADay(game, party, surroundings(game.state, party).terrain);
  return {
    pace: `${PACES[party.orders.pace]} pace, ${count(here.value, "mile")} a day here`,
    slowest: [],
    supplies,
  };
}

export function describeSheet(game: AshfallGame, character: Survivor): SheetSummary {
  const { sheet } = character;
  const most = maxHp(game, character);
  return {
    meter: { label: "HP", value: Math.min(sheet.hp, most.value), most: most.value },
    badges: [
      { label: "Exhaustion", level: sheet.exhaustion, of: game.rules.exhaustion.deathAt, tone: "bad" },
      { label: "Days unfed", level: sheet.daysWithoutFood, tone: "bad" },
      { label: "Days dry", level: sheet.daysWithoutWater, tone: "bad" },
    ],
    caption: `Level ${sheet.level}, ${count(sheet.hitDice, "Hit Die", "Hit Dice")}`,
    figures: [most],
  };
}

export function pacing(game: AshfallGame, party: Party): Pacing {
  const { segments } = game.rules.travelDay;
  return {
    turnsPerMile: (terrain, ways) => segments / milesADay(game, party, underfoot(terrain, ways)).value,
    describe(turns) {
      const whole = Math.ceil(turns - 1e-9);
      const parts = [count(Math.floor(whole / segments), "day"), count(whole % segments, "segment")];
      return listed(parts.filter((part) => !part.startsWith("0 "))) || "no time";
    },
  };
}

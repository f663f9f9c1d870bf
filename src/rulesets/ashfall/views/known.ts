import { HOUR, sinceDawn } from "../../../base/clock";
import { dice } from "../../../base/dice/notation";
import { hexKey } from "../../../base/hex/hex";
import type { Known } from "../../../kit/ruleset";
import { stock } from "../../../world/groups";
import { asKnown } from "../characters/figures";
import { isMet, ruinAsKnown } from "../ruins/rooms";
import { type Visit, visitOf } from "../ruins/visit";
import type { Ashfall, AshfallGame, DayWeather, Party } from "../schemas";
import { unsuspectedWater } from "../time/tainted-water";
import { NO_WEATHER, weatherOf } from "../weather/sky";

type Features = Ashfall["features"];

/** Players learn of the day's weather when it begins. They see when it is over, but are not told its hours. */
function skyAsSeen({ state, rules }: AshfallGame, party: Party): DayWeather {
  const { weather, from, hours } = party.tally.sky ?? state.world;
  const now = sinceDawn(state.clock.now) / HOUR;
  const length = weatherOf(rules, { weather }).hours;
  if (length === undefined) return { ...NO_WEATHER, weather };
  if (now < from) return NO_WEATHER;
  if (now >= from + hours) return { weather, from: 0, hours: 0 };
  const { sides, constant } = dice(length);
  const usual = sides.reduce((sum, die) => sum + (die + 1) / 2, constant);
  return { weather, from: Math.floor(now), hours: Math.max(Math.ceil(usual), 1) };
}

/** Standing in a hex shows neither its radiation, nor the dangers of its ruin, nor a raid that is coming. */
function featuresKnown(features: Features, visited: boolean): Features | undefined {
  const { radiation, exposureMinutes: _, noticed, pulses, pulsesNoticed, ruin, base, ...plain } = features;
  const hot = noticed && radiation !== undefined;
  const pulsing = pulses && pulsesNoticed;
  if (!visited && !hot && !pulsing) return undefined;
  return {
    ...(visited && plain),
    ...(visited && ruin?.known && { ruin: ruinAsKnown(ruin) }),
    ...(visited && base && { base: { ...base, raid: undefined, raiders: undefined, caravan: undefined } }),
    ...(hot && { radiation, noticed }),
    ...(pulsing && { pulses, pulsesNoticed }),
  };
}

/** A lost party has the ruin where it believes that it is, and nobody counts a hazard that they passed unawares. */
function delveKnown({ party, ruin, delve }: Visit) {
  const behind = ruin.sections[delve.section - 1]?.spots.slice(0, delve.passed) ?? [];
  return { ...delve, hex: hexKey(party.believed), passed: behind.filter(isMet).length };
}

export function known(game: AshfallGame, party: Party): Known<Ashfall> {
  const unsuspected = unsuspectedWater(party);
  const { "tainted-water": tainted = 0, ...others } = party.supplies;
  const visit = visitOf(game, party);
  return {
    tally: { delve: visit && delveKnown(visit) },
    world: {
      ...game.state.world,
      held: null,
      forecast: undefined,
      marker: undefined,
      ...skyAsSeen(game, party),
      guessed: true,
    },
    home: game.state.world.home.base,
    supplies: {
      ...others,
      water: stock(party, "water") + unsuspected,
      "tainted-water": tainted - unsuspected,
    },
    sheet(who) {
      const sheet = asKnown(who.sheet);
      const unfelt = { unmeasured: 0, unfeltHp: 0, atDose: 0, exposure: 0, cleanRest: 0 };
      return { ...sheet, clocks: { ...sheet.clocks, ...unfelt } };
    },
    features: featuresKnown,
  };
}

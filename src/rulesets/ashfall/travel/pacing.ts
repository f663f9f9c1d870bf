import { count, listed } from "../../../base/words";
import type { Pacing } from "../../../kit/ruleset";
import type { Stretch } from "../../../world/journey/route";
import type { Ashfall, AshfallGame, Party } from "../schemas";
import { dailyNeeds, inHeat } from "../time/needs";
import { hoursOfFuel, marchOf, milesADay, underfoot } from "./march";
import { usualShare } from "./obstacles";

const ROUNDING = 1e-9;

function describeTurns(turns: number, turnsADay: number): string {
  const days = Math.floor(turns / turnsADay + ROUNDING);
  const segments = Math.ceil(turns - days * turnsADay - ROUNDING);
  if (segments >= turnsADay) return count(days + 1, "day");
  const parts = [days > 0 && count(days, "day"), segments > 0 && count(segments, "segment")];
  return listed(parts.flatMap((part) => part || [])) || "no time";
}

export function pacing(game: AshfallGame, party: Party): Pacing {
  const { rules } = game;
  const { segments, hours } = rules.travelDay;
  const { modifiers, vehicle } = marchOf(game, party);
  const turnsADay = (party.orders.hoursPerDay ?? segments * hours) / hours;
  const uses = new Map<boolean, Record<string, number>>();
  const rates = new Map<string, number>();
  return {
    turnsPerMile(terrain, ways) {
      const ground = underfoot(terrain, ways);
      const rate =
        rates.get(ground) ??
        segments / (milesADay(rules, modifiers, ground).value * usualShare(game, party, ground));
      rates.set(ground, rate);
      return rate;
    },
    turnsInAll(turns) {
      const driven = vehicle === undefined ? turns : hoursOfFuel(party, vehicle) / hours;
      if (turns <= driven) return turns;
      const onFoot = marchOf(game, { ...party, supplies: { ...party.supplies, fuel: 0 } }).modifiers;
      const slower = milesADay(rules, modifiers, "road").value / milesADay(rules, onFoot, "road").value;
      return driven + (turns - driven) * slower;
    },
    turnsADay,
    dailyUse(ground: Stretch<Ashfall["features"]>) {
      const hot = inHeat(game, ground);
      const use = uses.get(hot) ?? dailyNeeds(game, party, hot);
      uses.set(hot, use);
      return use;
    },
    describe: (turns) => describeTurns(turns, turnsADay),
  };
}

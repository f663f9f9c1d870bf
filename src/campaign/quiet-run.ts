import { DAY, HOUR } from "../core/clock";
import { stock } from "../core/play/party";
import type { Game } from "../core/play/ruleset";
import { count, signed } from "../core/words";

/** What a run of quiet turns came to in all: "6 quiet turns played: 2 days, Rations −8, Water −8." */
export function sumUp(turns: number, before: Game, after: Game): string {
  const minutes = after.state.clock.now - before.state.clock.now;
  const [days, hours] = [Math.floor(minutes / DAY), Math.round((minutes % DAY) / HOUR)];
  const held = ({ state }: Game, id: string) =>
    Object.values(state.groups).reduce((sum, group) => sum + stock(group, id), 0);
  const supplies = Object.entries(after.rules.supplies).flatMap(([id, { name }]) => {
    const change = held(after, id) - held(before, id);
    return change === 0 ? [] : `${name} ${signed(change)}`;
  });
  const time = [days > 0 && count(days, "day"), hours > 0 && count(hours, "hour")]
    .filter(Boolean)
    .join(" and ");
  const costs = [time, ...supplies].filter(Boolean).join(", ");
  return `${count(turns, "quiet turn")} played${costs && `: ${costs}`}.`;
}

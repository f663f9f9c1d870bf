import { DAY, HOUR } from "../../base/clock";
import { sumOf } from "../../base/numbers";
import { count, figure, pluralOf, signed } from "../../base/words";
import type { Game } from "../../kit/ruleset";
import { living, membersOf, stock } from "../../world/groups";
import type { Group } from "../../world/state";
import { pairedBadges, type SheetSummary } from "../../world/summary";

/** "2 days and 4 hours" */
export function spanOf(minutes: number): string {
  const whole = Math.round(minutes / HOUR) * HOUR;
  const [days, hours] = [Math.floor(whole / DAY), (whole % DAY) / HOUR];
  return [days > 0 && count(days, "day"), hours > 0 && count(hours, "hour")].filter(Boolean).join(" and ");
}

/** What a run of quiet turns came to in all: "6 quiet turns played: 2 days, Rations −8, Water −8." */
export function sumUp(turns: number, before: Game, after: Game): string {
  const held = ({ state }: Game, id: string) =>
    sumOf(Object.values(state.groups), (group) => stock(group, id));
  const supplies = Object.entries(after.rules.supplies).flatMap(([id, { name }]) => {
    const change = held(after, id) - held(before, id);
    return change === 0 ? [] : `${name} ${signed(change)}`;
  });
  const time = spanOf(after.state.clock.now - before.state.clock.now);
  const costs = [time, ...supplies].filter(Boolean).join(", ");
  const turn = `quiet ${after.ruleset.chosenTurnName?.(after.rules) ?? "turn"}`;
  return `${count(turns, turn, pluralOf(turn))} played${costs && `: ${costs}`}.`;
}

export const moved = (label: string, from: number, to: number) =>
  from === to ? [] : [`${label} ${figure(from)} → ${figure(to)}`];

export function sheetChanges(before: SheetSummary, after: SheetSummary): string[] {
  const badges = pairedBadges(before.badges, after.badges).flatMap(
    ({ badge: { label, level }, was, now }) => {
      if (level !== undefined) return moved(label, was?.level ?? 0, now?.level ?? 0);
      return now === undefined ? [`no longer ${label}`] : was?.label === label ? [] : [label];
    },
  );
  return [...moved(after.meter.label, before.meter.value, after.meter.value), ...badges];
}

/** Notes how a group stands. The function that it returns says what has changed since, a line at a time. */
export function watchCosts(game: Game, group: Group): () => string[] {
  const { state, rules, ruleset } = game;
  const supplies = { ...group.supplies };
  const sheets = new Map(living(state, group).map((who) => [who.id, ruleset.describeSheet(game, who)]));
  return () => {
    const used = Object.entries(rules.supplies).flatMap(([id, { name }]) =>
      moved(name, supplies[id] ?? 0, stock(group, id)),
    );
    const members = membersOf(state, group).flatMap((who) => {
      const before = sheets.get(who.id);
      const changes = before ? sheetChanges(before, ruleset.describeSheet(game, who)) : [];
      return changes.length === 0 ? [] : `${who.name}: ${changes.join(", ")}.`;
    });
    return [...(used.length === 0 ? [] : [`${used.join(", ")}.`]), ...members];
  };
}

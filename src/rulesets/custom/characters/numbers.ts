import { add, type Explained, explain, type Modifier, set } from "../../../base/modifiers";
import type { Rules } from "../procedure";
import type { Toll } from "../procedure/forms";
import type { Track } from "../procedure/party";
import type { Traveller } from "../schemas";

/** A number that the sheet does not give is the procedure's usual one. */
export function numberOf(rules: Rules, { sheet }: Traveller, id: string | undefined): number {
  return id === undefined ? 0 : (sheet.numbers[id] ?? rules.numbers[id]?.usual ?? 0);
}

export const nameOfNumber = (rules: Rules, id = "") => rules.numbers[id]?.name ?? id;

export const levelOf = ({ sheet }: Traveller, track: string) => sheet.tracks[track] ?? 0;

export function lastLevel(rules: Rules, who: Traveller, { most, mostNumber }: Track): number {
  return mostNumber === undefined ? most : Math.max(numberOf(rules, who, mostNumber), 1);
}

export function graceOf(rules: Rules, who: Traveller, { grace, graceNumber, leastGrace }: Toll): number {
  return Math.max(grace + numberOf(rules, who, graceNumber), leastGrace);
}

/** What a character's tracks add to their rolls, or to their speed. */
export function penalties(rules: Rules, who: Traveller, to: "rolls" | "speed"): Modifier[] {
  const lines: Modifier[] = [];
  for (const id in who.sheet.tracks) {
    const track = rules.tracks[id];
    const level = levelOf(who, id);
    if (track !== undefined && track[to] * level !== 0) lines.push(add(track.name, track[to] * level));
  }
  return lines;
}

export function speedOf(rules: Rules, who: Traveller): Explained {
  const speed = explain("Speed", [set("On the sheet", who.sheet.speed), ...penalties(rules, who, "speed")]);
  return speed.value < 0 ? { ...speed, value: 0 } : speed;
}

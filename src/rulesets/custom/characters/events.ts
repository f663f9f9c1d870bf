import { listed, signed } from "../../../base/words";
import type { Rules } from "../procedure";
import type { PlainEffect } from "../procedure/forms";
import { turnOf, turnsText } from "../procedure/turn-words";

type Named = { name: string };

export const delayText = (rules: Rules, turns: number) =>
  turns === 0.5 ? `half a ${turnOf(rules)}` : turnsText(rules, turns);

/** "Fatigue +1 and 1 watch of travel lost" */
export function effectText(rules: Rules, { track, levels, damage, delay, spends, ask }: PlainEffect): string {
  const parts = [
    track && `${rules.tracks[track]?.name ?? track} ${signed(levels)}`,
    damage && `${damage} damage`,
    delay > 0 && `${delayText(rules, delay)} of travel lost`,
    spends && `a use of ${rules.supplies[spends]?.name ?? spends}`,
    ask && "the GM's call",
  ];
  return listed(parts.flatMap((part) => part || [])) || "Nothing";
}

export const unsaved = (title: string, rule: string, who: Named & { id: string }) => ({ title, rule, who });

export const asked = (words: string) => words;

export const delayed = (rules: Rules, turns: number) =>
  `They will lose ${delayText(rules, turns)} of travel.`;

export const atTheEnd = (who: Named, track: Named, words = "") => ({
  about: who,
  gm: `${track.name} is at its limit. ${words}`.trim(),
});

export const diedOf = (cause: string) => `The cause is ${cause}.`;

export const recovered = () => ({ title: "A night's sleep", rule: "Healing" });

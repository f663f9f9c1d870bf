import { changed } from "../../../kit/events";
import type { Rules } from "../procedure";
import type { CustomContext, Party, Traveller } from "../schemas";
import * as events from "./events";
import { privationsOf, troublesOf } from "./hindrances";
import { lastLevel, levelOf, numberOf } from "./numbers";

/** The counter of days on which a need was met only in part. */
export const scantId = (need: string) => `${need}/scant`;

/** The levels of a track that stay until some need is fully met. */
function heldLevels(rules: Rules, { sheet }: Traveller, track: string): number {
  let held = 0;
  for (const [id, { holds, toll, scant }] of Object.entries(rules.needs)) {
    if (holds && toll.effect.track === track) held += sheet.counters[id]?.held ?? 0;
    if (holds && scant?.effect.track === track) held += sheet.counters[scantId(id)]?.held ?? 0;
  }
  return held;
}

const blocks = ({ noRecovery }: { noRecovery: boolean }) => noRecovery;

/** What a night's sleep mends, for those whom nothing keeps from it. */
export function recover(
  context: CustomContext,
  party: Party,
  sleepers: readonly Traveller[],
  haven: boolean,
): void {
  const { rules } = context;
  if (troublesOf(context, party).some(blocks)) return;
  let begun = false;
  const mend = (who: Traveller, what: string, from: number, to: number) => {
    if (!begun) context.report(events.recovered);
    begun = true;
    context.report(changed, who, what, from, to);
    return to;
  };
  for (const who of sleepers) {
    if (privationsOf(rules, who).some(blocks)) continue;
    const { sheet } = who;
    const heals = rules.healing[haven ? "settlement" : "night"] + numberOf(rules, who, rules.healing.number);
    if (sheet.hp < sheet.maxHp && heals > 0)
      sheet.hp = mend(who, "HP", sheet.hp, Math.min(sheet.hp + heals, sheet.maxHp));
    for (const id in sheet.tracks) {
      const [track, level] = [rules.tracks[id], levelOf(who, id)];
      if (track === undefined || level === 0) continue;
      const after = Math.max(level - track.recovers, heldLevels(rules, who, id));
      if (after < level) sheet.tracks[id] = mend(who, track.name, level, after);
    }
  }
}

/** Someone who is spared has 1 HP at least, and is a step short of the end of any track that kills. */
export function spare({ rules }: CustomContext, who: Traveller): void {
  who.sheet.hp = Math.max(who.sheet.hp, 1);
  for (const [id, track] of Object.entries(rules.tracks)) {
    const last = lastLevel(rules, who, track);
    if ((track.end === "death" || track.end === "save") && levelOf(who, id) >= last)
      who.sheet.tracks[id] = last - 1;
  }
}

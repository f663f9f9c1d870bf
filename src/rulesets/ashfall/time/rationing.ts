import { sumOf } from "../../../base/numbers";
import { hasTrait } from "../characters/figures";
import type { AshfallContext, Party, Survivor } from "../schemas";
import { SUPPLY } from "../sections";
import { PORTIONS, type Portion } from "../tables/terms";
import * as events from "./events";
import { SHARES, type Staple } from "./needs";

interface Eater {
  who: Survivor;
  needs: Record<Staple, number>;
}

export interface Share {
  who: Survivor;
  /** What a full portion would be. */
  need: number;
  portion: Portion;
  taken: number;
}

const WORDS = {
  rations: { question: "Not enough food", column: "Food" },
  water: { question: "Not enough water", column: "Water" },
};
const SHARINGS = { neediest: "Neediest first", halves: "Half shares" };
const NO_FULL = { half: PORTIONS.half, none: PORTIONS.none };
const NOTHING_LEFT = { none: PORTIONS.none };

function served(who: Survivor, need: number, portion: Portion): Share {
  return { who, need, portion: need === 0 ? "full" : portion, taken: need * SHARES[portion] };
}

export function takenIn(shares: readonly Share[]): number {
  return shares.reduce((sum, { taken }) => sum + taken, 0);
}

/** In a shortage, the most exhausted come first, then the longest without. Animals and prisoners come last. */
function queueFor(eaters: readonly Share[], staple: Staple): Share[] {
  const rank = (who: Survivor) => (hasTrait(who, "prisoner") ? 2 : who.role === "animal" ? 1 : 0);
  const fasted = ({ sheet: { clocks } }: Survivor) =>
    staple === "water" ? clocks.daysWithoutWater : clocks.daysWithoutFood;
  return eaters.toSorted(
    ({ who: a }, { who: b }) =>
      rank(a) - rank(b) || b.sheet.exhaustion - a.sheet.exhaustion || fasted(b) - fasted(a),
  );
}

/** One question for the whole party. Returns the portion that each is given while it lasts. */
function settleSharing(
  context: AshfallContext,
  staple: Staple,
  ordered: Portion,
  available: number,
  needed: number,
): Portion {
  const caption = { title: WORDS[staple].question, rule: SUPPLY };
  if (ordered !== "full") {
    context.report(events.shortfall, available, needed, caption);
    return ordered;
  }
  const sharing = context.choose({
    purpose: `shortage/${staple}`,
    ...caption,
    options: SHARINGS,
    default: "neediest",
  });
  context.report(events.shortfall, available, needed);
  return sharing === "halves" ? "half" : "full";
}

/** Everyone has the portion of their orders. When there is too little, one that it cannot cover is not on offer. */
export function shareOut(
  context: AshfallContext,
  party: Party,
  eaters: readonly Eater[],
  staple: Staple,
  available: number,
): Share[] {
  const ordered = party.orders[staple];
  const shares = eaters.map(({ who, needs }) => served(who, needs[staple], ordered));
  if (takenIn(shares) <= available) return shares;

  context.report(events.ranShort, staple, available === 0);
  const queue = queueFor(shares, staple);
  if (!queue.some(({ need }) => need > 0 && need / 2 <= available))
    return queue.map(({ who, need }) => served(who, need, "none"));
  const needed = sumOf(shares, ({ need }) => need);
  const usual = settleSharing(context, staple, ordered, available, needed);
  context.alert();
  let left = available;
  return queue.map(({ who, need }) => {
    if (need === 0) return served(who, need, "full");
    const request = {
      purpose: `share/${staple}`,
      title: WORDS[staple].column,
      rule: SUPPLY,
      who,
      by: "player",
    } as const;
    const portion =
      left >= need
        ? context.choose({ ...request, options: PORTIONS, default: usual })
        : left >= need / 2
          ? context.choose({ ...request, options: NO_FULL, default: "half" })
          : context.choose({ ...request, options: NOTHING_LEFT, default: "none" });
    left -= need * SHARES[portion];
    return served(who, need, portion);
  });
}

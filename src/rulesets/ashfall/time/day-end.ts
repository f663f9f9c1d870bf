import { DAY, HOUR } from "../../../base/clock";
import { survivors } from "../../../world/groups";
import { modifierOf } from "../characters/figures";
import { countDay } from "../downtime/daily";
import { heal } from "../health/damage";
import { gainExhaustion, saveOrTire } from "../health/exhaustion";
import type { AshfallContext, Party, Place, Survivor } from "../schemas";
import * as events from "./events";
import { eatAndDrink, isNourished } from "./meals";
import { finishShortRest, hpMissing } from "./short-rest";

const SLEEPLESS = { purpose: "exhaustion/A day without sleep", title: "A day without sleep" };

/** Ruling: any fed and watered day without a fight, Fast pace or a forced march is light activity. */
function healNaturally(context: AshfallContext, members: readonly Survivor[]): void {
  const hurt = members.filter((who) => who.sheet.hp > 0 && isNourished(who) && hpMissing(context, who) > 0);
  if (hurt.length === 0) return;
  context.report(events.easyDay);
  for (const who of hurt) {
    const rate = who.sheet.clocks.care > 0 ? context.rules.treatments.careHealing : 1;
    heal(context, who, Math.max(modifierOf(context, who, "END"), context.rules.rests.leastHealing) * rate);
  }
}

/** Exhaustion that dawn charges for what was over before a rest began is not gained during that rest. */
function charge({ sheet: { clocks } }: Survivor, earnedEarlier: boolean, tire: () => void): void {
  const { tired, tiredThisWeek } = clocks;
  tire();
  if (earnedEarlier) Object.assign(clocks, { tired, tiredThisWeek });
}

/** What the day has cost, just before dawn. */
export function reckonDay(context: AshfallContext, party: Party, members: Survivor[], here: Place): void {
  const { rests, strains } = context.rules;
  const { today } = party.tally;
  eatAndDrink(context, party, members, here);
  if (today.high) {
    const test = { purpose: "altitude", title: "High altitude", dc: strains.altitudeDc };
    for (const who of survivors(members))
      charge(who, !here.features?.altitude, () => saveOrTire(context, who, test));
  }
  // Ruling: broken sleep is still sleep. An interrupted night loses the rest, and nothing more.
  const { sleepless } = party.orders;
  if (sleepless || DAY - today.worked < rests.shortHours * HOUR)
    for (const who of survivors(members))
      charge(who, !sleepless, () => gainExhaustion(context, who, 1, SLEEPLESS));
}

/** What the night gives back, and the start of a new day. */
export function greetDawn(context: AshfallContext, party: Party, members: Survivor[], quiet: boolean): void {
  const { tally } = party;
  if (!tally.today.strained && !quiet) healNaturally(context, members);
  if (tally.unbroken >= context.rules.rests.shortHours * HOUR) finishShortRest(context, party, { quiet });
  else if (members.some(({ sheet }) => !sheet.clocks.restedToday)) context.report(events.shortRestMissed);
  for (const { sheet } of members) sheet.clocks.restedToday = false;
  countDay(context, party);
  tally.inStorm = 0;
  tally.acted = [];
  // What a scout saw holds for a segment, even if no segment has been played since.
  tally.scouted = undefined;
  tally.warned = false;
  tally.today = {
    worked: 0,
    hot: false,
    high: false,
    wet: false,
    strained: false,
    foraged: false,
    camped: false,
  };
}

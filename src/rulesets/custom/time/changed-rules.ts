import { type Refusal, refuse } from "../../../base/result";
import { cutShort, figure } from "../../../base/words";
import { stock } from "../../../world/groups";
import type { Rules } from "../procedure";
import { faultsIn } from "../procedure/faults";
import { dayIn } from "../procedure/time";
import type { CustomContext } from "../schemas";
import { tick, weatherNow } from "../weather/weather";
import * as events from "./events";
import { dailyUse } from "./needs";
import { dieText, stepsFor, usesIn } from "./supplies";

const MOST_FAULTS_NAMED = 3;
const MOST_HELD = 1_000_000;

/** A supply that becomes a usage die, or stops being one, lasts as long as it would have. */
function convertSupplies(context: CustomContext, before: Rules): void {
  const { rules, state } = context;
  for (const [id, goods] of Object.entries(rules.supplies)) {
    const was = before.supplies[id];
    if (was === undefined || was.usageDie === goods.usageDie) continue;
    for (const party of Object.values(state.groups)) {
      const held = stock(party, id);
      if (held === 0) continue;
      const use = dailyUse(context, party, id);
      const amount = goods.usageDie
        ? stepsFor(goods, held / use)
        : Math.min(Math.round(usesIn(was, held) * use), MOST_HELD);
      party.supplies[id] = amount;
      const [from, to] = goods.usageDie
        ? [figure(held), `a ${dieText(amount)}`]
        : [`A ${dieText(held)}`, figure(amount)];
      context.report(events.converted, party, goods, from, to);
    }
  }
}

/** Refuses a procedure that cannot work, and carries the day that is under way over to one that can. */
export function rulesChanged(context: CustomContext, before: Rules): Refusal | undefined {
  const { rules, state } = context;
  const faults = faultsIn(rules);
  if (faults.length > 0) return refuse(cutShort(faults, MOST_FAULTS_NAMED, "And ").join(" "));
  convertSupplies(context, before);
  // Weather that has just been added does not wait for the next turn.
  if (weatherNow(context) === undefined) tick(context);
  const [was, is] = [dayIn(before).travelTurns, dayIn(rules).travelTurns];
  if (was !== is)
    for (const { tally } of Object.values(state.groups))
      tally.marched = Math.round((tally.marched * is) / was);
  return undefined;
}

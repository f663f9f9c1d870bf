import { add, advantage, explain } from "../../../base/modifiers";
import { sameName } from "../../../base/words";
import { people } from "../../../world/groups";
import { afflictionsOf } from "../characters/afflictions";
import { makeTest, passiveOf, type Tested } from "../characters/checks";
import { RULINGS } from "../rulings";
import type { BearerContext, Party, Pursuer } from "../schemas";
import * as events from "./events";
import { navigatorOf } from "./roles";

export const USUAL_TRACKING = 2;

export function setOn({ tally }: Party, band: Pursuer): void {
  tally.pursuers = [...tally.pursuers.filter(({ name }) => !sameName(name, band.name)), band];
}

/** Hidden March: it costs a Step, so it hides only a party that is on the march or has spent that Step on this leg. */
export function isHidden({ orders, tally }: Party, marching: boolean): boolean {
  return orders.hidden && (marching || tally.progress.taken.some(({ kind }) => kind === "hidden"));
}

/** Hidden March: adversaries Test against the navigator's Passive Intellect. */
export function seek(context: BearerContext, party: Party, { name, bonus }: Pursuer): Tested | undefined {
  const navigator = navigatorOf(context, party);
  if (navigator === undefined) return undefined;
  const noise = people(context.state, party)
    .flatMap((each) => afflictionsOf(context, each))
    .find(({ noisy }) => noisy);
  return makeTest(context, {
    purpose: "pursuit",
    title: name,
    rule: "Journey Options: Hidden March",
    by: "app",
    secret: true,
    bonus: explain("Bonus", [add("Tracking", bonus), noise && advantage(noise.name, RULINGS.afflictions)]),
    against: passiveOf(context, navigator, "intellect"),
  });
}

/**
 * Ruling (pursuers): a party that is not hidden is simply found. A failure with a Degree loses the trail.
 * Returns those who find it.
 */
export function search(context: BearerContext, party: Party, hidden: boolean): Pursuer[] {
  const finders: Pursuer[] = [];
  party.tally.pursuers = party.tally.pursuers.filter((band) => {
    const tested = hidden ? seek(context, party, band) : undefined;
    const found = tested?.success ?? true;
    const shaken = tested !== undefined && !found && tested.degree > 0;
    if (tested === undefined) context.report(events.foundInTheOpen, band.name);
    else context.report(events.searched, band.name, found, shaken);
    if (found) finders.push(band);
    if (found || shaken) context.alert();
    return !shaken;
  });
  return finders;
}

import { add, type Modifier } from "../../../base/modifiers";
import type { AshfallContext, Survivor } from "../schemas";
import { DOWNTIME } from "../sections";
import * as events from "./events";
import { dismiss, isHired } from "./hires";

/** Offers what a character prepared for this skill. Only the GM knows whether this is the moment, so it is kept. */
export function spendPreparation(
  context: AshfallContext,
  who: Survivor,
  ability: string,
  secret: boolean,
): Modifier | undefined {
  const { prepared } = context.state.world.home;
  const ready = prepared.find(({ character, skill }) => character === who.id && skill === ability);
  if (ready === undefined) return undefined;
  const answer = context.choose({
    purpose: "prepared",
    title: `Prepared for: ${ready.situation}`,
    rule: DOWNTIME,
    who,
    by: secret ? undefined : "player",
    options: { keep: "Not this check", use: `Use it, for +${ready.bonus}` },
    default: "keep",
  });
  if (answer === "keep") return undefined;
  prepared.splice(prepared.indexOf(ready), 1);
  return add("Prepared", ready.bonus, DOWNTIME);
}

/** Preparations lapse, and hired help goes home. */
export function endAdventure(context: AshfallContext): void {
  const { state } = context;
  const { home } = state.world;
  if (home.prepared.length > 0) context.report(events.preparationLapsed);
  for (const who of Object.values(state.characters))
    if (isHired(context, who) && dismiss(context, who)) context.report(events.hireEnded, who);
  Object.assign(home, { prepared: [], hires: [] });
}

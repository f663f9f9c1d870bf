import { HOUR } from "../../../base/clock";
import { dice } from "../../../base/dice/notation";
import { stated } from "../../../base/modifiers";
import { living } from "../../../world/groups";
import { gearFor, itemName } from "../characters/gear";
import { RULINGS } from "../rulings";
import type { AshfallContext, Party, Place } from "../schemas";
import { INTENSITIES } from "../tables/terms";
import * as events from "./events";
import { hasCounter, radiationSaves } from "./radiation";

const PULSES = `Conditions: Placing Radiation Hazards; ${RULINGS.voidscarPulses}`;

/** Ruling: the wait for a pulse is rolled in secret, and only time in the open near a Voidscar runs it down. */
export function minutesUntilPulse(context: AshfallContext, party: Party): number {
  if (party.tally.untilPulse !== undefined) return party.tally.untilPulse;
  context.actAs(party);
  const hours = context.roll({
    purpose: "pulse-hours",
    title: "The Voidscar next pulses in",
    rule: PULSES,
    by: "app",
    secret: true,
    dice: dice(context.rules.pulses.hours),
    unit: "hour",
  });
  party.tally.untilPulse = Math.max(hours, 1) * HOUR;
  return party.tally.untilPulse;
}

/** Ruling: the kit's minute of warning is enough to reach cover, unless the GM says that there is none. */
function takesCover(context: AshfallContext, party: Party): boolean {
  const kit = gearFor(context, party, "pulse-warning");
  if (kit === undefined) return false;
  const name = itemName(context.rules, kit.possession);
  const answer = context.choose({
    purpose: "pulse-cover",
    title: `The ${name} gives a minute's warning`,
    rule: PULSES,
    options: { cover: "They reach cover", caught: "Caught in the open" },
    default: "cover",
  });
  context.report(events.pulseForewarned, name);
  return answer === "cover";
}

/** Minutes in the open near a Voidscar, ending no later than its next pulse. */
export function awaitPulse(
  context: AshfallContext,
  party: Party,
  { features }: Place,
  minutes: number,
): void {
  const left = minutesUntilPulse(context, party) - minutes;
  party.tally.untilPulse = left > 0 ? left : undefined;
  if (left > 0) return;
  const { strength, moderateFrom } = context.rules.pulses;
  const { outcome: intensity } = context.check({
    purpose: "pulse",
    title: "Voidscar pulse",
    rule: PULSES,
    by: "app",
    secret: true,
    dice: dice(strength),
    against: stated("Moderate from", "The pulse's strength", moderateFrom),
    outcomes: { mild: INTENSITIES.mild, moderate: INTENSITIES.moderate },
    judge: (total) => (total >= moderateFrom ? "moderate" : "mild"),
  });
  context.alert();
  if (features !== undefined && context.state.map !== null && hasCounter(context, party))
    features.pulsesNoticed = true;
  if (!takesCover(context, party))
    radiationSaves(context, party, living(context.state, party), { name: "The pulse strikes", intensity });
}

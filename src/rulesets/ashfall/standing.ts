import { reviewStanding } from "../../kit/gazetteer/factions";
import type { Faction } from "../../world/gazetteer/records";
import { RULINGS } from "./rulings";
import type { AshfallContext } from "./schemas";

/** Ruling: dealings move a faction a step, and only so far. Words alone make neither allies nor war. */
const DEALINGS = {
  blood: { by: -1, to: -3 },
  rebuff: { by: -1, to: -2 },
  passage: { by: 1, to: 1 },
  trade: { by: 1, to: 2 },
} as const;

/** Offers to move the standing of a faction that has been named. With no `dealing`, it stays by default. */
export function dealWith(
  context: AshfallContext,
  faction: Faction | undefined,
  dealing?: keyof typeof DEALINGS,
): void {
  if (faction === undefined) return;
  const request = { purpose: "standing", title: `Standing with ${faction.name}`, rule: RULINGS.standing };
  reviewStanding(context, faction, request, dealing && DEALINGS[dealing]);
}

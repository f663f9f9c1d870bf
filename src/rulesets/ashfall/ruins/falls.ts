import { dice } from "../../../base/dice/notation";
import { clamp } from "../../../base/numbers";
import { passes } from "../characters/checks";
import { hasTrait } from "../characters/figures";
import { gearFor } from "../characters/gear";
import { afflictionOf } from "../health/conditions";
import { hurt } from "../health/damage";
import { RULINGS } from "../rulings";
import type { AshfallContext, Survivor } from "../schemas";
import * as events from "./events";
import { liveAlso, request, type Strike, submerge } from "./harm";
import type { Danger } from "./schemas";
import { dangerName, spendMinutes } from "./visit";

/** After this many failed climbs, the others haul them up. */
const MOST_CLIMBS = 6;

/** The hazards that someone can land in, and that touch nobody on the level above. */
const BELOW: Record<string, Danger> = {
  collapse: { hazard: "collapse" },
  toxic: { hazard: "toxic" },
  wiring: { hazard: "wiring", variant: "dry" },
  radiation: { hazard: "radiation" },
  turret: { hazard: "security", variant: "turret" },
  "shock-grid": { hazard: "security", variant: "shock-grid" },
  shallow: { hazard: "flood", variant: "shallow" },
  deep: { hazard: "flood", variant: "deep" },
  heat: { hazard: "thermal", variant: "heat" },
  cold: { hazard: "thermal", variant: "cold" },
};

/** Returns the tries that it took. A rope needs no check. */
function climbBack(context: AshfallContext, { party }: Strike, who: Survivor): number {
  if (gearFor(context, party, "rope") !== undefined) {
    context.report(events.ropedUp, who);
    return 1;
  }
  const test = { ...request("climb", "Climb back"), dc: context.rules.hazardHarm.climbDc };
  let tries = 1;
  while (tries < MOST_CLIMBS && !(who.sheet.hp > 0 && passes(context, who, "athletics", test))) tries++;
  return tries;
}

/** Returns whether they land on the level below. */
function fallThrough(
  context: AshfallContext,
  strike: Strike,
  who: Survivor,
  water: Danger | undefined,
): boolean {
  const { storeys, fall: perStorey, landingDc } = context.rules.hazardHarm;
  const title = "The floor gives way";
  if (hasTrait(who, "grapple-launcher")) {
    context.report(events.fallStopped, title, who);
    return false;
  }
  const tens = context.roll({ ...request("fall", title), who, by: "gm", dice: dice(storeys) });
  context.report(events.fell, tens * 10);
  const landed = passes(context, who, "acrobatics", { ...request("landing", "Landing"), dc: landingDc });
  const notation = Array.from({ length: clamp(tens, 1, 20) }, () => perStorey).join("+");
  const damage = context.roll({ ...request("hazard-damage", "Damage"), who, by: "gm", dice: dice(notation) });
  hurt(context, who, damage, { type: "bludgeoning", share: landed ? 0.5 : 1 });
  if (water !== undefined) {
    water.known = true;
    submerge(context, { ...strike, danger: water, victims: [who] });
  }
  return true;
}

/** Unstable Flooring: the level below may be a different hazard's zone. Ruling: the GM says which. */
function hazardBelow(context: AshfallContext, { absent }: Strike): Danger | undefined {
  const possible = Object.entries(BELOW).filter(([, { hazard }]) => !absent.includes(hazard));
  const answer = context.choose<string>({
    ...request("below", "On the level below"),
    rule: RULINGS.theLevelBelow,
    secret: true,
    options: {
      none: "No hazard",
      ...Object.fromEntries(possible.map(([id, each]) => [id, dangerName(each)])),
    },
    default: "none",
  });
  const danger = BELOW[answer];
  return danger && { ...danger };
}

/** The dead, the buried and those under water stay down there until somebody goes after them. */
function canComeUp(who: Survivor): boolean {
  return who.fate === "alive" && !afflictionOf(who, "buried") && !afflictionOf(who, "suffocating");
}

export function fall(
  context: AshfallContext,
  strike: Strike,
  trigger: (context: AshfallContext, strike: Strike) => void,
): void {
  const water = liveAlso(strike, "flood");
  const fallen = strike.victims.filter((who) => context.card(() => fallThrough(context, strike, who, water)));
  const victims = fallen.filter(({ fate }) => fate === "alive");
  const danger = water === undefined && victims.length > 0 ? hazardBelow(context, strike) : undefined;
  if (danger !== undefined) trigger(context, { ...strike, spot: { dangers: [danger] }, danger, victims });

  const climbs = context.card(() => victims.filter(canComeUp).map((who) => climbBack(context, strike, who)));
  const minutes = Math.max(0, ...climbs) * context.rules.hazardHarm.climbMinutes;
  if (minutes > 0) context.report(events.climbedBack, minutes);
  spendMinutes(context, strike.party, minutes);
}

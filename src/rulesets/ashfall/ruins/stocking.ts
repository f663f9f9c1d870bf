import { dice, die } from "../../../base/dice/notation";
import { keysOf } from "../../../base/fields";
import { stated } from "../../../base/modifiers";
import { certain } from "../../../base/result";
import { comesUp, rollAmong } from "../requests";
import { RULINGS } from "../rulings";
import type { AshfallContext } from "../schemas";
import { RUINS } from "../sections";
import { isSeen } from "./rooms";
import {
  type Danger,
  DENSITIES,
  HAZARDS,
  type Hazard,
  type Ruin,
  type Section,
  type Spot,
  VARIANTS,
} from "./schemas";
import { absentHazards } from "./visit";

// The number of dice would tell players how many hazards there are, so all of them are the app's.
const SECRET = { rule: `${RUINS}; ${RULINGS.hazardsByTheSegment}`, by: "app", secret: true } as const;

/** Ruling: the same hazard never comes twice running. A repeat takes the next row. */
function rollHazard(context: AshfallContext, previous: Hazard | undefined): Hazard {
  const ids = keysOf(HAZARDS).filter((id) => !absentHazards(context).includes(id));
  const row = (face: number) => certain(ids[(face - 1) % ids.length]);
  return context.check({
    ...SECRET,
    purpose: "hazard",
    title: "Hazard",
    dice: die(ids.length),
    outcomes: HAZARDS,
    judge: (face) => (row(face) === previous ? row(face + 1) : row(face)),
  }).outcome;
}

function withVariant(context: AshfallContext, hazard: Hazard, partner: Hazard | undefined): Danger {
  const { variants } = context.rules.ruinHazards[hazard];
  if (hazard === "thermal" && partner === "radiation") return { hazard, variant: "heat" };
  if (hazard === "wiring" && partner === "flood") return { hazard, variant: "wet" };
  if (variants.length < 2) return { hazard, variant: variants[0] };
  const kinds = Object.fromEntries(variants.map((id) => [id, VARIANTS[id]]));
  const outcome = rollAmong(context, { ...SECRET, purpose: "variant", title: "Which kind" }, kinds);
  return { hazard, variant: variants.find((id) => id === outcome) };
}

function rollSpot(context: AshfallContext, ruin: Ruin, previous: Hazard | undefined, room: number): Spot {
  const hazard = rollHazard(context, previous);
  const chance = context.rules.densities[ruin.density].compounds;
  const pair = context.rules.delving.compounds.find(
    ({ first, second }) =>
      [first, second].includes(hazard) && !absentHazards(context).some((id) => id === first || id === second),
  );
  const against = stated("On up to", DENSITIES[ruin.density], chance);
  const roll = { ...SECRET, purpose: "compound", title: "Joined by a second", dice: dice("1d6"), against };
  const compound =
    pair !== undefined &&
    room >= 2 &&
    chance > 0 &&
    comesUp(context, roll, { alone: "No", both: `${HAZARDS[pair.first]} with ${HAZARDS[pair.second]}` });
  return {
    dangers: compound
      ? [withVariant(context, pair.first, pair.second), withVariant(context, pair.second, pair.first)]
      : [withVariant(context, hazard, undefined)],
  };
}

const dangersIn = (sections: readonly Section[]) =>
  sections.flatMap(({ spots }) => spots.flatMap(({ dangers }) => dangers));

/** Rolls the hazards of a room, after any that are keyed there. A compound hazard counts as two. */
export function stockSection(context: AshfallContext, ruin: Ruin, section: Section): void {
  const before = ruin.sections.filter((each) => each !== section && isSeen(each));
  const { hazards, every, breathers } = context.rules.densities[ruin.density];
  const request = { ...SECRET, purpose: "hazards", title: "In this room", unit: "hazard" };
  const due = (before.length + 1) % every === 0 ? hazards : "0";
  const number = dice(due);
  const value = stated("Hazards", `${DENSITIES[ruin.density]} density`, number.constant);
  const rolled =
    number.sides.length === 0
      ? context.figure({ ...request, value })
      : context.roll({ ...request, dice: number });

  delete section.unrolled;
  for (let room = Math.min(rolled, 20); room >= 1; room -= section.spots.at(-1)?.dangers.length ?? 1) {
    const previous = dangersIn([...before, section]).at(-1)?.hazard;
    section.spots.push(rollSpot(context, ruin, previous, room));
  }
  const sinceBreather = before.slice(before.findLastIndex(({ breather }) => breather) + 1);
  section.breather ||=
    breathers && dangersIn([...sinceBreather, section]).length >= context.rules.delving.breatherEvery;
}

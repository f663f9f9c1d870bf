import { keysOf } from "../../../base/fields";
import { bestAt } from "../characters/bonus";
import { graded, passes } from "../characters/checks";
import { canAct, hands } from "../characters/figures";
import type { AshfallContext, AshfallGame, Party, Survivor } from "../schemas";
import { conditionCaption } from "./condition-names";
import { afflictionOf, applyCondition, endCondition } from "./conditions";
import { failDeathSaves, stabilize } from "./damage";
import * as events from "./events";
import { inRounds, playRound } from "./rounds";

/** After ten minutes of rounds, whatever is still going on is left to the GM. */
const MOST_ROUNDS = 100;

/** The conditions that an action can end, the most urgent first, with what that action is. */
export const AID = {
  drowning: "Pull them out",
  buried: "Dig them out",
  suffocating: "Get them air",
  burning: "Smother the flames",
  bleeding: "Stop the bleeding",
  dying: "Stabilize",
};
export type Aid = keyof typeof AID;
const BY_URGENCY = keysOf(AID);

/** One character's action to end a condition, on an ally or on themselves. */
export function giveAid(context: AshfallContext, helper: Survivor, patient: Survivor, aid: Aid): void {
  const { rules } = context;
  const dc = afflictionOf(patient, aid)?.dc ?? rules.conditions[aid]?.dc ?? 0;
  const purpose = `aid/${aid}`;
  const title = `${AID[aid]}: ${patient.name}`;
  if (aid === "dying") {
    const { stabilizeDc, blunder } = rules.dying;
    const test = { purpose, title, rule: "Exploration: Emergency Stabilization", dc: stabilizeDc };
    const outcome = graded(context, helper, "medicine", test, {
      outcomes: { success: "Stabilized", failure: "No effect", blunder: "It costs a death save" },
      of: (margin, total) => (margin >= 0 ? "success" : total <= blunder ? "blunder" : "failure"),
    });
    if (outcome === "success") stabilize(context, patient);
    if (outcome === "blunder") failDeathSaves(context, patient, 1);
    return;
  }
  const request = { purpose, title, rule: conditionCaption(rules, aid).rule };
  if (aid === "bleeding") {
    if (!passes(context, helper, "medicine", { ...request, dc })) return;
  } else if (aid === "buried" && helper === patient) {
    if (!passes(context, helper, "athletics", { ...request, title: "Dig free", dc })) return;
  } else context.report(events.aidGiven, request, helper);
  endCondition(context, patient, aid);
  if (aid === "buried" || (aid === "burning" && helper === patient))
    applyCondition(context, patient, { condition: "prone" });
}

/** Who is best placed to give some aid. A heavy burial takes two, and is otherwise left to the one buried. */
export function bestHelper(context: AshfallGame, party: Party, patient: Survivor, aid: Aid) {
  const free = hands(context, party).filter(
    (who) => !afflictionOf(who, "buried") && !afflictionOf(who, "suffocating"),
  );
  if (aid === "bleeding" || aid === "dying") return bestAt(context, free, ["medicine"])?.who;
  const others = free.filter((who) => who !== patient);
  const heavy = aid === "buried" && (afflictionOf(patient, aid)?.dc ?? 0) >= context.rules.breath.heavyFrom;
  const alone = (aid === "buried" || aid === "burning") && canAct(context, patient) ? patient : undefined;
  return others.length >= (heavy ? 2 : 1) ? others[0] : alone;
}

/** Time cannot pass over someone who is dying by the round: the rounds are played out, with everyone helping. */
export function settleRounds(context: AshfallContext, party: Party): void {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const patients = inRounds(context, party);
    if (patients.length === 0) break;
    for (const patient of patients) {
      const aid = BY_URGENCY.find((id) => afflictionOf(patient, id));
      const helper = aid && bestHelper(context, party, patient, aid);
      if (aid && helper) context.card(() => giveAid(context, helper, patient, aid));
    }
    playRound(context, party);
  }
  party.tally.round = 0;
}

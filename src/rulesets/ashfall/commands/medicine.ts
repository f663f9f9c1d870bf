import { z } from "zod";
import { DAY } from "../../../base/clock";
import { characterField, choiceField, pickField } from "../../../base/fields";
import { findEntry } from "../../../base/lookup";
import { refuse } from "../../../base/result";
import { changeStock, living, stock } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { baseIn, hasClinic } from "../base/figures";
import { bestAt, isProficient } from "../characters/bonus";
import { canAct, hands } from "../characters/figures";
import { expend, findGear, gearFor } from "../characters/gear";
import { pay, purseOf } from "../downtime/capital";
import { entrust, medics } from "../downtime/carers";
import { shortfall } from "../downtime/cost";
import { spanText } from "../health/condition-names";
import { takeDose } from "../health/drugs";
import { costOfCare, TREATMENT, TREATMENTS, type TreatmentId } from "../health/treatments";
import type { AshfallContext, AshfallGame, Party, Survivor } from "../schemas";
import { passTime } from "../time/pass-time";
import * as events from "./events";
import { memberNamed, survivorCommand } from "./members";

const listing = { topic: "Medicine", kind: "play" } as const;

function doseInReach(game: AshfallGame, who: Survivor, party: Party, id: string) {
  return findGear(game, [who, ...living(game.state, party)], ({ item }) => item === id);
}

const takeDrug = survivorCommand({
  ...listing,
  name: "use-item",
  title: "Take a stim or drug",
  summary: "One dose, from their own pack or else a companion's.",
  input: z.strictObject({
    character: characterField,
    item: pickField("Stim or drug", "drugs").default("basic-stim"),
  }),
  find: ({ rules }, _who, _party, { item }) => ({ item: findEntry(rules.items, item, "item") }),
  forbidden(game, who, party, { item }) {
    if (who.sheet.conditions.some(({ condition }) => condition === "frozen-stims"))
      return `${who.name}'s stims are frozen.`;
    return doseInReach(game, who, party, item.id) ? undefined : `Nobody has any ${item.name}.`;
  },
  run(context, who, party, { item }) {
    if (item.dose === undefined) return refuse(`${item.name} is not a stim or a drug.`);
    const holding = doseInReach(context, who, party, item.id);
    if (holding !== undefined) expend(context, holding);
    context.report(events.doseTaken, who, item.name, holding?.owner);
    return takeDose(context, who, item.name, item.dose);
  },
});

export function bestMedic(
  game: AshfallGame,
  party: Party,
  patient: Survivor,
  id: TreatmentId,
): Survivor | undefined {
  const { skill = "medicine" } = TREATMENT[id];
  const others = (skill === "medicine" ? medics : hands)(game, party).filter((who) => who !== patient);
  return bestAt(game, others, [skill])?.who ?? (canAct(game, patient) ? patient : undefined);
}

export function whyUntreatable(
  game: AshfallGame,
  party: Party,
  medic: Survivor,
  patient: Survivor,
  id: TreatmentId,
) {
  const { needs, trained, daily, applies } = TREATMENT[id];
  const wait = daily === undefined ? 0 : patient.sheet.clocks[daily];
  const { haven, features } = surroundings(game.state, party);
  if (!applies(game, patient)) return `${patient.name} has nothing that this would help.`;
  if (wait > 0) return `That can be tried on ${patient.name} once a day. ${spanText(wait)} to go.`;
  if (!canAct(game, medic)) return `${medic.name} cannot act.`;
  if (needs === "kit" && gearFor(game, party, "medicine") === undefined) return "Nobody has a medical kit.";
  if (needs === "herbs" && stock(party, "herbs") < 1) return "They have no herbs.";
  // Ruling: any settlement is camp enough for long-term care, but only a clinic is a medical facility.
  if (
    needs === "facility" &&
    !hasClinic(game.rules, { features }) &&
    !(id === "care" && (haven || baseIn({ features })))
  )
    return "There is no medical facility here.";
  if (trained && !haven && !isProficient(medic, "medicine"))
    return `${medic.name} is not proficient in Medicine.`;
  return undefined;
}

export function giveTreatment(
  context: AshfallContext,
  party: Party,
  medic: Survivor,
  patient: Survivor,
  id: TreatmentId,
): void {
  const { needs, daily, atOnce, minutes, give } = TREATMENT[id];
  const kit = needs === "kit" ? gearFor(context, party, "medicine") : undefined;
  if (kit !== undefined) expend(context, kit);
  if (needs === "herbs") changeStock(party, "herbs", -1);
  context.report(events.actionTaken, TREATMENTS[id], patient);
  if (atOnce) give(context, medic, patient);
  passTime(context, party, minutes(context.rules), { effort: "rest" });
  if (patient.fate !== "alive" || atOnce) return;
  if (daily !== undefined) patient.sheet.clocks[daily] = DAY;
  give(context, medic, patient);
}

const treat = survivorCommand({
  ...listing,
  name: "treat",
  title: "Medical treatment",
  summary:
    "Field surgery, herbs, a Synthetic's repair, or care for an injury, radiation, exhaustion or disease.",
  input: z.strictObject({
    character: pickField("Patient", "characters"),
    treatment: choiceField("Treatment", TREATMENTS).default("surgery"),
    by: pickField("Medic, if not the best", "characters").optional(),
  }),
  find: (game, patient, party, { treatment, by }) => ({
    medic:
      memberNamed(game, party, by) ??
      bestMedic(game, party, patient, treatment) ??
      refuse(`Nobody can treat ${patient.name}.`),
  }),
  forbidden: (game, patient, party, { treatment, medic }) =>
    whyUntreatable(game, party, medic, patient, treatment),
  run(context, patient, party, { treatment: id, medic }) {
    const cost = id === "care" ? costOfCare(context.rules, patient) : 0;
    const short = shortfall(purseOf(context, party), { credits: cost });
    if (short !== undefined) return refuse(short);
    pay(context, party, { credits: cost }, `Care for ${patient.name}`, patient);
    giveTreatment(context, party, medic, patient, id);
    if (id === "care") entrust(context, patient, medic);
    if (cost > 0) context.report(events.carePaid, cost);
  },
});

export const medicineCommands = [takeDrug, treat];

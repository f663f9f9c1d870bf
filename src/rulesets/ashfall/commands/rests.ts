import { z } from "zod";
import { DAY, HOUR, nextMark } from "../../../base/clock";
import { groupField, switchField } from "../../../base/fields";
import { count } from "../../../base/words";
import { groupCommand } from "../../../kit/command";
import { living, stock } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { provides } from "../base/figures";
import { injuriesOf } from "../characters/influences";
import { clocksWithin } from "../health/lethal-clocks";
import type { AshfallContext, AshfallGame, Party, Survivor } from "../schemas";
import { INJURIES } from "../sections";
import { whole } from "../tables/fields";
import { restCutShort, restRisked } from "../time/events";
import { isSafe, longRestLeft } from "../time/long-rest";
import { needsOf } from "../time/needs";
import { passTime } from "../time/pass-time";
import { finishShortRest, hpMissing, regainHitDice, spendHitDie, willSpend } from "../time/short-rest";
import { isInRuin, type Spending } from "../time/spending";
import * as events from "./events";
import { bestMedic, giveTreatment, whyUntreatable } from "./medicine";

const listing = { topic: "Rest", kind: "play" } as const;

/** An hour of tries at a wound, after which it is left to the GM. */
const MOST_TRIES = 6;

const haveRested = (members: readonly Survivor[]) => members.every(({ sheet }) => sheet.clocks.restedToday);

function lacksWater(game: AshfallGame, party: Party): boolean {
  const here = surroundings(game.state, party);
  if (provides(here) || here.features?.water || stock(party, "water") + stock(party, "tainted-water") > 0)
    return false;
  return living(game.state, party).some((who) => needsOf(game, who, false).water > 0);
}

export function whyNoShortRest(game: AshfallGame, party: Party): string | undefined {
  if (haveRested(living(game.state, party))) return "They have had today's short rest.";
  return lacksWater(game, party) ? "A short rest needs water, and they have none." : undefined;
}

export function whyNoBreather({ rules }: AshfallGame, party: Party): string | undefined {
  if (!isInRuin(party)) return "A breather needs a safe room in a ruin, and they are not in one.";
  const { breathers } = rules.rests;
  return party.tally.breathers < breathers
    ? undefined
    : `They have had ${count(breathers, "breather")} since they last rested.`;
}

export function whyNoLongRest({ state }: AshfallGame, party: Party): string | undefined {
  return isSafe(surroundings(state, party))
    ? undefined
    : "A long rest needs a settlement or another safe place.";
}

const shortRest = groupCommand({
  ...listing,
  name: "short-rest",
  title: "Short rest",
  summary: "Eight hours of rest, starting now. A night in camp is one already.",
  input: z.strictObject({ group: groupField }),
  forbidden: whyNoShortRest,
  run(context: AshfallContext, party) {
    for (const who of living(context.state, party)) treatBleeding(context, party, who);
    const minutes = context.rules.rests.shortHours * HOUR;
    const overnight = party.time + minutes >= nextMark(party.time, DAY);
    const members = living(context.state, party);
    passTime(context, party, minutes, { effort: "rest" });
    // A rest that runs past dawn is dated by its start, so it is given here unless dawn gave it.
    const givenAtDawn = overnight && party.tally.unbroken - (party.time % DAY) >= minutes;
    if (givenAtDawn) return;
    if (party.tally.unbroken < minutes) {
      context.report(events.shortRestBroken);
      return;
    }
    if (haveRested(living(context.state, party)))
      for (const { sheet } of members) sheet.clocks.restedToday = false;
    // They had water as it began, or the GM has let them rest without.
    finishShortRest(context, party, { watered: true });
    if (overnight) for (const { sheet } of members) sheet.clocks.restedToday = false;
    context.report(events.shortRestTaken, party);
  },
});

const breather = groupCommand({
  ...listing,
  name: "breather",
  title: "Breather",
  summary: "An hour in a safe room of a ruin. Each character regains one Hit Die and may spend one.",
  input: z.strictObject({ group: groupField }),
  forbidden: whyNoBreather,
  run(context: AshfallContext, party) {
    passTime(context, party, context.rules.rests.breatherMinutes, { effort: "rest" });
    party.tally.breathers += 1;
    const members = living(context.state, party);
    context.card(() => {
      context.report(events.breatherTaken, party);
      for (const who of members) regainHitDice(context, who, 1);
      for (const who of members)
        if (hpMissing(context, who) > 0 && willSpend(context, who, true)) spendHitDie(context, who);
    });
  },
});

/** An injury that bleeds by the hour needs no rest before its check, so the best medic tries while the kit lasts. */
function treatBleeding(context: AshfallContext, party: Party, patient: Survivor): void {
  const { rules } = context;
  const bleeds = () =>
    injuriesOf(rules, patient.sheet).some(({ injury }) => rules.injuries[injury]?.hourlyHp);
  for (let tries = 0; tries < MOST_TRIES && patient.fate === "alive" && bleeds(); tries++) {
    const medic = bestMedic(context, party, patient, "injury");
    if (medic === undefined || whyUntreatable(context, party, medic, patient, "injury")) return;
    const answer = context.choose({
      purpose: "treat-first",
      title: `${patient.name} is losing HP by the hour`,
      rule: INJURIES,
      options: { treat: `${medic.name} treats it first`, leave: "Leave it" },
      default: "treat",
    });
    if (answer === "leave") return;
    giveTreatment(context, party, medic, patient, "injury");
  }
}

/** Rests a day at a time. Returns the lethal clocks for which it stopped short, if there are any. */
function restUntil(
  context: AshfallContext,
  party: Party,
  end: number,
  spending: Spending,
  heedless: boolean,
) {
  const here = context.route(party).here();
  const place = { ...here, features: { ...here.features, safe: true } };
  while (party.time < end) {
    const minutes = Math.min(end - party.time, DAY);
    const pressing = heedless ? [] : clocksWithin(context, party, minutes);
    if (pressing.length > 0) return pressing;
    passTime(context, party, minutes, spending, place);
  }
  return [];
}

const longRest = groupCommand({
  ...listing,
  name: "long-rest",
  title: "Long rest",
  summary:
    "Seven days in a safe place. Rest fewer, and the count stands until travel or a fight breaks it. It stops if someone is about to die.",
  input: z.strictObject({
    group: groupField,
    days: whole("Days, if not the whole rest", 1).max(366).optional(),
    regardless: switchField("Go on even if someone is about to die"),
  }),
  forbidden: whyNoLongRest,
  run(context: AshfallContext, party, { days, regardless }) {
    const { rules, state } = context;
    for (const who of living(state, party)) treatBleeding(context, party, who);
    const left = Math.max(0, ...living(state, party).map((who) => longRestLeft(rules, who)));
    const minutes = days === undefined ? left : days * DAY;
    const clocks = clocksWithin(context, party, minutes);
    if (clocks.length > 0 && (regardless || clocks.every(({ minutesLeft }) => minutesLeft > DAY))) {
      context.report(restRisked, clocks);
      context.alert();
    }
    // With a life at stake, every night's healing counts.
    const quiet = days === undefined && clocks.length === 0;
    const pressing = restUntil(context, party, party.time + minutes, { effort: "rest", quiet }, regardless);
    if (pressing.length > 0) {
      context.report(restCutShort, pressing);
      context.alert();
      return;
    }
    const rested = Math.min(...living(state, party).map(({ sheet }) => sheet.clocks.longRest));
    if (days === undefined || rested === 0 || !Number.isFinite(rested)) return;
    context.report(events.longRestAdvanced, Math.floor(rested / DAY), rules.rests.longDays);
  },
});

export const restCommands = [shortRest, breather, longRest];

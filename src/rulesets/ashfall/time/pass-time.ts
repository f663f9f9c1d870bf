import { DAY, dayOf, nextMark, sinceDawn } from "../../../base/clock";
import { advanceClock } from "../../../kit/schedule";
import { isActive, living, survivors } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { provides } from "../base/figures";
import { baseWeekLeft, liveAtBase } from "../base/week";
import { settleRounds } from "../health/aid";
import { minutesUntilDue, runClocks, sufferRadiationSickness, wearOff } from "../health/clocks";
import { awaitPulse, minutesUntilPulse } from "../health/pulses";
import { hasCounter, revealDose } from "../health/radiation";
import type { AshfallContext, Party, Place, Survivor } from "../schemas";
import { meetWeatherAhead } from "../weather/ahead";
import { greetDawn, reckonDay } from "./day-end";
import { type Elements, elementsAt, faceElements, isClearOfRadiation } from "./elements";
import { groundHolds, stayOnGround, stepOnto, type Zone, zoneMet } from "./ground";
import {
  beginLongRests,
  breakLongRests,
  countLongRest,
  endLongRests,
  isSafe,
  longRestLeft,
} from "./long-rest";
import { inHeat } from "./needs";
import { breakShortRest, restFor } from "./short-rest";
import { isInRuin, keepsToCamp, type Spending } from "./spending";

/** How a party is placed, for as long as nothing falls due. */
interface Situation {
  members: Survivor[];
  here: Place;
  spending: Spending;
  elements: Elements;
  zone: Zone | undefined;
  /** Resting, and clear of radiation. */
  cleanRest: boolean;
  /** What the time does to a long rest. */
  longRest: "counts" | "waits" | "breaks";
}

/** A long rest takes a safe place, and allows light work there. Free days neither add to it nor end it. */
function bearingOnLongRest(party: Party, here: Place, { effort, afield, downtime }: Spending) {
  const light = effort === "rest" || (effort === "work" && afield === undefined && !isInRuin(party));
  if (!light || !isSafe(here)) return "breaks";
  return downtime === "free-days" ? "waits" : "counts";
}

function situationOf(
  context: AshfallContext,
  party: Party,
  members: Survivor[],
  here: Place,
  spending: Spending,
  zone: Zone | undefined,
): Situation {
  return {
    members,
    here,
    spending,
    elements: elementsAt(context, party, here, spending),
    zone,
    cleanRest: spending.effort === "rest" && isClearOfRadiation(context.rules, here),
    longRest: bearingOnLongRest(party, here, spending),
  };
}

/** The minutes until dawn, a change in the elements or the ground, a pulse, someone's own clock or a week's end. */
function minutesUntilNext(context: AshfallContext, party: Party, situation: Situation): number {
  const { rules } = context;
  const { members, here, elements, cleanRest, longRest } = situation;
  let minutes = Math.min(nextMark(party.time, DAY) - party.time, elements.lasts, groundHolds(context, party));
  if (elements.pulsing) minutes = Math.min(minutes, minutesUntilPulse(context, party));
  if (longRest === "counts") minutes = Math.min(minutes, baseWeekLeft(rules, party, here));
  for (const who of members) {
    minutes = minutesUntilDue(rules, who, party.time, cleanRest, minutes);
    if (longRest === "counts") minutes = Math.min(minutes, Math.max(longRestLeft(rules, who), 1));
  }
  return minutes;
}

/** Rest adds up while it is unbroken. Anything else goes toward what the day will cost. */
function spend(context: AshfallContext, party: Party, situation: Situation, minutes: number): void {
  const { members, here, spending, elements } = situation;
  const { today } = party.tally;
  if (spending.effort !== "rest") today.worked += minutes;
  else if (!elements.huddled) restFor(context, party, members, minutes);
  if (spending.effort === "strain") today.strained = true;
  if (inHeat(context, here)) today.hot = true;
  if (here.features?.altitude) today.high = true;
}

/** The harm that the minutes do: by each character's own clocks, the ground, the elements, and at dawn the day's wants. */
function suffer(context: AshfallContext, party: Party, situation: Situation, minutes: number): void {
  const { members, here, spending, elements, zone, cleanRest } = situation;
  const held = members.some(isAfflicted) ? members.map(({ sheet }) => [...sheet.conditions]) : undefined;
  for (const who of members) runClocks(context, who, minutes, party.time, cleanRest);
  stayOnGround(context, party, zone, minutes);
  faceElements(context, party, elements, minutes, keepsToCamp(spending));
  if (elements.pulsing) awaitPulse(context, party, here, minutes);
  // Conditions end after what they bear on, so that a drug covers the last minute of its span.
  if (held) for (const [at, who] of members.entries()) wearOff(context, who, held[at] ?? [], minutes);
  if (sinceDawn(party.time) === 0) reckonDay(context, party, survivors(members), here);
}

/** Lives through some minutes, of which only the last has anything fall due. Harm comes before what rest gives back. */
function live(context: AshfallContext, party: Party, situation: Situation, minutes: number): void {
  const { members, here, spending, elements, longRest } = situation;
  if (spending.effort !== "rest" || elements.huddled) breakShortRest(context, party);
  if (longRest === "breaks") breakLongRests(party, members);
  else if (longRest === "counts") beginLongRests(members);
  party.time += minutes;
  // Dice are keyed by the minute at which they fall due, so they are the same however time is cut up.
  context.actAs(party);
  const dawn = sinceDawn(party.time) === 0;

  spend(context, party, situation, minutes);
  suffer(context, party, situation, minutes);
  if (longRest === "counts") for (const who of members) countLongRest(context, who, minutes, dawn);
  if (members.some(isAfflicted)) settleRounds(context, party);
  if (dawn) greetDawn(context, party, survivors(members), spending.quiet === true);
  // Ruling: a level that falls due at dawn comes after the night's rest, and not during it.
  for (const who of members) sufferRadiationSickness(context, who);
  if (longRest !== "counts") return;
  endLongRests(context, party, here);
  if (spending.downtime === "week") party.tally.atBase = undefined;
  else liveAtBase(context, party, here, minutes);
}

/** A party that runs on past dawn in the open meets that day's weather, even if the clock is waiting for another. */
function awaitWeather(context: AshfallContext, party: Party, here: Place): void {
  const { state, rules } = context;
  if (dayOf(party.time) <= dayOf(state.clock.now) || !rules.subsystems.weather || provides(here)) return;
  if (isActive(state, party) && party.waitUntil <= party.time) {
    advanceClock(context);
    context.actAs(party);
  }
  meetWeatherAhead(context, party, here);
}

const isAfflicted = ({ sheet }: Survivor) => sheet.conditions.length > 0;
const isSecretlyDosed = ({ sheet }: Survivor) => sheet.clocks.unmeasured > 0;

/**
 * The one way in which time passes for a group. It moves `party.time` on, and meets everything on the way: hot
 * zones and weak ground, conditions, the weather, the day's food and water, rests and the base's week. It is spent
 * where the party stands, unless another place is given.
 */
export function passTime(
  context: AshfallContext,
  party: Party,
  minutes: number,
  spending: Spending,
  here: Place = surroundings(context.state, party),
): void {
  if (minutes <= 0) return;
  const end = party.time + minutes;
  let members = living(context.state, party);
  if (members.some(isSecretlyDosed) && hasCounter(context, party)) members.forEach(revealDose);
  if (members.some(isAfflicted)) settleRounds(context, party);
  party.tally.round = 0;
  const zone = zoneMet(context, party, here, spending);
  while (party.time < end) {
    awaitWeather(context, party, here);
    stepOnto(context, party, here, zone, spending);
    if (spending.offRoad && members.some(isAfflicted)) settleRounds(context, party);
    members = survivors(members);
    if (members.length === 0) break;
    const situation = situationOf(context, party, members, here, spending, zone);
    live(context, party, situation, Math.min(minutesUntilNext(context, party, situation), end - party.time));
  }
  party.time = end;
}

/** A fight ends every rest under way, even if it takes no time on the clock. */
export function breakRests(context: AshfallContext, party: Party): void {
  const members = living(context.state, party);
  breakShortRest(context, party);
  breakLongRests(party, members);
  for (const { sheet } of members) sheet.clocks.cleanRest = 0;
}

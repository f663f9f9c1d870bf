import { DAY, HOUR, nextMark, sinceDawn } from "../../../core/clock";
import { anyLiving, living } from "../../../core/play/party";
import { provides } from "../base/figures";
import { settleRounds } from "../health/aid";
import { minutesUntilDue, runClocks } from "../health/clocks";
import { afflictionOf, endCondition } from "../health/conditions";
import { EXHAUSTION } from "../health/exhaustion";
import { hasCounter, revealDose } from "../health/radiation";
import type { AshfallContext, Party, Place } from "../shapes";
import { CLIMATES, type Shelter } from "../terms";
import { bestShelter, endureClimate, endureWeather, pitchedShelter, seekShelter } from "../weather/exposure";
import { spellOver, weatherOf } from "../weather/sky";
import { greetDawn, reckonDay } from "./day-end";
import { finishLongRest, isSafe } from "./long-rest";
import { HUNGER, inHeat, spoil } from "./meals";

export interface Spending {
  /** "rest" is sleep or light activity. "work" breaks a rest. "strain" also rules out natural healing. */
  effort: "rest" | "work" | "strain";
  /** They stay out in dangerous weather. Otherwise they see it coming and take cover. */
  pressingOn?: boolean;
  /** Shelter that comes with what they are doing, such as being indoors or in a vehicle. */
  shelter?: Shelter | undefined;
  /** Whether that shelter keeps out a radiation storm. It does unless this is false. */
  sealed?: boolean;
  /** Where the time is spent, if not where the party now stands. */
  place?: Place;
  /** A long rest is being taken in one go, so the nights that it outdoes are not played out. */
  quiet?: boolean;
}

/** A fight or a hazard: every rest under way must start again. */
export function breakRest({ state }: AshfallContext, party: Party): void {
  party.tally.unbroken = 0;
  for (const { sheet } of living(state, party)) {
    sheet.clocks.longRest = 0;
    sheet.clocks.cleanRest = 0;
    sheet.clocks.tiredTonight = false;
    sheet.clocks.tiredThisWeek = false;
  }
}

/** What the sky and the country are doing to a party at this minute, and for how long that holds. */
function elements(context: AshfallContext, party: Party, here: Place, spending: Spending) {
  const { tally } = party;
  const minute = sinceDawn(party.time);
  const spell = spellOver(context, party);
  const [from, to] = [spell.from * HOUR, (spell.from + spell.hours) * HOUR];
  const weather = minute >= from && minute < to ? weatherOf(context.rules, spell) : undefined;
  const daylight = context.rules.strains.heatHours * HOUR;
  const keyed = here.features?.climate;
  const climate = keyed?.endsWith("heat") && minute >= daylight ? undefined : keyed;

  const camped = spending.effort === "rest";
  const roofed = provides(here) || (camped && here.features?.shelter === true);
  const tents = camped && climate !== undefined && pitchedShelter(context, party);
  const cover = weather?.dangerous === true && !spending.pressingOn;
  const leaky = weather?.radiation !== undefined && spending.sealed === false;
  const shelter = bestShelter(
    (roofed || cover) && "adequate",
    camped && tally.shelter,
    tents,
    !leaky && spending.shelter,
  );
  const open = shelter !== "adequate";
  const storm = open && weather?.dangerous ? weather : undefined;

  let lasts = (minute < from ? from : minute < to ? to : DAY) - minute;
  if (keyed !== undefined && minute < daylight) lasts = Math.min(lasts, daylight - minute);
  if (storm !== undefined) lasts = Math.min(lasts, HOUR - (tally.inStorm % HOUR));
  if (open && climate !== undefined) lasts = Math.min(lasts, HOUR - (tally.inClimate % HOUR));
  return { weather, storm, climate: open ? climate : undefined, shelter, lasts };
}

function faceElements(
  context: AshfallContext,
  party: Party,
  { weather, storm, climate, shelter }: ReturnType<typeof elements>,
  minutes: number,
  resting: boolean,
): void {
  const { tally } = party;
  if (weather?.climate?.endsWith("heat")) tally.today.hot = true;
  if (weather?.spoils !== undefined && shelter === "none" && !resting && !tally.today.wet) {
    tally.today.wet = true;
    spoil(context, party, weather);
  }
  if (storm !== undefined) endureWeather(context, party, storm, shelter, minutes);
  // Ruling: adequate shelter stops the clock of heat or cold, and resets it.
  tally.inClimate = climate === undefined ? 0 : tally.inClimate + minutes;
  if (climate === undefined || tally.inClimate % HOUR !== 0) return;
  const hour = tally.inClimate / HOUR;
  const spared = shelter === "partial" && hour % 2 === 1;
  if (hour >= context.rules.climates[climate].fromHour && !spared) {
    context.note({ title: "In the open", rule: EXHAUSTION }, () => `${CLIMATES[climate]}, hour ${hour}.`);
    for (const who of living(context.state, party)) endureClimate(context, who, climate);
    tally.unbroken = 0;
  }
  if (resting && seekShelter(context, party, "adequate")) tally.shelter = "adequate";
}

function catchBreath(context: AshfallContext, party: Party): void {
  if (party.tally.unbroken < context.rules.strains.fatigueMinutes) return;
  for (const who of living(context.state, party)) {
    const fatigue = afflictionOf(who, "fatigue");
    if (fatigue === undefined || fatigue.source === HUNGER) continue;
    context.note(
      { title: "Fatigue", rule: "Conditions: Fatigue vs. Exhaustion", who },
      "They get their breath back.",
    );
    endCondition(context, who, "fatigue");
  }
}

/** Lives up to the next minute at which anything falls due, or to `end`. */
function step(context: AshfallContext, party: Party, end: number, here: Place, spending: Spending): void {
  const { rules, state } = context;
  const { tally } = party;
  const members = living(state, party);
  const resting = spending.effort === "rest";
  const recuperating = resting && isSafe(here);
  const week = rules.rests.longDays * DAY;
  const outside = elements(context, party, here, spending);
  const clean =
    resting &&
    here.features?.radiation === undefined &&
    rules.terrains[here.terrain]?.radiation === undefined;

  let minutes = Math.min(end - party.time, nextMark(party.time, DAY) - party.time, outside.lasts);
  for (const who of members) {
    minutes = Math.min(minutes, minutesUntilDue(rules, who, party.time, clean));
    if (recuperating) minutes = Math.min(minutes, Math.max(week - who.sheet.clocks.longRest, 1));
  }
  party.time += minutes;
  // Dice are keyed by the minute at which they fall due, so they are the same however time is cut up.
  context.actAs(party);

  if (resting) {
    tally.unbroken = party.orders.sleepless ? 0 : tally.unbroken + minutes;
    catchBreath(context, party);
  } else {
    tally.today.worked += minutes;
    breakRest(context, party);
  }
  if (spending.effort === "strain") tally.today.strained = true;
  if (inHeat(context, here)) tally.today.hot = true;
  if (here.features?.altitude) tally.today.high = true;

  const before = members.map(({ sheet }) => sheet.exhaustion);
  const dawn = sinceDawn(party.time) === 0;
  for (const who of members) runClocks(context, who, minutes, party.time, clean);
  faceElements(context, party, outside, minutes, resting);
  if (dawn) reckonDay(context, party, here);
  members.forEach(({ sheet: { clocks, exhaustion } }, index) => {
    const fed = clocks.food !== "none" && clocks.water !== "none";
    clocks.longRest = recuperating && (fed || !dawn) ? clocks.longRest + minutes : 0;
    if (!resting || exhaustion <= (before[index] ?? 0)) return;
    clocks.tiredTonight = true;
    clocks.tiredThisWeek = recuperating;
  });
  if (members.some(({ sheet }) => sheet.conditions.length > 0)) settleRounds(context, party);
  if (dawn) greetDawn(context, party, spending.quiet === true);
  if (!recuperating) return;
  const rested = living(state, party).filter(({ sheet }) => sheet.clocks.longRest >= week);
  if (rested.length > 0) finishLongRest(context, party, rested, here);
}

/**
 * The one way in which time passes for a group. It moves `party.time` on, and runs every clock on the way:
 * conditions, radiation, the weather, the day's food and water, and rests.
 */
export function passTime(context: AshfallContext, party: Party, minutes: number, spending: Spending): void {
  if (minutes <= 0) return;
  const end = party.time + minutes;
  const here = spending.place ?? context.route(party).here();
  const members = living(context.state, party);
  if (members.some(({ sheet }) => sheet.clocks.unmeasured > 0) && hasCounter(context, party))
    for (const who of members) revealDose(who);
  if (members.some(({ sheet }) => sheet.conditions.length > 0)) settleRounds(context, party);
  else party.tally.round = 0;
  while (party.time < end && anyLiving(context.state, party)) step(context, party, end, here, spending);
  party.time = end;
}

/** Rests until everyone has finished a long rest. The place must be safe, unless it is given as `place`. */
export function takeLongRest(context: AshfallContext, party: Party, place?: Place): void {
  const done = Math.min(...living(context.state, party).map(({ sheet }) => sheet.clocks.longRest));
  const left = context.rules.rests.longDays * DAY - done;
  passTime(context, party, left, { effort: "rest", quiet: true, ...(place && { place }) });
}

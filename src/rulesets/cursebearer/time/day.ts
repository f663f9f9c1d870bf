import { DAY, nextMark } from "../../../base/clock";
import { people, stock } from "../../../world/groups";
import type { Adventurer, BearerContext, BearerGame, Locale, Party } from "../schemas";
import { hardshipsOn, type Place } from "../travel/country";
import { mapLandmark } from "../travel/landmarks";
import { placeOf } from "../travel/place";
import { isHidden } from "../travel/pursuit";
import { checkTrouble, type Risk } from "../travel/trouble";
import { takeActions } from "./actions";
import * as events from "./events";
import { eat, hungerOf } from "./food";
import { type Day, dayMadeOf, hoursOf, isNight, together } from "./hours";
import { rest, spendDowntime } from "./recovery";
import { climate, type Exposure, endure } from "./survival";

/** How a party spends some time. With nothing given, it stays where it is. */
export interface Passage {
  /** The ground whose Trouble they risk, if not where they now stand. */
  danger?: Locale | undefined;
  /** All the ground that they cross, if not only where they now stand. */
  ground?: readonly Locale[] | undefined;
  travelled?: boolean;
  /** They are on a Step of a journey, and not just about the hex. */
  marching?: boolean;
  /** Safe land and a known destination: only time passes. */
  safe?: boolean;
  forced?: boolean;
  downtime?: boolean;
  /** They do nothing that is worth a Trouble Check of its own, so there is only the day's. */
  waiting?: boolean;
  navigator?: Adventurer | undefined;
  /** Those who share a hope, fear or secret as they Rest. */
  confiding?: readonly Adventurer[];
}

const FORCED: Exposure = { hardship: "overexertion", title: "Forced March" };

/** For a whole day, if one is given, and otherwise for the hours just past. */
function risk(party: Party, place: Place, { danger, travelled, marching = false }: Passage, day?: Day): Risk {
  const locale = danger ?? place.locale;
  const haven = danger === undefined && place.haven;
  const hidden = isHidden(party, marching);
  if (day !== undefined)
    return { locale, haven, hidden, span: "day", camped: day.travelled ? undefined : true };
  return { locale, haven, hidden, span: "hours", camped: !travelled, night: isNight(party.time) };
}

/** Survival Actions are for a survival situation, which safe land is only once the food runs short. */
function workersOf(game: BearerGame, party: Party, day: Day, { safe, navigator }: Passage): Adventurer[] {
  const everyone = people(game.state, party);
  if (day.lodged || (safe && stock(party, "rations") >= everyone.length * game.rules.survival.rations))
    return [];
  return everyone.filter(({ id }) => !(game.rules.options.navigatorBusy && id === navigator?.id));
}

/** Ruling (the order of a day): Survival Actions, the Trouble Check, food, Rest, and then Burden Tests. */
function liveADay(context: BearerContext, party: Party, place: Place, day: Day, passage: Passage): boolean {
  const scouting = takeActions(context, party, workersOf(context, party, day, passage), place.locale);
  const troubled = !passage.safe && checkTrouble(context, party, risk(party, place, passage, day), scouting);
  mapLandmark(context, party, scouting);
  const meal = eat(context, party, day, place);
  rest(context, party, troubled, passage.confiding);
  const onEveryone = climate(context, party, day, place);
  if (passage.forced) onEveryone.push(FORCED);
  endure(context, party, people(context.state, party), (who) => hungerOf(meal, who).concat(onEveryone));
  return troubled;
}

function spendHours(context: BearerContext, party: Party, place: Place, passage: Passage): boolean {
  const troubled =
    !passage.safe && !passage.waiting && checkTrouble(context, party, risk(party, place, passage));
  if (passage.forced) endure(context, party, people(context.state, party), () => [FORCED]);
  return troubled;
}

/** A whole day stands by itself. Anything shorter builds up, and makes a day at dawn. */
function dayCompleted({ tally, time }: Party, minutes: number, spent: Day): Day | undefined {
  if (minutes >= DAY) return spent;
  const today = together(tally.today, hoursOf(minutes, spent));
  const dawns = nextMark(time, DAY) <= time + minutes;
  tally.today = dawns ? undefined : today;
  return dawns ? dayMadeOf(today) : undefined;
}

/** Every minute passes through here, up to a day of them at a time. Returns whether Trouble came. */
export function passTime(
  context: BearerContext,
  party: Party,
  minutes: number,
  passage: Passage = {},
): boolean {
  const { tally } = party;
  const place = placeOf(context, party);
  const travelled = passage.travelled === true;
  const lodged = place.haven && !travelled;
  const harsh = lodged ? [] : hardshipsOn(context, passage.ground ?? place.ground);
  const day = dayCompleted(party, minutes, { lodged, travelled, harsh });
  party.time += minutes;
  if (day === undefined) return spendHours(context, party, place, passage);

  tally.prepared = 0;
  const troubled =
    passage.downtime || (day.lodged && lodged)
      ? spendDowntime(context, party, place, day)
      : liveADay(context, party, place, day, passage);
  tally.foundCamp &&= undefined;
  tally.lostCamp &&= undefined;
  return troubled;
}

export function takeDowntime(context: BearerContext, party: Party): void {
  context.report(events.downtimeTaken, party);
  passTime(context, party, DAY, { downtime: true });
}

export function idle(context: BearerContext, party: Party, until: number): void {
  passTime(context, party, until - party.time, { waiting: true });
}

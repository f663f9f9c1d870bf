import { DAY, nextMark } from "../../core/clock";
import { people } from "../../core/play/party";
import { mapLandmark, takeActions } from "./actions";
import { hardshipsOf, type Place, placeOf } from "./country";
import { eat, hungerOf } from "./food";
import { rest, spendDowntime } from "./recovery";
import type { Adventurer, BearerContext, Locale, Party } from "./shapes";
import { climate, type Exposure, endure } from "./survival";
import { checkTrouble } from "./trouble";

export interface Spell {
  /** The ground whose Trouble they risk, if not where they now stand. */
  danger?: Locale | undefined;
  travelled?: boolean;
  /** Safe land and a known destination: only time passes. */
  safe?: boolean;
  forced?: boolean;
  navigator?: Adventurer | undefined;
  /** Those who share a hope, fear or secret as they Rest. */
  confiding?: readonly Adventurer[];
}

const FORCED: Exposure = { hardship: "overexertion", title: "Forced March" };

function risk(place: Place, { danger }: Spell): Omit<Place, "landmark"> {
  return danger === undefined ? place : { locale: danger, haven: false };
}

/** Ruling (the order of a day): Survival Actions, the Trouble Check, food, Rest, and then Burden Tests. */
function liveADay(context: BearerContext, party: Party, spell: Spell): boolean {
  const { safe = false, travelled = false, forced, navigator } = spell;
  const place = placeOf(context, party);
  const sheltered = safe || place.haven;
  const everyone = people(context.state, party);
  const workers = everyone.filter(({ id }) => !(context.rules.options.navigatorBusy && id === navigator?.id));

  party.tally.prepared = 0;
  const scouting = takeActions(context, party, sheltered ? [] : workers, place.locale);
  const troubled = !safe && checkTrouble(context, party, risk(place, spell), scouting);
  const meal = eat(context, party, place.haven);
  mapLandmark(context, party, scouting);
  rest(context, party, troubled, spell.confiding);
  const harsh = sheltered ? [] : climate(context, party, hardshipsOf(context, place.locale), travelled);
  party.tally.foundCamp &&= undefined;
  endure(context, party, everyone, (who) => [...hungerOf(meal, who), ...harsh, ...(forced ? [FORCED] : [])]);
  return troubled;
}

/** Lets up to a day pass, with one Trouble Check. Survival falls due at each dawn. Returns whether Trouble came. */
export function passTime(context: BearerContext, party: Party, minutes: number, spell: Spell = {}): boolean {
  const dawns = nextMark(party.time, DAY) <= party.time + minutes;
  party.time += minutes;
  if (dawns) return liveADay(context, party, spell);
  const troubled = !spell.safe && checkTrouble(context, party, risk(placeOf(context, party), spell));
  if (spell.forced) endure(context, party, people(context.state, party), () => [FORCED]);
  return troubled;
}

export function idle(context: BearerContext, party: Party, until: number): void {
  if (until % DAY !== 0) return;
  if (placeOf(context, party).haven) spendDowntime(context, party);
  else liveADay(context, party, {});
}

import { nextMark } from "../../../base/clock";
import { living } from "../../../world/groups";
import { hindrancesOf } from "../characters/hindrances";
import { recover } from "../characters/recovery";
import { dayIn } from "../procedure/time";
import type { CustomContext, CustomGame, Party } from "../schemas";
import { eventRollsIn, rollEvent } from "../travel/event-rolls";
import { seekBearings } from "../travel/navigation";
import { allowanceOf, isCarried } from "../travel/speed";
import { PUSHING, pushFurther, pushOrdered, travel } from "../travel/travel";
import * as events from "./events";
import { doJob, jobsOrdered, standingWork, type Work, workInHand } from "./jobs";
import { hasSlept, meetNeeds } from "./needs";
import { spoil } from "./supplies";
import { type Activity, isNight, type Turn, turnAt, turnLength } from "./turn-so-far";

/** What a group does with a turn. */
export interface Plan {
  activity: Activity;
  work?: Work[];
  /** How far they push on before they rest. */
  pushing?: number;
  /** Why it rests, when it would rather travel. */
  why?: string | undefined;
}

export const isBound = ({ journey }: Party) => journey.path.length > 0 || journey.legs.length > 0;

/** What keeps a group from travelling at all today: "Catastrophic". */
export function heldBy(game: CustomGame, party: Party): string | undefined {
  if (party.tally.restOwed && game.rules.push.on) return "Rest owed for pushing on";
  return hindrancesOf(game, party).find(({ halts }) => halts)?.name;
}

/** What standing orders call for in a group's next turn. */
export function planOf(game: CustomGame, party: Party): Plan {
  const { rules } = game;
  const { activity } = party.orders;
  const index = turnAt(rules, party.time);
  const night = isNight(rules, index);
  const begun = night ? undefined : workInHand(game, party);
  if (begun !== undefined && activity !== "work") return { activity: "work", work: [begun] };
  if (activity === "travel" && isBound(party)) {
    const turns = allowanceOf(game, party) + (rules.push.by === "turns" ? pushOrdered(game, party) : 0);
    if (party.tally.marched >= turns || (night && index >= turns)) return { activity: "rest" };
    const why = heldBy(game, party);
    return why === undefined ? { activity } : { activity: "rest", why };
  }
  const work = activity === "work" && !night ? standingWork(game, party) : [];
  return work.length > 0 ? { activity: "work", work } : { activity: "rest" };
}

function endDay(context: CustomContext, { party, route }: Turn): void {
  const { state, rules } = context;
  const { tally } = party;
  meetNeeds(context, party);
  spoil(context, party);
  const members = living(state, party);
  recover(
    context,
    party,
    members.filter((who) => hasSlept(rules, who)),
    route.here().haven,
  );
  for (const { sheet } of members) {
    const refreshed = rules.push.counts === "each" || !sheet.today.travelled;
    if (refreshed && PUSHING in sheet.counters) delete sheet.counters[PUSHING];
    sheet.today = { rested: 0, travelled: false };
  }
  const restOwed = rules.push.restOwed && tally.pushed > 0;
  Object.assign(tally, { restOwed, marched: 0, pushed: 0, overtime: 0, navigated: null, watered: false });
  if (tally.hindrances.length > 0) tally.hindrances = [];
}

/** Hours of pushing on are no rest, whichever turn they fall in. */
function rest(context: CustomContext, party: Party): void {
  const minutes = turnLength(context.rules);
  const lost = Math.min(party.tally.overtime, minutes);
  party.tally.overtime -= lost;
  for (const { sheet } of living(context.state, party)) sheet.today.rested += minutes - lost;
}

/** Every turn that a group lives, under any command, passes through here once. */
function live(context: CustomContext, party: Party, from: number, plan: Plan, ordered: boolean): void {
  const { rules } = context;
  const { activity, work = [], pushing = 0 } = plan;
  const index = turnAt(rules, from);
  const night = isNight(rules, index);
  const share = (nextMark(from, turnLength(rules)) - from) / turnLength(rules);
  const route = context.route(party);
  const turn: Turn = { party, route, index, night, share, activity, navigated: null, covered: [] };
  const leaving = activity === "travel" || pushing > 0;
  if (party.tally.work !== null && (leaving || workInHand(context, party) === undefined))
    party.tally.work = null;
  // The GM has given them their bearings, or put them somewhere else.
  if (party.journey.legs.length === 0 && !route.lost()) party.tally.veer = 0;

  if (activity === "travel") {
    travel(context, turn);
    for (const each of jobsOrdered(context, party)) if (each.job.turns === 0) doJob(context, turn, each);
  }
  if (pushing > 0) pushFurther(context, turn, pushing);
  for (const each of work) doJob(context, turn, each);
  if (activity === "rest" && ordered) context.report(events.rested, party, night);
  if (activity === "rest" || (activity === "travel" && isCarried(context, party))) rest(context, party);

  for (let rolls = eventRollsIn(context, turn); rolls > 0; rolls--) rollEvent(context, turn);
  if (ordered) seekBearings(context, turn);
  if (index === dayIn(rules).turns - 1) endDay(context, turn);
}

/** With no plan given, it is the one that standing orders call for. */
export function playTurn(context: CustomContext, party: Party, plan = planOf(context, party)): void {
  live(context, party, party.time, plan, true);
  party.time = nextMark(party.time, turnLength(context.rules));
}

/** A group that waits or stays behind rests, and each turn is resolved as it ends. */
export function idle(context: CustomContext, party: Party, until: number): void {
  const minutes = turnLength(context.rules);
  if (until % minutes === 0) live(context, party, until - minutes, { activity: "rest" }, false);
}

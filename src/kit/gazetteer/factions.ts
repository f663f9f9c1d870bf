import { die } from "../../base/dice/notation";
import type { Hex } from "../../base/hex/hex";
import { factionsNear, isFull, standingName } from "../../world/gazetteer/factions";
import type { Faction, FactionClock } from "../../world/gazetteer/records";
import { calendarOf } from "../calendar";
import type { Request } from "../context";
import type { Context } from "../ruleset";
import * as events from "./events";

const BEST_STANDING = 3;
const GAINS = { 0: "No headway", 1: "One segment", 2: "Two segments" };

function rollForClock(context: Context, faction: Faction, clock: FactionClock, index: number): number {
  const { outcome } = context.check({
    purpose: `faction-clock/${faction.id}/${index}`,
    title: events.clockTitle(faction, clock),
    rule: "Faction clocks: each week, 4 or 5 on a d6 fills one segment, and 6 fills two",
    secret: true,
    by: "app",
    dice: die(6),
    outcomes: GAINS,
    judge: (face) => (face === 6 ? "2" : face >= 4 ? "1" : "0"),
  });
  return Number(outcome);
}

function runClock(context: Context, faction: Faction, clock: FactionClock, index: number): void {
  const from = clock.filled;
  const gained = clock.pace === "roll" ? rollForClock(context, faction, clock, index) : 1;
  if (gained === 0) return;
  clock.filled = Math.min(from + gained, clock.segments);
  if (clock.pace === "roll") context.report(events.clockRolled, clock, from);
  else context.report(events.clockMoved, faction, clock, from);
  if (!isFull(clock)) return;
  context.report(events.clockFilled, faction, clock);
  context.alert();
}

/** Runs the clocks whose day this is, and returns whether one has filled. */
export function runFactionClocks(context: Context, day: number): boolean {
  const { factions } = context.state;
  let filled = false;
  for (const id in factions) {
    const faction = factions[id];
    if (faction === undefined) continue;
    for (const [index, clock] of faction.clocks.entries()) {
      if (clock.pace === "hand" || isFull(clock) || day <= clock.since) continue;
      const period = clock.pace === "time" ? clock.days : calendarOf(context).weekdays.length;
      if ((day - clock.since) % period !== 0) continue;
      context.actAs(null);
      context.card(() => runClock(context, faction, clock, index));
      filled ||= isFull(clock);
    }
  }
  return filled;
}

/** How far dealings of one kind can move a faction's standing, a step at a time: up or down, to no further than `to`. */
interface Shift {
  by: 1 | -1;
  to: number;
}

/** Asks what some dealing has done to a faction's standing. With no `shift`, it stays unless the GM says otherwise. */
export function reviewStanding(context: Context, faction: Faction, request: Request, shift?: Shift): void {
  const { standing } = faction;
  const steps = [standing - 1, standing, standing + 1].filter((each) => Math.abs(each) <= BEST_STANDING);
  const label = (to: number) =>
    `${to === standing ? "Stays" : to > standing ? "Rises to" : "Falls to"} ${standingName({ standing: to }).toLowerCase()}`;
  const moves = shift !== undefined && (shift.to - standing) * shift.by > 0;
  const answer = context.choose<string>({
    ...request,
    secret: true,
    options: Object.fromEntries(steps.map((to) => [standingName({ standing: to }), label(to)])),
    default: standingName({ standing: moves ? standing + shift.by : standing }),
  });
  faction.standing = steps.find((to) => standingName({ standing: to }) === answer) ?? standing;
}

/** Which faction comes first, of those that are as near. */
const LIKELIEST = {
  nearest: () => 0,
  hostile: ({ standing }: Faction) => standing,
  friendly: ({ standing }: Faction) => -standing,
};

interface Naming extends Request {
  near: Hex;
  likeliest: keyof typeof LIKELIEST;
  /** The id of one that has been named for this already. */
  named?: string | undefined;
}

/** Names the faction that is behind something. The GM may pick another, or none. With no factions it asks nothing. */
export function nameFaction(
  context: Context,
  { near, likeliest, named, ...request }: Naming,
): Faction | undefined {
  const rank = LIKELIEST[likeliest];
  const factions = factionsNear(context.state, near).sort((a, b) => rank(a) - rank(b));
  const likely = factions.find(({ id }) => id === named) ?? factions[0];
  if (likely === undefined) return undefined;
  const options = { ...Object.fromEntries(factions.map(({ id, name }) => [id, name])), nobody: "No faction" };
  const chosen = context.choose<string>({ ...request, secret: true, options, default: likely.id });
  const faction = context.state.factions[chosen];
  if (faction !== undefined) context.report(events.factionNamed, faction);
  return faction;
}

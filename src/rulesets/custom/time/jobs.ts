import { dice } from "../../../base/dice/notation";
import { add, explain } from "../../../base/modifiers";
import { certain } from "../../../base/result";
import { signed } from "../../../base/words";
import { changeStock, people, stock } from "../../../world/groups";
import { terrainOf } from "../../../world/map/terrain";
import { asked } from "../characters/events";
import { nameOfNumber, numberOf } from "../characters/numbers";
import { bestAt, makeRoll } from "../characters/rolls";
import type { Job, Yield } from "../procedure/party";
import type { CustomContext, CustomGame, Party, Traveller } from "../schemas";
import { rollEvent } from "../travel/event-rolls";
import { groundHere } from "../travel/ground";
import * as events from "./events";
import { dieText, restock } from "./supplies";
import { spotOf, type Turn } from "./turn-so-far";

const RULE = "Jobs";

/** A job with those who do it. */
export interface Work {
  id: string;
  job: Job;
  workers: Traveller[];
}

/** The jobs that standing orders give out. */
export function jobsOrdered({ state, rules }: CustomGame, party: Party): Work[] {
  return Object.entries(rules.jobs).flatMap(([id, job]) => {
    const workers = people(state, party).filter((who) => party.orders.jobs[who.id] === id);
    return workers.length > 0 ? { id, job, workers } : [];
  });
}

/** A job of several turns that has been begun, if anyone is left to finish it. */
export function workInHand({ state, rules }: CustomGame, party: Party): Work | undefined {
  const { work } = party.tally;
  const job = rules.jobs[work?.job ?? ""];
  if (work === null || job === undefined) return undefined;
  const workers = people(state, party).filter(({ id }) => work.workers.includes(id));
  return workers.length > 0 ? { id: work.job, job, workers } : undefined;
}

/** The job in hand, and then the others that are given out. */
export function standingWork(game: CustomGame, party: Party): Work[] {
  const begun = workInHand(game, party);
  const ordered = jobsOrdered(game, party).filter(({ id }) => id !== begun?.id);
  return begun === undefined ? ordered : [begun, ...ordered];
}

/** They look for whichever they have least of, unless the GM says otherwise. */
function sought(context: CustomContext, party: Party, id: string, { supplies }: Yield): string {
  const scarcest = certain(supplies.toSorted((a, b) => stock(party, a) - stock(party, b))[0]);
  if (supplies.length === 1) return scarcest;
  const options = Object.fromEntries(
    supplies.map((each) => [each, context.rules.supplies[each]?.name ?? each]),
  );
  return context.choose({
    purpose: `job/${id}/supply`,
    title: "What they find",
    rule: RULE,
    options,
    default: scarcest,
  });
}

function gather(
  context: CustomContext,
  party: Party,
  { id, job, workers }: Work,
  yields: Yield,
  margin: number,
): void {
  const { rules } = context;
  const supply = sought(context, party, id, yields);
  const goods = rules.supplies[supply];
  if (goods === undefined) return;
  if (goods.usageDie) {
    changeStock(party, supply, 1);
    context.report(events.found, party, goods, `up to a ${dieText(stock(party, supply))}`);
    return;
  }
  const { number, least, most = Number.POSITIVE_INFINITY, times } = yields;
  const bonus = explain("Bonus", [
    ...workers.map(
      (who) =>
        number !== undefined &&
        add(`${who.name}'s ${nameOfNumber(rules, number)}`, numberOf(rules, who, number)),
    ),
    yields.margin !== undefined && add("For beating the target", Math.floor(margin / yields.margin)),
  ]);
  const thrown = dice(certain(yields.dice[Math.min(workers.length, yields.dice.length) - 1]));
  const request = {
    purpose: `job/${id}/yield`,
    title: `${job.name}: how much`,
    rule: RULE,
    by: "player",
    who: workers[0],
  } as const;
  const total =
    thrown.pools.length === 0
      ? thrown.constant + bonus.value
      : context.roll({ ...request, dice: thrown, bonus });
  const amount = Math.max(Math.min(total, most), least) * times;
  restock(party, supply, goods, amount);
  context.report(events.found, party, goods, signed(amount));
}

/** How many days running, up to yesterday, a group has foraged where it is. */
function daysGleaned({ tally }: Party, today: number): number {
  let days = 0;
  while (tally.gleaned.includes(today - days - 1)) days++;
  return days;
}

function finish(context: CustomContext, turn: Turn, work: Work): void {
  const { party, route } = turn;
  const { terrain, pace } = spotOf(context, turn);
  const { id, job, workers } = work;
  const today = context.today();
  const setting = {
    ground: terrainOf(context.rules.terrains, terrain),
    pace,
    repeats: job.yields ? daysGleaned(party, today) : 0,
  };
  const who = job.roll && bestAt(context.rules, workers, job.roll, setting);
  const { success, margin } =
    job.roll && who
      ? makeRoll(context, { purpose: `job/${id}`, title: job.name, rule: RULE, who }, job.roll, setting)
      : { success: true, margin: 0 };
  if (job.yields && !party.tally.gleaned.includes(today))
    party.tally.gleaned = [...party.tally.gleaned.slice(-99), today];
  if (!success) {
    if (job.explores || job.yields) context.report(events.cameToNothing, party, job);
    return;
  }
  if (job.yields) gather(context, party, work, job.yields, margin);
  if (job.ask) {
    context.report(asked, job.ask);
    context.alert();
  }
  if (job.explores) route.explore();
}

export const lengthOf = (game: CustomGame, party: Party, { turns, explores }: Job) =>
  turns * (explores ? groundHere(game, party).searchTime : 1);

/** One turn of a job. A group has one job of several turns in hand at a time. */
export function doJob(context: CustomContext, turn: Turn, work: Work): void {
  const { tally } = turn.party;
  const { id, job, workers } = work;
  const takes = lengthOf(context, turn.party, job);
  if (takes > 1 && tally.work !== null && tally.work.job !== id) return;
  const spent = (tally.work?.job === id ? tally.work.turns : 0) + 1;
  if (takes > 1 || tally.work?.job === id)
    tally.work = spent < takes ? { job: id, workers: workers.map((who) => who.id), turns: spent } : null;
  context.card(() => {
    // One worker's roll says all that there is to say.
    if (spent < takes || workers.length > 1 || job.roll === undefined)
      context.report(events.setToWork, context.rules, job, workers, takes - spent);
    if (spent >= takes) finish(context, turn, work);
  });
  if (job.risky && spent >= takes) rollEvent(context, turn);
}

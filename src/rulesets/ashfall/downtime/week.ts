import { DAY, dayOf } from "../../../base/clock";
import { stated } from "../../../base/modifiers";
import { showDowntime, taskDone } from "../../../kit/downtime";
import { eventBetween } from "../../../kit/gazetteer/dates";
import { living } from "../../../world/groups";
import { plainText } from "../../../world/map/links";
import type { Downtime } from "../../../world/summary";
import { eventPhase } from "../base/downtime-events";
import { collectIncome } from "../base/upkeep";
import { beginWeek } from "../base/week";
import { clocksWithin } from "../health/lethal-clocks";
import { RULINGS } from "../rulings";
import type { AshfallContext, Party, Place } from "../schemas";
import { DOWNTIME } from "../sections";
import { isSafe } from "../time/long-rest";
import { passTime } from "../time/pass-time";
import { pay, receive } from "./capital";
import type { Cost } from "./cost";
import { runBusiness } from "./earning";
import * as events from "./events";
import { daysTaken, type Plan, type PlannedTask, type Schedule, situationOf } from "./plan";
import { endAdventure } from "./preparation";
import type { Work } from "./task";
import { noteTaken } from "./weekly";

interface Takings {
  businesses: Map<string, number>;
  charges: { cost: Cost; reason: string }[];
  results: Map<PlannedTask, string>;
}

const noTakings = (): Takings => ({ businesses: new Map(), charges: [], results: new Map() });

/** The days that a task takes in its worker's row, and the first of them. */
function placeInWeek({ setting, entries }: Plan, entry: PlannedTask) {
  const own = entries.filter(({ who }) => who === entry.who);
  const upTo = (end: number) =>
    daysTaken(
      setting,
      own.slice(0, end).map(({ job }) => job),
    );
  const before = upTo(own.indexOf(entry));
  return { day: before + 1, days: upTo(own.indexOf(entry) + 1) - before };
}

function perform(context: AshfallContext, plan: Plan, entry: PlannedTask, takings: Takings): void {
  const { setting } = plan;
  const { party } = setting;
  const { who, job, activity, boost, once } = entry;
  if (who.fate !== "alive") return;
  const reason = `${who.name}: ${job.title}`;
  let checks = 0;
  let paid = false;
  const outcome: events.Outcome = { checks: [], gains: [] };
  const work: Work = {
    context,
    party,
    who,
    businesses: takings.businesses,
    test() {
      const first = checks++ === 0;
      if (first) pay(context, party, boost, `${reason}, boosted`, who);
      const situation = [...(job.check ? situationOf(setting, who, job.check) : []), ...(first ? once : [])];
      const title = !first ? `${job.title}, another check` : paid ? "The check" : job.title;
      const given = job.check?.dc;
      const dc = typeof given === "number" ? stated("DC", activity.title, given) : given;
      const rule = activity.ruling === undefined ? DOWNTIME : `${DOWNTIME}; ${activity.ruling}`;
      return { purpose: activity.id, title, rule, dc, situation, downtime: true };
    },
    went: (well) => outcome.checks.push(well),
    pay(cost = job.cost ?? {}) {
      paid = true;
      context.report(events.spent, pay(context, party, cost, reason, who));
    },
    gain(gain) {
      receive(context, party, gain, reason, who);
      outcome.gains.push(gain);
      context.report(events.earned, who, gain);
    },
    charge(cost, why) {
      takings.charges.push({ cost, reason: why });
      context.report(events.charged, cost);
    },
  };
  context.card(() => {
    job.run(work);
    context.report(taskDone, { who: who.id, what: job.title, ...placeInWeek(plan, entry), of: setting.days });
  });
  takings.results.set(entry, events.outcomeText(outcome));
}

/** Ruling: an adventure is no span of time, so coming back to downtime only offers to end it. */
function offerToEndAdventure(context: AshfallContext, party: Party): void {
  const { prepared, hires, terms = {}, backOn } = context.state.world.home;
  if (prepared.length + hires.length + Object.keys(terms).length === 0) return;
  const answer = context.choose({
    purpose: "adventure-over",
    title: "Is the last adventure over?",
    rule: RULINGS.adventuresEnd,
    options: { yes: "Yes", no: "Not yet" },
    default: dayOf(party.time) > backOn ? "yes" : "no",
  });
  if (answer === "yes") endAdventure(context);
}

/** What each of them did, and how it went. */
function weekOf(plan: Plan, { results }: Takings): Downtime {
  const { setting, workers, entries } = plan;
  const rows = workers.map((who) => ({
    name: who.name,
    tasks: entries
      .filter((entry) => entry.who === who)
      .map((entry) => ({
        label: entry.job.title,
        days: placeInWeek(plan, entry).days,
        result: results.get(entry),
      })),
  }));
  return { title: setting.rest ? "The week" : "Free days", days: setting.days, rows };
}

/** The minutes until a dated event that falls within the downtime, unless the GM has it wait until the end. */
function breakOff(context: AshfallContext, party: Party, minutes: number): number | undefined {
  const due = eventBetween(context, party.time, party.time + minutes);
  if (due === undefined) return undefined;
  const answer = context.choose({
    purpose: "downtime-interrupted",
    title: `${plainText(due.event.title)} falls on day ${due.day}`,
    secret: true,
    options: { stop: "Stop on that day", finish: "Finish the downtime first" },
    default: "stop",
  });
  return answer === "stop" ? due.dawn - party.time : undefined;
}

/** Ruling: only the work that fits is done. The days count toward a long rest, and so toward the base's week. */
function playCutShort(context: AshfallContext, plan: Plan, spent: Place, minutes: number): void {
  const { party, rest } = plan.setting;
  const days = Math.floor(minutes / DAY);
  const fits = (entry: PlannedTask) => {
    const jobs = plan.entries
      .filter(({ who, at }) => who === entry.who && at <= entry.at)
      .map(({ job }) => job);
    // A business adds only to the income of a whole week.
    return entry.activity !== runBusiness && daysTaken({ ...plan.setting, days }, jobs) <= days;
  };
  const done = plan.entries.filter(fits);
  noteTaken(context, done, party.time);
  const takings = noTakings();
  for (const entry of done) if (!entry.job.late) perform(context, plan, entry, takings);
  passTime(context, party, minutes, { effort: "rest", ...(!rest && { downtime: "free-days" }) }, spent);
  context.state.world.home.backOn = dayOf(party.time);
  for (const entry of done) if (entry.job.late) perform(context, plan, entry, takings);
  for (const { cost, reason } of takings.charges) pay(context, party, cost, reason);
  const undone = plan.entries.filter((entry) => !done.includes(entry));
  context.report(
    events.downtimeCutShort,
    party,
    minutes,
    undone.map(({ who, job }) => `${who.name}: ${job.title}`),
  );
}

/** Upkeep, activities, income, the rest itself and then the event. Free days have the activities alone. */
export function playDowntime(context: AshfallContext, plan: Plan, schedule: Schedule): void {
  const { setting, entries, base, upkeep } = plan;
  const { party, place, rest, days } = setting;
  const { home } = context.state.world;
  const frequency = schedule.events ?? home.events;
  if (frequency !== "skip") home.events = frequency;
  // A base founded in these days shelters nobody until they end.
  const spent = { ...place, features: { ...place.features, safe: rest || isSafe(place) } };
  const minutes = (rest ? context.rules.rests.longDays : days) * DAY;
  const cutShort = breakOff(context, party, minutes);
  if (cutShort === undefined) context.report(events.downtimeBegun, party, rest, days);
  offerToEndAdventure(context, party);
  if (cutShort !== undefined) {
    playCutShort(context, plan, spent, cutShort);
    return;
  }

  noteTaken(context, entries, party.time);
  const promoted = base?.promoted === true;
  if (base !== undefined && upkeep !== undefined) beginWeek(context, party, base, upkeep, party.time);

  const end = party.time + minutes;
  const atRisk = new Set(clocksWithin(context, party, minutes).map(({ who }) => who.id));
  const spending = {
    effort: "rest",
    quiet: rest && atRisk.size === 0,
    downtime: rest ? "week" : "free-days",
  } as const;

  const takings = noTakings();
  const working = entries.filter(({ job }) => !job.late);
  for (const entry of working) if (!atRisk.has(entry.who.id)) perform(context, plan, entry, takings);
  // The work of anyone who may not live through it is settled only once its days have passed.
  if (atRisk.size > 0) passTime(context, party, Math.min(days * DAY, minutes), spending, spent);
  for (const entry of working) if (atRisk.has(entry.who.id)) perform(context, plan, entry, takings);
  if (base !== undefined) {
    const { businesses } = takings;
    const income = {
      average: schedule.average,
      inCredits: schedule.income === "credits",
      promoted,
      businesses,
    };
    context.card(() => collectIncome(context, party, base, income));
  }

  passTime(context, party, end - party.time, spending, spent);
  home.backOn = dayOf(party.time);

  for (const entry of entries) if (entry.job.late) perform(context, plan, entry, takings);
  for (const { cost, reason } of takings.charges) pay(context, party, cost, reason);
  if (base !== undefined && living(context.state, party).length > 0)
    eventPhase(context, party, base, frequency);
  context.report(events.downtimeEnded, rest, days);
  showDowntime(party, weekOf(plan, takings));
}

import { z } from "zod";
import { DAY } from "../../../base/clock";
import { choiceField, groupField, keysOf, switchField } from "../../../base/fields";
import { findEntry } from "../../../base/lookup";
import { add, advantage, type Modifier } from "../../../base/modifiers";
import { sumOf } from "../../../base/numbers";
import { certain, isRefusal, type Refusal, refuse } from "../../../base/result";
import { count, sameName } from "../../../base/words";
import { people } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { quoteUpkeep } from "../base/bill";
import { constructUpgrade, foundBase } from "../base/building";
import { clearInfestation, fixUpgrade, repairBase, salvageTrip, serviceVehicle } from "../base/chores";
import { baseIn, helpFrom, provides } from "../base/figures";
import { isProficient } from "../characters/bonus";
import { canAct, hasTrait } from "../characters/figures";
import { craftItem } from "../crafting/bench";
import { workplaceApart } from "../crafting/facilities";
import { research } from "../crafting/research";
import { brewStims, craftAmmunition } from "../crafting/spare-hours";
import { clockText } from "../health/events";
import { clocksWithin } from "../health/lethal-clocks";
import type { AshfallGame, Party, Survivor } from "../schemas";
import { DOWNTIME, DOWNTIME_EVENTS } from "../sections";
import { whole } from "../tables/fields";
import { SKILLS } from "../tables/terms";
import { isSafe } from "../time/long-rest";
import { purseOf } from "./capital";
import { type Cost, costsTogether, scaled, shortfall } from "./cost";
import { earnCapital, runBusiness, workForCredits } from "./earning";
import { isHired } from "./hires";
import { aidAnother, gatherIntelligence, hire, promote, recruit, tradeFavors } from "./networking";
import { installAugmentation, intensiveCare, seekCounsel, therapy } from "./recovery";
import { isRecruit, workersAtHome } from "./recruits";
import type { Activity, Check, Job, Setting } from "./task";
import { CAPITALS, FREQUENCIES, PAYMENTS } from "./terms";
import { prepare, retrain, trainSkill } from "./training";

import { daysUntilAgain } from "./weekly";

const EARNING: Activity[] = [earnCapital, workForCredits, runBusiness];

export const ACTIVITY_GROUPS: Record<string, Activity[]> = {
  Earning: EARNING,
  Crafting: [craftItem, craftAmmunition, brewStims, research],
  Networking: [gatherIntelligence, recruit, hire, tradeFavors, promote, aidAnother],
  Training: [trainSkill, retrain, prepare],
  Building: [
    foundBase,
    constructUpgrade,
    repairBase,
    fixUpgrade,
    clearInfestation,
    salvageTrip,
    serviceVehicle,
  ],
  Recovery: [installAugmentation, intensiveCare, therapy, seekCounsel],
};
const ALL = Object.values(ACTIVITY_GROUPS).flat();

const taskSchema = z
  .discriminatedUnion("activity", [certain(ALL[0]).schema, ...ALL.slice(1).map(({ schema }) => schema)])
  .meta({ title: "Task" });
type Task = z.infer<typeof taskSchema>;

export const planSchema = z.strictObject({
  tasks: z.array(taskSchema).max(200).default([]).meta({ title: "Tasks" }),
  freeDays: whole("Free days, in place of a long rest", 1).max(30).optional(),
  upkeep: choiceField("Upkeep", { ...PAYMENTS, unpaid: "Leave unpaid" }).default("cheaper"),
  income: choiceField("Income in", { capital: "Capital", credits: "Credits" }).default("capital"),
  average: switchField("Average income, with no rolls"),
  events: choiceField("Events, if not as last time", FREQUENCIES).optional(),
  group: groupField,
});
export type Schedule = z.infer<typeof planSchema>;

export interface PlannedTask {
  /** Its place among the tasks as they were given. */
  at: number;
  activity: Activity;
  who: Survivor;
  job: Job;
  boost: Cost;
  /** What goes to its first check alone. */
  once: Modifier[];
}

/** A task that cannot go ahead, or with no `at` the plan as a whole. */
interface Problem extends Refusal {
  at?: number;
}

function workersOf(game: AshfallGame, party: Party): Survivor[] {
  const members = people(game.state, party).filter((who) => !hasTrait(who, "prisoner"));
  return [...members, ...workersAtHome(game).map(({ who }) => who)];
}

export function situationOf(
  { game, party, place }: Setting,
  who: Survivor,
  { situation = [], helped }: Check,
) {
  const base = baseIn(workplaceApart(game, party, who) ?? place);
  return [...situation, ...(helped === undefined ? [] : helpFrom(game.rules, base, helped))];
}

/** Ruling: different kinds of capital add up, each under its own cap. */
function boostsFor({ game }: Setting, check: Check | undefined, boost: Cost) {
  const lines: Modifier[] = [];
  let why: string | undefined;
  for (const kind of keysOf(CAPITALS)) {
    const points = boost[kind] ?? 0;
    if (points === 0) continue;
    const { boosts, each, most } = game.rules.capital[kind];
    const skills = kind === "influence" ? [...boosts, check?.boostable] : boosts;
    if (check === undefined || !skills.some((skill) => skill === check.ability))
      why = `${CAPITALS[kind]} does not boost that check.`;
    else if (points * each > most) why = `${CAPITALS[kind]} gives +${most} at most.`;
    lines.push(add(`${points} ${CAPITALS[kind]}`, points * each, "Downtime: Activity Boosts"));
  }
  return { lines, why };
}

/** Whole days, and one more for each working day's hours at the bench, or part of one. */
export function daysTaken({ game, days }: Setting, jobs: readonly Job[]): number {
  const { crafting, downtime } = game.rules;
  const hours = (spare: boolean) =>
    sumOf(jobs, (job) => (Boolean(job.spare) === spare ? (job.hours ?? 0) : 0));
  const free = (crafting.spareHours * days) / downtime.days;
  const bench = hours(false) + Math.max(hours(true) - free, 0);
  return jobs.reduce((sum, job) => sum + job.days, Math.ceil(bench / crafting.workingDay));
}

function whyNotAlso(
  setting: Setting,
  entry: PlannedTask,
  earlier: readonly PlannedTask[],
): string | undefined {
  const { who, activity, job } = entry;
  const { game, party, place } = setting;
  const { downtime, crafting } = game.rules;
  const paidFor = game.state.world.home.terms?.[who.id]?.left ?? setting.days;
  const weeks = Math.ceil(setting.days / downtime.days);
  const days = daysTaken(setting, [...earlier.map((each) => each.job), job]);
  const again = daysUntilAgain(game, who, activity, party.time);
  const bars = [
    !canAct(game, who) && "They cannot act.",
    job.needsPeople &&
      !provides(workplaceApart(game, party, who) ?? place) &&
      "That takes other people, and there is nobody out here.",
    isHired(game, who) &&
      EARNING.includes(activity) &&
      "Hired help does one job, and earns nothing for the party.",
    days <= setting.days && days > paidFor && `They are hired for only ${count(paidFor, "more day")}.`,
    isRecruit(who) && activity.personal && "A recruit cannot do that for anyone.",
    isRecruit(who) && earlier.length >= weeks && "A recruit takes one activity a week.",
    days > setting.days && `That makes ${count(days, "day")}, and there are ${setting.days}.`,
    !activity.repeats &&
      earlier.filter((each) => each.activity === activity).length >= weeks &&
      "It can be done only once a week.",
    again > 0 && `They have had this week's. They can do it again in ${count(again, "day")}.`,
    job.crafts &&
      earlier.filter((each) => each.job.crafts).length >= crafting.mostFinished * weeks &&
      `At most ${count(crafting.mostFinished, "item")} can be finished in a week.`,
  ];
  return bars.find(Boolean) || undefined;
}

/** Gives a helper's advantage to their ally's first check in a skill that the helper has. */
function lendAid(entries: readonly PlannedTask[], { who, job: { aids } }: PlannedTask): string | undefined {
  if (aids === undefined) return undefined;
  const helped = entries.find(({ who: ally, job, once }) => {
    const skill = keysOf(SKILLS).find((id) => id === job.check?.ability);
    const fits = skill !== undefined && isProficient(who, skill) && (aids.skill ?? skill) === skill;
    return ally.id === aids.who.id && fits && !once.some(({ effect }) => effect === "advantage");
  });
  helped?.once.push(advantage(`Aided by ${who.name}`, DOWNTIME));
  return helped
    ? undefined
    : `${aids.who.name} makes no unaided check in a skill that ${who.name} is proficient in.`;
}

/** Prices a stretch of downtime and finds all that is wrong with it. It rolls nothing and changes nothing. */
export function planDowntime(game: AshfallGame, party: Party, schedule: Schedule) {
  const { rules, state } = game;
  const place = surroundings(state, party);
  const rest = schedule.freeDays === undefined;
  const workers = workersOf(game, party);
  const workerFor = ({ character }: Task) =>
    workers.find(({ id }) => id === character) ?? workers.find(({ name }) => sameName(name, character));
  const builds = (task: Task) => {
    const found = findEntry(rules.upgrades, String(Reflect.get(task, "upgrade")), "upgrade");
    return isRefusal(found) ? undefined : found.id;
  };
  const setting: Setting = {
    game,
    party,
    place,
    base: baseIn(place),
    rest,
    days: schedule.freeDays ?? rules.downtime.days,
    purse: purseOf(game, party),
    claimed: new Map(),
    idle: new Map(),
    baseName: schedule.tasks
      .map((task) => task.activity === "found-base" && Reflect.get(task, "name"))
      .find((name) => typeof name === "string"),
    crewFor: (activity, upgrade) =>
      new Set(
        schedule.tasks
          .filter((task) => task.activity === activity && builds(task) === upgrade)
          .map(workerFor),
      ).size,
  };

  // Ruling: nothing accrues while they are away. Two groups that rest there in one week share its phases.
  const held = setting.base;
  const overlaps =
    Math.abs(party.time - (held?.lastWeek ?? Number.NEGATIVE_INFINITY)) < rules.rests.longDays * DAY;
  const base = rest && !overlaps ? held : undefined;
  const upkeep = base && quoteUpkeep(game, base, setting.purse, schedule.upkeep);
  const reserve = (cost: Cost) =>
    Object.assign(setting.purse, costsTogether(setting.purse, scaled(cost, -1)));
  reserve(upkeep?.cost ?? {});

  const entries: PlannedTask[] = [];
  const problems: Problem[] = [];
  const forbid = (why: string | false | undefined, at?: number) =>
    why && problems.push({ refused: why, overrulable: true, ...(at !== undefined && { at }) });
  forbid(rest && !isSafe(place) && "A long rest needs a safe place. Free days can be taken anywhere.");
  const minutes = (schedule.freeDays ?? rules.rests.longDays) * DAY;
  for (const clock of clocksWithin(game, party, minutes)) forbid(clockText(clock));
  for (const [at, task] of schedule.tasks.entries()) {
    const activity = certain(ALL.find(({ id }) => id === task.activity));
    const who = workerFor(task);
    const job = who
      ? activity.quote(setting, who, task)
      : refuse(`Nobody here is called "${task.character}".`);
    if (isRefusal(job)) {
      problems.push({ ...job, at });
      continue;
    }
    const { lines, why } = boostsFor(setting, job.check, task.boost);
    const entry = { at, activity, who: certain(who), job, boost: task.boost, once: lines };
    const cost = costsTogether(job.cost ?? {}, task.boost);
    const unspent = scaled(setting.purse, 1, (left) => Math.max(left, 0));
    const short = shortfall(unspent, cost);
    if (short !== undefined) problems.push({ refused: short, at });
    const earlier = entries.filter((each) => each.who === who);
    forbid(job.why || why || whyNotAlso(setting, entry, earlier), at);
    reserve(cost);
    entries.push(entry);
  }
  for (const who of workers) {
    const jobs = entries.filter((entry) => entry.who === who).map(({ job }) => job);
    setting.idle.set(who.id, Math.max(setting.days - daysTaken(setting, jobs), 0));
  }
  for (const entry of entries) forbid(lendAid(entries, entry), entry.at);
  for (const who of base?.quiet ? workers : [])
    entries
      .find((each) => each.who === who && each.job.check)
      ?.once.push(advantage("A quiet week", DOWNTIME_EVENTS));

  const sentence = ({ at, refused }: Problem) => {
    const task = at === undefined ? undefined : schedule.tasks[at];
    const title = ALL.find(({ id }) => id === task?.activity)?.title;
    return task === undefined ? refused : `${workerFor(task)?.name ?? task.character}, ${title}: ${refused}`;
  };
  return { setting, workers, entries, problems, sentence, base, upkeep };
}
export type Plan = ReturnType<typeof planDowntime>;

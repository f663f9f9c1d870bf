import { nameField, pickField } from "../../../base/fields";
import { hexKey } from "../../../base/hex/hex";
import { findEntry } from "../../../base/lookup";
import { isRefusal, type Result, refuse } from "../../../base/result";
import { capitalised } from "../../../base/words";
import { type Cost, costsTogether } from "../downtime/cost";
import { activity, type Job, type Setting, skillField, skillFor, succeeds } from "../downtime/task";
import { RULINGS } from "../rulings";
import type { AshfallContext, Survivor } from "../schemas";
import { whole } from "../tables/fields";
import type { Skill } from "../tables/terms";
import * as events from "./events";
import { baseOf, builtIn, upgradeName } from "./figures";
import { baseSchema } from "./schemas";

export const NOT_AT_BASE = refuse("They must be at their base, and hold it.");
const BUILDING: Skill[] = ["technology", "survival", "engineering"];
const projectDays = whole("Days, if not as many as it takes", 1).max(30).optional();

interface Works {
  key: string;
  verb: string;
  name: string;
  cost: Cost;
  days: number;
  crew: number;
  finish(context: AshfallContext): void;
}

function spendIdleDay({ idle }: Setting, { id }: Survivor): boolean {
  const left = idle.get(id) ?? 0;
  if (left > 0) idle.set(id, left - 1);
  return left > 0;
}

/**
 * Ruling: each worker past the first takes a day off, and all of them spend the days. The first makes the
 * check when the work is done. A failure costs them a day, and no capital: they try again on any day left idle.
 */
function construction(
  setting: Setting,
  who: Survivor,
  works: Works,
  task: { days?: number | undefined; skill?: Skill | undefined },
): Result<Job> {
  const { key, verb, name, cost, crew } = works;
  const { rules, state } = setting.game;
  const { projects } = state.world.home;
  const title = `${capitalised(verb)} ${name}`;
  const hand = `${key}/${who.id}`;
  if (setting.claimed.has(hand)) return refuse(`${who.name} works on it already. Give that task more days.`);
  setting.claimed.set(hand, 1);
  const joined = setting.claimed.get(key);
  if (joined !== undefined) return { title: `Help ${verb} ${name}`, days: joined, run: () => undefined };

  const begun = projects[key];
  const takes = Math.min(begun?.days ?? works.days, Math.max(works.days - (crew - 1), 1));
  const needed = Math.max(takes - (begun?.done ?? 0), 1);
  const days = task.days ?? Math.min(needed, setting.days);
  const { ability, why } = skillFor(setting, who, BUILDING, task.skill);
  setting.claimed.set(key, days);
  return {
    title,
    days,
    why,
    ...(begun === undefined && { cost }),
    ...(days >= needed && { check: { ability, dc: rules.base.dc } }),
    run(work) {
      const { context } = work;
      const done = takes - needed + days;
      context.report(events.workedOn, who, title, Math.min(done, takes), takes);
      work.pay();
      for (let day = needed; day <= days || (days >= needed && spendIdleDay(setting, who)); day++) {
        if (!succeeds(work, ability)) continue;
        delete projects[key];
        works.finish(context);
        return;
      }
      if (days >= needed) context.report(events.workOverran);
      projects[key] = { name: capitalised(name), days: takes, done: Math.min(done, takes - 1), paid: true };
    },
  };
}

export const foundBase = activity({
  id: "found-base",
  ruling: RULINGS.construction,
  title: "Establish a Base",
  fields: { name: nameField().optional(), days: projectDays, skill: skillField },
  quote(setting, who, task) {
    const { game, party } = setting;
    const held = baseOf(game);
    if (held !== undefined) return refuse(`The party has a base already: ${held.name}. Give it up first.`);
    const { cost, days } = game.rules.base;
    const key = `base/${hexKey(party.at)}`;
    const name = setting.baseName ?? game.state.world.home.projects[key]?.name.slice(0, 80) ?? "the base";
    const works: Works = {
      key,
      verb: "establish",
      name,
      cost,
      days,
      crew: setting.crewFor("found-base"),
      finish(context) {
        context.route(party).mark().base = baseSchema.parse({ name: capitalised(name), invested: cost });
        context.state.world.home.base = hexKey(party.at);
        context.report(events.established, party, name);
      },
    };
    return construction(setting, who, works, task);
  },
});

export const constructUpgrade = activity({
  id: "construct",
  ruling: RULINGS.construction,
  title: "Construct Upgrade",
  repeats: true,
  fields: { upgrade: pickField("Upgrade", "upgrades"), days: projectDays, skill: skillField },
  quote(setting, who, task) {
    const { game, base } = setting;
    const upgrade = findEntry(game.rules.upgrades, task.upgrade, "upgrade");
    if (isRefusal(upgrade)) return upgrade;
    if (base === undefined) return NOT_AT_BASE;
    const { id, name, cost, days, needs } = upgrade;
    if (builtIn(base, id) !== undefined) return refuse(`${base.name} has its ${name} already.`);
    const works: Works = {
      key: `upgrade/${id}`,
      verb: "build",
      name: `the ${name}`,
      cost,
      days,
      crew: setting.crewFor("construct", id),
      finish(context) {
        base.upgrades.push({ upgrade: id, faults: [] });
        base.invested = costsTogether(base.invested, cost);
        context.report(events.upgradeBuilt, base, name);
      },
    };
    const job = construction(setting, who, works, task);
    const lacking = needs !== undefined && builtIn(base, needs) === undefined;
    return lacking && !isRefusal(job)
      ? { ...job, why: `The ${name} needs the ${upgradeName(game.rules, needs)} first.` }
      : job;
  },
});

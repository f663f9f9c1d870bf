import { keysOf } from "../../../base/fields";
import type { Glyph } from "../../../base/glyphs";
import { count, percent, signed } from "../../../base/words";
import { upkeepText } from "../base/bill";
import { baseOf } from "../base/figures";
import { bonusFor } from "../characters/bonus";
import { chanceOf } from "../characters/checks";
import type { AshfallGame, Party } from "../schemas";
import { ATTRIBUTES, SAVES, SKILLS } from "../tables/terms";
import { holdings, purseOf } from "./capital";
import { costsTogether, costText } from "./cost";
import { remainder } from "./ledger";
import {
  ACTIVITY_GROUPS,
  daysTaken,
  type Plan,
  type PlannedTask,
  planDowntime,
  type Schedule,
  situationOf,
} from "./plan";
import { isRecruit } from "./recruits";
import { WEALTH } from "./terms";

const LEDGER_LINES = 60;

function taskView({ setting }: Plan, { who, job, boost, once }: PlannedTask) {
  const { check, outlook, hours } = job;
  const bonusWith = (extra: typeof once) =>
    check &&
    bonusFor(setting.game, who, check.ability, {
      situation: [...situationOf(setting, who, check), ...extra],
    });
  const bonus = bonusWith(once);
  const dc = typeof check?.dc === "object" ? check.dc.value : check?.dc;
  const edge = bonus?.edge ? (bonus.edge > 0 ? ", advantage" : ", disadvantage") : "";
  const chance = check && bonus && dc !== undefined ? chanceOf(bonus, check.ability, dc) : undefined;
  // Over several days, what helps only the first check would overstate the rest.
  const usual = job.days > 1 ? bonusWith([]) : bonus;
  return {
    title: job.title,
    time: hours && job.days === 0 ? count(hours, "hour") : undefined,
    cost: costText(costsTogether(job.cost ?? {}, boost)),
    check:
      check &&
      bonus &&
      `${{ ...SKILLS, ...SAVES, ...ATTRIBUTES }[check.ability]} ${signed(bonus.value)}${edge}`,
    odds: chance === undefined ? usual && outlook?.(usual) : `${percent(chance)} at DC ${dc}`,
    bonus,
  };
}

export function planView(game: AshfallGame, party: Party, schedule: Schedule) {
  const plan = planDowntime(game, party, schedule);
  const { setting, entries, problems, workers, upkeep } = plan;
  const purse = purseOf(game, party);
  const held = baseOf(game);
  const problemAt = (at: number | undefined) => problems.find((each) => each.at === at)?.refused;
  return {
    days: setting.days,
    upkeep: upkeep && upkeepText(upkeep),
    away: setting.base === undefined && held !== undefined && !held.lost,
    events: game.state.world.home.events,
    problem: problemAt(undefined),
    blocked: problems.some(({ overrulable }) => !overrulable),
    purse: keysOf(WEALTH).map((id) => {
      const glyph: Glyph = game.rules.supplies[id]?.glyph ?? "two-coins";
      return { id, name: WEALTH[id], glyph, now: purse[id], left: setting.purse[id] };
    }),
    rows: workers.map((who) => {
      const jobs = entries.filter((entry) => entry.who === who).map(({ job }) => job);
      return { id: who.id, name: who.name, recruit: isRecruit(who), used: daysTaken(setting, jobs) };
    }),
    tasks: schedule.tasks.map((_, at) => {
      const entry = entries.find((each) => each.at === at);
      const upTo = (end: number) =>
        entries.filter((each) => each.who === entry?.who && each.at < end).map(({ job }) => job);
      const days = daysTaken(setting, upTo(at + 1)) - daysTaken(setting, upTo(at));
      return { days, problem: problemAt(at), quote: entry && taskView(plan, entry) };
    }),
    activities: Object.entries(ACTIVITY_GROUPS).map(([name, all]) => ({
      name,
      options: all.map(({ id, title }) => ({ id, label: title })),
    })),
  };
}
export type PlanView = ReturnType<typeof planView>;

/** A page of the ledger, newest first, between what they hold now and what they held before its oldest line. */
export function ledgerView(game: AshfallGame, skip: number) {
  const lines = Object.values(game.state.archive)
    .flat()
    .map((line, number) => ({ ...line, number }))
    .reverse();
  const held = holdings(game);
  const upTo = (end: number) =>
    remainder(
      held,
      lines.slice(0, end).map(({ amounts }) => amounts),
    );
  return {
    columns: keysOf(WEALTH).map((id) => ({ id, name: WEALTH[id] })),
    closing: upTo(skip),
    lines: lines.slice(skip, skip + LEDGER_LINES),
    opening: upTo(skip + LEDGER_LINES),
    older: skip + LEDGER_LINES < lines.length ? skip + LEDGER_LINES : undefined,
  };
}
export type LedgerView = ReturnType<typeof ledgerView>;

import { dice } from "../../../base/dice/notation";
import { certain } from "../../../base/result";
import { listed } from "../../../base/words";
import { changeStock, groupOf, people, stock } from "../../../world/groups";
import { bestAt, helpFrom, makeTest, taskBonus } from "../characters/checks";
import { treat, treatable } from "../characters/healing";
import type { Adventurer, BearerContext, BearerGame, Locale, Party } from "../schemas";
import { rowsOf } from "../tables";
import { ACTIONS, type Action } from "../tables/terms";
import { difficultyToday, environmentOf } from "../travel/country";
import { setback } from "../travel/happenings";
import type { Scouting } from "../travel/trouble";
import * as events from "./events";

type Task = Exclude<Action, "none">;

export interface Team {
  who: Adventurer;
  helpers: Adventurer[];
}

/** Those who take one action Test apart, unless they Help. Helpers go to the best who rolls. */
export function teamsFor(game: BearerGame, workers: readonly Adventurer[], task: Task): Team[] {
  const taking = workers.filter(({ sheet }) => sheet.action === task);
  if (taking.length === 0) return [];
  const rolling = taking.filter(({ sheet }) => !sheet.helping);
  const lead = bestAt(game, rolling.length > 0 ? rolling : taking, task);
  const helpers = taking.filter((each) => each.sheet.helping && each !== lead);
  return taking
    .filter((each) => !helpers.includes(each))
    .map((who) => ({ who, helpers: who === lead ? helpers : [] }));
}

export function whyNotFound(game: BearerGame, locale: Locale, supply: string): string | undefined {
  const { name, supplies } = environmentOf(game, locale);
  const found = rowsOf(game.rules.supplies, supplies);
  if (found.some(({ id }) => id === supply)) return undefined;
  const wanted = (game.rules.supplies[supply]?.name ?? "such supply").toLowerCase();
  const instead = found.length === 0 ? "" : `, only ${listed(found.map((each) => each.name.toLowerCase()))}`;
  return `${name}: there is no finding ${wanted} here${instead}.`;
}

/** Tests an action, and on a success gives `reward` its Degree. A Doomed Effort brings a setback. */
function attempt(
  context: BearerContext,
  { who, helpers }: Team,
  task: Task,
  locale: Locale,
  reward: (degree: number) => void,
): void {
  // An earlier Setback of the same day may have killed them.
  if (who.fate !== "alive") return;
  const { doomed } = context.card(() => {
    const tested = makeTest(context, {
      purpose: task,
      title: ACTIONS[task],
      rule: `Survival Actions: ${ACTIONS[task]}`,
      who,
      bonus: taskBonus(context, who, task, [helpFrom(context, helpers)]),
      against: difficultyToday(context, locale, "survival"),
    });
    if (tested.success) reward(tested.degree);
    return tested;
  });
  if (doomed) setback(context, groupOf(context.state, who), who, { terrain: locale.terrain, camped: true });
}

function gather(context: BearerContext, party: Party, who: Adventurer, degree: number): void {
  const { seeks } = who.sheet;
  const { name } = certain(context.rules.supplies[seeks]);
  const each = context.rules.survival.scavenge;
  const notation = /^1?d\d+$/i.test(each)
    ? each.replace(/^1?/, `${1 + degree}`)
    : Array(1 + degree)
        .fill(each)
        .join("+");
  const found = context.roll({
    purpose: "found",
    title: `${name} found`,
    rule: events.SCAVENGE,
    who,
    by: "player",
    dice: dice(notation),
  });
  changeStock(party, seeks, found);
  context.report(events.scavenged, who, name, found);
}

function scavenge(context: BearerContext, party: Party, team: Team, locale: Locale): void {
  const barren = whyNotFound(context, locale, team.who.sheet.seeks);
  if (barren !== undefined) context.report(events.nothingToScavenge, team.who, barren);
  else attempt(context, team, "scavenge", locale, (degree) => gather(context, party, team.who, degree));
}

/** On the road a healer sees to one Affliction a day, starting with whoever has the most Burden. */
function tend(context: BearerContext, party: Party, { who: healer, helpers }: Team): void {
  if (healer.fate !== "alive") return;
  const everyone = people(context.state, party);
  const afflicted = everyone.filter(({ sheet }) => sheet.afflictions.length > 0);
  if (afflicted.length === 0) return;
  const fed = stock(party, "rations") >= everyone.length * context.rules.survival.rations;
  const cases = afflicted
    .sort((a, b) => b.sheet.burden - a.sheet.burden)
    .flatMap((patient) => treatable(context, patient, fed).map((affliction) => ({ patient, affliction })));
  if (cases.length === 0) return;
  const options = () =>
    Object.fromEntries(
      cases.map(({ patient, affliction }, index) => [index, `${patient.name}'s ${affliction.name}`]),
    );
  const chosen =
    cases.length === 1
      ? 0
      : context.choose({
          purpose: "patient",
          title: "What to treat",
          who: healer,
          by: "player",
          options,
          default: "0",
        });
  treat(context, party, { healer, helpers, ...certain(cases[Number(chosen)]) });
}

/** Each worker's one Survival Action of a Long Time. Returns what the scouts have earned. */
export function takeActions(
  context: BearerContext,
  party: Party,
  workers: readonly Adventurer[],
  locale: Locale,
): Scouting {
  const scouting: Scouting = { benefits: 0 };
  if (workers.every(({ sheet }) => sheet.action === "none")) return scouting;
  for (const team of teamsFor(context, workers, "scavenge")) scavenge(context, party, team, locale);
  for (const team of teamsFor(context, workers, "scout"))
    attempt(context, team, "scout", locale, (degree) => {
      scouting.benefits += 1 + degree;
      scouting.scout ??= team.who;
    });
  for (const team of teamsFor(context, workers, "prepare"))
    attempt(context, team, "prepare", locale, (degree) => {
      party.tally.prepared = Math.max(party.tally.prepared, context.rules.survival.prepare + degree);
      context.report(events.prepared, party.tally.prepared);
    });
  for (const team of teamsFor(context, workers, "treat")) tend(context, party, team);
  return scouting;
}

import { remembered } from "../../../base/remembered";
import { isRefusal, type Result } from "../../../base/result";
import { asSchema, jsonSchemaOf, readInput } from "../../../base/schemas";
import type { SeatRules } from "../../../kit/ruleset";
import { people } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import type { DowntimeOffer, DowntimeTask, Quote } from "../../../world/seat-terms";
import { possessionLabel } from "../characters/gear";
import type { Ashfall, AshfallGame, Party, Survivor } from "../schemas";
import { isSafe } from "../time/long-rest";
import { ACTIVITY_GROUPS, planSchema } from "./plan";
import type { Activity } from "./task";
import { planView } from "./view";

/** An activity's form, without the character, who is the seat's own. */
const formOf = remembered(({ schema }: Activity) => {
  const { properties: { character: _, ...properties } = {}, required = [] } = asSchema(jsonSchemaOf(schema));
  return { type: "object" as const, properties, required: required.filter((key) => key !== "character") };
});

function quote(
  game: AshfallGame,
  party: Party,
  who: Survivor,
  given: readonly DowntimeTask[],
): Result<Quote[]> {
  const schedule = readInput(planSchema, { tasks: given.map((task) => ({ ...task, character: who.id })) });
  if (isRefusal(schedule)) return schedule;
  const activities = Object.values(ACTIVITY_GROUPS).flat();
  return planView(game, party, schedule).tasks.map(({ days, problem, quote: priced }, at) => ({
    title: priced?.title ?? activities.find(({ id }) => id === given[at]?.activity)?.title ?? "",
    days,
    cost: [priced?.cost, priced?.time].filter(Boolean).join(" · ") || undefined,
    check: priced?.check,
    odds: priced?.odds,
    problem,
  }));
}

function listsFor({ rules, state }: AshfallGame, party: Party, who: Survivor): DowntimeOffer["lists"] {
  const rows = (table: Record<string, { name: string }>) =>
    Object.entries(table).map(([id, { name }]) => ({ id, label: name }));
  const named = (names: string[]) => names.map((id) => ({ id, label: id }));
  const carried = named(who.sheet.gear.map((each) => possessionLabel(rules, each)));
  return {
    characters: named(people(state, party).map(({ name }) => name)),
    recruits: named(state.world.home.recruits.map(({ name }) => name)),
    carried,
    "carried-or-stored": carried,
    items: rows(rules.items),
    upgrades: rows(rules.upgrades),
    augmentations: rows(rules.augmentations),
    ammunition: named(Object.keys(rules.ammunition)),
    traits: rows(rules.traits),
  };
}

function offer(game: AshfallGame, party: Party, who: Survivor): DowntimeOffer | undefined {
  if (!isSafe(surroundings(game.state, party))) return undefined;
  const activities = Object.entries(ACTIVITY_GROUPS).flatMap(([heading, all]) =>
    all.map((activity) => {
      const quotes = quote(game, party, who, [{ activity: activity.id }]);
      const usual = isRefusal(quotes) || quotes[0]?.problem ? undefined : quotes[0];
      return { id: activity.id, title: activity.title, heading, fields: formOf(activity), usual };
    }),
  );
  return { span: "week", days: game.rules.downtime.days, activities, lists: listsFor(game, party, who) };
}

export const downtime: SeatRules<Ashfall>["downtime"] = { offer, quote };

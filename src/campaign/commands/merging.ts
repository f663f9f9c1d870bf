import { z } from "zod";
import { pickField } from "../../base/fields";
import { type Refusal, refuse } from "../../base/result";
import { midSentence } from "../../base/words";
import { groupCommand } from "../../kit/command";
import { edited } from "../../kit/events";
import { fieldByField, lesser, ofTheCourse, union } from "../../kit/regrouping";
import type { Command, Context } from "../../kit/ruleset";
import { pooledTally } from "../../kit/tally";
import { changeStock, findGroup } from "../../world/groups";
import { isUnderway } from "../../world/journey/journey";
import { isLost } from "../../world/journey/stretches";
import { dropKnowledge, shareKnowledge } from "../../world/knowledge/knowledge";
import type { Group, State } from "../../world/state";
import { withOrdersOf } from "../engine/character-keys";
import { whyNotTogether, whyOutOfHail } from "../engine/meeting";
import { reportBack } from "./sharing";

/** Who a group is, and what is added up or settled apart from the rest. */
type Settled = "id" | "name" | "supplies" | "orders" | "tally" | "heldBack" | "untold";

const poolGroups = fieldByField<Omit<Group, Settled>>({
  members: (ours, theirs) => [...ours, ...theirs].sort((a, b) => Number(a) - Number(b)),
  time: ofTheCourse,
  waitUntil: lesser,
  staying: (ours, theirs) => ours && theirs,
  at: ofTheCourse,
  believed: ofTheCourse,
  journey: ofTheCourse,
  downtime: () => undefined,
  misfiled: union,
});

/** A rumour that the group never reported passes to its `heir`. With none, it has not been heard. */
export function disband(state: State, group: Group, heir?: Group): void {
  for (const rumour of Object.values(state.rumours))
    if (rumour.heardBy === group.id) Object.assign(rumour, { heard: heir !== undefined, heardBy: heir?.id });
  dropKnowledge(state, group);
  delete state.groups[group.id];
}

/** The merged group goes where the one that it joins was going, unless only the other is going anywhere. */
function leaderFirst(group: Group, into: Group): [Group, Group] {
  const purpose = (each: Group) => (each.staying ? 0 : 2) + (isUnderway(each.journey) ? 1 : 0);
  return purpose(group) > purpose(into) ? [group, into] : [into, group];
}

/** Gives `into` everything of `group`, which then ends. */
export function absorb(context: Context, group: Group, into: Group): void {
  const { state, ruleset } = context;
  const { fleet } = ruleset.regrouping;
  if (isLost(group) !== isLost(into)) {
    const [lost, guide] = isLost(group) ? [group, into] : [into, group];
    context.report(edited, {
      title: "Bearings",
      gm: `${lost.name} learns from ${guide.name} where they are.`,
    });
    context.route(lost).findBearings();
  }
  shareKnowledge(state, group, into);
  if (group.heldBack && into.heldBack) into.untold.push(...group.untold);
  else for (const each of [group, into]) reportBack(context, each);

  const [ours, theirs] = leaderFirst(group, into);
  const meeting = { ours, theirs };
  const vehicles = [ours, theirs].flatMap((each) => fleet?.of(context, each) ?? []);
  const { id, name, supplies, heldBack, untold } = into;
  const merged: Group = {
    ...poolGroups(ours, theirs, meeting),
    ...{ id, name, supplies, heldBack, untold },
    orders: withOrdersOf(ruleset.schemas.orders, ours.orders, theirs),
    tally: pooledTally(ruleset.schemas.tally, meeting),
  };
  Object.assign(into, merged);
  for (const [supply, amount] of Object.entries(group.supplies)) changeStock(into, supply, amount);
  fleet?.set(
    into,
    vehicles.map((vehicle) => vehicle.id),
  );
  disband(state, group, into);
}

function merge(context: Context, group: Group, into: Group): Refusal | undefined {
  if (group.id === into.id) return refuse("Pick two different groups.");
  const apart = whyNotTogether(context, group, into);
  if (apart !== undefined) return refuse(apart);
  absorb(context, group, into);
  context.actAs(into);
  context.report(edited, {
    headline: `${group.name} joins ${midSentence(into.name)}`,
    players: `${group.name} joined ${midSentence(into.name)}.`,
  });
}

export const mergeCommand: Command = groupCommand({
  name: "merge",
  title: "Merge two groups",
  summary: "Two groups that are truly in the same place pool their people, supplies, vehicles and maps.",
  topic: "Groups",
  kind: "edit",
  input: z.strictObject({ group: pickField("Group", "groups"), into: pickField("Joins", "groups") }),
  find: ({ state }, _group, { into }) => ({ into: findGroup(state, into) }),
  forbidden: (game, group, { into }) =>
    whyNotTogether(game, group, into) ? undefined : whyOutOfHail(group, into),
  run: (context, group, { into }) => merge(context, group, into),
});

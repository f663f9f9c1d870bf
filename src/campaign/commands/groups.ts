import { z } from "zod";
import {
  characterField,
  groupField,
  nameField,
  pickField,
  suppliesField,
  switchField,
} from "../../core/fields";
import { sameHex } from "../../core/hex/hex";
import { type Command, command, groupCommand } from "../../core/play/command";
import { setCourse } from "../../core/play/course";
import { inSettlement, isLost } from "../../core/play/hex-route";
import { dropKnowledge, shareKnowledge } from "../../core/play/knowledge";
import {
  changeStock,
  findCharacter,
  findGroup,
  groupOf,
  living,
  nameTaken,
  nextId,
  stock,
  unknownSupply,
} from "../../core/play/party";
import type { Context } from "../../core/play/procedure";
import { type Character, type Group, groupCoreSchema, type State } from "../../core/play/state";
import { isRefusal, type Refusal, refuse } from "../../core/refusal";
import { figure, names } from "../../core/words";
import { reportBack } from "./sharing";

export function disband(state: State, group: Group): void {
  dropKnowledge(state, group);
  delete state.groups[group.id];
}

/** Each head's equal part of every supply, rounded down. */
function fairShare(state: State, group: Group, leaving: readonly Character[]): Record<string, number> {
  const part =
    leaving.filter(({ fate }) => fate === "alive").length / Math.max(living(state, group).length, 1);
  return Object.fromEntries(
    Object.entries(group.supplies).map(([id, amount]) => [id, Math.floor(amount * part)]),
  );
}

interface Parting {
  leaving: readonly Character[];
  name?: string | undefined;
  supplies?: Record<string, number> | undefined;
  staying: boolean;
  heldBack?: boolean;
}

function split(context: Context, group: Group, parting: Parting): Refusal | undefined {
  const { state, rules, ruleset } = context;
  const { leaving, staying, supplies = fairShare(state, group, leaving) } = parting;
  const name = parting.name ?? `${leaving[0]?.name.slice(0, 70)}'s group`;
  const ids = group.members.filter((id) => leaving.some((character) => character.id === id));
  const stranger = leaving.find(({ id }) => !ids.includes(id));
  if (stranger !== undefined) return refuse(`${stranger.name} is not in ${group.name}.`);
  if (ids.length === group.members.length) return refuse(`Someone must remain in ${group.name}.`);
  const short = Object.keys(supplies).find((id) => (supplies[id] ?? 0) > stock(group, id));
  if (short !== undefined) {
    return (
      unknownSupply(context, supplies) ??
      refuse(`${group.name} has only ${figure(stock(group, short))} of ${rules.supplies[short]?.name}.`)
    );
  }
  const taken = nameTaken(Object.values(state.groups), name);
  if (taken !== undefined) return taken;

  // Parsing copies, so that the two groups share no part of a record.
  const offshoot: Group = {
    ...groupCoreSchema.parse(group),
    id: nextId(state.groups),
    name,
    members: ids,
    supplies,
    staying,
    heldBack: group.heldBack || (parting.heldBack ?? false),
    untold: [],
    orders: ruleset.schemas.orders.parse(group.orders),
    tally: ruleset.schemas.tally.parse(group.tally),
  };
  if (staying) setCourse(offshoot, []);
  group.members = group.members.filter((id) => !ids.includes(id));
  for (const [id, amount] of Object.entries(supplies)) changeStock(group, id, -amount);
  state.groups[offshoot.id] = offshoot;
  shareKnowledge(state, group, offshoot);

  const news = `${names(leaving)} ${staying ? "stayed behind" : `set out as ${name}`}`;
  const carried = Object.entries(supplies).map(
    ([id, amount]) => `${rules.supplies[id]?.name ?? id} ${figure(amount)}`,
  );
  context.headline(news);
  context.note({ title: name }, carried.length === 0 ? "No supplies." : `${carried.join(", ")}.`);
  context.tell(`${news}.`);
  return undefined;
}

function merge(context: Context, group: Group, into: Group): Refusal | undefined {
  const { state } = context;
  if (group.id === into.id) return refuse("Pick two different groups.");
  if (!sameHex(group.at, into.at)) return refuse(`${group.name} and ${into.name} are not in the same hex.`);
  const apart = context.ruleset.apart?.(context, group, into);
  if (apart !== undefined) return refuse(apart);
  if (group.time !== into.time) {
    const [earlier, later] = group.time < into.time ? [group, into] : [into, group];
    return refuse(`${later.name} has already acted. Play ${earlier.name} until it catches up.`);
  }

  // Those who know where they are can tell those who do not.
  if (isLost(group) !== isLost(into)) context.route(isLost(group) ? group : into).findBearings();
  shareKnowledge(state, group, into);
  if (group.heldBack && into.heldBack) into.untold.push(...group.untold);
  else for (const each of [group, into]) reportBack(context, each);
  into.misfiled.push(...group.misfiled);
  into.members.push(...group.members);
  into.staying &&= group.staying;
  into.waitUntil = Math.min(into.waitUntil, group.waitUntil);
  for (const [id, amount] of Object.entries(group.supplies)) changeStock(into, id, amount);
  context.headline(`${group.name} joins ${into.name}`);
  context.actAs(into);
  context.tell(`${group.name} joined ${into.name}.`);
  disband(state, group);
  return undefined;
}

export const groupCommands: Command[] = [
  groupCommand({
    name: "split",
    title: "Split the group",
    summary: "Some members form a group of their own. Unless supplies are given, they take their fair share.",
    topic: "Groups",
    kind: "edit",
    input: z.strictObject({
      group: groupField,
      members: z.array(characterField).min(1, "pick someone").meta({ title: "Who goes" }),
      name: nameField("Name of the new group").optional(),
      supplies: suppliesField("Supplies that they take").optional(),
      staying: switchField("They stay behind", false, "They live through each day without taking turns."),
      heldBack: switchField(
        "Hold back their news",
        false,
        "The player screen shows nothing of them until they rejoin.",
      ),
    }),
    run(context, group, { members, ...parting }) {
      const found = members.map((name) => findCharacter(context.state, name));
      const leaving = [...new Set(found.flatMap((each) => (isRefusal(each) ? [] : each)))];
      return found.find(isRefusal) ?? split(context, group, { ...parting, leaving });
    },
  }),

  command({
    name: "leave-behind",
    title: "Leave a character behind",
    summary: "They stay where they are, and take a share of the supplies unless it is a settlement.",
    topic: "Groups",
    kind: "edit",
    input: z.strictObject({ character: characterField }),
    run(context, input) {
      const character = findCharacter(context.state, input.character);
      if (isRefusal(character)) return character;
      const group = groupOf(context.state, character);
      const supplies = inSettlement(context, group) ? {} : undefined;
      context.actAs(group);
      return split(context, group, { leaving: [character], name: character.name, supplies, staying: true });
    },
  }),

  groupCommand({
    name: "merge",
    title: "Merge two groups",
    summary: "Two groups that are truly in the same place pool their people, supplies and maps.",
    topic: "Groups",
    kind: "edit",
    input: z.strictObject({ group: pickField("Group", "groups"), into: pickField("Joins", "groups") }),
    run(context, group, input) {
      const into = findGroup(context.state, input.into);
      return isRefusal(into) ? into : merge(context, group, into);
    },
  }),

  groupCommand({
    name: "stay",
    title: "Stay behind, or move again",
    summary: "A group that stays behind lives through each day without taking turns.",
    topic: "Groups",
    kind: "edit",
    input: z.strictObject({ group: groupField, staying: switchField("Stays behind", true) }),
    run(context, group, { staying }) {
      group.staying = staying;
      group.waitUntil = 0;
      context.headline(`${group.name} ${staying ? "stays behind" : "is on the move again"}`);
    },
  }),
];

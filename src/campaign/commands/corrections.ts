import { z } from "zod";
import { DAY, dayOf, HOUR } from "../../base/clock";
import { differences } from "../../base/field-words";
import { groupField, nameField, placeField, reasonField, suppliesField } from "../../base/fields";
import { type Hex, sameHex } from "../../base/hex/hex";
import { unknownIn } from "../../base/lookup";
import { type Refusal, refuse } from "../../base/result";
import { patched, patchOf } from "../../base/schemas";
import { figure, midSentence } from "../../base/words";
import { command, groupCommand } from "../../kit/command";
import { edited } from "../../kit/events";
import { bringOnEvents } from "../../kit/gazetteer/dates";
import { replot } from "../../kit/journey/course";
import { drawWhatIsSeen } from "../../kit/journey/sight";
import type { Command, Context, RuleSet } from "../../kit/ruleset";
import { nameTaken, stock } from "../../world/groups";
import { isLost } from "../../world/journey/stretches";
import { refile } from "../../world/knowledge/mapping";
import { findPlace, placeName } from "../../world/map/atlas";
import type { Group } from "../../world/state";

const stockField = suppliesField().meta({ amounts: true });

function restock(context: Context, group: Group, supplies: Record<string, number>): Refusal | undefined {
  for (const [id, amount] of Object.entries(supplies)) {
    if (amount === stock(group, id)) continue;
    context.report(edited, {
      gm: `${context.rules.supplies[id]?.name}: ${figure(stock(group, id))} → ${figure(amount)}`,
    });
    group.supplies[id] = amount;
  }
  return unknownIn(context.rules.supplies, Object.keys(supplies), "supply");
}

/** Moving a lost group leaves it lost, with the belief that it had. Any other knows where it is put. */
function relocate(context: Context, group: Group, place?: Hex, belief?: Hex): void {
  const { state } = context;
  const { journey } = group;
  const at = place ?? group.at;
  const staysLost = belief === undefined && isLost(group);
  const believed = belief ?? (staysLost ? group.believed : at);

  if (place !== undefined)
    context.report(edited, { gm: `Position: ${placeName(state, group.at)} → ${placeName(state, at)}` });
  if (staysLost) {
    context.report(edited, {
      gm: `They are still lost, and believe that they are at ${placeName(state, believed)}.`,
    });
    group.at = at;
    Object.assign(journey, { believedTrack: journey.believedTrack ?? journey.track, track: [] });
  } else {
    if (belief !== undefined)
      context.report(edited, { gm: `They believe that they are at ${placeName(state, believed)}.` });
    if (sameHex(at, believed)) refile(state, group);
    Object.assign(group, { at, believed });
    Object.assign(journey, { progress: 0, veering: null });
    if (place !== undefined) Object.assign(journey, { track: [], believedTrack: undefined });
  }
  drawWhatIsSeen(context, group);
  replot(context, group);
}

const dateFields = {
  day: z.int().min(1).max(100_000).optional().meta({ title: "Day" }),
  hour: z.number().min(0).lt(24).optional().meta({ title: "Hours after dawn" }),
};

function setClock(context: Context, day: number | undefined, hour: number | undefined): Refusal | undefined {
  if (day === undefined && hour === undefined) return undefined;
  const { state } = context;
  const { now } = state.clock;
  const time = ((day ?? dayOf(now)) - 1) * DAY + (hour === undefined ? now % DAY : Math.floor(hour * HOUR));
  const ahead = Object.values(state.groups).find((group) => group.time > now);
  if (ahead !== undefined && time !== now)
    return refuse(`${ahead.name} has acted and others have not. Play them first.`);
  const when = (minute: number) => `day ${dayOf(minute)}, hour ${figure((minute % DAY) / HOUR)}`;
  context.report(edited, { gm: `Time: ${when(now)} → ${when(time)}` });
  state.clock.now = time;
  if (time !== now)
    for (const group of Object.values(state.groups)) Object.assign(group, { time, waitUntil: 0 });
  if (time > now) bringOnEvents(context, dayOf(time));
  return undefined;
}

export function correctionCommands({ schemas }: RuleSet): Command[] {
  return [
    groupCommand({
      name: "supplies",
      title: "Set supplies",
      summary: "Sets how much a group carries. Supplies left out stay as they are.",
      topic: "Groups",
      kind: "edit",
      input: z.strictObject({ group: groupField, supplies: stockField }),
      run(context, group, { supplies }) {
        context.report(edited, {
          headline: `Supplies for ${midSentence(group.name)}`,
          title: "Supplies",
          gm: "Counted afresh.",
        });
        return restock(context, group, supplies);
      },
    }),

    groupCommand({
      name: "correct-group",
      title: "Correct a group",
      summary:
        "Places a group and sets the date, or changes its name, its supplies or what the rules track for it. Nothing is played again.",
      topic: "Corrections",
      kind: "edit",
      input: z.strictObject({
        group: groupField,
        at: placeField("Where they are").optional(),
        believed: placeField("Where they think they are, if lost").optional(),
        ...dateFields,
        name: nameField().optional(),
        supplies: stockField.optional(),
        tally: patchOf(schemas.tally).meta({ title: "What the rules track", widget: "folded" }),
        reason: reasonField,
      }),
      find: ({ state }, group, { at, believed, tally }) => ({
        at: at === undefined ? undefined : findPlace(state, at),
        believed: believed === undefined ? undefined : findPlace(state, believed),
        tally: patched(schemas.tally, group.tally, tally),
      }),
      run(context, group, { name = group.name, at, believed, day, hour, supplies = {}, tally, reason }) {
        context.report(edited, { headline: `Correct ${group.name}`, title: "Correction", gm: reason });
        if (name !== group.name) context.report(edited, { gm: `Name: ${group.name} → ${name}` });
        context.report(edited, { gm: differences(schemas.tally, group.tally, tally, context.rules) });
        Object.assign(group, { name, tally });
        const others = Object.values(context.state.groups).filter(({ id }) => id !== group.id);
        const refusal = nameTaken(others, name) ?? restock(context, group, supplies);
        if (refusal !== undefined) return refusal;
        if (at !== undefined || believed !== undefined) relocate(context, group, at, believed);
        return setClock(context, day, hour);
      },
    }),

    command({
      name: "correct-world",
      title: "Correct the date or weather",
      summary: "Sets the date or the state of the world. No time is played: nobody eats, tires or heals.",
      topic: "Corrections",
      kind: "edit",
      input: z.strictObject({
        ...dateFields,
        world: patchOf(schemas.world).meta({ title: "The world" }),
        reason: reasonField,
      }),
      find: ({ state }, { world }) => ({ world: patched(schemas.world, state.world, world) }),
      run(context, { day, hour, world, reason }) {
        const { state } = context;
        context.report(edited, {
          title: "Correction",
          gm: [reason, ...differences(schemas.world, state.world, world, context.rules)],
        });
        state.world = world;
        return setClock(context, day, hour);
      },
    }),
  ];
}

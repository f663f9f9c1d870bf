import { DAY } from "../../base/clock";
import { hexKey } from "../../base/hex/hex";
import { type Refusal, refuse } from "../../base/result";
import { lookOutAsFogLifts } from "../../kit/journey/sight";
import type { Context } from "../../kit/ruleset";
import { advanceClock } from "../../kit/schedule";
import { anyLiving, nextToAct } from "../../world/groups";
import { isUnderway } from "../../world/journey/journey";
import { placeName } from "../../world/map/atlas";
import type { Group } from "../../world/state";
import { watchCosts } from "../journal/quiet-run";
import * as events from "./events";
import { watchClocks } from "./lethal-clocks";

const MOST_DAYS = 60;
/** Long enough to sit out a storm, or to find the way again. */
const MOST_DAYS_STUCK = 7;

const spotOf = ({ at, journey }: Group) => `${hexKey(at)}/${journey.progress}`;

/** The same context, which also notes each encounter and each dated event that is reported to it. */
function noting(context: Context, first: Group, encounters: events.Encounter[], dates: string[]): Context {
  let group = first;
  /** The title of the scene just staged. It names an encounter, whose own words are the GM's secret. */
  let staged: string | undefined;
  return {
    ...context,
    actAs(actor) {
      group = actor ?? group;
      context.actAs(actor);
    },
    report(event, ...details) {
      const fact = event.fact?.(...details);
      const wording = event(...details);
      if (typeof wording !== "string" && wording.scene?.kind === "encounter") staged = wording.scene.title;
      if (fact?.kind === "encounter") {
        encounters.push({ group, day: context.today(), what: staged ?? fact.what });
        staged = undefined;
      }
      if (fact?.kind === "date") dates.push(fact.what);
      context.report(event, ...details);
    },
  };
}

/** Plays every group's standing orders until this one arrives. Returns why it stopped short, if it did. */
function playOn(
  context: Context,
  group: Group,
  halt: () => events.Halt | undefined,
): events.Halt | undefined {
  const { state, ruleset } = context;
  const end = group.time + MOST_DAYS * DAY;
  let last = { spot: spotOf(group), time: group.time };
  for (let actor = group; ; actor = nextToAct(state)) {
    context.actAs(actor);
    ruleset.turn(context, actor);
    advanceClock(context);
    lookOutAsFogLifts(context);
    if (!isUnderway(group.journey)) return undefined;
    const halted = halt();
    if (halted !== undefined) return halted;
    if (!anyLiving(state, group)) return { why: "nobody" };
    // Nothing bars the way on a leg, however long they cast about.
    if (group.journey.legs.length > 0 || spotOf(group) !== last.spot)
      last = { spot: spotOf(group), time: group.time };
    if (group.time - last.time >= MOST_DAYS_STUCK * DAY) return { why: "stuck", days: MOST_DAYS_STUCK };
    if (group.time >= end) return { why: "long", days: MOST_DAYS };
  }
}

/** The whole of a journey as one entry, which ends with what it cost. */
export function travelInOneGo(
  context: Context,
  group: Group,
  stopsAtEncounters: boolean,
): Refusal | undefined {
  const { state } = context;
  if (!isUnderway(group.journey)) return refuse(`${group.name} has nowhere to go. Give it a destination.`);
  const start = group.time;
  const lastLeg = group.journey.legs.at(-1)?.to;
  const others = Object.values(state.groups).filter(({ id }) => id !== group.id);
  const costs = watchCosts(context, group);
  const theirs = others.map((other) => ({ other, costs: watchCosts(context, other) }));

  const standing = Object.values(state.characters).filter(({ fate }) => fate === "alive");
  const fallen = () => standing.filter(({ fate }) => fate === "fallen");

  const pressing = watchClocks(context);
  const encounters: events.Encounter[] = [];
  const dates: string[] = [];

  const stopped = playOn(noting(context, group, encounters, dates), group, () => {
    if (fallen().length > 0) return { why: "fall" };
    if (dates.length > 0) return { why: "date" };
    const clocks = pressing();
    if (clocks.length > 0) return { why: "clock", clocks };
    return stopsAtEncounters && encounters.length > 0 ? { why: "encounter" } : undefined;
  });

  const place = lastLeg ?? placeName(state, group.at);
  const minutes = group.time - start;
  context.actAs(group);
  context.card(() => {
    context.report(events.wentInOneGo, group, {
      place,
      minutes,
      fallen: fallen(),
      stopped,
      encounters,
      costs: costs(),
    });
    for (const { other, costs } of theirs) {
      const lines = costs();
      if (lines.length > 0) context.report(events.meanwhile, other, lines);
    }
  });
}

import { z } from "zod";
import { DAY } from "../../../base/clock";
import { groupField, nameField, switchField } from "../../../base/fields";
import { unknownIn } from "../../../base/lookup";
import { type Refusal, refuse } from "../../../base/result";
import { count } from "../../../base/words";
import { groupCommand } from "../../../kit/command";
import { edited } from "../../../kit/events";
import type { Command } from "../../../kit/ruleset";
import { sightingAt } from "../../../world/knowledge/knowledge";
import { featuresSchema } from "../features";
import {
  type BearerContext,
  type BearerGame,
  type Cursebearer,
  type LegPlan,
  legSchema,
  MOST_LEGS,
  type Party,
} from "../schemas";
import { passTime } from "../time/day";
import { destinationOf } from "../travel/destination";
import * as events from "../travel/events";
import { camp, march, regainCourse } from "../travel/journey";
import { breakOff, legOf } from "../travel/legs";
import { placeOf } from "../travel/place";
import { freshProgress, stepsAhead, whyNotForced } from "../travel/steps";
import { turnRound } from "../travel/turning-back";

const topic = "Travel";
const groupOnly = z.strictObject({ group: groupField });
const legNumber = z.int().min(1).default(1).meta({ title: "Which leg, counting from the present one" });

function whyNoLeg(game: BearerGame, leg: LegPlan): Refusal | undefined {
  const beyond = leg.obstacles.find(({ after }) => after > leg.steps);
  if (beyond !== undefined) {
    return refuse(
      `${beyond.name} comes after ${count(beyond.after, "Step")}, but the distance is only ${leg.steps}.`,
    );
  }
  return (
    unknownIn(game.rules.terrains, [leg.terrain], "environment") ??
    unknownIn(game.rules.hardships, leg.harsh, "hardship")
  );
}

const noSuchLeg = ({ name, journey }: Party) =>
  refuse(`${name} has ${count(journey.legs.length, "leg")} planned.`);

export const journeyCommands: Command<Cursebearer>[] = [
  groupCommand({
    name: "add-leg",
    title: "Plan a leg",
    summary:
      "Adds a leg to the journey: a Step for each unit of distance and one for each obstacle. It needs no map.",
    topic,
    kind: "edit",
    input: z.strictObject({ group: groupField, ...legSchema.shape }),
    run(context: BearerContext, party, { group: _, ...leg }) {
      if (party.journey.legs.length >= MOST_LEGS) return refuse(`A journey has at most ${MOST_LEGS} legs.`);
      const site = sightingAt(context.state.knowledge, party, party.believed)?.site;
      if (site !== undefined && party.journey.legs.length + party.journey.wayBack.length === 0)
        party.journey.place.name = site.name;
      const planned = legOf(leg);
      party.journey.legs.push(planned);
      context.report(edited, { headline: `Plan a leg to ${leg.to}` });
      context.report(events.legPlanned, planned);
      return whyNoLeg(context, leg);
    },
  }),

  groupCommand({
    name: "change-leg",
    title: "Change a leg",
    summary: "Replaces a planned leg. The Steps already taken on it stand.",
    topic,
    kind: "edit",
    input: z.strictObject({ group: groupField, leg: legNumber, ...legSchema.shape }),
    run(context: BearerContext, party, { group: _, leg: number, ...leg }) {
      if (number > party.journey.legs.length) return noSuchLeg(party);
      if (number === 1 && party.journey.onLeg) party.tally.progress.bound = leg.to;
      const planned = legOf(leg);
      party.journey.legs[number - 1] = { ...planned, turned: party.journey.legs[number - 1]?.turned };
      context.report(edited, { headline: `Change the leg to ${leg.to}` });
      context.report(events.legPlanned, planned);
      return whyNoLeg(context, leg);
    },
  }),

  groupCommand({
    name: "drop-leg",
    title: "Drop a leg",
    summary: "Takes a leg out of the journey. If it is under way, they stop where they are.",
    topic,
    kind: "edit",
    input: z.strictObject({ group: groupField, leg: legNumber }),
    run(context: BearerContext, party, { leg: number }) {
      const leg = party.journey.legs[number - 1];
      if (leg === undefined) return noSuchLeg(party);
      if (number === 1) breakOff(party);
      party.journey.legs.splice(number - 1, 1);
      context.report(edited, { headline: `Drop the leg to ${leg.to}` });
    },
  }),

  groupCommand({
    name: "turn-back",
    title: "Turn back",
    summary:
      "Replaces the planned legs with the way that they came, and the landmarks that they mapped on it.",
    topic,
    kind: "edit",
    input: groupOnly,
    run(context: BearerContext, party) {
      const { journey } = party;
      turnRound(party);
      if (journey.legs.length === 0)
        return refuse(`${party.name} has walked no planned leg to turn back along.`);
      context.report(edited, { players: `${party.name} turned back.` });
      for (const leg of journey.legs) context.report(events.legPlanned, leg);
    },
  }),

  groupCommand({
    name: "set-place",
    title: "Say where they are",
    summary: "Without a map: names the place where a group stands, and its environment.",
    topic,
    kind: "edit",
    input: z.strictObject({
      group: groupField,
      name: nameField("Place"),
      terrain: legSchema.shape.terrain,
      haven: switchField("Settlement", false, "It feeds and shelters them."),
    }),
    run(context: BearerContext, party, { group: _, ...place }) {
      if (context.state.map !== null) return refuse("On a map, move a group with Correct a group.");
      breakOff(party);
      party.journey.place = { ...place, features: featuresSchema.parse({}) };
      party.journey.wayBack = [];
      party.tally.progress = freshProgress();
      party.tally.offCourse = 0;
      context.report(edited, { headline: `${party.name} is at ${place.name}` });
      return unknownIn(context.rules.terrains, [place.terrain], "environment");
    },
  }),

  groupCommand({
    name: "forced-march",
    title: "Forced March",
    summary: "Two Steps on one Test and in the time of one. Everyone then Tests against Exhaustion.",
    topic,
    kind: "play",
    input: groupOnly,
    forbidden(game: BearerGame, party) {
      const ahead = stepsAhead(game, party);
      if (party.tally.offCourse > 0) return "They are off course, and must re-orient first.";
      return ahead.length === 0 ? undefined : whyNotForced(ahead);
    },
    run(context, party) {
      const ahead = stepsAhead(context, party);
      if (ahead.length === 0) return refuse(`${party.name} has nowhere to march to. Give it a destination.`);
      party.tally.offCourse = 0;
      party.tally.progress.owed = 0;
      context.report(events.marchForced, destinationOf(context, party));
      return march(context, party, ahead, true);
    },
  }),

  groupCommand({
    name: "regain-course",
    title: "Put them back on course",
    summary: "A guide or a good idea ends the search for landmarks at once.",
    topic,
    kind: "edit",
    input: groupOnly,
    run(context: BearerContext, party) {
      if (party.tally.offCourse === 0) return refuse(`${party.name} is not off course.`);
      context.actAs(party);
      return regainCourse(context, party);
    },
  }),

  groupCommand({
    name: "camp",
    title: "Camp for a day",
    summary: "They stay where they are for a Long Time and take their Survival Actions. The journey waits.",
    topic,
    kind: "play",
    input: groupOnly,
    run: camp,
  }),

  groupCommand({
    name: "explore",
    title: "Explore the hex",
    summary: "They search the whole hex, which takes as long as a Step, and find any hidden site.",
    topic,
    kind: "play",
    input: groupOnly,
    forbidden: (_game: BearerGame, party) =>
      party.tally.offCourse > 0 ? "They are off course, and must re-orient first." : undefined,
    run(context, party) {
      if (context.state.map === null) return refuse("This campaign has no map.");
      if (party.journey.onLeg)
        return refuse(`${party.name} is away from its hex, on a planned leg. Finish or drop the leg first.`);
      context.route(party).explore();
      passTime(context, party, DAY, { danger: placeOf(context, party).locale, travelled: true });
    },
  }),
];

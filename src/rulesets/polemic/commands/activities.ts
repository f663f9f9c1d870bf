import { z } from "zod";
import { groupField } from "../../../base/fields";
import { refuse } from "../../../base/result";
import { count } from "../../../base/words";
import { groupCommand } from "../../../kit/command";
import type { Command } from "../../../kit/ruleset";
import { surroundings } from "../../../world/journey/stretches";
import type { Party, Polemic, PolemicContext, PolemicGame } from "../schemas";
import { heldAtHome } from "../time/expeditions";
import { larderOf } from "../time/food";
import { ACTIVITIES, type Activity } from "../time/orders";
import { playWatch } from "../time/watch";
import { trainOf, whyStuck } from "../travel/load";
import { beginDetour, knownShelters } from "../travel/shelters";
import { trailBehind } from "../travel/trails";
import * as events from "./events";

const SUMMARIES: Record<Activity, string> = {
  travel: "One watch on the road, by day or night, whatever the standing orders.",
  retrace: "The group walks back along its own trail, and so learns where it is.",
  explore: "The group searches its hex, and finds anything that is there.",
  forage: "A Bushcraft group check to find Ingredients.",
  "set-camp": "The group lays out a campsite in its hex.",
  cook: "Turns Ingredients into a meal that replaces the day's rations.",
  forecast: "A Bushcraft group check to learn the next weather.",
  repair: "One watch of work on each damaged vehicle.",
  rest: "Heals Exhaustion. Two in a row are a Long Rest, and six a Convalescence.",
};

/** Why the rules forbid an activity now, if they do. */
export function forbids(game: PolemicGame, party: Party, activity: Activity): string | undefined {
  if (activity === "repair") {
    const broken = trainOf(game, party).wagons.some(({ vehicle }) => vehicle.repairs > 0);
    return broken ? undefined : "No vehicle needs repair.";
  }
  if (activity === "cook") {
    const { perMeal } = game.rules.cooking;
    return larderOf(game, party) < perMeal
      ? `A meal takes ${count(perMeal, "Ingredient")}. Forage first.`
      : undefined;
  }
  if (activity !== "travel" && activity !== "retrace") return undefined;
  if (activity === "travel" && party.journey.path.length === 0)
    return "They have no destination. Pick one on the map.";
  if (activity === "retrace" && trailBehind(game.state, party).length === 0)
    return "They have left no trail to here.";
  return whyStuck(game, party) ?? heldAtHome(game, party, surroundings(game.state, party).haven);
}

export function activityCommand(activity: Activity): Command<Polemic> {
  return groupCommand({
    name: activity,
    subsystem: activity === "forecast" ? "weather" : undefined,
    title: ACTIVITIES[activity],
    summary: SUMMARIES[activity],
    topic: "Watch activities",
    kind: "play",
    input: z.strictObject({ group: groupField }),
    forbidden: (game: PolemicGame, party) => forbids(game, party, activity),
    run(context, party) {
      if (activity === "travel" && party.journey.path.length === 0)
        return refuse("They have no destination. Pick one on the map.");
      Object.assign(party, { staying: false, waitUntil: 0 });
      return playWatch(context, party, activity);
    },
  });
}

export const runForShelter = groupCommand({
  name: "run-for-shelter",
  title: "Run for shelter",
  summary:
    "The group travels toward the nearest settlement or Shielded Camp that it knows of, and goes on when it is safe.",
  topic: "Watch activities",
  kind: "play",
  input: z.strictObject({ group: groupField }),
  forbidden: whyStuck,
  run(context: PolemicContext, party) {
    const [nearest] = knownShelters(context, party);
    if (nearest === undefined) return refuse(`${party.name} knows of no shelter that it can reach.`);
    if (nearest.path.length === 0) return refuse(`As far as it knows, ${party.name} is in shelter already.`);
    beginDetour(party, nearest.path);
    Object.assign(party, { staying: false, waitUntil: 0 });
    playWatch(context, party, "travel");
    context.report(events.ranForShelter, nearest);
  },
});

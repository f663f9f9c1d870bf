import { z } from "zod";
import { DAY } from "../../core/clock";
import { characterField, choiceField, groupField, nameField } from "../../core/fields";
import { distance } from "../../core/hex/hex";
import { type Command, command, groupCommand } from "../../core/play/command";
import { surroundings } from "../../core/play/hex-route";
import { findCharacter, living } from "../../core/play/party";
import { measured } from "../../core/play/told";
import { trailBehind } from "../../core/play/trail";
import { certain, isRefusal, refuse } from "../../core/refusal";
import { count, names } from "../../core/words";
import { dateAt, monthAt, nextMonth, seasonAt } from "./calendar";
import { CHART, HEX_NUMBERS, weatherOn } from "./chart";
import { heldAtHome, monthSpent } from "./expeditions";
import { isShielded } from "./exposure";
import { larderOf } from "./food";
import { armourOf } from "./gear";
import { paceOf, trainOf } from "./load";
import { ACTIVITIES, type Activity } from "./orders";
import { chartHexField, type Party, type Polemic, type PolemicContext, type PolemicGame } from "./shapes";
import { beginDetour, knownShelters } from "./shelters";
import { WEATHER_TYPES } from "./tables/entries";
import { playWatch } from "./watch";
import { changeWeather, comingSeason, weatherNext, weatherNow } from "./weather";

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

const NO_SKY = "Weather is switched off under Subsystems, on the Rules page.";

/** Why the rules forbid an activity now, if they do. */
export function forbids(game: PolemicGame, party: Party, activity: Activity): string | undefined {
  const train = trainOf(game, party);
  const broken = train.wagons.find(({ vehicle }) => vehicle.repairs > 0);
  if (activity === "repair") return broken === undefined ? "No vehicle needs repair." : undefined;
  if (activity === "cook") {
    const { perMeal } = game.rules.cooking;
    return larderOf(game, party) < perMeal
      ? `A meal takes ${count(perMeal, "Ingredient")}. Forage first.`
      : undefined;
  }
  if (activity !== "travel" && activity !== "retrace") return undefined;
  if (activity === "travel" && party.path.length === 0)
    return "They have no destination. Pick one on the map.";
  if (activity === "retrace" && trailBehind(game.state, party).length === 0)
    return "They have left no trail to here.";
  if (broken !== undefined) return `${broken.vehicle.name} must be repaired or left behind.`;
  const { slowest } = paceOf(game, party, train);
  if (slowest?.miles === 0)
    return `${slowest.who.name} is ${slowest.band.toLowerCase()}, and must rest or drop something.`;
  return heldAtHome(game, party, surroundings(game.state, party).haven);
}

export function activityCommand(activity: Activity): Command<Polemic> {
  return groupCommand({
    name: activity,
    title: ACTIVITIES[activity],
    summary: SUMMARIES[activity],
    topic: "Watch activities",
    kind: "play",
    input: z.strictObject({ group: groupField }),
    forbidden: (game: PolemicGame, party) => forbids(game, party, activity),
    run(context, party) {
      if (activity === "forecast" && !context.rules.subsystems.weather) return refuse(NO_SKY);
      if (activity === "travel" && party.path.length === 0)
        return refuse("They have no destination. Pick one on the map.");
      Object.assign(party, { staying: false, waitUntil: 0 });
      return playWatch(context, party, activity);
    },
  });
}

const runForShelter = groupCommand({
  name: "run-for-shelter",
  title: "Run for shelter",
  summary:
    "The group travels toward the nearest settlement or Shielded Camp that it knows of, and goes on when it is safe.",
  topic: "Watch activities",
  kind: "play",
  input: z.strictObject({ group: groupField }),
  run(context: PolemicContext, party) {
    const [nearest] = knownShelters(context, party);
    if (nearest === undefined) return refuse(`${party.name} knows of no shelter that it can reach.`);
    if (nearest.path.length === 0) return refuse(`As far as it knows, ${party.name} is in shelter already.`);
    beginDetour(party, nearest.path);
    Object.assign(party, { staying: false, waitUntil: 0 });
    playWatch(context, party, "travel");
    return context.headline(`Run for ${nearest.name}`);
  },
});

const setWeather = command({
  name: "set-weather",
  title: "Set the weather",
  summary:
    "Replaces the weather, or the change that is rolled ahead. Players keep any forecast of that change.",
  topic: "Weather",
  kind: "play",
  input: z.strictObject({
    when: choiceField("When", { now: "Now", next: "At the next dawn or dusk" }).default("now"),
    type: choiceField("Weather", WEATHER_TYPES).optional(),
    hex: chartHexField("Or a hex of the chart, from 1 to 19").optional(),
  }),
  run(context: PolemicContext, { when, type, hex: given }) {
    const { rules, state } = context;
    if (!rules.subsystems.weather) return refuse(NO_SKY);
    const season = when === "now" ? seasonAt(context, state.clock.now) : comingSeason(context);
    const away = (hex: number) =>
      distance(certain(CHART[hex - 1]), certain(CHART[state.world.marker.hex - 1]));
    const [nearest] = HEX_NUMBERS.filter((each) => weatherOn(rules, season, each).type === type).sort(
      (a, b) => away(a) - away(b),
    );
    const hex = given ?? nearest;
    if (hex === undefined)
      return refuse(
        type === undefined ? "Pick a weather." : `This season's chart has no ${WEATHER_TYPES[type]}.`,
      );
    context.headline(`${when === "now" ? "Weather" : "Next weather"}: ${weatherOn(rules, season, hex).name}`);
    if (when === "now") return changeWeather(context, { hex, heading: null }, weatherNow(context), "Weather");
    const before = weatherNext(context).name;
    Object.assign(state.world, { next: { hex, heading: null }, held: false });
    return context.note(
      { title: "The next weather", secret: true },
      `${weatherNext(context).name}, in place of ${before}.`,
    );
  },
});

const fastForward = command({
  name: "fast-forward",
  title: "Fast-forward",
  summary:
    "Everyone rests while days pass, and the weather moves every dawn and dusk. With no days, until next month.",
  topic: "Weather",
  kind: "play",
  input: z.strictObject({ days: z.int().min(1).max(366).optional().meta({ title: "Days" }) }),
  forbidden({ state, rules }: PolemicGame) {
    const out = Object.values(state.groups).filter(
      (party) => living(state, party).length > 0 && !isShielded(surroundings(state, party)),
    );
    return out.length === 0 || !rules.subsystems.weather
      ? undefined
      : `A Gas Front could catch ${names(out)} outside a settlement or Shielded Camp.`;
  },
  run(context, { days }) {
    const { now } = context.state.clock;
    const until = days === undefined ? nextMonth(context, now) : now + days * DAY;
    for (const party of Object.values(context.state.groups)) party.waitUntil = until;
    context.tell(() => measured("Time passed:", Math.round((until - now) / DAY), "day"));
    context.headline(`Fast-forward to ${dateAt(context, until)}`);
  },
});

const downtime = command({
  name: "downtime",
  title: "Downtime activity",
  summary: "Records what a character does with this month. Fast-forward to let the time pass.",
  topic: "In a settlement",
  kind: "edit",
  input: z.strictObject({ character: characterField, activity: nameField("What they do") }),
  forbidden(game: PolemicGame, input) {
    const who = findCharacter(game.state, input.character);
    return isRefusal(who) ? undefined : monthSpent(game, [who]);
  },
  run(context, input) {
    const who = findCharacter(context.state, input.character);
    if (isRefusal(who)) return who;
    who.sheet.routine.busyIn = monthAt(context, context.state.clock.now);
    context.headline(`Downtime for ${who.name}`);
    context.note({ title: "Downtime", rule: "Seasons", who }, input.activity);
    return context.tell(`${who.name}'s downtime: ${input.activity}`);
  },
});

const mend = groupCommand({
  name: "mend",
  title: "Mend gear",
  summary: "Takes the Notches out of a group's armour, and says what that costs.",
  topic: "In a settlement",
  kind: "edit",
  input: z.strictObject({ group: groupField }),
  forbidden: ({ state }: PolemicGame, party) =>
    surroundings(state, party).haven ? undefined : "Gear is mended in a settlement.",
  run(context, party) {
    const notched = living(context.state, party).filter(({ sheet }) => sheet.notches > 0);
    if (notched.length === 0) return refuse(`Nobody in ${party.name} has a Notch.`);
    for (const who of notched) {
      const cost = Math.round(
        (armourOf(context, who)?.price ?? 0) * context.rules.mending * who.sheet.notches,
      );
      const text = `${count(who.sheet.notches, "Notch", "Notches")} mended for ${cost} silver`;
      context.note({ title: "Mending", rule: "Ruling: gear", who }, `${text}.`);
      context.tell(`${who.name} had ${text}.`);
      who.sheet.notches = 0;
    }
    return undefined;
  },
});

export const otherCommands: Command<Polemic>[] = [runForShelter, setWeather, fastForward, downtime, mend];

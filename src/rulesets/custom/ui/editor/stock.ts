import equal from "fast-deep-equal";
import type { z } from "zod";
import { LAND, SKY } from "../../presets/scenery";
import type { Rules } from "../../procedure";
import { effectSchema, tollSchema } from "../../procedure/forms";
import { goodsSchema, jobSchema, needSchema, numberSchema, trackSchema } from "../../procedure/party";
import { dayIn, eventsSchema, weatherKindSchema } from "../../procedure/time";
import { groundSchema, paceSchema } from "../../procedure/travel";
import { stapleOf } from "../../time/needs";

// What a part has when it is first added. Each works as it stands, so that a GM changes only what differs in their game.

export const newNumber = (name: string) => numberSchema.parse({ name });
export const newTrack = (name: string) => trackSchema.parse({ name });
export const newSupply = (name: string) => goodsSchema.parse({ name, glyph: "powder-bag" });
export const newWeather = (name: string) => weatherKindSchema.parse({ name });
export const newTerrain = (name: string) => groundSchema.parse({ name, ...LAND.waste });

const isEmpty = (table: object) => Object.keys(table).length === 0;

/** A level of the first track, or while there is none, the GM's own ruling. */
export function hardship({ tracks }: Rules, ask: string) {
  const [track] = Object.keys(tracks);
  return effectSchema.parse(track === undefined ? { ask } : { track });
}

const WEATHERS = {
  clear: { name: "Clear", ...SKY.clear },
  overcast: { name: "Overcast", ...SKY.cloud },
  rain: { name: "Rain", ...SKY.rain },
  storm: { name: "Storm", ...SKY.storm, hindrance: { speed: 0.5 }, harsh: true },
};

const parsedEach = <Value>(schema: z.ZodType<Value>, table: object) =>
  Object.fromEntries(Object.entries(table).map(([id, entry]) => [id, schema.parse(entry)]));

export function withWeather(rules: Rules): Rules {
  const weather = { ...rules.weather, on: true };
  if (!isEmpty(rules.weathers)) return { ...rules, weather };
  const table = Object.keys(WEATHERS).map((id, at) => ({ upTo: at === 0 ? 3 : at + 3, weather: id }));
  return {
    ...rules,
    weather: { ...weather, dice: "1d6", table },
    weathers: parsedEach(weatherKindSchema, WEATHERS),
  };
}

export function withPushing(rules: Rules): Rules {
  const { turns, travelTurns } = dayIn(rules);
  const push = { ...rules.push, on: true };
  const untouched = equal(push.toll, tollSchema.parse({})) && !("sleep" in rules.needs);
  if (untouched) push.toll = { ...push.toll, effect: hardship(rules, "Say what pushing on costs them.") };
  if (push.by === "turns" && travelTurns >= turns) push.by = "hours";
  return { ...rules, push };
}

export function withPaces(rules: Rules): Rules {
  const day = rules.movement.miles || 24;
  const paces = {
    slow: { name: "Slow", miles: day * 0.75 },
    normal: { name: "Normal", miles: day },
    fast: { name: "Fast", miles: day * 1.25 },
  };
  return isEmpty(rules.paces) ? { ...rules, paces: parsedEach(paceSchema, paces) } : rules;
}

/** One die each turn, on which nearly every face means something. */
export function withHazardDie(rules: Rules): Rules {
  const [spends] = Object.values(rules.needs).flatMap((need) => stapleOf(need) ?? []);
  const results = [
    { name: "Encounter", encounter: true },
    { name: "Sign", effect: { ask: "They find tracks, smoke or leavings. Say what made them." } },
    {
      name: "Fatigue",
      effect: hardship(rules, "They are worn out. Say what it costs to go on without a rest."),
    },
    {
      name: "Depletion",
      effect: spends === undefined ? { ask: "Something runs low. Say what." } : { spends },
    },
    { name: "Setback", effect: { delay: 0.5 } },
  ].map((result, at) => ({ upTo: at + 1, ...result }));
  return { ...rules, events: eventsSchema.parse({ on: true, when: "every", dice: "1d6", results }) };
}

/** The supply with an id, which is added if the procedure lacks it. */
function withSupply(rules: Rules, id: string, goods: z.input<typeof goodsSchema>): Rules {
  return id in rules.supplies
    ? rules
    : { ...rules, supplies: { ...rules.supplies, [id]: goodsSchema.parse(goods) } };
}

const withRations = (rules: Rules) => withSupply(rules, "rations", { name: "Rations", glyph: "meal" });
const withWater = (rules: Rules) => withSupply(rules, "water", { name: "Water", glyph: "water-drop" });

/** An entry that can be added with one press. */
export interface Stock {
  id: string;
  name: string;
  add(rules: Rules): Rules;
}

const asIs = (rules: Rules) => rules;

function job(id: string, entry: z.input<typeof jobSchema>, prepare = asIs): Stock {
  const add = (rules: Rules) => ({
    ...prepare(rules),
    jobs: { ...rules.jobs, [id]: jobSchema.parse(entry) },
  });
  return { id, name: entry.name, add };
}

export const STOCK_JOBS = [
  job("explore", { name: "Explore", glyph: "magnifying-glass", explores: true }),
  job(
    "forage",
    {
      name: "Forage",
      glyph: "berries-bowl",
      roll: { dice: "1d6", target: 4 },
      yields: { supplies: ["rations"] },
    },
    withRations,
  ),
];

export function newNeed(rules: Rules, entry: z.input<typeof needSchema>) {
  const effect = hardship(rules, `Say what the lack of ${entry.name.toLowerCase()} costs them.`);
  return needSchema.parse({ ...entry, toll: { ...entry.toll, effect } });
}

function need(id: string, entry: z.input<typeof needSchema>, prepare = asIs): Stock {
  const add = (rules: Rules) => ({
    ...prepare(rules),
    needs: { ...rules.needs, [id]: newNeed(rules, entry) },
  });
  return { id, name: entry.name, add };
}

export const STOCK_NEEDS = [
  need("food", { name: "Food", supplies: ["rations"] }, withRations),
  need("water", { name: "Water", supplies: ["water"], found: true, heat: true }, withWater),
  need("sleep", { name: "Sleep", kind: "sleep" }),
  need("shelter", { name: "Shelter", kind: "shelter" }),
  need("rest", { name: "Rest", kind: "rest-day", toll: { grace: 6 } }),
];

function track(id: string, entry: z.input<typeof trackSchema>): Stock {
  const add = (rules: Rules) => ({ ...rules, tracks: { ...rules.tracks, [id]: trackSchema.parse(entry) } });
  return { id, name: entry.name, add };
}

export const STOCK_TRACKS = [
  track("exhaustion", { name: "Exhaustion", most: 6, rolls: -1, end: "death" }),
  track("fatigue", { name: "Fatigue", most: 10, recovers: 10 }),
];

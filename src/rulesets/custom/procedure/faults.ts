import { DAY } from "../../../base/clock";
import { rangeOf } from "../../../base/dice/range";
import { keysOf } from "../../../base/fields";
import { count } from "../../../base/words";
import { SEASONS } from "../../../world/calendar/calendar";
import { type Rules, TITLES } from "./index";
import { NAVIGATE } from "./party";
import { effectsIn, hindrancesIn, numbersIn, rollsIn } from "./references";
import { dayIn } from "./time";
import { turnOf, turnsOf, turnsText } from "./turn-words";

type Found = string | false | undefined;

function inTheDay(rules: Rules): Found[] {
  const { turns, travelTurns, travelHours, nightTurns, sleepTurns } = dayIn(rules);
  const has = `A day has ${turnsText(rules, turns)}`;
  return [
    DAY % turns !== 0 &&
      `A day cannot be cut into ${turnsText(rules, turns)} of whole minutes. Try ${turns - 1} or ${turns + 1}.`,
    travelTurns > turns && `${has}, so ${travelTurns} of them cannot be for travel.`,
    nightTurns >= turns && `${has}, and at least one must be by daylight.`,
    travelTurns + sleepTurns > turns &&
      `${has}, which is too few for ${travelTurns} of travel and ${sleepTurns} of sleep.`,
    travelHours > (24 / turns) * travelTurns &&
      `${travelHours} hours of travel do not fit in ${turnsText(rules, travelTurns)}.`,
  ];
}

function inMovement(rules: Rules): Found[] {
  const { movement, paces, difficulties } = rules;
  const { turns } = dayIn(rules);
  const base = movement.on ? movement.base : undefined;
  const graded = Object.keys(difficulties).length > 0;
  return [
    base === "fixed" && movement.miles === 0 && "Movement needs a distance a day of more than 0.",
    base === "paces" &&
      Object.keys(paces).length === 0 &&
      "Movement is by a choice of paces, but there are none. Add one.",
    ...Object.values(paces).map(
      ({ name, miles }) => miles === 0 && `The pace ${name} needs a distance of more than 0.`,
    ),
    base === "slowest" &&
      movement.perSpeed === 0 &&
      movement.bands.length === 0 &&
      "Movement is by the slowest member, so it needs a distance for each point of speed, or bands.",
    ...[movement.road, movement.trail].map(
      ({ effect }) =>
        movement.on &&
        effect === "ease" &&
        base !== "paces" &&
        !graded &&
        "A road or trail can ease travel by a step only if there are paces or difficulties.",
    ),
    ...hindrancesIn(rules).map(
      ([place, { harder }]) =>
        harder !== 0 && !graded && `${place} changes the difficulty, but there are no difficulties.`,
    ),
    ...Object.values(rules.modes).map(
      (mode) =>
        (mode.turns ?? 0) > turns &&
        `A day has ${turnsText(rules, turns)}, so ${mode.name} cannot travel for ${mode.turns}.`,
    ),
  ];
}

function inPushing(rules: Rules): Found[] {
  const { push } = rules;
  const { turns, travelTurns, travelHours } = dayIn(rules);
  return [
    push.on &&
      push.by === "turns" &&
      travelTurns + push.most > turns &&
      `Pushing on cannot add ${turnsText(rules, push.most)} to ${travelTurns}, since a day has ${turns}.`,
    push.on &&
      push.by === "hours" &&
      travelHours + push.most > 24 &&
      `Pushing on cannot add ${count(push.most, "hour")} to ${travelHours}, since a day has 24.`,
  ];
}

function inRows(title: string, rows: readonly { upTo: number }[]): Found[] {
  return rows.map(
    ({ upTo }, at) =>
      upTo <= (rows[at - 1]?.upTo ?? upTo - 1) &&
      `${title}: row ${at + 1} can never come up. Each row must end on a higher roll than the one before it.`,
  );
}

function inEvents(rules: Rules): Found[] {
  const { events, terrains } = rules;
  const { turns } = dayIn(rules);
  if (!events.on) return [];
  const { dice: usual, roadDice, regions, results, roadModifier, nightModifier } = events;
  const thrown = [
    usual,
    roadDice,
    ...regions.map((each) => each.dice),
    ...Object.values(terrains).map(({ eventDice }) => eventDice),
  ];
  const highest =
    Math.max(...thrown.flatMap((each) => (each === undefined ? [] : rangeOf(each)))) +
    Math.max(roadModifier, 0) +
    Math.max(nightModifier, 0);
  const beyond = results.find((_, at) => (results[at - 1]?.upTo ?? highest - 1) >= highest);
  return [
    events.results.length === 0 && "Events need at least one result.",
    events.when === "listed" &&
      events.turns.length === 0 &&
      `Events are rolled in certain ${turnsOf(rules)}, but none is listed.`,
    ...(events.when === "listed" ? events.turns : []).map(
      (turn) =>
        turn > turns &&
        `A day has ${turnsText(rules, turns)}, so events cannot be rolled in ${turnOf(rules)} ${turn}.`,
    ),
    beyond && `The event ${beyond.name} can never come up on ${usual}. Use larger dice, or take it away.`,
    ...inRows(TITLES.events, events.results),
  ];
}

function inWeather({ weather }: Rules): Found[] {
  if (!weather.on) return [];
  if (weather.source === "chart")
    return [weather.chart === undefined && "The weather comes from a hex chart, but none is drawn."];
  if (weather.source === "ladder")
    return [
      weather.ladder.length < 2 && "A ladder of weather needs at least two rungs.",
      weather.worsens >= weather.improves && "One roll cannot both worsen and improve the weather.",
    ];
  const [, most] = rangeOf(weather.dice);
  return keysOf(SEASONS).flatMap((season) => {
    const rows = weather[season].length > 0 ? weather[season] : weather.table;
    const title = `The weather table for ${season}`;
    return [
      (rows.at(-1)?.upTo ?? most - 1) < most && `${title} has no row for a roll of ${most}.`,
      ...inRows(title, rows),
    ];
  });
}

function inNeeds({ needs, supplies }: Rules): Found[] {
  return Object.values(needs).flatMap(({ name, kind, supplies: ids }) => [
    kind === "supply" && ids.length === 0 && `Say which supply meets the need for ${name}.`,
    ids.length > 1 &&
      ids.some((id) => supplies[id]?.usageDie) &&
      `${name} is met by a usage die, so it can have no other supply.`,
  ]);
}

function inJobs({ jobs }: Rules): Found[] {
  return [
    NAVIGATE in jobs && "Navigating is part of Navigation. Give the job another name.",
    ...Object.values(jobs).map(
      ({ name, yields }) => yields?.supplies.length === 0 && `Say which supply ${name} finds.`,
    ),
  ];
}

function inTracks({ tracks }: Rules): Found[] {
  return Object.values(tracks).map(
    ({ name, end, save }) =>
      end === "save" && save === undefined && `${name} ends in a save. Say what is rolled.`,
  );
}

function inSupplies({ supplies }: Rules): Found[] {
  return Object.values(supplies).map(
    ({ name, usageDie, keeps }) =>
      usageDie && keeps !== undefined && `${name} is a usage die, so it cannot also spoil.`,
  );
}

function inRolls(rules: Rules): Found[] {
  return rollsIn(rules).map(
    ([place, { against, number }]) =>
      against === "number" &&
      number === undefined &&
      `${place} is rolled against one of the character's numbers. Say which.`,
  );
}

function inReferences(rules: Rules): Found[] {
  const { movement, weather, weathers } = rules;
  const lacks = (place: string, table: keyof Rules, ...ids: (string | undefined)[]) =>
    ids.map(
      (id) =>
        id !== undefined &&
        !Object.hasOwn(rules[table], id) &&
        `${place} names "${id}", which is not under ${TITLES[table]}.`,
    );
  const rows = [
    weather.table,
    ...keysOf(SEASONS).map((season) => weather[season]),
    Object.values(weather.chart ?? {}),
  ].flat();
  return [
    numbersIn(rules).flatMap(([place, id]) => lacks(place, "numbers", id)),
    effectsIn(rules).flatMap(([place, { track, spends }]) => [
      ...lacks(place, "tracks", track),
      ...lacks(place, "supplies", spends),
    ]),
    Object.values(rules.terrains).flatMap(({ name, topPace, difficulty, encounters }) => [
      ...lacks(name, "paces", topPace),
      ...lacks(name, "difficulties", difficulty),
      ...lacks(name, "tables", encounters),
    ]),
    lacks(TITLES.movement, "paces", movement.pace),
    lacks(TITLES.movement, "difficulties", movement.road.difficulty, movement.trail.difficulty),
    rules.events.results.flatMap(({ name, table }) => lacks(name, "tables", table)),
    weather.on ? lacks(TITLES.weather, "weathers", ...weather.ladder, ...rows.map((row) => row.weather)) : [],
    Object.values(weathers).flatMap(({ name, repeated }) => lacks(name, "weathers", repeated)),
    Object.values(rules.needs).flatMap(({ name, supplies }) => lacks(name, "supplies", ...supplies)),
    Object.values(rules.jobs).flatMap(({ name, yields }) =>
      lacks(name, "supplies", ...(yields?.supplies ?? [])),
    ),
  ].flat();
}

/** A setting that cannot work with the others. One with no `rule` lies between several, and names its own place. */
export interface Fault {
  rule: string | undefined;
  text: string;
}

const CHECKS: [check: (rules: Rules) => Found[], rule?: keyof Rules][] = [
  [inTheDay, "day"],
  [inMovement, "movement"],
  [inPushing, "push"],
  [inEvents, "events"],
  [inWeather, "weather"],
  [inNeeds, "needs"],
  [inJobs, "jobs"],
  [inTracks, "tracks"],
  [inSupplies, "supplies"],
  [inRolls],
  [inReferences],
];

export function faultsByRule(rules: Rules): Fault[] {
  return CHECKS.flatMap(([check, rule]) =>
    [...new Set(check(rules))].flatMap((text) => (text ? { rule, text } : [])),
  );
}

export const faultsIn = (rules: Rules) => faultsByRule(rules).map(({ text }) => text);

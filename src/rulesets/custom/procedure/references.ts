import type { Effect, Hindrance, PlainEffect, Roll, Toll } from "./forms";
import type { Rules } from "./index";

// The small forms of the parts that are in use, each with the name of the place that holds it.

type Placed<Form> = [place: string, form: Form];

const present = <Form>(all: Placed<Form | undefined | false>[]): Placed<Form>[] =>
  all.flatMap(([place, form]) => (form ? [[place, form]] : []));

const eventsIn = ({ events }: Rules) => (events.on ? events.results : []);
const weathersIn = ({ weather, weathers }: Rules) => (weather.on ? Object.values(weathers) : []);

function tollsIn({ movement, push, needs }: Rules): Placed<Toll>[] {
  return present<Toll>([
    ["Crossing a river", movement.on && movement.ford],
    ["Pushing on", push.on && push.toll],
    ...Object.values(needs).flatMap(({ name, toll, scant }): Placed<Toll | undefined>[] => [
      [name, toll],
      [name, scant],
    ]),
  ]);
}

export function rollsIn(rules: Rules): Placed<Roll>[] {
  const { navigation, jobs, tracks } = rules;
  return present<Roll>([
    ["Navigation", navigation.on && navigation.roll],
    ...tollsIn(rules).map(([place, { save }]): Placed<Roll | undefined> => [place, save]),
    ...Object.values(jobs).map(({ name, roll }): Placed<Roll | undefined> => [name, roll]),
    ...Object.values(tracks).map(
      ({ name, end, save }): Placed<Roll | undefined | false> => [name, end === "save" && save],
    ),
  ]);
}

export function effectsIn(rules: Rules): Placed<PlainEffect>[] {
  const whole = present<Effect>([
    ...tollsIn(rules).flatMap(([place, { first, effect }]): Placed<Effect | undefined>[] => [
      [place, first],
      [place, effect],
    ]),
    ...[...eventsIn(rules), ...weathersIn(rules)].map(
      ({ name, effect }): Placed<Effect | undefined> => [name, effect],
    ),
  ]);
  return [...whole, ...present<PlainEffect>(whole.map(([place, { or }]) => [place, or]))];
}

export function hindrancesIn(rules: Rules): Placed<Hindrance>[] {
  const causes = [...eventsIn(rules), ...weathersIn(rules), ...Object.values(rules.needs)];
  return present<Hindrance>(causes.map(({ name, hindrance }) => [name, hindrance]));
}

/** Each of a character's numbers that some part asks for, with that part. */
export function numbersIn(rules: Rules): Placed<string>[] {
  return present<string>([
    ...rollsIn(rules).flatMap(([place, { adds, against, number }]) =>
      [against === "number" && number, ...adds].map((id): Placed<string | undefined | false> => [place, id]),
    ),
    ...tollsIn(rules).map(([place, { graceNumber }]): Placed<string | undefined> => [place, graceNumber]),
    ...Object.values(rules.jobs).map(
      ({ name, yields }): Placed<string | undefined> => [name, yields?.number],
    ),
    ...Object.values(rules.tracks).map(
      ({ name, mostNumber }): Placed<string | undefined> => [name, mostNumber],
    ),
    ["Healing", rules.healing.number],
  ]);
}

/** The numbers that a sheet has under these rules, in the order of their table. */
export function numbersAskedFor(rules: Rules) {
  const asked = new Set(numbersIn(rules).map(([, id]) => id));
  return Object.entries(rules.numbers).flatMap(([id, number]) => (asked.has(id) ? { id, ...number } : []));
}

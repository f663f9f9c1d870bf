import { living } from "../../../world/groups";
import type { Rules } from "../procedure";
import type { Hindrance } from "../procedure/forms";
import type { CustomGame, Party, Traveller } from "../schemas";
import { weatherNow } from "../weather/weather";
import { graceOf } from "./numbers";

export type Hindering = Hindrance & { name: string };

/** What going without does to one character now. */
export function privationsOf(rules: Rules, who: Traveller): Hindering[] {
  const found: Hindering[] = [];
  for (const id in who.sheet.counters) {
    const need = rules.needs[id];
    if (
      need?.hindrance !== undefined &&
      (who.sheet.counters[id]?.count ?? 0) > graceOf(rules, who, need.toll)
    )
      found.push({ ...need.hindrance, name: `Lack of ${need.name.toLowerCase()}` });
  }
  return found;
}

/** What the weather and the day's events do to everyone. */
export function troublesOf(game: CustomGame, { tally }: Party): Hindering[] {
  const weather = weatherNow(game);
  return weather?.hindrance === undefined
    ? tally.hindrances
    : [{ ...weather.hindrance, name: weather.name }, ...tally.hindrances];
}

/** All that bears on a group's travel. A lack counts once, however many suffer it. */
export function hindrancesOf(game: CustomGame, party: Party): Hindering[] {
  const lacks = living(game.state, party).flatMap((who) => privationsOf(game.rules, who));
  return [
    ...troublesOf(game, party),
    ...lacks.filter(({ name }, at) => lacks.findIndex((each) => each.name === name) === at),
  ];
}

import { d20With, dice } from "../../core/dice/notation";
import { terrainOf } from "../../core/map/terrain";
import { add, disadvantage, type Explained, explain, set } from "../../core/modifiers";
import { people } from "../../core/play/party";
import type { Route } from "../../core/play/route";
import { checkBonus, edgeFrom, marginOf, modifierOf } from "./checks";
import { type AshfallContext, type AshfallGame, PACES, type Party, type Survivor } from "./shapes";
import { hoursOfWeather, todaysWeather } from "./weather";

const RULE = "Exploration: Getting Lost";

const OUTCOMES = {
  sure: "On course, and sure of it",
  found: "On course",
  delayed: "Delayed",
  "off-course": "Off course",
  lost: "Lost",
};
export type Bearing = keyof typeof OUTCOMES;

/** Ruling: the better of Survival and Navigation, which may use INT. */
function navigateBonus(game: AshfallGame, party: Party, character: Survivor, terrain: string): Explained {
  const ground = terrainOf(game.rules.terrains, terrain);
  const situation = [
    edgeFrom(`${PACES[party.orders.pace]} pace`, game.rules.paces[party.orders.pace].navigate),
    edgeFrom(ground.name, ground.navigate),
    party.tally.disoriented && disadvantage("Lost", RULE),
  ];
  const wits = modifierOf(character, "INT") > modifierOf(character, "WIS") ? "INT" : "WIS";
  const survival = checkBonus(game, character, "WIS", "survival", situation);
  const navigation = checkBonus(game, character, wits, "navigation", situation);
  return navigation.value > survival.value ? navigation : survival;
}

/** One check as a segment begins, by the best navigator. */
export function navigate(context: AshfallContext, party: Party, terrain: string, hour: number): Bearing {
  const { rules } = context;
  const [best] = people(context.state, party)
    .map((who) => ({ who, bonus: navigateBonus(context, party, who, terrain) }))
    .sort((a, b) => b.bonus.value + b.bonus.edge * 4 - (a.bonus.value + a.bonus.edge * 4));
  if (best === undefined) return "found";

  const ground = terrainOf(rules.terrains, terrain);
  const weather = todaysWeather(context);
  const obscured =
    weather.navigationDc > 0 && hoursOfWeather(context, hour, hour + rules.travelDay.hours) > 0;
  const dc = explain("DC", [
    set(ground.name, ground.navigationDc),
    obscured && add(weather.name, weather.navigationDc),
  ]);
  const { offCourseBy, lostBy, recoverBy } = rules.gettingLost;
  const { outcome } = context.check({
    purpose: "navigate",
    title: "Navigate",
    rule: RULE,
    by: "player",
    ...best,
    dice: d20With(best.bonus.edge),
    against: dc,
    outcomes: OUTCOMES,
    judge(total, natural) {
      const margin = marginOf(total, natural, dc.value);
      if (margin >= 0) return margin >= recoverBy ? "sure" : "found";
      if (-margin >= lostBy) return "lost";
      return -margin >= offCourseBy ? "off-course" : "delayed";
    },
  });
  if (outcome === "sure") party.tally.disoriented = false;
  if (outcome === "lost") party.tally.disoriented = true;
  if (outcome === "lost" || outcome === "off-course") context.alert();
  return outcome;
}

export function randomHeading(context: AshfallContext, route: Route, secret: boolean): number {
  const { outcome } = context.check({
    purpose: "heading",
    title: "Which way",
    rule: RULE,
    by: "app",
    secret,
    dice: dice("1d6"),
    outcomes: Object.fromEntries(
      [0, 1, 2, 3, 4, 5].map((direction) => [direction, `To the ${route.compass(direction)}`]),
    ),
    judge: (total) => String(total - 1),
  });
  return Number(outcome);
}

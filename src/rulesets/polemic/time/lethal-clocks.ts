import type { LethalClock } from "../../../kit/ruleset";
import { freeAt, living } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import type { Party, PolemicGame, Traveller } from "../schemas";
import { trainOf, whyStuck } from "../travel/load";
import { knownShelters } from "../travel/shelters";
import { freezes, isShielded, worstOfTheWeather } from "../weather/exposure";
import { graceLeft, weatherNow } from "../weather/weather";
import { watchLength } from "./calendar";
import { OUTFIELD, outInTheWeather, standingActivity } from "./orders";

function frontClocks(game: PolemicGame, party: Party, cause: string): LethalClock[] {
  const [nearest] = knownShelters(game, party);
  const run = [whyStuck(game, party), `Press Run for shelter to make for ${nearest?.name}.`];
  const treatment = nearest === undefined ? "They know of no shelter." : run.filter(Boolean).join(" ");
  const minutesLeft = (graceLeft(game) + 1) * watchLength(game.rules);
  return living(game.state, party).map((who) => ({ who, cause, minutesLeft, treatment }));
}

/** The weather takes HP each watch, and kills only those whom it finds at 0. */
function woundClocks(game: PolemicGame, who: Traveller): LethalClock[] {
  const most = worstOfTheWeather(game, who);
  const cold = freezes(game, who);
  if (most <= 0) return [];
  const lacking = cold ? "Cold Weather Gear" : "Survival Gear and a Filter Mask";
  return [
    {
      who,
      cause: cold ? "cold" : "Exposure",
      minutesLeft: (Math.floor(who.sheet.hp / most) + 1) * watchLength(game.rules),
      treatment: `They need ${lacking}, or to Rest in a tent or a Shielded Camp.`,
    },
  ];
}

export function lethalClocks(game: PolemicGame, party: Party): LethalClock[] {
  const here = surroundings(game.state, party);
  const { lethal, name } = weatherNow(game);
  if (lethal) return isShielded(here) ? [] : frontClocks(game, party, `the ${name}`);
  const train = trainOf(game, party);
  const waiting = party.staying || freeAt(party) > party.time;
  const bound = party.journey.path.length > 0;
  const activity = waiting ? "rest" : standingActivity(game, party, train, here, bound).activity;
  const shielded = isShielded(here) && !OUTFIELD.includes(activity);
  return outInTheWeather(game, party, train, activity, shielded).flatMap((who) => woundClocks(game, who));
}

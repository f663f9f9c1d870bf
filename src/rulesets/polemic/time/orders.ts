import { living, stock } from "../../../world/groups";
import type { Surroundings } from "../../../world/journey/route";
import type { Party, Polemic, PolemicGame, Traveller } from "../schemas";
import { type Pace, paceOf, type Train } from "../travel/load";
import { type Shelter, shelterToRunFor } from "../travel/shelters";
import { freezes, isShielded, tollOf, uncovered, worstOfTheWeather } from "../weather/exposure";
import { seeksShelter, weatherNow } from "../weather/weather";
import { isNight } from "./calendar";
import { withoutTent } from "./camp";
import { heldAtHome } from "./expeditions";

export const ACTIVITIES = {
  travel: "Travel",
  retrace: "Retrace",
  explore: "Explore",
  forage: "Forage",
  "set-camp": "Set Camp",
  cook: "Cook",
  forecast: "Forecast",
  repair: "Repair",
  rest: "Rest",
};
export type Activity = keyof typeof ACTIVITIES;

export const OUTFIELD: readonly Activity[] = ["travel", "retrace", "explore", "forage"];

/** The pace that they can expect once this watch's weather has told on them. */
export function expectedPace(game: PolemicGame, party: Party, train: Train): Pace {
  const weather = weatherNow(game);
  return paceOf(game, party, train, (who) => tollOf(game, weather, who));
}

/** Those whom the weather can reach during an activity. `shielded` is for a group encamped in shelter. */
export function outInTheWeather(
  game: PolemicGame,
  party: Party,
  train: Train,
  activity: Activity,
  shielded: boolean,
): Traveller[] {
  if (shielded) return [];
  if (weatherNow(game).lethal || activity === "explore" || activity === "forage")
    return living(game.state, party);
  return OUTFIELD.includes(activity) ? uncovered(train) : withoutTent(game, party, train);
}

/** Ruling, standing orders: those whom one more watch abroad could kill, and whom a rest would help. */
function whyKeepToCamp(
  game: PolemicGame,
  party: Party,
  train: Train,
  here: Surroundings<Polemic["features"]>,
) {
  const frail = living(game.state, party).filter((who) => who.sheet.hp <= worstOfTheWeather(game, who));
  if (frail.length === 0) return undefined;
  const unhoused = isShielded(here) ? [] : withoutTent(game, party, train);
  const housed = frail.filter((who) => !unhoused.includes(who));
  if (
    housed.some(
      (who) => worstOfTheWeather(game, who) > 0 && !freezes(game, who) && uncovered(train).includes(who),
    )
  )
    return "out of the weather";
  const fed = here.haven || stock(party, "rations") >= 1;
  return fed && housed.some(({ sheet }) => sheet.hp === 0) ? "while anyone is at 0 HP" : undefined;
}

/** Whether anyone would freeze on the way, or while foraging. */
export function lacksColdGear(game: PolemicGame, party: Party, train: Train): boolean {
  const outside = party.orders.activity === "forage" ? living(game.state, party) : uncovered(train);
  return outside.some((who) => freezes(game, who));
}

/** What standing orders make of this watch, why when it is not what was asked, and any shelter that they run for. */
export function standingActivity(
  game: PolemicGame,
  party: Party,
  train: Train,
  here: Surroundings<Polemic["features"]>,
  bound: boolean,
): { activity: Activity; why?: string; shelter?: Shelter; pace?: Pace } {
  const { activity } = party.orders;
  const weather = weatherNow(game);
  const threatened = seeksShelter(game, party, weather);
  // No standing order walks a group out of shelter into a Front. That takes an order of its own.
  if (isShielded(here) && threatened) return { activity: "rest", why: "in shelter" };
  const benighted = activity !== "travel" && !weather.lethal && isNight(game, party.time);
  const running = threatened && !benighted ? expectedPace(game, party, train) : undefined;
  const shelter = running && shelterToRunFor(game, party, running.miles);
  if (shelter !== undefined) return { activity: "travel", shelter, pace: running };
  if (activity === "rest") return { activity };
  if (isShielded(here) && (bound || activity === "forage") && lacksColdGear(game, party, train))
    return { activity: "rest", why: "for want of Cold Weather Gear" };
  if (activity === "forage") return { activity };
  if (benighted) return { activity: "rest", why: "for the night" };
  if (train.wagons.some(({ vehicle }) => vehicle.repairs > 0)) return { activity: "repair" };
  if (!bound) return { activity: "rest" };
  const why = activity === "travel" || threatened ? undefined : whyKeepToCamp(game, party, train, here);
  if (why !== undefined) return { activity: "rest", why };
  if (heldAtHome(game, party, here.haven) !== undefined) return { activity: "rest", why: "until next month" };
  const pace = running ?? expectedPace(game, party, train);
  return pace.miles === 0
    ? { activity: "rest", why: "while too laden to travel" }
    : { activity: "travel", pace };
}

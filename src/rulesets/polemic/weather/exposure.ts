import { dice } from "../../../base/dice/notation";
import { add, explain, set } from "../../../base/modifiers";
import { faceDeath } from "../../../kit/death";
import { living } from "../../../world/groups";
import type { Surroundings } from "../../../world/journey/route";
import { saveVsDoom } from "../characters/checks";
import { inHeavyGear, isProtected, wears } from "../characters/gear";
import { exhaust, inflict } from "../characters/harm";
import { RULINGS } from "../rulings";
import type { Party, Polemic, PolemicContext, PolemicGame, Traveller } from "../schemas";
import type { Harm } from "../tables/fields";
import type { Weather } from "../tables/weathers";
import { seasonAt } from "../time/calendar";
import type { Train } from "../travel/load";
import * as events from "./events";
import { graceLeft, weatherNow } from "./weather";

const RULE = "Weather: Weather Effects";
const FRONT = RULINGS.gasFronts;

export function isShielded(here: Surroundings<Polemic["features"]>): boolean {
  return here.haven || here.features?.shielded === true;
}

/** Those whom no covered vehicle holds. */
export function uncovered({ wagons, walkers }: Train): Traveller[] {
  return wagons.reduce((out, { vehicle, riders }) => (vehicle.covered ? out : out.concat(riders)), walkers);
}

export const freezes = (game: PolemicGame, who: Traveller) =>
  game.rules.subsystems.weather &&
  seasonAt(game, game.state.clock.now) === "winter" &&
  who.role !== "animal" &&
  !wears(game, who, "cold");

const sureToTire = (harm: Harm | undefined) => (harm?.on === "everyone" ? harm.exhaustion : 0);

/** The encumbrance that one watch out in this weather is sure to bring, as Exhaustion. */
export function tollOf(game: PolemicGame, weather: Weather, who: Traveller): number {
  const heat = weather.heat > 0 && inHeavyGear(game, who) ? weather.heat : 0;
  const exposure = weather.exposure && !isProtected(game, who) ? sureToTire(weather.exposure) : 0;
  const cold = freezes(game, who) ? sureToTire(game.rules.cold.harm) : 0;
  const toll = sureToTire(weather.effect) + heat + exposure + cold;
  return Math.max(toll, -who.sheet.exhaustion) * game.rules.load.exhaustion;
}

function mostDamage(harm: Harm | undefined): number {
  if (harm?.damage === undefined) return 0;
  const { constant, pools } = dice(harm.damage);
  return pools.reduce(
    (sum, { keep, sides, times }) => sum + keep * (sides === "d66" ? 66 : sides) * times,
    constant,
  );
}

/** The most damage that one dose of the present weather can do to someone who is out in it. */
export function worstOfTheWeather(game: PolemicGame, who: Traveller): number {
  const { effect, exposure } = weatherNow(game);
  const cold = freezes(game, who) ? mostDamage(game.rules.cold.harm) : 0;
  return (
    cold + mostDamage(effect) + (exposure === undefined || isProtected(game, who) ? 0 : mostDamage(exposure))
  );
}

function gasFront(context: PolemicContext, party: Party, weather: Weather, doses: number): void {
  context.alert();
  if (graceLeft(context) > 0) {
    context.report(events.frontRollingIn, graceLeft(context));
    return;
  }
  context.report(events.frontArrived);
  for (let dose = 0; dose < Math.max(doses, 1); dose++) {
    for (const who of living(context.state, party)) {
      const masked = isProtected(context, who);
      if (!masked || !saveVsDoom(context, who, "gas", FRONT))
        faceDeath(context, who, events.gassed, weather, masked);
    }
  }
}

/** No ruling of the GM's makes one watch's weather fall more often than this. */
const MOST_DOSES = 20;

/** Opens the weather's card. Where it does anything, the GM may say how often it falls on them. */
function dosesOf(context: PolemicContext, weather: Weather, strikes: number, exposed: boolean): number {
  const { name, lethal, effect, heat } = weather;
  const rule = lethal ? FRONT : RULE;
  if (effect === undefined && heat === 0 && !exposed && strikes <= 1) {
    context.report(events.harmlessWeather, weather, rule);
    return 0;
  }
  const value = explain("Doses", [set(name, 1), strikes !== 1 && add("The encounter", strikes - 1)]);
  return Math.min(
    context.figure({ purpose: "doses", title: `Out in ${name}`, rule, unit: "dose", value }),
    MOST_DOSES,
  );
}

/** Ruling, Weather Effect: weather that has no ill Effect to double does a harm of its own instead. */
function effectOf(game: PolemicGame, { effect, type, lethal }: Weather, doses: number, dose: number) {
  const kind = effect === undefined || effect.exhaustion < 0;
  if (!kind || doses <= 1) return effect;
  const killing = lethal && graceLeft(game) === 0;
  return dose === 0 || killing ? undefined : game.rules.fullWeight[type];
}

export const isRelief = ({ effect }: Weather) => effect?.on === "everyone" && effect.exhaustion < 0;

/** The relief of a kind sky, for those who are under cover. */
export function takeTheAir(context: PolemicContext, weather: Weather, housed: readonly Traveller[]): void {
  context.report(events.tookTheAir, weather);
  exhaust(context, housed, weather.effect?.exhaustion ?? 0);
}

function takeDoses(
  context: PolemicContext,
  party: Party,
  weather: Weather,
  outside: readonly Traveller[],
  strikes: number,
): void {
  const exposed = weather.exposure === undefined ? [] : outside.filter((who) => !isProtected(context, who));
  const doses = dosesOf(context, weather, strikes, exposed.length > 0);
  if (weather.lethal) gasFront(context, party, weather, doses);

  for (let dose = 0; dose < doses; dose++) {
    if (weather.heat > 0)
      exhaust(
        context,
        outside.filter((who) => inHeavyGear(context, who)),
        weather.heat,
        "heat",
      );
    inflict(context, outside, effectOf(context, weather, doses, dose), {
      purpose: "effect",
      title: weather.name,
      rule: RULE,
    });
    if (exposed.length === 0) continue;
    context.report(events.exposed, exposed);
    inflict(context, exposed, weather.exposure, { purpose: "exposure", title: "Exposure", rule: RULE });
  }
}

function freeze(context: PolemicContext, outside: readonly Traveller[], strikes: number): void {
  const freezing = outside.filter((who) => who.fate === "alive" && freezes(context, who));
  if (freezing.length === 0) return;
  const cold = { purpose: "cold", title: "Cold", rule: RULINGS.cold };
  const value = explain("Doses", [
    set("A winter watch", 1),
    strikes > 1 && add("The encounter", strikes - 1),
  ]);
  const chills = context.figure({ ...cold, unit: "dose", value });
  context.report(events.freezing, freezing);
  context.alert();
  for (let chill = 0; chill < Math.min(chills, MOST_DOSES); chill++)
    inflict(context, freezing, context.rules.cold.harm, cold);
}

/** Step 5. `outside` are those whom nothing covers, and `strikes` is how often the weather falls on them. */
export function sufferWeather(
  context: PolemicContext,
  party: Party,
  weather: Weather,
  outside: readonly Traveller[],
  strikes: number,
): void {
  if (outside.length === 0 && !weather.lethal) return;
  context.card(() => takeDoses(context, party, weather, outside, strikes));
  context.card(() => freeze(context, outside, strikes));
}

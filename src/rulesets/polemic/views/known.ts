import { HEX_NUMBERS, movesFrom } from "../../../kit/parts/weather-chart";
import type { Known } from "../../../kit/ruleset";
import { featuresSchema } from "../features";
import type { Polemic, PolemicGame } from "../schemas";
import { seasonAt } from "../time/calendar";
import { expectedWeathers, weatherOn } from "../weather/chart";
import { comingSeason, weatherNow } from "../weather/weather";

/** Players know the weather, but not its hex. It is put on the middle one of those that have it. */
function worldAsKnown(game: PolemicGame): Polemic["world"] {
  const { rules, state } = game;
  const weather = weatherNow(game);
  const alike = HEX_NUMBERS.filter(
    (hex) => weatherOn(rules, seasonAt(game, state.clock.now), hex) === weather,
  );
  const marker = { hex: alike[Math.floor(alike.length / 2)] ?? 1, heading: null };
  const [foretold, ...others] = expectedWeathers(rules, state.world.forecast);
  const next = [
    ...movesFrom(rules.charts[comingSeason(game)], marker),
    ...HEX_NUMBERS.map((hex) => ({ hex, heading: null })),
  ].find(({ hex }) => others.length === 0 && weatherOn(rules, comingSeason(game), hex) === foretold);
  return { ...state.world, marker, next: next ?? null, held: false };
}

const BLANK = featuresSchema.parse({});

function featuresKnown(
  features: Polemic["features"],
  visited: boolean,
  charted: boolean,
): Polemic["features"] {
  if (visited) return { ...features, special: "" };
  return {
    ...BLANK,
    mapped: features.mapped,
    ...(features.waymarked && { waymarked: true }),
    shielded: (charted || features.waymarked === true) && features.shielded,
  };
}

export function known(game: PolemicGame): Known<Polemic> {
  return { world: worldAsKnown(game), features: featuresKnown };
}

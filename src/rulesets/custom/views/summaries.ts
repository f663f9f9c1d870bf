import { dayOf } from "../../../base/clock";
import { explain } from "../../../base/modifiers";
import { count, signed } from "../../../base/words";
import { courseText } from "../../../kit/journey/events";
import type { Known, Pacing } from "../../../kit/ruleset";
import { groupOf, living, stock } from "../../../world/groups";
import type { Stretch } from "../../../world/journey/route";
import { nextStretch, surroundings } from "../../../world/journey/stretches";
import type { Badge, GroupSummary, Mark, SheetSummary, WorldSummary } from "../../../world/summary";
import { hindrancesOf } from "../characters/hindrances";
import { lastLevel, levelOf, speedOf } from "../characters/numbers";
import type { Rules } from "../procedure";
import type { Track } from "../procedure/party";
import { NAVIGATE } from "../procedure/party";
import { dayIn } from "../procedure/time";
import { turnsText } from "../procedure/turn-words";
import {
  type Custom,
  type CustomGame,
  featuresSchema,
  type Party,
  type Traveller,
  worldSchema,
} from "../schemas";
import { nameOfTurn } from "../sentences/forms";
import { daysOf, stapleOf, usedOn } from "../time/needs";
import { dieText } from "../time/supplies";
import { planOf } from "../time/turn";
import { isNight, turnAt } from "../time/turn-so-far";
import { allowanceOf, type Going, goingOn, laggardsOf, milesADay } from "../travel/speed";
import { weatherNow } from "../weather/weather";
import { weatherLines } from "../weather/words";

/** Past this many levels a track is drawn as a number, and not as boxes. */
const MOST_BOXES = 12;
/** What a course counts for ground that they cannot cross as they are, so that it goes round if it can. */
const CRAWL = 0.05;

export function describeWorld(game: CustomGame): WorldSummary {
  const { rules, state } = game;
  const { turns, names } = dayIn(rules);
  const now = turnAt(rules, state.clock.now);
  const weather = weatherNow(game);
  return {
    date: `Day ${dayOf(state.clock.now)}`,
    period: names[now] ?? (turns === 1 ? "Dawn" : `${nameOfTurn(rules, now)} of ${turns}`),
    periods: Array.from({ length: turns === 1 ? 0 : turns }, (_, index) => ({
      label: nameOfTurn(rules, index),
      night: isNight(rules, index),
      now: index === now,
    })),
    weather:
      weather === undefined
        ? null
        : { name: weather.name, glyph: weather.glyph, text: weatherLines(rules, weather).join(" ") },
  };
}

/** How they would go over the ground on which they stand, by the way that they mean to take. */
export function goingHere(game: CustomGame, party: Party): Going {
  const next = nextStretch(game, party);
  const terrain = next?.terrain ?? surroundings(game.state, party).terrain;
  return goingOn(game, party, terrain, next?.ways ?? [], hindrancesOf(game, party));
}

export function describeGroup(game: CustomGame, party: Party): GroupSummary {
  const { rules, state } = game;

  const laggards = laggardsOf(game, party);
  const supplies = Object.entries(rules.supplies).map(([id, { name, glyph, usageDie }]) => {
    const amount = stock(party, id);
    // What is eaten first, such as foraged food, counts toward the days of what is carried.
    const need = Object.values(rules.needs).find((each) => stapleOf(each) === id);
    const days = need === undefined ? null : daysOf(game, party, need);
    return { name, glyph, amount, days, shown: usageDie ? dieText(amount) : undefined };
  });
  return {
    pace: `${count(milesADay(goingHere(game, party)).value, "mile")} a day`,
    slowest: laggards.length < living(state, party).length ? laggards.map(({ id }) => id) : [],
    supplies,
  };
}

function effectsOf({ rolls, speed, levels }: Track, level: number): string | undefined {
  const effects = [
    rolls !== 0 && `${signed(rolls * level)} to rolls`,
    speed !== 0 && `${signed(speed * level)} to speed`,
  ];
  return [...effects.filter(Boolean), ...levels.slice(0, level)].join(", ") || undefined;
}

function badgesOf(rules: Rules, who: Traveller): Badge[] {
  const tracks = Object.entries(rules.tracks).map(([id, track]): Badge => {
    const [level, last] = [levelOf(who, id), lastLevel(rules, who, track)];
    return {
      label: track.name,
      level,
      of: last > MOST_BOXES ? undefined : last,
      tone: "bad",
      detail: effectsOf(track, level),
    };
  });
  const lacks = Object.entries(rules.needs).map(
    ([id, { name, kind }]): Badge => ({
      label: `Days without ${name.toLowerCase()}`,
      level: who.sheet.counters[id]?.count ?? 0,
      tone: kind === "rest-day" ? "plain" : "bad",
    }),
  );
  return [...tracks, ...lacks];
}

export function describeSheet({ rules, state }: CustomGame, who: Traveller): SheetSummary {
  const speed = speedOf(rules, who);
  const job = groupOf(state, who).orders.jobs[who.id] ?? "";
  const doing = job === NAVIGATE && rules.navigation.on ? "Navigating" : rules.jobs[job]?.name;
  return {
    meter: { label: "HP", value: who.sheet.hp, most: who.sheet.maxHp },
    badges: badgesOf(rules, who),
    caption: doing ?? `Speed ${speed.value}`,
    figures: [speed],
  };
}

export function describeFeatures(
  _game: CustomGame,
  { water, shelter, eventDice }: Custom["features"],
): Mark[] {
  const marks: (Mark | false)[] = [
    water && { label: "Fresh water", glyph: "water-drop" },
    shelter && { label: "Shelter", glyph: "camping-tent" },
    eventDice !== undefined && {
      label: `Events on ${eventDice}`,
      kind: "Event dice",
      glyph: "rolling-dices",
      gmOnly: true,
    },
  ];
  return marks.filter((mark) => mark !== false);
}

export function nextTurn(game: CustomGame, party: Party): string {
  const { activity, work = [], why } = planOf(game, party);
  if (activity === "work") return work.map(({ job }) => job.name).join(", ");
  if (activity === "travel")
    return party.journey.destination === null ? "Travel" : `Travel ${courseText(game.state, party)}`;
  const rest = isNight(game.rules, turnAt(game.rules, party.time)) ? "Make camp" : "Rest";
  return why === undefined ? rest : `${rest}: ${why.toLowerCase()}`;
}

export function pacing(game: CustomGame, party: Party): Pacing {
  const costs = new Map<string, number>();
  const allowance = allowanceOf(game, party);
  return {
    turnsPerMile(terrain, ways) {
      const key = `${terrain}/${ways}`;
      let cost = costs.get(key);
      if (cost === undefined) {
        cost = allowance / Math.max(explain("", goingOn(game, party, terrain, ways).lines).value, CRAWL);
        costs.set(key, cost);
      }
      return cost;
    },
    turnsADay: allowance,
    dailyUse: (ground: Stretch<Custom["features"]>) => usedOn(game, party, ground),
    describe(turns) {
      const whole = Math.ceil(turns - 1e-9) + 0;
      const [days, over] = [Math.floor(whole / allowance), whole % allowance];
      const part = turnsText(game.rules, over);
      return over === 0 ? count(days, "day") : days === 0 ? part : `${count(days, "day")} and ${part}`;
    },
  };
}

const featuresKnown = ({ water, shelter }: Custom["features"], visited: boolean) =>
  visited ? featuresSchema.parse({ water, shelter }) : undefined;

/** Players know the weather, but not whether it is held or where it is on a chart, and no hex's event dice. */
export function known({ state: { world } }: CustomGame): Known<Custom> {
  return {
    world: worldSchema.parse({ season: world.season, weather: world.weather }),
    features: featuresKnown,
  };
}

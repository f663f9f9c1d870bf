import { atMost, explain, type Modifier, multiply, set } from "../../../base/modifiers";
import { remembered } from "../../../base/remembered";
import { living } from "../../../world/groups";
import { nextStretch } from "../../../world/journey/stretches";
import type { Way } from "../../../world/map/atlas";
import { terrainOf } from "../../../world/map/terrain";
import type { Hindering } from "../characters/hindrances";
import { speedOf } from "../characters/numbers";
import type { Setting } from "../characters/rolls";
import type { Rules } from "../procedure";
import { exact } from "../procedure/forms";
import { dayIn } from "../procedure/time";
import type { Ground, Mode, Pace } from "../procedure/travel";
import { turnOf } from "../procedure/turn-words";
import type { CustomGame, Party, Traveller } from "../schemas";
import { weatherNow } from "../weather/weather";
import { groundHere, hexMiles } from "./ground";

const RULE = "Movement";

/** Paces from slowest to fastest, and difficulties from easiest to hardest. */
export const laddersOf = remembered(({ paces, difficulties }: Rules) => ({
  paces: Object.values(paces).sort((a, b) => a.miles - b.miles),
  difficulties: Object.values(difficulties).sort((a, b) => b.speed - a.speed),
}));

const rung = <Rung>(ladder: readonly Rung[], at: number) =>
  ladder[Math.max(Math.min(at, ladder.length - 1), 0)];

export const modeOf = ({ rules }: CustomGame, { orders }: Party): Mode | undefined =>
  rules.movement.on ? rules.modes[orders.mode ?? ""] : undefined;

/** The mode that they are using where they are. Away from water, those who have a boat walk. */
export function modeInUse(game: CustomGame, party: Party): Mode | undefined {
  const mode = modeOf(game, party);
  if (!mode?.afloat || groundHere(game, party).afloat) return mode;
  const next = nextStretch(game, party);
  return next && floats(terrainOf(game.rules.terrains, next.terrain), next.ways) ? mode : undefined;
}

export const isCarried = (game: CustomGame, party: Party) => modeInUse(game, party)?.restful === true;

const floats = ({ afloat }: Ground, ways: readonly Way[]) => afloat || ways.includes("river");

/** The turns of travel in an ordinary day. */
export const allowanceOf = (game: CustomGame, party: Party) =>
  modeInUse(game, party)?.turns ?? dayIn(game.rules).travelTurns;

export function orderedPace(rules: Rules, { orders }: Party): Pace | undefined {
  const { movement, paces } = rules;
  if (!movement.on || movement.base !== "paces") return undefined;
  const ladder = laddersOf(rules).paces;
  return paces[orders.pace ?? ""] ?? paces[movement.pace ?? ""] ?? rung(ladder, (ladder.length - 1) >> 1);
}

/** Those who hold a group back: the slowest, or with paces anyone who is down to half their speed. */
export function laggardsOf({ state, rules }: CustomGame, party: Party): Traveller[] {
  const { on, base, slowAtHalf } = rules.movement;
  const members = living(state, party);
  if (on && base === "paces" && slowAtHalf)
    return members.filter((who) => speedOf(rules, who).value * 2 <= who.sheet.speed);
  if (!on || base !== "slowest") return [];
  const speeds = members.map((who) => speedOf(rules, who).value);
  const least = Math.min(...speeds);
  return members.filter((_, at) => speeds[at] === least);
}

function bySpeed({ movement }: Rules, speed: number): number {
  if (movement.bands.length === 0) return speed * movement.perSpeed;
  return Math.max(0, ...movement.bands.filter(({ from }) => speed >= from).map(({ miles }) => miles));
}

/** How a group goes over some ground. Its lines come to the miles of a whole day's travel. */
export interface Going extends Setting {
  /** The turns of travel that the day's distance is spread over. */
  turns: number;
  lines: (Modifier | false | undefined)[];
}

function baseOf(
  game: CustomGame,
  party: Party,
  ground: Ground | undefined,
  ease: number,
): Pick<Going, "lines" | "pace"> {
  const { rules } = game;
  const [laggard] = laggardsOf(game, party);
  const ordered = orderedPace(rules, party);
  if (ordered === undefined) {
    if (laggard === undefined) return { lines: [set("A day's travel", rules.movement.miles, RULE)] };
    return {
      lines: [set(`The speed of ${laggard.name}`, bySpeed(rules, speedOf(rules, laggard).value), RULE)],
    };
  }
  const { paces } = laddersOf(rules);
  const top = rules.paces[ground?.topPace ?? ""];
  const cap = laggard === undefined ? top && rung(paces, paces.indexOf(top) + ease) : paces[0];
  const pace = cap !== undefined && cap.miles < ordered.miles ? cap : ordered;
  const limit =
    pace !== ordered && atMost(`${laggard?.name ?? ground?.name} allows ${pace.name}`, pace.miles);
  return { pace, lines: [set(`${ordered.name} pace`, ordered.miles, RULE), limit] };
}

const factor = (label: string, value: number) => value !== 1 && multiply(label, exact(value));

export function goingOn(
  game: CustomGame,
  party: Party,
  terrain: string,
  ways: readonly Way[],
  hindrances: readonly Hindering[] = [],
): Going {
  const { rules } = game;
  const { movement } = rules;
  const ground = terrainOf(rules.terrains, terrain);
  const slowed = hindrances.map(({ name, speed, halts }) => factor(name, halts ? 0 : speed));
  const { travelTurns } = dayIn(rules);
  if (!movement.on)
    return {
      ground,
      turns: travelTurns,
      lines: [set(`A hex a ${turnOf(rules)}`, hexMiles(game) * travelTurns, RULE), ...slowed],
    };

  const taken = modeOf(game, party);
  const mode = taken?.afloat && !floats(ground, ways) ? undefined : taken;
  const free = mode !== undefined && (mode.ignoresTerrain || mode.afloat);
  const wayName = free
    ? undefined
    : ways.includes("road")
      ? "road"
      : ways.includes("trail")
        ? "trail"
        : undefined;
  const way = wayName && movement[wayName];
  const ease = way?.effect === "ease" ? 1 : 0;

  const { difficulties } = laddersOf(rules);
  const stepOf = (id = "") => {
    const named = rules.difficulties[id];
    return named === undefined ? 0 : difficulties.indexOf(named);
  };
  const bare = free || way?.effect === "replace";
  const step = Math.max(bare ? 0 : stepOf(ground.difficulty) - ease, stepOf(way?.difficulty), 0);
  const difficulty = rung(
    difficulties,
    hindrances.reduce((sum, { harder }) => sum + harder, step),
  );

  const base: Pick<Going, "lines" | "pace"> =
    mode?.miles === undefined
      ? baseOf(game, party, bare ? undefined : ground, ease)
      : { lines: [set(mode.name, mode.miles, RULE)] };
  const lines = [
    ...base.lines,
    mode && factor(mode.name, mode.speed),
    !bare && factor(ground.name, ground.speed),
    difficulty && factor(difficulty.name, difficulty.speed),
  ];
  if (way?.effect === "multiply" || way?.effect === "replace") {
    const label = wayName === "road" ? "Road" : "Trail";
    // The limit is on what the way adds, so it never slows a group.
    const limit =
      way.most !== undefined &&
      atMost(`${label}, at most`, Math.max(way.most, explain("", [...lines]).value));
    lines.push(multiply(label, exact(way.speed)), limit);
  }
  const wind = mode?.sails ? weatherNow(game) : undefined;
  const stranded = ground.afloat && !free && wayName === undefined;
  lines.push(
    movement.unit === "hexes" && multiply("Miles in a hex", hexMiles(game)),
    wind && factor(wind.name, wind.sail),
    stranded && multiply("They have no boat", 0),
    ...slowed,
  );
  return { ground, turns: mode?.turns ?? travelTurns, difficulty, pace: base.pace, lines };
}

export const milesADay = ({ lines }: Going) => explain("Miles a day", [...lines]);

import { anyOf, count, figure, listed } from "../../../base/words";
import type { Rules } from "../procedure";
import type { Roll } from "../procedure/forms";
import type { Mode } from "../procedure/travel";
import { turnOf, turnsText } from "../procedure/turn-words";
import {
  facesText,
  factorText,
  given,
  grouped,
  nameIn,
  neededText,
  rollText,
  sentences,
  thrownText,
  tollText,
  totalsOf,
} from "./forms";

const failuresIn = (rules: Rules) => ({
  neighbour: "a lost group enters a random hex",
  veer: "a lost group veers until a roll succeeds",
  delay: `a lost group wastes the rest of its ${turnOf(rules)}`,
  ask: "you say where a lost group goes",
});

/** The target in each place: by difficulty where those set it, and otherwise by terrain. */
function targetsByPlace({ difficulties, terrains }: Rules, roll: Roll): [target: number, where: string][] {
  const grades = Object.values(difficulties).flatMap(({ name, navigation }) =>
    navigation === undefined ? [] : { name, rank: navigation },
  );
  if (grades.length > 0) return grouped(grades).map(([target, names]) => [target, `on ${names} ground`]);
  const places = Object.values(terrains).map(({ name, navigation }) => ({
    name: name.toLowerCase(),
    rank: navigation ?? roll.target,
  }));
  return grouped(places).map(([target, names]) => [target, `in ${names}`]);
}

function lostOn(roll: Roll, target: number): string {
  const [least, most] = totalsOf(roll.dice) ?? [target, target];
  const [from, to] =
    roll.passes === "at-most" ? [target + 1, most] : [least, roll.passes === "above" ? target : target - 1];
  return from > to ? "never" : `on ${facesText(from, to)}`;
}

const isNever = (odds: string) => odds.startsWith("never");

export function navigationSentence(rules: Rules): string {
  const { on, every, roll, exempt, failure } = rules.navigation;
  if (!on) return "Nobody gets lost.";
  const when = `each ${every === "turn" ? turnOf(rules) : every}${exempt.length > 0 ? ` off a ${anyOf(exempt)}` : ""}`;
  const personal = roll.adds.length > 0 || roll.against === "number";
  const rolls = `${when}, ${personal ? `the navigator${roll.secret ? " secretly" : ""} rolls` : "roll"}`;
  const local = roll.against === "navigation" ? targetsByPlace(rules, roll) : undefined;
  if (!personal && roll.modifier === 0 && (local !== undefined || roll.against === "fixed")) {
    const odds = (local ?? [[roll.target, ""]]).map(([target, where]) =>
      `${lostOn(roll, target)} ${where}`.trim(),
    );
    return sentences(
      `${rolls} ${roll.dice}`,
      `they are lost ${[...odds.filter((each) => !isNever(each)), ...odds.filter(isNever)].join("; ")}`,
      failuresIn(rules)[failure],
    );
  }
  return sentences(
    `${rolls} ${local ? thrownText(rules, roll).replace(/,$/, "") : rollText(rules, roll)}`,
    local && `they need ${local.map(([target, where]) => `${neededText(roll, target)} ${where}`).join("; ")}`,
    failuresIn(rules)[failure],
  );
}

function wayText(rules: Rules, name: "road" | "trail"): string | false {
  const { effect, speed, most, difficulty } = rules.movement[name];
  const does = given([
    effect === "multiply" && `is ${factorText(speed)}`,
    effect === "replace" && (speed === 1 ? "ignores the terrain" : `is ${factorText(speed)} in any terrain`),
    effect === "ease" && "makes the going one step easier",
    difficulty !== undefined && `is never easier than ${nameIn(rules.difficulties, difficulty)}`,
  ]);
  const capped = most !== undefined && (effect === "multiply" || effect === "replace");
  return (
    does.length > 0 && `a ${name} ${listed(does)}${capped ? `, up to ${distanceText(rules, most)}` : ""}`
  );
}

const distanceText = ({ movement }: Rules, distance: number) =>
  movement.unit === "hexes" ? count(distance, "hex", "hexes") : count(distance, "mile");

function baseText(rules: Rules): string {
  const { base, miles, perSpeed, bands, unit } = rules.movement;
  const paces = Object.values(rules.paces).sort((a, b) => a.miles - b.miles);
  if (base === "paces" && paces.length > 0)
    return `they cover ${anyOf(paces.map((pace) => figure(pace.miles)))} ${unit} a day, at a ${anyOf(paces.map((pace) => pace.name))} pace`;
  if (base === "paces") return "they choose a pace";
  if (base === "fixed") return `they cover ${distanceText(rules, miles)} a day`;
  return bands.length > 0
    ? `they cover ${anyOf(bands.map((band) => figure(band.miles)))} ${unit} a day, by the speed of the slowest`
    : `they cover ${distanceText(rules, perSpeed * 10)} a day for each 10 of the slowest member's speed`;
}

export function movementSentence(rules: Rules): string {
  const { on, base, ford } = rules.movement;
  if (!on) return `They cross one hex each ${turnOf(rules)} of travel.`;
  const grounds = Object.values(rules.terrains);
  const factors = [
    ...grounds.map(({ name, speed }) => ({ name: name.toLowerCase(), rank: -speed })),
    ...Object.values(rules.difficulties).map(({ name, speed }) => ({ name: `${name} ground`, rank: -speed })),
  ];
  const slowed = grouped(factors.filter(({ rank }) => rank !== -1)).map(
    ([rank, names]) => `${factorText(-rank)} for ${names}`,
  );
  return sentences(
    baseText(rules),
    slowed.length > 0 && `that is ${slowed.join("; ")}`,
    base === "paces" && grounds.some(({ topPace }) => topPace !== undefined) && "terrain limits the pace",
    wayText(rules, "road"),
    wayText(rules, "trail"),
    ford && `crossing a river costs ${tollText(rules, ford, "time")}`,
  );
}

export function pushSentence(rules: Rules): string {
  const { on, by, most, percent, counts, toll, restOwed } = rules.push;
  if (!on) return "They stop when the day's travel is done.";
  const unit = { hours: "extra hour", turns: `extra ${turnOf(rules)}`, percent: "push" }[by];
  const cost = tollText(rules, toll, counts === "days" ? "day" : "time");
  const how =
    by === "percent"
      ? `for ${percent}% more distance${most > 1 ? `, up to ${most} times a day` : ""}`
      : `for ${most > 1 ? "up to " : ""}${count(most, unit, /(s|x|z|ch|sh)$/.test(unit) ? `${unit}es` : undefined)}`;
  return sentences(
    `they can push on ${how}`,
    cost === "nothing"
      ? "it comes out of their rest"
      : `${counts === "days" ? "it" : `each ${unit}`} costs ${cost}`,
    restOwed && "the next day is a day of rest",
  );
}

export function modeSentence(rules: Rules, mode: Mode): string {
  const { miles, speed, turns, ignoresTerrain, afloat, sails, restful } = mode;
  const rate = miles === undefined ? "as fast as on foot" : `${distanceText(rules, miles)} a day`;
  const how = given([
    speed !== 1 && factorText(speed),
    turns !== undefined && `over ${turnsText(rules, turns)}`,
    afloat && "on water",
    ignoresTerrain && "over any terrain",
    sails && "as the wind allows",
  ]);
  return sentences([rate, ...how].join(", "), restful && "they can sleep on the way");
}

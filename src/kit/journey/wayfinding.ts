import { current, isDraft } from "immer";
import { DIRECTIONS, directionTo, distance, type Hex, hexKey, neighbour, within } from "../../base/hex/hex";
import { type StepCost, search } from "../../base/hex/pathfinding";
import type { Pieces } from "../../base/pieces";
import { certain } from "../../base/result";
import { findWay } from "../../world/journey/find-way";
import { alongShore } from "../../world/journey/shore";
import { knownStepsTo } from "../../world/journey/steps-to";
import { milesPerHex } from "../../world/journey/stretches";
import { isAstray } from "../../world/knowledge/lost-map";
import type { Group } from "../../world/state";
import { assumedTerrain } from "../fog";
import type { Game } from "../ruleset";
import { cheapestCrossing, expectedCosts, trueCosts } from "./costs";

/** A group whose way is barred makes for its old course this many hexes on. */
const REJOINS_AFTER = 50;
/**
 * So that the table is not kept waiting, a group weighs so many hexes in all to find the best ways round, and then
 * so many to find good ones. After that it follows the shore, which takes no search.
 */
const WEIGHED_FOR_BEST = 6000;
const WEIGHED_FOR_GOOD = 6000;
/** A search for a good way counts on the rest being this much slower than open ground, and so looks about less. */
const BOLDNESS = 1.2;
/** Past this many hexes the best way is too slow to find. A good one is tried first, which in fog takes little weighing. */
const FAR = 200;
const WEIGHED_PER_HEX = 3;

/** In fog, a group finds a shore only from this many hexes off, by coming up against it. */
export const SHORE_IN_FOG = 1;

type Finding = Pieces<Hex[] | undefined>;

/** A search reads the maps many thousands of times, which through a command's draft is several times slower. */
function withPlainMaps(game: Game): Game {
  const { state } = game;
  if (!isDraft(state)) return game;
  const ground = isDraft(state.ground) ? current(state.ground) : state.ground;
  const knowledge = isDraft(state.knowledge) ? current(state.knowledge) : state.knowledge;
  return { ...game, state: { ...state, ground, knowledge } };
}

const isBarred = (costs: StepCost, from: Hex, to: Hex) =>
  costs(from, directionTo(from, to), to) === Number.POSITIVE_INFINITY;

/** A kind of search: the cost that it expects of each hex, and how many it may yet weigh. */
interface Effort {
  rate: number;
  left: number;
}

/**
 * Finds the way that a group would find, from one stop to the next. It sets out by its own map, and thinks again
 * wherever it will first see that the way is barred. So no step depends on ground that it has yet to see, and
 * its token gives nothing away. A lost group will not see the ground that it expects to, and has only its map.
 */
export class Wayfinder {
  private readonly game: Game;
  private readonly sighted = new Set<string>();
  private readonly expected: StepCost;
  private readonly visible: StepCost;
  private readonly best: Effort;
  private readonly good: Effort;
  /** The hexes that it has walked, from which it has yet to look round. */
  private readonly passed: Hex[];

  constructor(
    played: Game,
    private readonly group: Group,
  ) {
    const game = withPlainMaps(played);
    const pacing = game.ruleset.pacing(game, group);
    const open = pacing.turnsPerMile(assumedTerrain(game), []);
    this.game = game;
    this.expected = expectedCosts(game, group, pacing, this.sighted);
    // What delays them in a hex cannot be seen from outside it.
    this.visible = trueCosts(game, group, { turnsPerMile: pacing.turnsPerMile });
    this.best = { rate: cheapestCrossing(game, pacing), left: WEIGHED_FOR_BEST };
    this.good = { rate: BOLDNESS * open * milesPerHex(game.state), left: WEIGHED_FOR_GOOD };
    this.passed = [group.believed];
  }

  *between(start: Hex, stop: Hex): Finding {
    const { game, group, expected, visible } = this;
    if (!game.state.settings.mapping) return yield* this.wayBy(expected, start, stop);
    const astray = isAstray(group);
    const isShut = !astray && DIRECTIONS.every((side) => isBarred(visible, neighbour(stop, side), stop));
    if (isShut && distance(start, stop) > 0) return undefined;
    const setOut = yield* this.knownWay(start, stop);
    // Their map shows no way at all, so it is out of date, and the GM has sent them in spite of it.
    if (setOut === undefined) return yield* this.wayBy(visible, start, stop);
    return astray ? setOut : yield* this.feelWay(start, stop, setOut);
  }

  private *wayBy(costs: StepCost, from: Hex, to: Hex): Finding {
    return (yield* findWay(this.game, from, to, costs, this.best.rate))?.hexes;
  }

  private *knownWay(from: Hex, to: Hex): Finding {
    const { game, group, expected, best, good } = this;
    const far = distance(from, to);
    const bold = { estimate: (hex: Hex) => distance(hex, to) * good.rate, most: far * WEIGHED_PER_HEX };
    const direct = far > FAR ? yield* search(from, to, expected, bold) : undefined;
    if (typeof direct === "object") return direct.hexes;
    return (yield* findWay(game, from, to, expected, best.rate, () => knownStepsTo(game, group, to)))?.hexes;
  }

  /** A course round what has been sighted, in place of one that is barred at step `surprise`. */
  private *rethink(from: Hex, course: readonly Hex[], surprise: number): Finding {
    const { expected, best, good } = this;
    const last = course.length - 1;
    const rejoins = course.findIndex(
      (hex, at) =>
        at === last || (at >= surprise + REJOINS_AFTER && !isBarred(expected, certain(course[at - 1]), hex)),
    );
    const goal = certain(course[rejoins]);
    for (const effort of rejoins === last ? [best, good] : [good]) {
      function estimate(hex: Hex): number {
        effort.left--;
        return distance(hex, goal) * effort.rate;
      }
      const found = yield* search(from, goal, expected, { estimate, most: effort.left });
      if (typeof found === "object") return found.hexes.concat(course.slice(rejoins + 1));
    }
    return undefined;
  }

  private *feelWay(start: Hex, stop: Hex, setOut: Hex[]): Finding {
    const { game, group, visible, good, passed, sighted } = this;
    const { sight: usual } = game.state.settings;
    const sight = group.journey.inFog ? Math.min(usual, SHORE_IN_FOG) : usual;
    let walked: Hex[] = [];
    let course = setOut;
    function walk(steps: number): Hex {
      const hexes = course.splice(0, steps);
      walked = walked.concat(hexes);
      if (good.left > 0) for (const hex of hexes) passed.push(hex);
      return walked.at(-1) ?? start;
    }
    for (let from = start; ; ) {
      // Slow ground is no surprise worth turning for: they would trail along its edge in hope of a gap.
      const surprise = course.findIndex((to, at) => isBarred(visible, course[at - 1] ?? from, to));
      if (surprise < 0) {
        walk(course.length);
        return walked;
      }
      const ahead = Math.min(Math.max(sight, 1) - 1, surprise);
      from = walk(surprise - ahead);
      const inSight = passed.splice(0).flatMap((hex) => within(hex, sight));
      for (const hex of [from, ...inSight, ...course.slice(0, ahead + 1)]) sighted.add(hexKey(hex));
      yield;
      let next = yield* this.rethink(from, course, ahead);
      if (next === undefined) {
        from = walk(ahead);
        // A shore that only leads round has shown them all that there is: at most, a bridge to step off.
        next = alongShore(game, from, course) ?? (yield* this.wayBy(visible, from, stop));
      }
      if (next === undefined) return undefined;
      course = next;
    }
  }
}

import FlatQueue from "flatqueue";
import { DIRECTIONS, distance, type Hex, hexKey, neighbour } from "../base/hex/hex";
import type { Pieces } from "../base/pieces";
import { certain, isRefusal, refuse } from "../base/result";
import { trueCosts } from "../kit/journey/costs";
import type { Game } from "../kit/ruleset";
import { knownSite } from "../world/journey/stretches";
import type { Counts } from "./counts";
import { oddsOf } from "./odds";
import { assumptionsOf, pacesAsked, type Question, withCourse } from "./question";
import { cautionOf } from "./routes";
import { partyOf, withParty } from "./scenario";
import { type SurveyOptions, survey } from "./survey";
import { viewpointOf } from "./viewpoint";

// How far a party can go and come back from with what it carries. A trip to every hex would take minutes, so
// neighbouring hexes that are about as hard to reach make a patch, and share the trips to one of them.

const MOST_HEXES = 6000;
const HEXES_IN_A_PIECE = 500;
/** A patch is one hex across beside the party, and a ring wider for each so many hexes from it. */
const WIDENS_EVERY = 5;
/** The hexes of a patch differ by no more than this share in how hard they are to reach. */
const ALIKE = 0.25;
/** So many of the nearest sites have trips of their own. */
const MOST_SITES = 12;
/** Nothing is tried beyond a patch from which fewer trips than this come back. */
const HOPELESS = 0.15;
/** If this many trips all end alike, no more are played, except to a site, whose chance is given in figures. */
const GLANCE = 25;

export interface Patch {
  hexes: Hex[];
  /** The one of them to which the trips were played. */
  hex: Hex;
  /** The share of trips on which everyone came back, and nobody went short. */
  share: number;
  /** There and back, typically. */
  days: number;
  /** The site, if the patch is one. */
  site?: string | undefined;
}

/** A hex, by the safest way to it. */
interface Reached {
  hex: Hex;
  cost: number;
  from: Reached | undefined;
}

/** The hexes that can be walked to, from the easiest on, without the party's own. */
function* spreadFrom(game: Game): Pieces<Reached[]> {
  const party = partyOf(game);
  const cost = trueCosts(game, party, game.ruleset.pacing(game, party), cautionOf(game));
  const reached = new Map<string, Reached>();
  const open = new FlatQueue<Reached>();
  open.push({ hex: party.believed, cost: 0, from: undefined }, 0);
  for (let next = open.pop(); next !== undefined && reached.size < MOST_HEXES; next = open.pop()) {
    if (reached.has(hexKey(next.hex))) continue;
    reached.set(hexKey(next.hex), next);
    if (reached.size % HEXES_IN_A_PIECE === 0) yield;
    for (const direction of DIRECTIONS) {
      const hex = neighbour(next.hex, direction);
      if (reached.has(hexKey(hex))) continue;
      const further = next.cost + cost(next.hex, direction, hex);
      if (Number.isFinite(further)) open.push({ hex, cost: further, from: next }, further);
    }
  }
  return [...reached.values()].slice(1);
}

function wayTo(end: Reached): Reached[] {
  const way: Reached[] = [];
  for (let at = end; at.from !== undefined; at = at.from) way.push(at);
  return way.reverse();
}

interface Unplayed {
  first: Reached;
  members: Reached[];
  site: string | undefined;
}

/** Cuts the country into patches, the easiest first. */
function* patchesOf(game: Game): Pieces<Unplayed[]> {
  const party = partyOf(game);
  const patches: Unplayed[] = [];
  let sites = 0;
  for (const [at, reached] of (yield* spreadFrom(game)).entries()) {
    if (at % HEXES_IN_A_PIECE === 0) yield;
    const site = sites < MOST_SITES ? knownSite(game.state, party, reached.hex)?.name : undefined;
    const radius = Math.round(distance(party.believed, reached.hex) / WIDENS_EVERY);
    const patch = patches.findLast(
      ({ first, site: its }) =>
        its === undefined &&
        reached.cost <= first.cost * (1 + ALIKE) &&
        distance(first.hex, reached.hex) <= radius,
    );
    if (site !== undefined) sites++;
    if (site === undefined && patch !== undefined) patch.members.push(reached);
    else patches.push({ first: reached, members: [reached], site });
  }
  return patches;
}

/** What "How far can we get?" assumes, and the way to play it. The campaign is only read. */
export function* reachFor(campaign: Game, question: Question) {
  const viewpoint = viewpointOf(campaign, question);
  if (isRefusal(viewpoint)) return viewpoint;
  if (viewpoint.game.state.map === null) return refuse("This campaign has no map to shade.");
  if (partyOf(viewpoint.game).journey.legs.length > 0)
    return refuse("They have legs to walk that are not on the map. Ask again when those are behind them.");
  const paces = pacesAsked(viewpoint.game, question.paces.slice(0, 1));
  if (isRefusal(paces)) return paces;
  const state = withParty(viewpoint.game.state, { orders: certain(paces[0]).orders });
  const game = { ...viewpoint.game, state };
  const trip = { state, unbegun: false, returning: true, maxDays: question.maxDays };

  const patches = yield* patchesOf(game);

  /** Plays the patches from the party outward, and tells of each with the share of the work that is done. */
  async function play(options: SurveyOptions, onPatch: (patch: Patch, done: number) => void): Promise<void> {
    const hopeless = new Set<Reached>();
    for (const [at, { members, site }] of patches.entries()) {
      const middling = certain(members[Math.floor(members.length / 2)]);
      const way = wayTo(middling);
      if (way.some((each) => hopeless.has(each))) continue;
      const path = way.map(({ hex }) => hex);
      const scenario = { ...trip, state: withCourse(state, path) };
      const tried = async (trials: number, ...played: Counts[]) =>
        certain((await survey([scenario], { ...options, trials, played }))[0]);
      const glance = await tried(Math.min(GLANCE, options.trials));
      const settled = site === undefined && glance.unscathed % glance.trials === 0;
      const counts = settled ? glance : await tried(options.trials, glance);
      const share = counts.unscathed / counts.trials;
      if (share < HOPELESS) for (const member of members) hopeless.add(member);
      const days = oddsOf(game, counts).days.p50;
      const hexes = members.map(({ hex }) => hex);
      onPatch({ hexes, hex: middling.hex, share, days, site }, (at + 1) / patches.length);
    }
  }

  const assumptions = [
    ...viewpoint.assumptions,
    "They go by the safest way, with the supplies and gear that they have now.",
    ...assumptionsOf(game, trip),
  ];
  return { start: partyOf(game).believed, assumptions, play };
}

import { DAY, HOUR, sinceDawn } from "../../base/clock";
import { isRefusal, type Refusal, type Result, refuse } from "../../base/result";
import { count, names } from "../../base/words";
import type { Game } from "../../kit/ruleset";
import { activeGroups } from "../../world/groups";
import { isOffMap } from "../../world/journey/stretches";
import { placeName } from "../../world/map/atlas";
import type { Group, State } from "../../world/state";
import { clockWarning } from "../commands/lethal-clocks";
import type { Campaign } from "./campaign";
import type { CommandCall } from "./run";
import type { Entry, Proposal } from "./store";

export const LONGEST_ADVANCE = 3650;
/** A run of quiet turns stops after this many days even if nothing has happened. */
const LONGEST_QUIET_RUN = 7;

/** A refusal that came part of the way through, when the turns before it had been saved. */
function stoppedAfter({ length }: readonly Entry[], refusal: Refusal): Refusal {
  if (length === 0) return refusal;
  const saved = `Stopped after playing and saving ${count(length, "turn")}.`;
  return { refused: `${saved} ${refusal.refused}`, unsaved: refusal.unsaved };
}

/** As `continueUntilNeeded`, for a caller that does the proposing. It yields each call, and is handed the proposal. */
export function* quietTurns(
  campaign: Campaign,
  first: CommandCall,
  untilDawn: boolean,
): Generator<CommandCall, Result<Entry[]>, Result<Proposal>> {
  const { now } = campaign.game.state.clock;
  const end = untilDawn ? now - sinceDawn(now) + DAY : now + LONGEST_QUIET_RUN * DAY;
  const quiet: Entry[] = [];
  for (let call = first; campaign.game.state.clock.now < end; call = { name: "turn" }) {
    const proposal = yield call;
    if (isRefusal(proposal))
      return quiet.length === 0 || proposal.unsaved ? stoppedAfter(quiet, proposal) : quiet;
    if (proposal.changes === null || proposal.steps.some((step) => step.alert)) break;
    if (proposal.expected?.asks.length || clockWarning(campaign.game) !== undefined) break;
    const entry = campaign.accept();
    if (isRefusal(entry)) return stoppedAfter(quiet, entry);
    quiet.push(entry);
  }
  return quiet;
}

/**
 * Accepts turn after turn until one needs the GM, and leaves that one as the proposal. `first` may carry
 * new orders. With `untilDawn`, it plays only the rest of the night. Returns the quiet turns.
 */
export function continueUntilNeeded(
  campaign: Campaign,
  first: CommandCall = { name: "turn" },
  { untilDawn = false } = {},
): Result<Entry[]> {
  const turns = quietTurns(campaign, first, untilDawn);
  let next = turns.next();
  while (!next.done) next = turns.next(campaign.propose(next.value));
  return next.value;
}

interface RanOut {
  group: string;
  supply: string;
  day: number;
  place: string;
}

export interface Advanced {
  entries: Entry[];
  /** Why it ended before its last day, if it did. */
  stopped: string | null;
  /** The first time that each group went short of each supply. */
  ranOut: RanOut[];
}

function whereIs(state: State, group: Group): string {
  const { onLeg, legs, place } = group.journey;
  if (!isOffMap(state, group)) return placeName(state, group.at);
  return onLeg ? `a camp on the way to ${legs[0]?.to}` : place.name;
}

function shortagesIn({ state, rules }: Game, { day, steps }: Entry): RanOut[] {
  return steps.flatMap(({ group: name, events }) => {
    const group = Object.values(state.groups).find((each) => each.name === name);
    return events.flatMap(({ fact }) => {
      if (fact?.kind !== "shortage" || group === undefined) return [];
      const supply = rules.supplies[fact.supply]?.name ?? fact.supply;
      return { group: group.name, supply, day, place: whereIs(state, group) };
    });
  });
}

function fallIn({ state }: Game, { day, steps }: Entry): string | undefined {
  const facts = steps.flatMap(({ events }) => events.map(({ fact }) => fact));
  const fallen = facts.flatMap((fact) => (fact?.kind === "fall" && state.characters[fact.who]) || []);
  if (fallen.length === 0) return undefined;
  return `By the rules, ${names(fallen)} would die on day ${day}. That waits for your ruling.`;
}

/**
 * Lets days pass under standing orders, taking every default. The app rolls all dice. Unless it is to go on
 * `regardless`, it stops before a lethal clock runs out, and at the first fall.
 */
export function advance(campaign: Campaign, days: number, { regardless = false } = {}): Result<Advanced> {
  if (!Number.isInteger(days) || days < 1 || days > LONGEST_ADVANCE) {
    return refuse(`Advance by a whole number of days from 1 to ${LONGEST_ADVANCE}.`);
  }
  const end = campaign.game.state.clock.now + days * DAY;
  const entries: Entry[] = [];
  const ranOut: RanOut[] = [];
  for (let { game } = campaign; game.state.clock.now < end; { game } = campaign) {
    const left = end - game.state.clock.now;
    const warning = regardless ? undefined : clockWarning(game);
    if (warning !== undefined) return { entries, stopped: warning, ranOut };

    const waiting = { name: "wait", input: { hours: Math.min(left, DAY) / HOUR, regardless } };
    const entry = campaign.do(activeGroups(game.state).length > 0 ? { name: "turn" } : waiting);
    if (isRefusal(entry)) return stoppedAfter(entries, entry);
    entries.push(entry);
    for (const short of shortagesIn(campaign.game, entry))
      if (!ranOut.some(({ group, supply }) => group === short.group && supply === short.supply))
        ranOut.push(short);

    const fall = regardless ? undefined : fallIn(campaign.game, entry);
    if (fall !== undefined) return { entries, stopped: fall, ranOut };
  }
  return { entries, stopped: null, ranOut };
}

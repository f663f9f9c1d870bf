import { DAY, dayOf } from "../base/clock";
import { type Hex, hexKey, sameHex } from "../base/hex/hex";
import type { Fact } from "../kit/events";
import { lookOutAsFogLifts } from "../kit/journey/sight";
import { policyOf } from "../kit/planner";
import type { Context } from "../kit/ruleset";
import { advanceClock } from "../kit/schedule";
import { isAlive, isPerson, membersOf, stock } from "../world/groups";
import { isUnderway, type Leg, passPlaces, setCourse, turnBack } from "../world/journey/journey";
import { fuelOf, partyOf, type Scenario, staplesOf } from "./scenario";

/** How one trial went. */
export interface Trial {
  arrived: boolean;
  /** Why not everyone got there, in a few plain words. */
  failure: string | undefined;
  anyDeath: boolean;
  everLost: boolean;
  wentShort: Set<string>;
  /** The fuel that ran out, if it did. That leaves them on foot, but in want of nothing. */
  ranDry: string | undefined;
  days: number;
  turns: number;
  encounters: number;
  /** In the group's order, with a value for each of the rule set's tracks. */
  characters: { died: boolean; tracks: number[] }[];
  /** For each staple: the stock at the start, and as each later day began or the trip ended. */
  stocks: number[][];
  /** The hexes, or the numbers of the legs, on which a turn brought trouble. */
  troubled: Set<string>;
}

/**
 * Plays a scenario once, on the context's state, by the very calls that live play makes for a turn. The
 * context answers the rule set's requests; this takes over only its events, to count their facts.
 */
export function playTrial(context: Context, { unbegun, returning, maxDays }: Scenario): Trial {
  const { state, ruleset } = context;
  const policy = policyOf(context);
  const party = partyOf(context);
  const { journey } = party;
  const members = membersOf(state, party);
  const people = members.filter(isPerson);
  const firstDay = dayOf(party.time);
  const end = (firstDay - 1 + maxDays) * DAY;
  const wayHome: Hex[] = [party.believed, ...journey.path].reverse().slice(1);
  const legsOut = journey.legs.length;
  const staples = staplesOf(context);
  const fuel = fuelOf(context);
  const grave = policy.tracks.filter(({ passing }) => !passing);
  const trial: Trial = {
    arrived: false,
    failure: undefined,
    anyDeath: false,
    everLost: false,
    wentShort: new Set(),
    ranDry: undefined,
    days: 1,
    turns: 0,
    encounters: 0,
    characters: [],
    stocks: staples.map(({ id }) => [stock(party, id)]),
    troubled: new Set(),
  };
  let goal = journey.destination;
  let outward = returning;
  let legsHome: Leg[] = [];
  let over = false;
  let mishap = false;
  let troubledLeg: number | undefined;

  const legNow = () => legsOut - journey.legs.length;
  const atGoal = () => !isUnderway(journey) && (goal === null || sameHex(party.at, goal));

  function takeStock(): void {
    staples.forEach(({ id }, at) => {
      trial.stocks[at]?.push(stock(party, id));
    });
  }

  /** It only ever rises with trouble, but for what a rest takes off. */
  function harmDone(): number {
    let sum = 0;
    for (const who of members) for (const track of grave) sum += track.of(context, who);
    return sum;
  }

  function countTheDead(): void {
    const dead = trial.anyDeath ? undefined : people.find((who) => !isAlive(who));
    if (dead === undefined) return;
    trial.anyDeath = true;
    trial.failure = `Death from ${policy.causeOfDeath(context, dead)}`;
    mishap = true;
  }

  function finish(failure?: string): void {
    over = true;
    trial.arrived = failure === undefined && people.some(isAlive);
    trial.failure ??= failure;
    trial.characters = members.map((who) => ({
      died: !isAlive(who),
      tracks: policy.tracks.map((track) => track.of(context, who)),
    }));
    takeStock();
  }

  function headHome(): void {
    outward = false;
    turnBack(journey, legsOut);
    // Legs are walked before hexes, so those of the way home must wait until the hexes are behind them.
    if (wayHome.length > 0) [legsHome, journey.legs] = [journey.legs, []];
    setCourse(journey, wayHome);
    goal = journey.destination;
    policy.turnRound?.(context, party);
  }

  function count(fact: Fact | undefined): void {
    if (fact === undefined || over) return;
    if (fact.kind === "encounter") trial.encounters++;
    if (fact.kind === "lost") trial.everLost = true;
    if (fact.kind === "shortage") trial.wentShort.add(fact.supply);
    mishap ||= fact.kind === "lost" || fact.kind === "shortage";
  }

  // A function that is written straight into a property is kept in old memory, and the whole trial with it.
  const report: Context["report"] = (event, ...details) => count(event.fact?.(...details));
  context.report = report;
  if (unbegun) {
    journey.onLeg = true;
    passPlaces(journey);
    ruleset.tick(context, [party]);
  }
  advanceClock(context, [party]);
  for (let harm = harmDone(); !over; ) {
    const day = dayOf(party.time) - firstDay + 1;
    for (; trial.days < day; trial.days++) takeStock();
    if (policy.counts?.(context, party) ?? true) trial.turns++;
    const { believed } = party;
    const { path } = journey;
    const leg = legNow();
    const before = harm;
    mishap = false;

    context.actAs(party);
    ruleset.turn(context, party);

    if (!over) {
      countTheDead();
      // A leg is counted once, so further harm on it need not be added up until it is left.
      if (leg !== troubledLeg || leg !== legNow()) harm = harmDone();
    }
    const trouble = mishap || harm > before;
    if (trouble && !unbegun) {
      const entered = path.slice(0, Math.max(path.length - journey.path.length, 0));
      for (const hex of entered.length > 0 ? entered : [believed]) trial.troubled.add(hexKey(hex));
    } else if (trouble && leg !== troubledLeg) {
      trial.troubled.add(String(leg));
      troubledLeg = leg;
    }
    if (over) break;
    if (fuel !== undefined && stock(party, fuel.supply) < fuel.least) trial.ranDry = fuel.supply;
    if (outward && atGoal()) headHome();
    if (legsHome.length > 0 && atGoal()) [journey.legs, legsHome] = [legsHome, []];
    if (!people.some(isAlive)) finish();
    else if (!isUnderway(journey)) finish(atGoal() ? undefined : "Cut off from their destination");
    else if (party.time >= end)
      finish(`Out of time, ${policy.heldUp?.(context, party) ?? "still on the way"}`);
    else {
      advanceClock(context, [party]);
      lookOutAsFogLifts(context);
    }
  }
  return trial;
}

import { DAY } from "../../../base/clock";
import { highest } from "../../../base/numbers";
import { certain } from "../../../base/result";
import { crossPaths } from "../../../kit/gazetteer/meetings";
import { NEAR_ENOUGH } from "../../../world/journey/journey";
import { milesOf, walk } from "../../../world/journey/walk";
import { makeTest, type Tested } from "../characters/checks";
import { RULINGS } from "../rulings";
import type { Adventurer, BearerContext, BearerGame, Locale, Party, Taken } from "../schemas";
import { PROWESSES } from "../tables/terms";
import { passTime, takeDowntime } from "../time/day";
import { allowedOnLeg, needsTest } from "./challenge";
import { dangerOf, difficultyToday, type JourneyStep } from "./country";
import * as events from "./events";
import { setback } from "./happenings";
import { cutShort } from "./hexes";
import { chartWayBack } from "./legs";
import { faceObstacle, leaveObstacle } from "./obstacles";
import { placeOf } from "./place";
import { hasNoNavigator, navigationBonus, navigatorOf } from "./roles";
import { freshProgress, progressOf, stepsAhead, stepsBehind, whyNotForced } from "./steps";

const APPROACHES = { ...PROWESSES, fitting: "Just the right means, and no Test" };

function lengthOf({ rules }: BearerGame, step: JourneyStep | undefined): number {
  return step?.near ? rules.scale.significant : DAY;
}

/** One Test for the Steps given, at the hardest Difficulty among those that need one. */
function navigate(
  context: BearerContext,
  party: Party,
  who: Adventurer | undefined,
  steps: readonly JourneyStep[],
): Tested | undefined {
  const first = certain(steps[0]);
  if (!context.rules.subsystems.navigation) {
    context.report(events.navigationOff, first);
    if (first.kind === "obstacle") context.alert();
    return undefined;
  }
  const difficulty = ({ locale }: JourneyStep) => difficultyToday(context, locale, "navigation");
  const step = highest(steps.filter(needsTest), (each) => difficulty(each).value);
  if (step === undefined || who === undefined) {
    context.report(events.guided, first);
    return undefined;
  }

  const { prowess } = context.rules.approaches.navigate;
  const obstacle = step.kind === "obstacle";
  const approach = obstacle
    ? context.choose({
        purpose: "approach",
        title: "They try to get past with",
        rule: RULINGS.obstacles,
        options: APPROACHES,
        default: prowess,
      })
    : prowess;
  if (obstacle) context.alert();
  if (approach === "fitting") return undefined;
  const tested = makeTest(context, {
    purpose: "navigate",
    title: obstacle ? step.name : "Navigate",
    rule: events.JOURNEY,
    who,
    bonus: navigationBonus(context, party, who, step, approach),
    against: difficulty(step),
  });
  party.tally.misled &&= undefined;
  party.tally.sureFooted = tested.success && tested.degree > 0;
  if (party.tally.sureFooted) context.report(events.sureFooted);
  return tested;
}

/** Takes up the leg ahead, from as far along it as the Steps taken say, which the Bearer may have corrected. */
function setOut(party: Party): void {
  const { journey, tally } = party;
  const [leg] = journey.legs;
  tally.progress = progressOf(party);
  if (leg === undefined) return;
  journey.onLeg = true;
  journey.along = stepsBehind(party, leg);
}

/**
 * Marks off the first `taken` of the Steps ahead, and moves the party along them. Returns those Steps as they were
 * walked, which is not to their end if the party stops at a site on the way.
 */
function complete(
  context: BearerContext,
  party: Party,
  ahead: readonly JourneyStep[],
  taken: number,
  tested: Taken["result"],
): JourneyStep[] {
  const { tally, journey } = party;
  const { onLeg } = journey;
  const steps: JourneyStep[] = [];
  let entered = 0;
  // A camp that they have found stays where it is.
  tally.foundCamp &&= undefined;
  for (const step of ahead.slice(0, taken)) {
    if (steps.length > 0 && context.route(party).ahead() === undefined) break;
    const { kind, name, locale, length, stop } = step;
    const result = needsTest(step) ? tested : "free";
    tally.progress.taken.push({ kind, name, terrain: locale.terrain, result, landmark: false });
    Object.assign(tally.progress, stop);
    const walked = walk(context.route(party), length);
    entered += walked.filter(({ finished }) => finished).length;
    const short = !onLeg && walked.length > 0 && milesOf(walked) < length - NEAR_ENOUGH;
    steps.push(short ? cutShort(context, step, walked) : step);
  }
  // A band may cross their way at any hour of the day that the Step takes.
  if (!onLeg && entered > 1) crossPaths(context, party, journey.track.slice(1 - entered), party.time + DAY);
  if (taken < ahead.length) return steps;
  if (onLeg) chartWayBack(party, true);
  tally.progress = freshProgress();
  return steps;
}

/** Counts a failure against the leg, and returns whether that throws them off course. */
function falter(
  context: BearerContext,
  party: Party,
  ahead: readonly JourneyStep[],
  taken: number,
  degree: number,
): boolean {
  const { progress } = party.tally;
  const allowed = allowedOnLeg(context, progress, ahead);
  const added = ahead.slice(0, taken).filter(needsTest).length;
  progress.failures += added;
  context.report(events.faltered, progress.failures, allowed, added);
  if (progress.failures <= allowed) return false;

  party.tally.offCourse = context.rules.journeys.reorient + degree;
  progress.owed = taken;
  context.report(events.thrownOffCourse, party);
  context.alert();
  return true;
}

export function march(
  context: BearerContext,
  party: Party,
  ahead: readonly JourneyStep[],
  forced: boolean,
): void {
  setOut(party);
  let steps = ahead.slice(0, forced ? 2 : 1);
  const navigator = navigatorOf(context, party);
  const obstacle = steps.find(({ kind }) => kind === "obstacle");
  const attempt = () => {
    const kind = obstacle && faceObstacle(context, party, obstacle);
    const tested = kind === "skipped" ? undefined : navigate(context, party, navigator, steps);
    const thrown = tested?.success === false && falter(context, party, ahead, steps.length, tested.degree);
    return { kind, tested, thrown };
  };
  // An obstacle's scene holds its approach and its Test.
  const { kind, tested, thrown } = obstacle ? context.card(attempt) : attempt();
  const obstructed = party.orders.forced && !forced && whyNotForced(ahead);
  if (obstructed) context.report(events.notForced, obstructed);
  if (obstacle && kind !== "skipped")
    leaveObstacle(context, party, obstacle, kind, { who: navigator, tested });
  if (tested?.doomed)
    setback(context, party, navigator, { terrain: certain(steps[0]).locale.terrain, camped: false });
  if (thrown) party.tally.foundCamp &&= undefined;
  else {
    const result = tested === undefined ? "free" : tested.success ? "passed" : "failed";
    context.report(events.marched, party, steps);
    steps = complete(context, party, ahead, steps.length, result);
  }
  const danger = highest(steps, (step) => dangerOf(context, step.danger))?.danger;
  const minutes = Math.max(...steps.map((step) => lengthOf(context, step)));
  passTime(context, party, minutes, {
    danger,
    ground: steps.reduce<Locale[]>((crossed, { ground }) => crossed.concat(ground), []),
    travelled: true,
    marching: true,
    safe: steps.every(({ safe }) => safe),
    // A Forced March that stops at a site in its first Step was never one.
    forced: forced && steps.length === Math.min(ahead.length, 2),
    navigator,
  });
}

/** Ruling (off course): failures are wiped, and the Step that threw them off now counts. */
export function regainCourse(context: BearerContext, party: Party): void {
  party.tally.offCourse = 0;
  setOut(party);
  context.report(events.courseRegained, party);
  if (!party.journey.onLeg) context.route(party).findBearings();
  const { progress } = party.tally;
  const ahead = stepsAhead(context, party);
  const { owed } = progress;
  progress.failures = 0;
  progress.owed = 0;
  if (owed > 0) complete(context, party, ahead, owed, "failed");
}

function reorient(context: BearerContext, party: Party, next: JourneyStep | undefined): void {
  const left = Math.max(party.tally.offCourse - 1, 0);
  party.tally.offCourse = left;
  context.report(events.castAbout, left);
  if (left === 0) regainCourse(context, party);
  passTime(context, party, lengthOf(context, next), {
    danger: next?.danger,
    ground: next?.ground,
    travelled: true,
    marching: true,
  });
}

/** A day in one place, which in a settlement is Downtime. */
export function camp(context: BearerContext, party: Party): void {
  if (placeOf(context, party).haven) {
    takeDowntime(context, party);
    return;
  }
  context.report(events.camped, party);
  passTime(context, party, DAY);
}

export function playStep(context: BearerContext, party: Party): void {
  const ahead = stepsAhead(context, party);
  const astray = ahead.length === 0 && context.route(party).lost();
  if (hasNoNavigator(context, party)) camp(context, party);
  else if (party.tally.offCourse > 0 || astray) reorient(context, party, ahead[0]);
  else if (ahead.length > 0)
    march(context, party, ahead, party.orders.forced && whyNotForced(ahead) === undefined);
  else camp(context, party);
}

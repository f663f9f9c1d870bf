import { count, sameName } from "../../../base/words";
import { leaveLeg } from "../../../world/journey/journey";
import { isOffMap } from "../../../world/journey/stretches";
import { featuresSchema } from "../features";
import { type BearerGame, type LegPlan, MOST_LEGS, type Party, type PlannedLeg } from "../schemas";
import { placeOf } from "./place";
import { distanceCome, freshProgress, progressOf } from "./steps";

const LONGEST_NAME = 80;

/** A leg's length is counted in Steps, with one for each obstacle. */
export function withLength<Leg extends Pick<LegPlan, "steps" | "obstacles">>(leg: Leg) {
  return { ...leg, length: leg.steps + leg.obstacles.length };
}

export function legOf({ difficulty, trouble, harsh, safe, ...plan }: LegPlan): PlannedLeg {
  const features = featuresSchema.parse({ difficulty, trouble, harsh, safe });
  return withLength({ ...plan, features, ways: [], known: false });
}

export function planOf(leg: PlannedLeg): LegPlan {
  const { to, steps, terrain, guide, obstacles, near, haven, unknown, landmarks } = leg;
  const { difficulty, trouble, harsh, safe } = leg.features ?? featuresSchema.parse({});
  const local = { difficulty, trouble, harsh, safe };
  return { to, steps, terrain, guide, obstacles, near, haven, unknown, ...local, landmarks };
}

/** The way back from a leg that they have just left is as long as they walked, with what they met and mapped. */
export function chartWayBack(party: Party, arrived: boolean): void {
  const [leg, ...earlier] = party.journey.wayBack;
  if (leg === undefined) return;
  const { taken } = party.tally.progress;
  const steps = taken.filter(({ kind }) => kind === "distance").length;
  const landmarks = new Set([0, ...leg.landmarks.filter((at) => at <= steps), ...(arrived ? [steps] : [])]);
  const obstacles: LegPlan["obstacles"] = [];
  let walked = 0;
  for (const { kind, name, landmark } of taken) {
    if (kind === "distance") walked++;
    if (kind === "obstacle") obstacles.unshift({ name, after: steps - walked });
    if (landmark) landmarks.add(walked);
  }
  const mapped = [...landmarks].map((at) => steps - at);
  const back = withLength({ ...leg, steps, obstacles, landmarks: mapped, unknown: undefined });
  party.journey.wayBack = (steps === 0 ? earlier : [back, ...earlier]).slice(0, MOST_LEGS);
}

/** Gives up the leg under way. Where they stand becomes the place from which the next one starts. */
export function breakOff(party: Party): void {
  const { journey } = party;
  const come = distanceCome(party);
  if (journey.onLeg && come > 0) {
    leaveLeg(journey, `a camp ${count(come, "Step")} toward ${journey.legs[0]?.to}`.slice(0, LONGEST_NAME));
    chartWayBack(party, false);
  }
  // Until they set out on a leg, the progress is that of their course on the map.
  if (journey.onLeg) party.tally.progress = freshProgress();
  journey.onLeg = false;
  journey.along = 0;
}

/** Where a party is when there is no hex to say. */
export function whereabouts(party: Party): string {
  const { place, legs, onLeg } = party.journey;
  const come = onLeg ? distanceCome(party) : 0;
  if (come === 0) return `at ${place.name}`;
  const passed = progressOf(party).taken.filter(({ kind }) => kind === "obstacle").length;
  const obstacles = passed > 0 ? ` and ${count(passed, "obstacle")}` : "";
  return `${count(come, "Step")}${obstacles} from ${place.name} toward ${legs[0]?.to}`;
}

export function apart(game: BearerGame, a: Party, b: Party): string | undefined {
  const { state } = game;
  const [out, other] = placeOf(game, a).adrift ? [a, b] : [b, a];
  if (placeOf(game, out).adrift && placeOf(game, other).haven)
    return `${out.name} is out in the wild, and ${other.name} is in the settlement.`;
  if (!isOffMap(state, a) && !isOffMap(state, b)) return undefined;
  const [here, there] = [whereabouts(a), whereabouts(b)];
  return sameName(here, there) ? undefined : `${a.name} is ${here}, and ${b.name} is ${there}.`;
}

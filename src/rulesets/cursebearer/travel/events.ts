import { count, names } from "../../../base/words";
import { cited, withFact } from "../../../kit/events";
import { measured, routine } from "../../../kit/news";
import { RULINGS } from "../rulings";
import type { Adventurer, Party, PlannedLeg, Pursuer } from "../schemas";
import { amountOf } from "../time/events";
import type { JourneyStep } from "./country";

export const JOURNEY = "Journey";

export const navigationOff = ({ name }: JourneyStep) =>
  cited(RULINGS.subsystems, name, "They go on with no Test.");

export const guided = ({ safe, guide = "Instinct" }: JourneyStep) => ({
  title: "Navigate",
  rule: JOURNEY,
  gm: safe
    ? "The land is safe and the way is known, so there is no Test and no Trouble."
    : `They follow ${guide.toLowerCase()}, and need no Test.`,
});

export const obstacleRolled = ({ name }: JourneyStep) => ({ headline: `Obstacle: ${name}` });

export const sureFooted = () => "Advantage on the next navigation Test.";

export const faltered = (failures: number, allowed: number, added: number) =>
  `${added > 1 ? "It counts for both Steps of the Forced March. " : ""}That makes ${count(failures, "failure")} on this leg, which allows ${allowed}.`;

export const thrownOffCourse = withFact({ kind: "lost" }, ({ name, tally }: Party) => ({
  gm: `Thrown off course: ${count(tally.offCourse, "Step")} to re-orient.`,
  players: `${name} was thrown off course.`,
}));

export const notForced = (reason: string) => reason;

export const marched = withFact(
  (_party, steps) => ({ kind: "travel", amount: steps.length, unit: "Step" }),
  ({ name }: Party, [first, second]: readonly JourneyStep[]) => {
    if (second !== undefined) return { players: measured(`${name} forced a march of`, 2, "Step") };
    if (first?.kind === "obstacle") return { players: `${name} got past an obstacle: ${first.name}.` };
    if (first?.kind === "hidden") return { players: routine(`${name} spent a Step covering its tracks.`) };
    return { players: measured(`${name} travelled`, 1, "Step") };
  },
);

export const castAbout = (left: number) => ({
  title: "Off course",
  rule: RULINGS.offCourse,
  gm:
    left === 0
      ? "They find a landmark, and with it the way."
      : `They cast about for landmarks: ${count(left, "more Step")}.`,
});

export const courseRegained = ({ name }: Party) => ({ players: `${name} found the way again.` });

export const camped = ({ name }: Party) => ({ players: routine(`${name} camped for a day.`) });

export function legPlanned({ to, length, obstacles }: PlannedLeg) {
  const among = obstacles.length === 0 ? "" : `, with ${count(obstacles.length, "obstacle")}`;
  return cited(JOURNEY, `To ${to}`, `An Arduous Challenge of ${count(length, "Step")}${among}.`);
}

export const marchForced = (toward: string | undefined) => ({ headline: `Forced March toward ${toward}` });

export const foundInTheOpen = (pursuers: string) => ({
  title: pursuers,
  rule: RULINGS.pursuers,
  secret: true,
  gm: `The party is not hiding, and is found by its pursuers: ${pursuers}.`,
});

/** It names them, since it is read under the scene of whatever Trouble gave them their chance. */
export const searched = (seekers: string, found: boolean, shaken: boolean) =>
  `${seekers}: they ${found ? "find the party" : shaken ? "lose the trail for good" : "miss the party"}.`;

export const PURSUIT = {
  scene: {
    title: "Found",
    glyph: "footprint",
    aloud: "Birds go up from the way you came. Someone back there has stopped troubling to be quiet.",
  },
  creature: { temper: -4 },
} as const;

export const caughtUp = (pursuers: readonly Pursuer[]) => `The pursuit has caught up: ${names(pursuers)}.`;

export const suppliesFound = ({ name }: Party, supply: string, uses: number) => ({
  players: `${name} found ${amountOf(supply, uses)}.`,
});

export function suppliesLost({ name }: Party, supply: string, uses: number) {
  const news = `${name} lost ${amountOf(supply, uses)}.`;
  return { gm: news, players: news };
}

export function landmarkMapped(scout: Adventurer | undefined, called: string | undefined) {
  const news = `${scout?.name} mapped a landmark${called ? `: ${called}` : ""}.`;
  return { gm: news, players: routine(news) };
}

export function foodGone({ name }: Party, how: "lost" | "spoiled", rations: number) {
  const news = `${name} ${how === "lost" ? "lost" : "had to set aside as spoiled"} ${count(rations, "ration")}.`;
  return { gm: news, players: news };
}

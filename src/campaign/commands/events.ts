import { dayOf } from "../../base/clock";
import { count, midSentence, names } from "../../base/words";
import { withFact } from "../../kit/events";
import { measured } from "../../kit/news";
import type { Game, LethalClock } from "../../kit/ruleset";
import type { Character, Group } from "../../world/state";
import { spanOf } from "../journal/quiet-run";
import { clockText } from "./lethal-clocks";

export const turnBegun = (game: Game, group: Group) => ({ headline: game.ruleset.nextTurn(game, group) });

export const waited = (group: Group, hours: number) => ({
  headline: `Wait ${count(hours, "hour")}`,
  players: measured(`${group.name} waited`, hours, "hour"),
});

export const waitCutShort = (clocks: readonly LethalClock[]) => ({
  title: "The wait is cut short",
  gm: clocks.map(clockText),
});

export const diceRolled = (notation: string) => ({ headline: `Roll ${notation}` });

export const tableRolled = ({ name }: { name: string }) => ({ headline: `Roll on ${name}` });

/** Why a journey in one go stopped short. */
export type Halt =
  | { why: "fall" | "nobody" | "encounter" | "date" }
  | { why: "stuck" | "long"; days: number }
  | { why: "clock"; clocks: readonly LethalClock[] };

export interface Encounter {
  group: Group;
  day: number;
  what: string | undefined;
}

function encounterText({ group, day, what = "see that day, below" }: Encounter, travellers: Group): string {
  const whose = group.id === travellers.id ? "" : ` for ${midSentence(group.name)}`;
  return `An encounter${whose} on day ${day}, yet to be played: ${what.replace(/\.$/, "")}.`;
}

function haltText(halt: Halt): string {
  if (halt.why === "clock") return halt.clocks.map(clockText).join(" ");
  if (halt.why === "encounter") return "They stop for the encounter.";
  if (halt.why === "date") return "They stop for what the day brings.";
  if (halt.why === "stuck")
    return `They have made no headway for ${count(halt.days, "day")}. Look at their orders and their load.`;
  if (halt.why === "long") return `One go is at most ${count(halt.days, "day")}.`;
  return halt.why === "fall" ? "They stop where it happens." : "Nobody is left to go on.";
}

interface OneGo {
  place: string;
  minutes: number;
  fallen: readonly Character[];
  stopped: Halt | undefined;
  encounters: readonly Encounter[];
  costs: readonly string[];
}

export const wentInOneGo = withFact(
  { kind: "summary" },
  (group: Group, { place, minutes, fallen, stopped, encounters, costs }: OneGo) => ({
    headline: stopped === undefined ? `To ${place} in one go` : "In one go, but stopped short",
    title: "In all",
    gm: [
      `${spanOf(minutes) || "Under an hour"}, to day ${dayOf(group.time)}.`,
      ...(fallen.length > 0 ? [`By the rules, ${names(fallen)} would die. That waits for your ruling.`] : []),
      ...(stopped === undefined ? [] : [haltText(stopped)]),
      ...encounters.map((each) => encounterText(each, group)),
      ...costs,
    ],
  }),
);

export const meanwhile = (other: Group, costs: readonly string[]) => ({
  title: `${other.name}, meanwhile`,
  gm: costs,
});

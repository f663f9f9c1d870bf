import type { Explained } from "../../../base/modifiers";
import { count, names, uncapitalised } from "../../../base/words";
import { measured } from "../../../kit/news";
import { type Cost, costText } from "../downtime/cost";
import type { Party, Survivor } from "../schemas";
import { RUINS } from "../sections";
import type { Rules } from "../tables";
import { type Danger, HAZARDS } from "./schemas";
import { dangerName } from "./visit";

const step = (title: string, gm: string) => ({ title, rule: RUINS, gm });

export const entered = (party: Party, ruin: string, depth: number) => ({
  ...step("At the way in", `It has ${count(depth, "room")}.`),
  headline: `Enter ${ruin}`,
  players: `${party.name} entered ${ruin}.`,
});
export const wentDeeper = (party: Party, ruin: string, room: string, minutes: number) => ({
  headline: `Delve ${ruin}: ${room}`,
  players: measured(`${party.name} went deeper into ${ruin} for`, minutes, "minute"),
});
export const roomEntered = (title: string) => ({ title, rule: RUINS });
/** A room that came after a hazard nobody noticed is still only a quiet room, so players are told nothing. */
export const breatherReached = () =>
  step("A breather room", "Beyond this room is a place with no hazards, to talk, loot or choose a way.");
export const farEndReached = (party: Party, ruin: string) => ({
  ...step("The far end", "There is no more of it to explore."),
  players: `${party.name} reached the far end of ${ruin}.`,
});
export const scavenged = (ruin: string) => ({ headline: `Scavenge ${ruin}` });
export const turnedBack = (ruin: string, minutes: number) => ({
  ...step("The way out", `The walk back is ${count(minutes, "minute")}.`),
  headline: `Leave ${ruin}`,
});
export const cameOut = (party: Party, ruin: string) => ({ players: `${party.name} came out of ${ruin}.` });

export const counterClicked = () => "The counter gives it away.";
export const sensed = ({ name }: Survivor) => `${name} senses it without a check.`;
export const lookedOut = (who: Survivor, { label, value }: Explained, dc: number) => ({
  about: who,
  gm: `${label} ${value} against DC ${dc}.`,
});
export const signGiven = (sign: string, noticed: boolean) =>
  `${noticed ? "What they notice" : "What they overlook"}: ${sign}`;
export const spotted = ({ hazard }: Danger) => ({ players: `They spotted a hazard: ${HAZARDS[hazard]}.` });
export const metAgain = (danger: Danger) => step(dangerName(danger), "It is still here.");

export const attempted = (method: string, obstacle: string) => ({
  headline: `${obstacle}: ${method}`,
  players: `${obstacle}: they tried to ${uncapitalised(method)}.`,
});
export const improvised = (idea: string) => ({ ...step(idea, "It needs no check."), headline: idea });
export const crossingBegun = ({ hazard }: Danger) => step(HAZARDS[hazard], "Each of them tries it in turn.");
export const timeSpent = (minutes: number) => `It takes ${count(minutes, "minute")}.`;
export const materialsUsed = (cost: Cost) => (costText(cost) ? `It uses ${costText(cost)}.` : {});
export const overcome = (minutes: number | undefined) =>
  minutes === undefined ? "It is dealt with for good." : `It is safe for ${count(minutes, "minute")}.`;

export const triggered = (danger: Danger, victims: Survivor[]) => ({
  players: `${dangerName(danger)} caught ${names(victims)}.`,
});
export const unharmed = ({ name }: Survivor, guard: string) => `${name} is unharmed (${guard}).`;
export const rubbleFell = () => "Rubble blocks the way.";
export const gasReleased = () => ({ players: "The collapse let out toxic gas." });
export const shockHalved = ({ name }: Survivor) => `${name}'s augmentation halves it.`;
export const slowedByCold = () => "Speed is halved in there.";
export const fell = (feet: number) => `They fall ${feet} feet.`;
export const fallStopped = (title: string, who: Survivor) => ({
  ...step(title, "Their Grapple Launcher catches them, and winches them back."),
  who,
});
export const ropedUp = ({ name }: Survivor) => step("Climb back", `${name} is brought up on a rope.`);
export const climbedBack = (minutes: number) => `Getting back up takes ${count(minutes, "minute")}.`;

export const turretWoke = (dv: number, hp: number) =>
  `It fires each round at the nearest in sight. DV ${dv}, HP ${hp}; poison and psychic do nothing.`;
export const gridDischarged = ({ gridFeet, gridRounds }: Rules["hazardHarm"]) =>
  `It covers ${gridFeet} feet, and recharges in ${count(gridRounds, "round")}.`;
export const alarmSounded = () => "Everything hostile in the ruin knows that they are here.";
export const lockedDown = ({ doorHardness, doorHp }: Rules["hazardHarm"]) =>
  step("Lockdown", `Blast doors shut them in: Hardness ${doorHardness}, HP ${doorHp}.`);

import { DAY } from "../../../base/clock";
import { count } from "../../../base/words";
import { cited } from "../../../kit/events";
import type { Party, Survivor } from "../schemas";
import { DOWNTIME, STRESS } from "../sections";
import { SKILLS, type Skill } from "../tables/terms";
import { type Cost, costText } from "./cost";

const step = (title: string, who: Survivor, gm: string) => ({ title, rule: DOWNTIME, who, gm });
const spanOf = (rest: boolean, days: number) => `${rest ? "A week" : count(days, "day")} of downtime`;

export const downtimeBegun = (party: Party, rest: boolean, days: number) => ({
  players: `${party.name} took ${spanOf(rest, days).toLowerCase()}.`,
});
export const downtimeEnded = (rest: boolean, days: number) => ({ headline: spanOf(rest, days) });

export const downtimeCutShort = (party: Party, minutes: number, undone: readonly string[]) => ({
  headline: "Downtime, cut short",
  title: "The downtime is cut short",
  rule: DOWNTIME,
  gm: [
    "A long rest, and the base's week, go on from here if they rest again.",
    ...undone.map((task) => `Not done, and not paid for. ${task}.`),
  ],
  players: `${party.name} took ${spanOf(false, Math.ceil(minutes / DAY))}.`,
});

export const spent = (cost: Cost) => (costText(cost) ? `Spent: ${costText(cost)}.` : {});
export const gained = (gain: Cost) => (costText(gain) ? `Gained: ${costText(gain)}.` : {});
export const earned = (who: Survivor, gain: Cost) =>
  costText(gain) ? { players: `${who.name} gained ${costText(gain)}.` } : {};

/** What came of a task, as far as its worker can tell. Whether a rumour is true is no part of it. */
export interface Outcome {
  checks: boolean[];
  gains: Cost[];
}

/** "Success · +2 Influence" */
export function outcomeText({ checks, gains }: Outcome): string {
  const made = checks.filter(Boolean).length;
  const verdict =
    checks.length > 1 ? `${made} of ${checks.length} succeeded` : made > 0 ? "Success" : "Failure";
  const gained = gains.map(costText).flatMap((text) => (text ? `+${text}` : []));
  return [...(checks.length > 0 ? [verdict] : []), ...gained].join(" · ");
}

export const charged = (cost: Cost) => `It costs up to ${costText(cost)} more.`;

export const skillLearnt = (who: Survivor, skill: Skill) => ({
  players: `${who.name} learnt ${SKILLS[skill]}.`,
});
export const retrained = (who: Survivor, swap: string) => step("Retrain Feature", who, `Swapped: ${swap}.`);
export const prepared = (who: Survivor, skill: Skill, bonus: number, situation: string) =>
  step("Prepare for Adventure", who, `${SKILLS[skill]} +${bonus}, once: ${situation}.`);
export const preparationLapsed = () => "What was prepared for it lapses.";
export const promoted = (factor: number) => `Next week's income is ×${factor}.`;

export const installed = (who: Survivor, name: string) => ({
  players: `${who.name} was fitted with ${name}.`,
});
export const installBotched = () => "It is damaged. The next try pays for its repair, and not for a new one.";
export const counselled = (who: Survivor) => cited(STRESS, "Seeking Counsel", "Someone listens.", who);

export const recruited = (name: string) => ({
  gm: `${name} joins them.`,
  players: `${name} came to work for them.`,
});
export const hired = (who: Survivor, name: string, days: number) =>
  step(`Hire ${name}`, who, `For ${count(days, "day")} from now, or until the adventure ends.`);
export const hireEnded = ({ name }: Survivor) => ({
  gm: `${name} hands back what they carried, and leaves.`,
  players: `${name} left, their job done.`,
});

export const serviceDue = (vehicle: string, fuel: number) => ({
  title: "A service is due",
  rule: DOWNTIME,
  gm: `${vehicle}: fuel ×${fuel} until it has one. Plan it as a day of downtime.`,
  players: `${vehicle}: a service is due.`,
});

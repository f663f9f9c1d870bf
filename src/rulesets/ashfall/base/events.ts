import { count, figure } from "../../../base/words";
import { changeText, withFact } from "../../../kit/events";
import type { Faction } from "../../../world/gazetteer/records";
import { type Cost, costText } from "../downtime/cost";
import type { Party, Survivor } from "../schemas";
import { BASE, DOWNTIME_EVENTS } from "../sections";
import { type Upkeep, upkeepText } from "./bill";
import { type Base, HAPPENINGS } from "./schemas";

const step = (title: string, gm: string, who?: Survivor) => ({ title, rule: BASE, who, gm });
const sequel = (title: string, gm: string) => ({ title, rule: DOWNTIME_EVENTS, gm });

export const workedOn = (who: Survivor, title: string, done: number, days: number) =>
  step(title, `${figure(done)} of ${count(days, "day")} done.`, who);
export const workOverran = () => "It needs another day.";
export const established = (party: Party, name: string) => ({
  players: `${party.name} established a base: ${name}.`,
});
export const upgradeBuilt = (base: Base, name: string) => ({
  players: `The ${name} was built at ${base.name}.`,
});
export const upgradeStopped = (name: string) => ({ players: `The ${name} is out of action.` });
export const noUpgradeToStop = () => "No upgrade is left to suffer.";
export const upgradeMended = (name: string) => `The ${name} is mended.`;
export const vehicleServiced = (who: Survivor, title: string, days: number) =>
  step(title, `It is in good order for ${count(days, "day")}.`, who);

export const upkeepDue = (upkeep: Upkeep) => step("Upkeep", `${upkeepText(upkeep)}.`);
export const arrearsCleared = () => "The arrears are cleared.";
export const incomeDue = (promoted: boolean, factor: number) =>
  step("Income", promoted ? `×${factor}, for last week's promotion.` : "From the base.");
export const takingsCounted = (upgrade: string) => step(upgrade, "Its weekly takings.");

export const raided = (base: Base, by: Faction | undefined) => ({
  players: `Raiders${by?.shared ? ` from ${by.name}` : ""} attacked ${base.name}.`,
});
export const fireResisted = (upgrade: string) => `${upgrade} halves it.`;
export const hpChanged = withFact(
  (_base, what, from, to) => ({ kind: "change", what, from, to }),
  (base: Base, what: "HP" | "Wall HP", from: number, to: number) => ({
    about: base,
    gm: changeText(what, from, to),
  }),
);
export const baseLost = ({ name }: Base) => ({
  gm: `${name} is lost. Its upgrades are damaged, not destroyed.`,
  players: `${name} was lost.`,
});

/** An envoy is the GM's to bring on. The rest announce themselves. */
export const eventRolled = (base: Base, event: keyof typeof HAPPENINGS, text: string) => ({
  gm: text || undefined,
  players: event === "faction" ? undefined : `At ${base.name}: ${HAPPENINGS[event]}.`,
});
export const scouted = ({ raid }: Base) =>
  raid ? "Raiders will come next downtime week." : "No raid will come of it.";
export const refugeesRefused = (lost: Cost) => `Lost: ${costText(lost) || "nothing"}.`;
export const refugeesAdmitted = (wage: number) => `Keeping them costs ${count(wage, "credit")} a week.`;
export const stormCaught = (upgrade: string, factor: number) => `×${factor}, for the ${upgrade}.`;
export const reputationGrew = ({ reputation }: Base) => `Recruit is at +${reputation} here.`;
export const guestsWeekEnded = (name: string) => sequel(`Does ${name} stay?`, "Their week is up.");
export const guestLeft = (name: string) => ({ players: `${name} moved on.` });
export const infestationSpread = () => sequel("The infestation spreads", "It was not cleared this week.");
export const larderBare = (base: Base, madeUp: number | undefined) => ({
  title: "A bare larder",
  rule: BASE,
  gm: `With its upkeep unpaid, ${base.name} gives half rations. ${
    madeUp === undefined ? "They have too little to make that up." : `They add ${count(madeUp, "ration")}.`
  }`,
});

import { count } from "../../../base/words";
import type { Caption } from "../../../kit/events";
import { courseText } from "../../../kit/journey/events";
import { routine } from "../../../kit/news";
import { RULINGS } from "../rulings";
import type { Party, PolemicGame, Vehicle } from "../schemas";
import type { Crash } from "../tables/equipment";
import type { Weather } from "../tables/weathers";

export const noHeadway = ({ name }: Party) => ({
  headline: "No headway",
  players: routine(`${name} could not get on.`),
});

export const walked = (miles: number) => ({ headline: `Travel ${count(miles, "mile")}` });

export const tookShelter = ({ name }: Party) => ({
  title: "Shelter",
  rule: RULINGS.gasFronts,
  gm: "They stop where the weather cannot reach them.",
  players: `${name} took shelter.`,
});

export const detourEnded = ({ state }: PolemicGame, party: Party) => ({
  title: "Shelter",
  rule: RULINGS.runningForShelter,
  gm: `They will go on ${courseText(state, party)} once the danger has passed.`,
});

export const turnedAside = (shelter: string) => ({
  title: "Shelter",
  rule: RULINGS.runningForShelter,
  gm: `They turn aside for ${shelter}.`,
});

export const stoppedInTime = () => ({
  title: "Getting lost",
  rule: RULINGS.veering,
  secret: true,
  gm: "They stop short of the ground where they would have gone wrong.",
});

export const leftThePaving = (miles: number) =>
  `Off the paved road, they make only ${count(miles, "mile")} in all.`;

const RETRACING = { title: "Retracing", rule: RULINGS.trails };

export const trailLost = ({ name }: Party) => ({
  ...RETRACING,
  gm: "They cannot find their marks.",
  players: `${name} searched for its trail in vain.`,
});

export const retraced = ({ name }: Party, miles: number) => ({
  ...RETRACING,
  gm: miles === 0 ? "They get nowhere." : `They go back ${count(miles, "mile")}, and know where they are.`,
  players: `${name} retraced ${count(miles, "mile")} of its trail.`,
});

export const placeRecognised = (caption: Caption) => ({ ...caption, gm: "They know this place." });

export const bearingsFound = ({ name }: Party, astray: number, onward: string | undefined) => ({
  players: `${name} found its bearings, ${astray === 0 ? "and was where it thought" : `${count(astray, "mile")} off course`}.${onward ? ` The way on lies ${onward}.` : ""}`,
});

export const mapMarked = (mark: string) => `Added to the map: ${mark}.`;

export const weatherHeld = ({ name }: Weather) => `${name} soon closes in again.`;

export const rogueWeatherMet = (party: Party, { name }: Weather) => ({
  gm: `For this watch, they are in ${name}.`,
  players: `${party.name} met a passing spell of ${name}.`,
});

export const rationsChanged = (rations: number) =>
  `They ${rations > 0 ? "gain" : "lose"} ${count(Math.abs(rations), "ration")}.`;

export const underCover = () => "They are under cover, and out of its reach.";

export const fightInWeather = ({ name, conditions }: Weather) => `Fighting in ${name}: ${conditions}`;

export const fightInCamp = () => "Their camp is laid out: use its map.";

export const hexSpecial = (special: string) => `In this hex: ${special}`;

export const campShared = (host: Party, met: string | undefined) => ({
  title: "Encounter",
  rule: "Watch Activities",
  secret: true,
  gm: `They share a camp, and its encounter, with ${host.name}. ${met ?? "Nothing happens."}`,
});

export function crashed({ name, repairs }: Vehicle, crash: Crash, spilled: number) {
  const damage =
    crash.repairs > 0 ? `It needs ${count(repairs, "watch", "watches")} of repair.` : "It can go on.";
  const state = crash.wrecks ? "Wrecked." : damage;
  return {
    title: name,
    rule: RULINGS.crashes,
    gm: spilled > 0 ? `${state} ${count(spilled, "slot")} of cargo lost.` : state,
    players: `${name} crashed. ${crash.text}`,
  };
}

export const suppliesSpilled = (amount: number, supply: string) => ({
  gm: `${supply}: ${amount} lost.`,
  players: `${supply}: ${amount} lost in the crash.`,
});

export function repaired(party: Party, { name, repairs }: Vehicle) {
  const left = repairs === 0 ? "is fit to drive" : `needs ${count(repairs, "more watch", "more watches")}`;
  return {
    title: "Repairs",
    rule: RULINGS.crashes,
    gm: `${name} ${left}.`,
    players: `${party.name} made repairs. ${name} ${left}.`,
  };
}

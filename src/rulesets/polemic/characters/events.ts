import { count, names } from "../../../base/words";
import { RULINGS } from "../rulings";
import type { Traveller } from "../schemas";
import { ABILITIES } from "../tables/fields";

type Armour = { name: string };

export function exhaustionChanged(who: readonly Traveller[], amount: number, source?: "heat") {
  const verb = `${amount > 0 ? "gain" : "shed"}${who.length === 1 ? "s" : ""}`;
  const why = source === "heat" ? " from the heat, in heavy gear" : "";
  return `${names(who)} ${verb} ${Math.abs(amount)} Exhaustion${why}.`;
}

export const notched = ({ name }: Traveller, worn: Armour, notches: number) =>
  `${name}'s ${worn.name} takes ${count(notches, "Notch", "Notches")}.`;

export const armourFellApart = ({ name }: Traveller, worn: Armour) => ({
  gm: `${name}'s ${worn.name} falls apart, past all repair.`,
  players: `${name}'s ${worn.name} fell apart.`,
});

export const hurtAtZero = (cause: string) => `${cause}, at 0 HP.`;

export const abilityLost = ({ name }: Traveller, ability: keyof typeof ABILITIES) =>
  `${name} loses a point of ${ABILITIES[ability]}.`;

export const tentBrought = ({ name }: Traveller, tent: { name: string; sleeps: number }) => ({
  title: "Shelter",
  gm: `${name} brings a ${tent.name}, which sleeps ${tent.sleeps}.`,
});

export function kitTakenUp(heir: Traveller, fallen: Traveller, kit: string) {
  const text = `${heir.name} took over ${fallen.name}'s ${kit}.`;
  return { title: "Kit of the fallen", rule: RULINGS.theFallen, gm: text, players: text };
}

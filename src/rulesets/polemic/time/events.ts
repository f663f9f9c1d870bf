import { count, listed, names } from "../../../base/words";
import { cited, withFact } from "../../../kit/events";
import { routine } from "../../../kit/news";
import { shortageScene } from "../../../kit/scene";
import { RULINGS } from "../rulings";
import type { Party, Traveller } from "../schemas";
import type { Ingredient } from "../tables/country";
import { ABILITIES } from "../tables/fields";
import type { Weather } from "../tables/weathers";

export const campSet = (party: Party, shielded: boolean) => ({
  title: "Set Camp",
  rule: "Watch Activities: Set Camp",
  gm: `Have the players draw their camp. ${shielded ? "It is a Shielded Camp." : "It will not stop a Gas Front."}`,
  players: routine(`${party.name} set camp.`),
});

export const rodeUnderCover = ({ name }: Weather) =>
  cited(RULINGS.seats, "Weather", `${name}. All ride under cover.`);

export const FORAGING = "Foraging";

export const nothingGrows = (who: Traveller) =>
  cited(FORAGING, "Forage", "Nothing grows in this terrain.", who);

export const foundNothing = (party: Party) => ({
  players: routine(`${party.name} foraged and found nothing.`),
});

export const ingredientFound = ({ text }: Ingredient) => text;

export const setForageChosen = ({ name }: Ingredient) => `${name} is now this hex's Set Forage.`;

export const thrives = ({ name }: Weather) => `It thrives in ${name}.`;

export const foraged = (party: Party, amount: number, ingredient: string) => ({
  players: `${party.name} foraged ${amount} ${ingredient}.`,
});

export const tooLittleToCook = (perMeal: number) =>
  cited(RULINGS.cooking, "Cooking", `A meal takes ${count(perMeal, "Ingredient")}, and they have too few.`);

export const dined = (diners: readonly Traveller[], kinds: readonly string[], dish: string) => ({
  gm: `${listed(kinds)} for ${names(diners)}, who will need no ration at their next Long Rest.`,
  players: `${names(diners)} dined on ${listed(kinds)}. ${dish}.`,
});

export const RESTING = "Getting Some Rest";

export function rested(long: boolean, shielded: boolean, outside: readonly Traveller[]) {
  const cover = outside.length === 0 ? "All are under cover." : `No shelter for ${names(outside)}.`;
  return cited(RESTING, long ? "Long Rest" : "Rest", shielded ? "Safe from all weather." : cover);
}

export const longRestTaken = (party: Party) => ({ players: routine(`${party.name} took a Long Rest.`) });

export const exhaustionGone = (who: readonly Traveller[]) => `All Exhaustion is gone for ${names(who)}.`;

export const ate = (rations: number) => `They eat ${count(rations, "ration")}.`;

export const wentHungry = withFact({ kind: "shortage", supply: "rations" }, (who: readonly Traveller[]) => {
  const gm = `No food for ${names(who)}.`;
  return { gm, scene: shortageScene("food", [gm]) };
});

export const convalesced = (points: number, abilities: readonly (keyof typeof ABILITIES)[]) =>
  `Convalescence heals ${count(points, "point")} of ${listed(abilities.map((ability) => ABILITIES[ability]))}.`;

import { terrainOf } from "../../core/map/terrain";
import { changeStock, living, stock } from "../../core/play/party";
import type { Surroundings } from "../../core/play/route";
import { figure } from "../../core/words";
import { gainExhaustion } from "./exhaustion";
import type { Ashfall, AshfallContext, AshfallGame, Party, Survivor } from "./shapes";

const RULE = "Exploration: Supply Consumption";

export function inHeat(
  { rules }: AshfallGame,
  { terrain, features }: Surroundings<Ashfall["features"]>,
): boolean {
  return terrainOf(rules.terrains, terrain).hot || features?.desert === true;
}

export function dailyNeed({ rules }: AshfallGame, supply: string, hot: boolean): number {
  if (supply === "water") return hot ? rules.needs.waterInHeat : rules.needs.water;
  return supply === "rations" ? rules.needs.rations : 0;
}

/** Hands out a supply in marching order, and returns those who went without. */
function handOut(context: AshfallContext, party: Party, supply: string, hot: boolean): Survivor[] {
  const need = dailyNeed(context, supply, hot);
  const before = stock(party, supply);
  const members = living(context.state, party);
  const served = need === 0 ? members.length : Math.min(Math.floor(before / need), members.length);
  changeStock(party, supply, -served * need);
  context.say(
    () => `${context.rules.supplies[supply]?.name}: ${figure(before)} → ${figure(stock(party, supply))}.`,
  );
  return members.slice(served);
}

/** Ruling: hunger and thirst are reckoned at the end of the day. */
export function eatAndDrink(context: AshfallContext, party: Party): void {
  const { needs } = context.rules;
  const here = context.route(party).here();
  const { haven } = here;
  const hot = inHeat(context, here);
  context.note(
    { title: "Food and water", rule: RULE },
    haven ? "The settlement provides." : "The day's needs.",
  );
  const hungry = haven ? [] : handOut(context, party, "rations", hot);
  const thirsty = haven ? [] : handOut(context, party, "water", hot);
  if (hungry.length + thirsty.length > 0) context.alert();

  for (const character of living(context.state, party)) {
    const { sheet } = character;
    sheet.daysWithoutFood = hungry.includes(character) ? sheet.daysWithoutFood + 1 : 0;
    sheet.daysWithoutWater = thirsty.includes(character) ? sheet.daysWithoutWater + 1 : 0;
    if (sheet.daysWithoutFood >= needs.daysWithoutFood) gainExhaustion(context, character, 1, "Starvation");
    if (sheet.daysWithoutWater > 0 && character.fate === "alive") {
      gainExhaustion(
        context,
        character,
        hot && sheet.daysWithoutWater > 1 ? needs.thirstInHeat : 1,
        "Thirst",
      );
    }
  }
}

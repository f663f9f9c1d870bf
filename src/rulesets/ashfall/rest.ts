import { DAY, HOUR } from "../../core/clock";
import { dice } from "../../core/dice/notation";
import { add, explain } from "../../core/modifiers";
import { living } from "../../core/play/party";
import { names } from "../../core/words";
import { modifierOf } from "./checks";
import { maxHp } from "./exhaustion";
import type { AshfallContext, Party, Survivor } from "./shapes";
import { eatAndDrink } from "./supplies";

const RULE = "Exploration: Short Rest";

function spendHitDice(context: AshfallContext, character: Survivor): void {
  const { sheet } = character;
  const most = maxHp(context, character).value;
  while (sheet.hitDice > 0 && sheet.hp < most) {
    const healed = context.roll({
      purpose: "hit-die",
      title: "Hit Die",
      rule: RULE,
      by: "player",
      who: character,
      dice: dice(`1d${sheet.hitDie}`),
      bonus: explain("Bonus", [add("END", modifierOf(character, "END"))]),
    });
    sheet.hitDice -= 1;
    sheet.hp = Math.min(sheet.hp + Math.max(healed, 0), most);
  }
}

function shortRest(context: AshfallContext, party: Party): void {
  const rested = living(context.state, party).filter(({ sheet }) => sheet.daysWithoutWater === 0);
  context.note({ title: "Short rest", rule: RULE }, () =>
    rested.length === 0 ? "Nobody can rest without water." : `${names(rested)} rest.`,
  );
  for (const { name, sheet } of rested) {
    sheet.hitDice = Math.min(sheet.hitDice + Math.max(Math.floor(sheet.level / 2), 1), sheet.level);
    // Ruling: one level, and only on a day of full food and water, so that sleep cannot cancel starvation.
    if (
      sheet.exhaustion === 0 ||
      sheet.exhaustion > context.rules.exhaustion.shedUpTo ||
      sheet.daysWithoutFood > 0
    )
      continue;
    sheet.exhaustion -= 1;
    context.say(() => `${name}: Exhaustion ${sheet.exhaustion + 1} → ${sheet.exhaustion}.`);
  }
  for (const character of rested) spendHitDice(context, character);
}

export function idle(context: AshfallContext, party: Party, until: number): void {
  if (until % DAY !== 0) return;
  eatAndDrink(context, party);
  if (until - party.tally.lastMoved >= context.rules.shortRestHours * HOUR) shortRest(context, party);
}

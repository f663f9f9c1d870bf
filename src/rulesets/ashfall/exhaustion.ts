import { atLeast, type Explained, explain, multiply, set } from "../../core/modifiers";
import { faceDeath } from "../../core/play/death";
import type { AshfallContext, AshfallGame, Survivor } from "./shapes";

export function maxHp({ rules }: AshfallGame, { sheet }: Survivor): Explained {
  const shares = rules.exhaustion.maxHp;
  const share = shares[sheet.exhaustion] ?? shares.at(-1) ?? 1;
  return explain(
    "Maximum HP",
    [
      set("Unhurt", sheet.maxHp),
      share !== 1 && multiply(`Exhaustion ${sheet.exhaustion}`, share, "Conditions: Exhaustion Levels"),
      sheet.maxHp * share < 1 && atLeast("While alive", 1),
    ],
    { round: "down" },
  );
}

export function gainExhaustion(
  context: AshfallContext,
  character: Survivor,
  levels: number,
  cause: string,
): void {
  const { sheet } = character;
  const { deathAt } = context.rules.exhaustion;
  const before = sheet.exhaustion;
  const gained = context.figure({
    purpose: `exhaustion/${cause}`,
    title: cause,
    rule: "Conditions: Gaining Exhaustion",
    who: character,
    value: explain("Exhaustion", [set(cause, levels)]),
    unit: "level",
  });
  sheet.exhaustion = Math.min(before + Math.floor(gained), deathAt);
  sheet.hp = Math.min(sheet.hp, maxHp(context, character).value);
  context.say(() => `Exhaustion ${before} → ${sheet.exhaustion}.`);
  context.alert();
  if (sheet.exhaustion === deathAt - 1) context.say("One more level is death.");
  if (sheet.exhaustion === deathAt) faceDeath(context, character, `Exhaustion ${deathAt} is death.`);
}

export function spare({ rules }: AshfallContext, { sheet }: Survivor): void {
  sheet.exhaustion = Math.min(sheet.exhaustion, rules.exhaustion.deathAt - 1);
  sheet.hp = Math.max(sheet.hp, 1);
}

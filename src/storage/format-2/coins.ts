import { z } from "zod";

const characterSchema = z.looseObject({ sheet: z.looseObject({}) });

/** In format 1, a Cursebearer character had no purse. */
export function addCoins(stored: unknown, ruleset: string): unknown {
  if (ruleset !== "cursebearer") return stored;
  const character = characterSchema.parse(stored);
  character.sheet.coins ??= 0;
  return character;
}

import { refuse } from "../../../base/result";
import type { PolemicGame, Traveller } from "../schemas";
import type { Gear } from "../tables/equipment";

export function gearOf({ rules }: PolemicGame, { sheet }: Traveller): Gear[] {
  const held: Gear[] = [];
  for (const id of sheet.gear) {
    const gear = rules.gear[id];
    if (gear !== undefined) held.push(gear);
  }
  return held;
}

export function wears({ rules }: PolemicGame, { sheet }: Traveller, guards: Gear["guards"]): boolean {
  return sheet.gear.some((id) => rules.gear[id]?.guards === guards);
}

/** Ruling, Exposure: it takes both gear and mask. Whatever still pulls a cart is bred to the air. */
export function isProtected(game: PolemicGame, who: Traveller): boolean {
  return (
    who.sheet.barbarian || who.role === "animal" || (wears(game, who, "body") && wears(game, who, "lungs"))
  );
}

/** The armour that is worn, which is the first listed. Any other is a spare. */
export function armourOf(game: PolemicGame, who: Traveller): Gear | undefined {
  return gearOf(game, who).find(({ armour }) => armour > 0);
}

/** Ruling, gear: Notches belong to the armour, and go with it. A sheet counts only those of the armour that is worn. */
export function passOnNotches(game: PolemicGame, from: Traveller, to: Traveller, at: number) {
  const { sheet } = from;
  const worn = sheet.gear.findIndex((id) => (game.rules.gear[id]?.armour ?? 0) > 0);
  if (at !== worn || sheet.notches === 0) return undefined;
  if (armourOf(game, to) !== undefined)
    return refuse(
      `${to.name} wears armour already, and cannot carry a Notched suit as a spare. Mend it first.`,
    );
  to.sheet.notches = sheet.notches;
  sheet.notches = 0;
  return undefined;
}

export function inHeavyGear(game: PolemicGame, who: Traveller): boolean {
  return gearOf(game, who).some(({ guards, points }) => guards !== undefined && points > 0);
}

/** The ids of the gear that anyone can sleep in. */
export function tentsOf({ rules }: PolemicGame, { sheet }: Traveller): string[] {
  return sheet.gear.filter((id) => (rules.gear[id]?.sleeps ?? 0) > 0);
}

/** Returns the tent's name. */
export function handOverTent({ rules }: PolemicGame, tent: string, from: Traveller, to: Traveller): string {
  from.sheet.gear.splice(from.sheet.gear.indexOf(tent), 1);
  to.sheet.gear.push(tent);
  return rules.gear[tent]?.name ?? tent;
}

import { add, type Explained, explain, set, stated } from "../../../base/modifiers";
import { sumOf } from "../../../base/numbers";
import { faceDeath } from "../../../kit/death";
import { changed } from "../../../kit/events";
import { groupOf, living, loadOf } from "../../../world/groups";
import { RULINGS } from "../rulings";
import type { Adventurer, BearerContext, BearerGame } from "../schemas";
import { rowsOf } from "../tables";
import { afflictionsOf } from "./afflictions";
import { levelOf, masteryOf } from "./checks";
import * as events from "./events";

/** Ruling (inventory): pack animals take what they can of the supplies, and the rest is shared evenly. */
function rowsCarried({ state, rules }: BearerGame, character: Adventurer): number {
  const party = groupOf(state, character);
  const members = living(state, party);
  const animals = members.filter(({ role }) => role === "animal").length;
  const sets = loadOf(party, (uses) => Math.ceil(uses / rules.inventory.set));
  const share = Math.max(sets - animals * rules.inventory.animal, 0) / Math.max(members.length - animals, 1);
  return character.sheet.gear.length + character.sheet.possessions + Math.ceil(share);
}

/** Burden from possessions is Persistent: no rest sheds it. */
export function burdenOf(game: BearerGame, character: Adventurer): Explained {
  const { sheet } = character;
  const { inventory, gear, subsystems } = game.rules;
  if (!subsystems.load) return stated("Burden", "Hardship", sheet.burden);
  const rows = rowsCarried(game, character);
  const weakness = sumOf(afflictionsOf(game, character), ({ rows = 0 }) => rows);
  const room = Math.max(inventory.rows + sheet.prowess.strength - weakness, 0);
  return explain("Burden", [
    set("Hardship", sheet.burden),
    ...rowsOf(gear, sheet.gear).map(({ name, burden }) => burden > 0 && add(name, burden, "Burden")),
    rows > room &&
      add(
        `Carrying ${rows} rows of ${room}`,
        Math.ceil((rows - room) / inventory.rowsToBurden),
        RULINGS.inventory,
      ),
  ]);
}

export function thresholdOf(game: BearerGame, character: Adventurer): Explained {
  return explain("Burden threshold", [
    set("Base", game.rules.characters.threshold),
    add("Half Level", masteryOf(game, character)),
  ]);
}

export function poolOf(game: BearerGame, character: Adventurer): Explained {
  return explain("HP in a pool", [
    set("Base", game.rules.characters.pool),
    add("Level", levelOf(game, character)),
    add("Vigor", character.sheet.defenses.vigor),
  ]);
}

export function atDeathsDoor({ rules }: BearerGame, { sheet }: Adventurer): boolean {
  return sheet.wounds >= rules.characters.pools;
}

function wound(context: BearerContext, character: Adventurer): void {
  character.sheet.wounds++;
  character.sheet.damage = 0;
  context.report(events.wounded, character, atDeathsDoor(context, character));
  context.alert();
}

/** An emptied pool becomes a Wound, and what is left over moves to the next. */
export function takeDamage(context: BearerContext, character: Adventurer, amount: number): void {
  const pool = Math.max(poolOf(context, character).value, 1);
  let left = character.sheet.damage + amount;
  for (; left >= pool && !atDeathsDoor(context, character); left -= pool) wound(context, character);
  character.sheet.damage = atDeathsDoor(context, character) ? 0 : left;
}

/** Adds Burden, or with a negative amount sheds it. Returns the Burden now held. */
export function changeBurden(context: BearerContext, character: Adventurer, amount: number): number {
  const before = burdenOf(context, character).value;
  const change = Math.max(amount, -character.sheet.burden);
  character.sheet.burden += change;
  if (change !== 0) context.report(changed, character, "Burden", before, before + change);
  return before + change;
}

/** What any failed Burden Test does. Ruling (the threshold): Burden gained at or past it is a Wound. */
export function buckle(context: BearerContext, character: Adventurer, gained: number, cause: string): void {
  const burden = changeBurden(context, character, gained);
  if (atDeathsDoor(context, character)) {
    faceDeath(context, character, events.buckledAtDeathsDoor, cause);
  } else if (gained > 0 && burden >= thresholdOf(context, character).value) {
    context.report(events.thresholdReached);
    context.alert();
    if (context.rules.options.thresholdWounds) wound(context, character);
  }
}

/** The spared step back from Death's Door, with room for a little more Burden. */
export function spare(context: BearerContext, character: Adventurer): void {
  const { sheet } = character;
  sheet.wounds = Math.min(sheet.wounds, context.rules.characters.pools - 1);
  sheet.burden = Math.min(sheet.burden, Math.floor(thresholdOf(context, character).value / 2));
}

import { z } from "zod";
import { pickField, wholeField } from "../base/fields";
import { sumOf } from "../base/numbers";
import type { Refusal } from "../base/result";
import { figure, listed } from "../base/words";
import { changeStock, living, stock } from "../world/groups";
import type { Character, GameTypes, Group } from "../world/state";
import { enlist } from "./enlist";

import type { Context } from "./ruleset";

/** The id of the rule that says what a new character comes with. */
export const NEWCOMER_RULE = "newcomer";

export const kitField = (title: string, list: string) =>
  z.array(pickField("Item", list)).max(50).meta({ title });
export const supplyDaysField = wholeField("Days of supplies for a new party", 7, 0, 60);

/** A kit may name gear that a house rule has since taken away. */
export const stillListed = (kit: readonly string[], gear: object) =>
  kit.filter((id) => Object.hasOwn(gear, id));

const provisioned = (name: string, words: string[]) => ({
  title: "Supplies",
  gm: `${name} brings ${listed(words)}.`,
});

/**
 * Enlists someone who comes ready for the road. Until the group sets out, they also bring their share of each supply
 * that holds just what the others brought. So an amount that the GM has set is left alone.
 */
export function welcome<T extends GameTypes>(
  context: Context<T>,
  group: Group<T>,
  person: Omit<Character<T>, "id" | "fate">,
): Refusal | undefined {
  const { state, rules, ruleset } = context;
  const refusal = enlist(context, group, person);
  if (refusal !== undefined || group.journey.track.length > 0) return refusal;
  ruleset.newcomer?.share?.(context, group);
  const shares = living(state, group).map((who) => ruleset.newcomer?.supplies(context, who) ?? {});
  const brought = Object.entries(shares.pop() ?? {}).filter(
    ([id, amount]) =>
      amount > 0 &&
      Object.hasOwn(rules.supplies, id) &&
      stock(group, id) === sumOf(shares, (share) => share[id] ?? 0),
  );
  for (const [id, amount] of brought) changeStock(group, id, amount);
  const words = brought.map(([id, amount]) => `${figure(amount)} ${rules.supplies[id]?.name.toLowerCase()}`);
  if (words.length > 0) context.report(provisioned, person.name, words);
  return undefined;
}

import { z } from "zod";
import { keysOf, switchField } from "../../base/fields";
import { type Refusal, refuse } from "../../base/result";
import { partTitle, ruleSchema } from "../rule-parts";
import { ownRule } from "../rules";
import type { Game } from "../ruleset";
import type { Ruling } from "../rulings";

// What the records hold of a subsystem that is off is kept, and does nothing until it is on again.

export const SWITCHES_RULING: Ruling = {
  title: "Leaving part of the rules out",
  formerTitle: "Subsystems",
  open: "The rules are written to be played whole, and do not say what happens when a table leaves part of them out.",
  does: [
    "Wayworn has a switch for each part that can be left out, under **Subsystems** on the **Rules** page. Whatever a sheet already holds of that part is kept, and counts again when you turn its switch back on. The planner follows the switches too.",
  ],
};

export const subsystem = (name: string, whenOff?: string) => switchField(name, true, whenOff);

/** A game's `subsystems` rule: the parts of it that a GM can switch off. */
export function subsystemsRule<Switches extends Record<string, z.ZodDefault<z.ZodBoolean>>>(
  ruling: string,
  switches: Switches,
) {
  const schema: z.ZodType<z.output<z.ZodObject<Switches>>> = z.object(switches);
  return ownRule("Subsystems", ruling, schema, {});
}

function isSwitchedOff({ rules }: Game, id: string | undefined): id is string {
  return id !== undefined && rules.subsystems?.[id] === false;
}

function nameOf({ ruleset, rules }: Game, id: string): string {
  return partTitle(ruleSchema(ruleset, "subsystems"), id, false, rules);
}

export function namesSwitchedOff(game: Game): string[] {
  return keysOf(game.rules.subsystems ?? {}).flatMap((id) =>
    isSwitchedOff(game, id) ? nameOf(game, id) : [],
  );
}

export function commandsSwitchedOff(game: Game): string[] {
  return game.ruleset.commands.flatMap(({ name, subsystem }) => (isSwitchedOff(game, subsystem) ? name : []));
}

export function whySwitchedOff(game: Game, id: string | undefined): Refusal | undefined {
  if (!isSwitchedOff(game, id)) return undefined;
  return refuse(`"${nameOf(game, id)}" is switched off. Switch it on under Subsystems on the Rules page.`);
}

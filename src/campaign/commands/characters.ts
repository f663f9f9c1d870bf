import { z } from "zod";
import { differences } from "../../base/field-words";
import { characterField, choiceField, groupField, nameField, reasonField } from "../../base/fields";
import { isRefusal, refuse } from "../../base/result";
import { isPlain, patched, patchOf, readInput } from "../../base/schemas";
import { characterCommand, groupCommand } from "../../kit/command";
import { FATES, settleFate } from "../../kit/death";
import { edited } from "../../kit/events";
import { welcome } from "../../kit/newcomers";
import type { Command, RuleSet } from "../../kit/ruleset";
import { groupOf, nameTaken } from "../../world/groups";
import { personSchema } from "../../world/state";

export function characterCommands(ruleset: RuleSet): Command[] {
  const sheet = patchOf(ruleset.schemas.sheet).meta({ title: "Sheet" });
  const editable = personSchema.extend({ sheet: ruleset.schemas.sheet });
  return [
    groupCommand({
      name: "add-character",
      title: "Add a character",
      summary: "An adventurer, a hireling or a pack animal joins a group.",
      topic: "Characters",
      kind: "edit",
      input: z.strictObject({ name: nameField(), role: personSchema.shape.role, group: groupField, sheet }),
      run(context, group, { name, role, sheet: given }) {
        const kit = role === "animal" ? {} : ruleset.newcomer?.sheet(context.rules);
        const sheet = readInput(ruleset.schemas.sheet, { ...kit, ...(isPlain(given) && given) });
        return isRefusal(sheet) ? sheet : welcome(context, group, { name, role, sheet });
      },
    }),

    characterCommand({
      name: "edit-character",
      title: "Edit a character",
      summary: "Changes anything on a sheet, now. With a reason, it is logged as a correction.",
      topic: "Characters",
      kind: "edit",
      input: z.strictObject({
        character: characterField,
        name: nameField().optional(),
        role: patchOf(personSchema.shape.role),
        fate: patchOf(personSchema.shape.fate),
        sheet,
        reason: reasonField.optional(),
      }),
      run(context, character, { character: _, reason, ...patch }) {
        const { id, ...before } = character;
        const after = patched(editable, before, patch);
        if (isRefusal(after)) return after;
        const others = Object.values(context.state.characters).filter((other) => other.id !== id);
        const taken = nameTaken(others, after.name);
        if (taken !== undefined) return taken;

        context.report(edited, {
          headline: reason === undefined ? `Edit ${after.name}` : `Correct ${after.name}`,
          title: reason === undefined ? "Sheet" : "Correction",
          who: character,
          gm: [reason ?? "Edited.", ...differences(editable, before, after, context.rules)],
        });
        Object.assign(character, after);
      },
    }),

    characterCommand({
      name: "rule-on-death",
      title: "Rule on a death",
      summary: "Confirms the death of a fallen character, or spares them.",
      topic: "Characters",
      kind: "edit",
      input: z.strictObject({ character: characterField, ruling: choiceField("Ruling", FATES) }),
      run(context, character, input) {
        if (character.fate !== "fallen") return refuse(`${character.name} is not awaiting a ruling.`);
        context.actAs(groupOf(context.state, character));
        context.report(edited, {
          headline: `${character.name} ${input.ruling === "dead" ? "dies" : "is spared"}`,
        });
        return settleFate(context, character, input.ruling);
      },
    }),
  ];
}

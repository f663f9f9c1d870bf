import { z } from "zod";
import { pickField } from "../../core/fields";
import { type Command, command } from "../../core/play/command";
import { preferencesSchema } from "../../core/play/state";
import { isRefusal, refuse } from "../../core/refusal";
import { provenanceSchema } from "../../core/rules";
import { differences, patched, patchOf, readInput } from "../../core/schemas";

export const settingCommands: Command[] = [
  command({
    name: "settings",
    title: "Change settings",
    summary: "Sets the campaign's name, who rolls which dice, how far groups see and the size of a hex.",
    topic: "Campaign",
    kind: "prep",
    input: z.strictObject({
      ...Object.fromEntries(
        Object.entries(preferencesSchema.shape).map(([key, field]) => [key, patchOf(field)]),
      ),
      milesPerHex: z.number().min(0.1).max(1000).optional().meta({ title: "Miles across a hex" }),
    }),
    run(context, { milesPerHex, ...patch }) {
      const { state } = context;
      const preferences = patched(preferencesSchema, state.settings, patch);
      if (isRefusal(preferences)) return preferences;
      context.note({ title: "Settings" }, "Changed.");
      for (const line of differences(preferencesSchema, state.settings, preferences)) context.say(line);
      Object.assign(state.settings, preferences);
      if (state.map === null || milesPerHex === undefined || milesPerHex === state.map.milesPerHex)
        return undefined;

      context.say(`Miles across a hex: ${state.map.milesPerHex} → ${milesPerHex}`);
      for (const group of Object.values(state.groups)) group.progress *= milesPerHex / state.map.milesPerHex;
      state.map.milesPerHex = milesPerHex;
      return undefined;
    },
  }),

  command({
    name: "house-rule",
    title: "Set a house rule",
    summary: "Replaces a table or number for later rolls. With no value, it goes back to the default.",
    topic: "Campaign",
    kind: "prep",
    input: z.strictObject({
      rule: pickField("Rule", "rules"),
      value: z.unknown().optional().meta({ title: "Value" }),
    }),
    run(context, { rule, value }) {
      const { shape } = context.ruleset.schemas.rules;
      const schema = Object.hasOwn(shape, rule) ? shape[rule] : undefined;
      if (!(schema instanceof z.ZodType))
        return refuse(`There is no rule "${rule}". There is ${Object.keys(shape).join(", ")}.`);
      const { title } = provenanceSchema.parse(schema.meta());
      if (value === undefined) {
        delete context.state.houseRules[rule];
        return context.headline(`Reset ${title}`);
      }
      const read = readInput(schema, value);
      if (isRefusal(read)) return refuse(`${title}: ${read.refused}`);
      const overrides = Object.entries(context.state.houseRules).map(([id, each]) => [id, each.value]);
      const whole = readInput(context.ruleset.schemas.rules, {
        ...Object.fromEntries(overrides),
        [rule]: read,
      });
      if (isRefusal(whole)) return whole;
      if (Object.keys(whole.terrains).length === 0) return refuse("Keep at least one terrain.");
      context.state.houseRules[rule] = { value: read };
      return context.headline(`House rule: ${title}`);
    },
  }),
];

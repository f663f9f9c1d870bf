import { z } from "zod";
import { differences } from "../../core/field-words";
import { pickField } from "../../core/fields";
import { type Command, command } from "../../core/play/command";
import type { Context } from "../../core/play/procedure";
import { isRefusal, type Refusal, refuse } from "../../core/refusal";
import { houseRuleValues, provenanceSchema } from "../../core/rules";
import { readInput } from "../../core/schemas";
import { mistakeText, readTyped, unknownWord } from "../../core/typed-input";
import { capitalised, count } from "../../core/words";

const LONGEST_DIFFERENCE = 160;

/** An undefined value puts a rule back to its default. */
function setRules(context: Context, values: Record<string, unknown>): Refusal | undefined {
  const { houseRules } = context.state;
  const { rules: rulesSchema } = context.ruleset.schemas;
  const ids = Object.keys(rulesSchema.shape);
  for (const [id, value] of Object.entries(values)) {
    const schema = ids.includes(id) ? rulesSchema.shape[id] : undefined;
    if (!(schema instanceof z.ZodType)) return refuse(`${capitalised(unknownWord("rule", id, ids))}.`);
    const { title } = provenanceSchema.parse(schema.meta());
    const read = readTyped(schema, value);
    if ("mistake" in read) return refuse(`${title}: ${mistakeText(read)}`);

    if (value === undefined) delete houseRules[id];
    else houseRules[id] = { value: read.value };
    context.headline(value === undefined ? `Reset ${title}` : `House rule: ${title}`);
    context.note({ title }, value === undefined ? "Back to the default." : "Changed for later rolls.");
    for (const line of differences(schema, Reflect.get(context.rules, id), read.value, context.rules)) {
      if (line.length <= LONGEST_DIFFERENCE) context.say(line);
    }
  }
  const whole = readInput(rulesSchema, houseRuleValues(houseRules));
  if (isRefusal(whole)) return whole;
  return Object.keys(whole.terrains).length === 0 ? refuse("Keep at least one terrain.") : undefined;
}

export const houseRuleCommands: Command[] = [
  command({
    name: "house-rule",
    title: "Set a house rule",
    summary: "Replaces a table or number for later rolls. With no value, it goes back to the default.",
    topic: "House rules",
    kind: "prep",
    input: z.strictObject({
      rule: pickField("Rule", "rules"),
      value: z.unknown().optional().meta({ title: "Value" }),
    }),
    run: (context, { rule, value }) => setRules(context, { [rule]: value }),
  }),

  command({
    name: "house-rules",
    title: "Set several house rules",
    summary: "Replaces each table or number that is given, as one step.",
    topic: "House rules",
    kind: "prep",
    input: z.strictObject({ rules: z.record(z.string(), z.unknown()).meta({ title: "Rules" }) }),
    run(context, { rules }) {
      if (Object.keys(rules).length === 0) return refuse("There are no house rules in it.");
      return (
        setRules(context, rules) ??
        context.headline(`Take up ${count(Object.keys(rules).length, "house rule")}`)
      );
    },
  }),
];

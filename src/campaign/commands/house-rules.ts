import { z } from "zod";
import { at } from "../../base/field-words";
import { pickField } from "../../base/fields";
import { refuse } from "../../base/result";
import { cutShort, listed } from "../../base/words";
import { command } from "../../kit/command";
import { edited } from "../../kit/events";
import { insteadSchema } from "../../kit/removals";
import { defaultRule, ruleSchema, ruleTitle } from "../../kit/rule-parts";
import type { Command, Context } from "../../kit/ruleset";
import { merged } from "../house-rules/merge";
import { resetRule } from "../house-rules/own-entries";
import { setRules, unknownRule } from "../house-rules/set-rules";

const insteadField = insteadSchema.default({}).meta({
  title: "Instead",
  description:
    'For each removed entry that is in use, such as "terrains.lake": the id that takes its place, or null.',
});

function reset(context: Context, rule: string) {
  const { ruleset, rules } = context;
  const { value, own } = resetRule(
    ruleSchema(ruleset, rule),
    defaultRule(ruleset, rule),
    at(rules, rule),
    rules,
  );
  context.report(edited, { headline: `Reset ${ruleTitle(ruleset, rule)}` });
  if (own.length > 0) context.report(edited, { title: "Your own entries stay", gm: listed(own) });
  return setRules(context, { [rule]: own.length > 0 ? value : undefined }, {});
}

/** The rule in force, with only what differs between `was` and `value` changed in it. */
function withEdit({ ruleset, rules }: Context, rule: string, was: unknown, value: unknown): unknown {
  const versions = { base: was, ours: at(rules, rule), theirs: value };
  return merged(
    { schema: ruleSchema(ruleset, rule), path: [], titles: [], ...versions },
    { rules, settle: ({ theirs }) => theirs },
  );
}

export const houseRuleCommands: Command[] = [
  command({
    name: "house-rule",
    title: "Set a house rule",
    summary:
      "Replaces a table or number for later rolls. With no value, it goes back to the default, and the entries that you added stay.",
    topic: "House rules",
    kind: "prep",
    input: z.strictObject({
      rule: pickField("Rule", "rules"),
      value: z.unknown().optional().meta({ title: "Value" }),
      was: z.unknown().optional().meta({
        title: "Was",
        description: "With this, only what differs between it and the value is changed.",
      }),
      instead: insteadField,
    }),
    run(context, { rule, value, was, instead }) {
      const unknown = unknownRule(context, [rule]);
      if (unknown !== undefined) return unknown;
      if (value === undefined) return reset(context, rule);
      context.report(edited, { headline: `House rule: ${ruleTitle(context.ruleset, rule)}` });
      return setRules(
        context,
        { [rule]: was === undefined ? value : withEdit(context, rule, was, value) },
        instead,
      );
    },
  }),

  command({
    name: "house-rules",
    title: "Set several house rules",
    summary: "Replaces each table or number that is given, as one step.",
    topic: "House rules",
    kind: "prep",
    input: z.strictObject({
      rules: z.record(z.string(), z.unknown()).meta({ title: "Rules" }),
      instead: insteadField,
    }),
    run(context, { rules, instead }) {
      const ids = Object.keys(rules);
      if (ids.length === 0) return refuse("There are no house rules in it.");
      const unknown = unknownRule(context, ids);
      if (unknown !== undefined) return unknown;
      const titles = cutShort(
        ids.map((id) => ruleTitle(context.ruleset, id)),
        2,
      );
      context.report(edited, { headline: `Change the rules: ${listed(titles)}` });
      return setRules(context, rules, instead);
    },
  }),
];

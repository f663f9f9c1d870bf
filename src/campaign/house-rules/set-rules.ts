import { current } from "immer";
import { z } from "zod";
import { at } from "../../base/field-words";
import { unknownIn } from "../../base/lookup";
import { isRefusal, type Refusal, type Result, refuse } from "../../base/result";
import { readInput } from "../../base/schemas";
import { readTyped } from "../../base/typed-input";
import { listed } from "../../base/words";
import { edited } from "../../kit/events";
import { answerKey, type Instead, type Removal } from "../../kit/removals";
import { alike, defaultRule, ruleSchema, ruleTitle } from "../../kit/rule-parts";
import { houseRuleValues } from "../../kit/rules";
import type { Context } from "../../kit/ruleset";
import { replacedRulesSchema, usualRules } from "../../kit/usual-rules";
import type { CommonRules } from "../../world/common-rules";
import { replotAll } from "../commands/map-shape";
import { changeLines, firstLines, mistakeLine } from "./changes";
import { followingRenames } from "./table-calls";
import { makeSwap, removalsInUse } from "./uses";

const MOST_CHANGES_JOURNALLED = 30;

export function unknownRule({ ruleset }: Context, ids: readonly string[]): Refusal | undefined {
  return unknownIn(ruleset.schemas.rules.shape, ids, "rule");
}

/** Stores house rules, and returns the rules that are then in force. An undefined value drops its house rule. */
function store({ ruleset, rules, state }: Context, values: Record<string, unknown>): Result<CommonRules> {
  for (const [id, value] of Object.entries(values)) {
    const schema = ruleSchema(ruleset, id);
    const read = value !== undefined && schema instanceof z.ZodType ? readTyped(schema, value) : undefined;
    if (read === undefined) delete state.houseRules[id];
    else if ("mistake" in read) return refuse(mistakeLine(schema, value, read, rules));
    else state.houseRules[id] = { value: read.value };
  }
  const stored = houseRuleValues(current(state.houseRules));
  const own = readInput(replacedRulesSchema(ruleset, stored), stored);
  return isRefusal(own) ? own : { ...usualRules(ruleset), ...own };
}

/** The entry that the GM has put in a removed one's place, null for none, and undefined while there is no fit answer. */
function answerTo(removal: Removal, instead: Instead) {
  const { options, mayGo } = removal;
  const answer = instead[answerKey(removal)];
  return answer === null && mayGo ? null : options.find((option) => option.id === answer);
}

function question(removals: Removal[], first: Removal): Refusal & { removals: Removal[] } {
  const { name, uses, options, mayGo } = first;
  const answers = [...(mayGo ? ["null (nothing)"] : []), ...options.map((option) => option.id)];
  const others = removals.filter((each) => each !== first).map(answerKey);
  const sentences = [
    `${name} is in use: ${listed(uses)}.`,
    answers.length === 0
      ? "Keep it, or add an entry to take its place."
      : `Say what takes its place: under "instead", set ${answerKey(first)} to ${answers.length > 1 ? "one of " : ""}${firstLines(answers, 20).join(", ")}.`,
    others.length > 0 && `The same goes for ${firstLines(others, 5).join(", ")}.`,
  ];
  return { refused: sentences.filter(Boolean).join(" "), removals };
}

/** Nothing that is in use is removed until the GM has said what becomes of it. */
function settleRemovals(context: Context, given: CommonRules, instead: Instead): Result<CommonRules> {
  const removals = removalsInUse(context, given);
  const unanswered = removals.find((removal) => answerTo(removal, instead) === undefined);
  if (unanswered !== undefined) return question(removals, unanswered);
  let rules = given;
  for (const removal of removals) {
    const heir = answerTo(removal, instead);
    rules = makeSwap(context, rules, { ...removal, instead: heir?.id ?? null });
    context.report(edited, {
      title: removal.name,
      gm: `${heir ? `${heir.label} takes its place in` : "It is gone from"} ${listed(removal.uses)}.`,
    });
  }
  const changed = Object.entries(rules).filter(([id, value]) => !alike(value, at(given, id)));
  return changed.length === 0 ? given : store(context, Object.fromEntries(changed));
}

/** Replaces whole rules. An undefined value leaves the rule set's own in force. */
export function setRules(
  context: Context,
  values: Record<string, unknown>,
  instead: Instead,
): Refusal | undefined {
  const { ruleset, rules: before } = context;
  let after = unknownRule(context, Object.keys(values)) ?? store(context, values);
  if (isRefusal(after)) return after;
  if (Object.keys(after.terrains).length === 0) return refuse("Keep at least one terrain.");
  const tables = followingRenames(before.tables, after.tables);
  if (tables !== after.tables) after = store(context, { tables });
  if (!isRefusal(after)) after = settleRemovals(context, after, instead);
  if (isRefusal(after)) return after;

  for (const [id, value] of Object.entries(after)) {
    const lines = changeLines(ruleSchema(ruleset, id), at(before, id), value, { ...before, ...after });
    if (lines.length === 0) continue;
    const changes = firstLines(lines, MOST_CHANGES_JOURNALLED).map((line) =>
      line.replace(/(?<![.!?…])$/, "."),
    );
    const usual = alike(value, defaultRule(ruleset, id));
    context.report(edited, {
      title: ruleTitle(ruleset, id),
      gm: [usual ? "Back to the default." : "Changed for later rolls.", ...changes],
    });
  }
  const unworkable = ruleset.rulesChanged?.({ ...context, rules: after }, before);
  if (unworkable !== undefined) return unworkable;
  if (!alike(before.terrains, after.terrains)) replotAll({ ...context, rules: after });
  return undefined;
}

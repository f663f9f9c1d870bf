import { z } from "zod";
import { jsonSchemaOf } from "../../base/schemas";
import { chaptersOf, rulingsOf } from "../../kit/chapters";
import { turnNameIn } from "../../kit/define";
import { alike, defaultRule, isOpenSet } from "../../kit/rule-parts";
import { provenanceSchema } from "../../kit/rules";
import type { Game, RuleSet } from "../../kit/ruleset";
import { commandsOf } from "../commands";
import { changeLines, firstLines } from "../house-rules/changes";
import { resetRule } from "../house-rules/own-entries";

const MOST_UNDONE = 15;

export function listCommands(ruleset: RuleSet) {
  return commandsOf(ruleset).map(({ name, title, summary, topic, kind, needsMap, input }) => ({
    name,
    title,
    summary,
    topic,
    kind,
    needsMap,
    input: jsonSchemaOf(input),
  }));
}

/** Every table, number and switch in force, with where it comes from. */
export function listRules({ ruleset, rules, state }: Game) {
  const values: Record<string, unknown> = { ...rules };
  return Object.entries(ruleset.schemas.rules.shape).map(([id, schema]) => {
    const { origin, ...provenance } = provenanceSchema.parse(z.globalRegistry.get(schema));
    const value = values[id];
    const reset =
      id in state.houseRules ? resetRule(schema, defaultRule(ruleset, id), value, rules) : undefined;
    return {
      id,
      ...provenance,
      origin: reset === undefined ? origin : ("house" as const),
      value,
      /** The names of the entries that the GM added. */
      own: reset?.own ?? [],
      /** Whether going back to the default, which keeps those, would do anything. */
      resettable: reset !== undefined && (reset.own.length === 0 || !alike(reset.value, value)),
      /** What it would undo in the game's own entries, which the GM may have written over. */
      resetUndoes:
        reset && isOpenSet(schema)
          ? firstLines(changeLines(schema, value, reset.value, rules), MOST_UNDONE)
          : [],
    };
  });
}
export type RuleListing = ReturnType<typeof listRules>[number];

export function describeRuleSet({
  id,
  preset,
  name,
  blurb,
  credit,
  turnName,
  milesPerHex,
  mapless,
}: RuleSet) {
  return { id, preset, name, blurb, credit, turnName, milesPerHex, mapless };
}

/** The JSON Schema of every form. It is slow to make and the same for every campaign, so the build saves it. */
export function formsOf(ruleset: RuleSet) {
  const { schemas } = ruleset;
  return {
    commands: listCommands(ruleset),
    schemas: {
      rules: jsonSchemaOf(schemas.rules),
      sheet: jsonSchemaOf(schemas.sheet),
      orders: jsonSchemaOf(schemas.orders),
      features: jsonSchemaOf(schemas.features),
    },
    blankSheet: schemas.sheet.parse({}),
    blankFeatures: schemas.features.parse({}),
  };
}

/** What the GM's screen needs in order to draw any form. It changes only with a house rule. */
export function catalogue(game: Game, forms: ReturnType<typeof formsOf>) {
  const turnName = turnNameIn(game);
  return {
    ...forms,
    commands: forms.commands.map((each) =>
      each.name === "turn" ? { ...each, title: `Play a ${turnName}` } : each,
    ),
    ruleset: describeRuleSet({ ...game.ruleset, turnName }),
    turnLength: game.ruleset.turnLength(game.rules),
    rules: listRules(game),
    chapters: chaptersOf(game.ruleset),
    rulings: rulingsOf(game.ruleset),
    /** What a new character's sheet has beyond the blank one. */
    kit: game.ruleset.newcomer?.sheet(game.rules) ?? {},
    terrains: game.rules.terrains,
  };
}
export type Catalogue = ReturnType<typeof catalogue>;
export type RulingListing = Catalogue["rulings"][number];

import { at } from "../../base/field-words";
import { hexOfKey } from "../../base/hex/hex";
import { sumOf } from "../../base/numbers";
import { remembered } from "../../base/remembered";
import { certain } from "../../base/result";
import { opened, type Schema } from "../../base/schema-parts";
import { count, cutShort } from "../../base/words";
import { NEWCOMER_RULE } from "../../kit/newcomers";
import type { Removal } from "../../kit/removals";
import { isOpenSet, keysOfAll, nameOf, partTitle, ruleSchema } from "../../kit/rule-parts";
import type { Game, RuleSet } from "../../kit/ruleset";
import type { CommonRules } from "../../world/common-rules";
import { hexLabel } from "../../world/map/atlas";
import { cellsOf, type Layer, writeCells } from "../../world/map/chunks";
import { groupSchema, type State } from "../../world/state";
import { settled } from "../engine/settled";
import { NEEDS_IT, type Swap, swapped } from "./references";
import { attachedAlso, withCallsMoved } from "./table-calls";

const MOST_USES_NAMED = 5;

/** A record that may name entries of the rules, and where it is kept. */
interface Holder {
  title: string;
  schema: Schema;
  keeper: object;
  key: string;
}

const asItStands = ({ ruleset, rules, state }: Game): Game => ({ ruleset, rules, state: settled(state) });

const schemaOfGroups = remembered((ruleset: RuleSet): Schema => groupSchema(ruleset));

function holdersIn({ ruleset, state }: Game): Holder[] {
  const { schemas } = ruleset;
  const ofGroups = schemaOfGroups(ruleset);
  return [
    { title: "the world as it is now", schema: schemas.world, keeper: state, key: "world" },
    ...Object.values(state.groups).map(({ id, name }) => ({
      title: name,
      schema: ofGroups,
      keeper: state.groups,
      key: id,
    })),
    ...Object.values(state.characters).map((character) => ({
      title: `${character.name}'s sheet`,
      schema: schemas.sheet,
      keeper: character,
      key: "sheet",
    })),
    ...Object.keys(state.features).map((key) => ({
      title: `hex ${hexLabel(state, hexOfKey(key))}`,
      schema: schemas.features,
      keeper: state.features,
      key,
    })),
  ];
}

/** The hexes of one terrain, chunk by chunk, each with the prefix of the map that it belongs to. */
function hexesOf<Cell extends { terrain: string }>(layer: Layer<Cell>, terrain: string) {
  return Object.entries(layer)
    .filter(([, { palette }]) => palette.some((cell) => cell.terrain === terrain))
    .map(([key, chunk]) => {
      const prefix = key.slice(0, key.lastIndexOf("/") + 1);
      return {
        prefix,
        cells: [...cellsOf({ [key]: chunk }, prefix)].filter(([, cell]) => cell.terrain === terrain),
      };
    });
}

function usesOnMaps({ ground, knowledge }: State, terrain: string): string[] {
  const hexes = sumOf(hexesOf(ground, terrain), ({ cells }) => cells.length);
  if (hexes > 0) return [`${count(hexes, "hex", "hexes")} of the map`];
  return hexesOf(knowledge, terrain).length > 0 ? ["the players' map"] : [];
}

function usesOfTable(before: CommonRules, { tables }: CommonRules, id: string): string[] {
  const table = before.tables[id];
  if (table === undefined) return [];
  const { terrains = [], regions = [] } = table.attached ?? {};
  const places = [...terrains.map((terrain) => before.terrains[terrain]?.name ?? terrain), ...regions];
  const callers = Object.entries(withCallsMoved(tables, id, table, undefined)).filter(
    ([key, each]) => each !== tables[key],
  );
  return [
    ...places.map((place) => `its attachment to ${place}`),
    ...callers.map(([, { name }]) => `the table ${name}`),
  ];
}

function removalOf(game: Game, after: CommonRules, rule: string, id: string): Removal {
  const { ruleset, rules, state } = game;
  const without = (title: string, schema: Schema, value: unknown, belongings: boolean) => {
    const left = swapped(schema, value, { rule, id, instead: null }, belongings);
    return left === value ? [] : [{ title, needed: left === NEEDS_IT }];
  };
  const users = [
    ...holdersIn(game).flatMap(({ title, schema, keeper, key }) =>
      without(title, schema, at(keeper, key), true),
    ),
    ...Object.entries(after).flatMap(([other, value]) => {
      // A starting kit does without whatever is gone.
      if (other === NEWCOMER_RULE) return [];
      const schema = ruleSchema(ruleset, other);
      return without(`the rule ${opened(schema).meta.title}`, schema, value, false);
    }),
  ];
  const uses = [
    ...(rule === "terrains" ? usesOnMaps(state, id) : []),
    ...(rule === "tables" ? usesOfTable(rules, after, id) : []),
    ...users.map(({ title }) => title),
  ];
  const titleOf = (key: string, entry: unknown) => partTitle(ruleSchema(ruleset, rule), key, entry, rules);
  const options = keysOfAll(at(after, rule)).map((key) => {
    const entry = at(at(after, rule), key);
    return {
      id: key,
      label: titleOf(key, entry) + (at(entry, "impassable") === true ? " (impassable)" : ""),
    };
  });
  return {
    rule,
    id,
    name: nameOf(at(at(rules, rule), id)) ?? titleOf(id, undefined),
    uses: cutShort(uses, MOST_USES_NAMED),
    options,
    // Ground is always of some terrain.
    mayGo: rule !== "terrains" && !users.some(({ needed }) => needed),
  };
}

/** The entries that are in force and in use, and would be gone under other rules. */
export function removalsInUse(game: Game, after: CommonRules): Removal[] {
  return Object.entries(game.rules)
    .filter(([rule]) => isOpenSet(ruleSchema(game.ruleset, rule)))
    .flatMap(([rule, entries]) =>
      keysOfAll(entries)
        .filter((id) => at(at(after, rule), id) === undefined)
        .map((id) => removalOf(asItStands(game), after, rule, id)),
    )
    .filter(({ uses }) => uses.length > 0);
}

function repaint<Cell extends { terrain: string }>(layer: Layer<Cell>, from: string, terrain: string): void {
  for (const { prefix, cells } of hexesOf(layer, from))
    writeCells(
      layer,
      cells.map(([hex, cell]) => [hex, { ...cell, terrain }] as const),
      prefix,
    );
}

/** Makes the swap in the state, and returns `after`, the rules without the entry, with the swap made in them. */
export function makeSwap(game: Game, after: CommonRules, swap: Swap): CommonRules {
  const { rule, id, instead } = swap;
  const drafts = holdersIn(game);
  holdersIn(asItStands(game)).forEach(({ schema, keeper, key }, index) => {
    const value = swapped(schema, at(keeper, key), swap, true);
    if (value !== at(keeper, key)) Reflect.set(certain(drafts[index]).keeper, key, value);
  });
  if (rule === "terrains" && instead !== null) {
    repaint(game.state.ground, id, instead);
    repaint(game.state.knowledge, id, instead);
  }
  const rules = { ...after };
  const table = rule === "tables" ? game.rules.tables[id] : undefined;
  if (table !== undefined) {
    const heir = instead === null ? undefined : after.tables[instead];
    const tables =
      instead !== null && heir ? { ...after.tables, [instead]: attachedAlso(heir, table) } : after.tables;
    rules.tables = withCallsMoved(tables, id, table, heir?.name);
  }
  const parts = Object.entries(rules).map(([other, value]) => [
    other,
    swapped(ruleSchema(game.ruleset, other), value, swap),
  ]);
  return Object.fromEntries(parts);
}

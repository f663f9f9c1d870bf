import { keysOf } from "../../base/fields";
import { type Hex, hexKey } from "../../base/hex/hex";
import { hexesOf, holds, type Layout, sizeOf } from "../../base/hex/layout";
import { noSuch } from "../../base/lookup";
import { isRefusal, refuse } from "../../base/result";
import { count, listed, quoted } from "../../base/words";
import { type ImportedMap, overlong } from "../../formats/imported-map";
import { FIELD_TITLES, factsInFile } from "../../formats/keys/facts";
import { type Features, featuresOf } from "../../formats/keys/features";
import { mapOfKey } from "../../formats/keys/map-of-key";
import { asBefore, columnRoles, freeName, likeness } from "../../formats/keys/memory";
import { type Country, type KeyedHex, mergeKey, recalled } from "../../formats/keys/merge";
import { ROLES } from "../../formats/keys/roles";
import type { KeyTable } from "../../formats/keys/table";
import { waysIn } from "../../formats/keys/ways";
import { matchTerrains, terrainReader } from "../../formats/terrain-matches";
import { warningsOf } from "../../formats/warnings";
import { bareGround, groundAt, noMap } from "../../world/map/atlas";
import { writeCells } from "../../world/map/chunks";
import type { KeyMemory } from "../../world/map/key-memory";
import { regionNamer } from "../../world/map/regions";
import { terrainFor } from "../../world/map/terrain";
import type { Choices } from "./import-choices";
import type { Target } from "./import-target";

const fieldOf = (role: string) => (role === "notes" ? "secret" : role);

/** Reads a key as a later version of one that is remembered, or with none as a key of its own. */
function readAs(
  table: KeyTable,
  memory: KeyMemory | undefined,
  into: { target: Target; features: Features; over: Country | undefined },
  choices: Choices,
) {
  const { target, features, over } = into;
  const map = mapOfKey(asBefore(table, memory, features), choices, { features, layout: over?.map?.layout });
  if (isRefusal(map)) return map;
  const columns = columnRoles(map.columns ?? []);
  // Prose has a column only while some entry fills it. A spreadsheet that has lost one may be only a part of the key.
  const earlier = Object.entries(memory?.columns ?? {});
  const isLost = ([heading]: [string, string]) => !table.prose && !(heading in columns);
  const speaking = [...Object.entries(columns), ...earlier.filter((column) => !isLost(column))];
  // A blank means something only in a field that the key speaks of.
  const fields = new Set(speaking.map(([, role]) => fieldOf(role)));

  const read = terrainReader(map, target.terrains);
  const matches = new Map(
    matchTerrains(map, target.terrains, choices.matches, true).map((each) => [each.word, each]),
  );
  const regionCalled = regionNamer(over ?? noMap());
  const hexes = new Map<string, KeyedHex>();
  for (const source of map.hexes) {
    const { word } = read(source);
    const terrain = matches.get(word)?.terrain ?? "";
    const all = {
      ...Object.fromEntries(Object.keys(features).map((role) => [role, ""])),
      ...factsInFile(source),
      region: regionCalled(source.region ?? ""),
      // A word that means nothing leaves its hex as it is.
      ...((terrain !== "" || word === "") && { terrain }),
    };
    hexes.set(hexKey(source), {
      hex: { q: source.q, r: source.r },
      facts: Object.fromEntries(
        Object.entries(all).filter(([field, value]) => value !== "" || fields.has(field)),
      ),
      ways: waysIn(source.sourceTerrain),
      stamp: source.stamp,
      borrowed: word === "",
    });
  }
  const gone = earlier
    .filter(([, role]) => !fields.has(fieldOf(role)) && (fieldOf(role) in FIELD_TITLES || role in features))
    .map(([heading]) => quoted(heading));
  return { map, columns, hexes, gone };
}

/** The hexes of a key that lie within a map's frame, where the map has no ground. */
function gapsIn(over: Country | undefined, key: Iterable<KeyedHex>): Hex[] {
  if (!over?.map) return [];
  const { layout } = over.map;
  return Array.from(key, ({ hex }) => hex).filter((hex) => holds(layout, hex) && !groundAt(over, hex));
}

/** A key lists only the hexes that have something in them. The country between is open ground. */
function grownTo(
  layout: Layout,
  gaps: readonly Hex[],
  over: Country | undefined,
  { terrains, milesPerHex }: Target,
): Country {
  const old = over?.map?.layout;
  const ground = { ...over?.ground };
  const plains = bareGround(terrainFor(terrains, "plains"));
  const added = [...hexesOf(layout)].filter((hex) => old === undefined || !holds(old, hex));
  writeCells(
    ground,
    [...added, ...gaps].map((hex) => [hex, plains] as const),
  );
  return {
    map: { milesPerHex, ...over?.map, layout },
    ground,
    sites: over?.sites ?? {},
    features: over?.features ?? {},
  };
}

function faultIn({ columns = [] }: ImportedMap, features: Features) {
  const unknown = columns.find(({ role }) => role.startsWith("feature:") && !(role in features));
  return (
    unknown && refuse(`These rules have no ${unknown.role}. They have ${listed(Object.keys(features))}.`)
  );
}

/** The map as it will be once a key has gone onto `over`, or onto a blank one, with what changes and what is disputed. */
export function planKey(table: KeyTable, target: Target, over: Country | undefined, choices: Choices) {
  const features = featuresOf(target.featureSchema);
  const into = { target, features, over };
  const keys = over?.keys ?? {};
  const { versionOf: chosen } = choices;
  if (chosen && !Object.hasOwn(keys, chosen)) return noSuch("key on this map", chosen, Object.keys(keys));

  const versions = Object.entries(keys).flatMap(([name, memory]) => {
    const read = chosen === undefined || chosen === name ? readAs(table, memory, into, choices) : undefined;
    if (read === undefined || isRefusal(read)) return [];
    const facts = new Map([...read.hexes].map(([id, each]) => [id, each.facts]));
    const score = chosen === name ? 1 : likeness(table.file, facts, name, memory);
    return score > 0 ? { name, memory, read, score } : [];
  });
  const [version] = versions.sort((a, b) => b.score - a.score);
  const read = version?.read ?? readAs(table, undefined, into, choices);
  if (isRefusal(read)) return read;
  const { map, columns, hexes, gone } = read;
  const fault = faultIn(map, features) ?? overlong(map.hexes);
  if (fault !== undefined) return fault;

  const gaps = gapsIn(over, hexes.values());
  const { country, said, changes, conflicts } = mergeKey(
    grownTo(map.layout, gaps, over, target),
    hexes,
    recalled(version?.memory, over ?? noMap()),
    { ...target, features, byHand: over ? target.byHand : () => new Set() },
    choices,
  );
  const others = Object.entries(keys).filter(([name]) => name !== version?.name);
  const name = freeName(
    table.file || (version?.name ?? ""),
    others.map(([each]) => each),
  );
  const [was, is] = [over?.map?.layout ?? map.layout, map.layout].map(sizeOf);
  const grows = was && is && is.columns * is.rows > was.columns * was.rows;
  return {
    country: { ...country, keys: Object.fromEntries([...others, [name, { columns, said }] as const]) },
    map,
    warnings: warningsOf(
      gone.length > 0 && `It no longer has ${listed(gone)} among its columns. What came from there stays.`,
      grows === true &&
        `The map grows to ${is.columns} columns by ${is.rows} rows, to hold every hex of the key.`,
      gaps.length > 0 && `The map gains ${count(gaps.length, "hex", "hexes")} that it had left empty.`,
    ),
    key: {
      columns: map.columns ?? [],
      roles: [
        ...keysOf(ROLES).map((id) => ({ id, label: ROLES[id] })),
        ...Object.values(features).map(({ field, title }) => ({
          id: `feature:${field}` as const,
          label: `Rules: ${title}`,
        })),
      ],
      strays: map.key?.strays ?? 0,
      /** The keys that this map has had, and the one of which this file is a later version. */
      earlier: Object.keys(keys),
      versionOf: version?.name,
      changes: over ? changes : [],
      conflicts,
    },
  };
}

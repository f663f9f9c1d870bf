import { distance, type Hex, hexKey } from "../../base/hex/hex";
import { certain } from "../../base/result";
import { siteSchema } from "../../world/map/atlas";
import { type KindTable, type Part, type Rolled, withPart } from "../../world/stocking/records";
import { alike } from "../rule-parts";
import { isWild, sitesNear, slotsAt, slotsOf } from "./neighbours";
import { anyOf, changeRecord, deckOf, kindOf, type Stocker, shuffled, use, usesOf } from "./stocker";
import { dealChoices, dealName, dealText, personName, writerOf } from "./writing";

// Writes the parts of one site.

export function recordsAt({ land }: Stocker, hex: Hex) {
  return { site: certain(land.sites[hexKey(hex)]), stocked: certain(land.stocked[hexKey(hex)]) };
}

/** With nothing rolled, the part is taken away. */
export function setPart(stocker: Stocker, hex: Hex, part: Part, rolled: Rolled | undefined): void {
  const { site, stocked } = recordsAt(stocker, hex);
  stocker.land.sites[hexKey(hex)] = withPart(site, stocked, part, rolled?.text ?? "");
  const { [part]: _, ...others } = stocked.parts;
  changeRecord(stocker, hex, { parts: rolled === undefined ? others : { ...others, [part]: rolled } });
}

/** Makes a site one of a kind. Its words are left as they are. */
export function setKind(stocker: Stocker, hex: Hex, table: KindTable, id: string): void {
  const { site } = recordsAt(stocker, hex);
  const { glyph, sights, traces } = certain(stocker.tables[table][id]);
  const haven = table === "settlementKinds";
  const trace = writerOf(stocker)(anyOf(stocker, traces) ?? "") || undefined;
  stocker.land.sites[hexKey(hex)] = { ...site, glyph, haven, hidden: sights.length === 0 && !haven };
  changeRecord(stocker, hex, { table, kind: id, trace });
  use(stocker, deckOf({ table, kind: id }));
}

/** Puts a site with only a name in a hex. The rest waits until its neighbours have names too. */
export function placeSite(stocker: Stocker, hex: Hex, table: KindTable, kind: string): void {
  const { land } = stocker;
  land.sites[hexKey(hex)] = siteSchema.parse({ hex, name: kind });
  land.stocked[hexKey(hex)] = { table, kind, parts: {}, locked: [], features: {}, made: [], rolls: 0 };
  setKind(stocker, hex, table, kind);
  rollName(stocker, hex);
}

export function rollName(stocker: Stocker, hex: Hex): void {
  const { stocked } = recordsAt(stocker, hex);
  const name = dealName(stocker, `${deckOf(stocked)}/names`, kindOf(stocker, stocked)?.names ?? []);
  if (stocked.parts.name !== undefined) stocker.renamed.set(stocked.parts.name.text.toLowerCase(), name.text);
  setPart(stocker, hex, "name", name);
}

export const ROWS_OF = {
  seen: "sights",
  found: "finds",
  occupant: "occupants",
  danger: "dangers",
  prize: "prizes",
} as const;

export function rollText(stocker: Stocker, hex: Hex, part: keyof typeof ROWS_OF): void {
  const { stocked } = recordsAt(stocker, hex);
  const rows = kindOf(stocker, stocked)?.[ROWS_OF[part]] ?? [];
  let { person } = stocked;
  const slots = { ...slotsAt(stocker, hex), person: () => (person ??= personName(stocker)) };
  const rolled = dealText(stocker, `${deckOf(stocked)}/${part}`, rows, slots);
  setPart(stocker, hex, part, rolled);
  // A seat keeps its leader, who is in the gazetteer.
  if (part === "occupant" && stocked.table !== "factionKinds")
    changeRecord(stocker, hex, { person: person && rolled?.text.includes(person) ? person : undefined });
}

const TIED_AMONG = 5;

/** Ties a site to a neighbour, by choice one to which little leads as yet. */
export function rollTie(stocker: Stocker, hex: Hex): void {
  const { land } = stocker;
  const near = sitesNear(land, hex, TIED_AMONG, (site) => isWild(land, site));
  const [other] = shuffled(stocker, near, (site) => {
    const back = land.stocked[hexKey(site.hex)]?.tiedTo;
    return usesOf(stocker, `tied/${hexKey(site.hex)}`) + (back && distance(back, hex) === 0 ? 2 : 0);
  });
  const slots = { ...slotsAt(stocker, hex), ...slotsOf(stocker, other, hex) };
  const tie = dealText(stocker, "siteTies", stocker.tables.siteTies, slots);
  const tiedTo = other && tie?.text.includes(`[[${other.name}]]`) ? other.hex : undefined;
  if (tiedTo !== undefined) use(stocker, `tied/${hexKey(tiedTo)}`);
  setPart(stocker, hex, "tie", tie);
  changeRecord(stocker, hex, { tiedTo });
}

/** The fields of a hex's features that are not as a blank hex has them. */
function featuresSet({ ruleset }: Stocker, features: object = {}): Record<string, unknown> {
  const blank = new Map(Object.entries(ruleset.schemas.features.parse({})));
  return Object.fromEntries(
    Object.entries(features).filter(([field, value]) => !alike(value, blank.get(field))),
  );
}

/** Whether the features that a site's kind set have been neither edited nor changed by play. */
export function featuresAsRolled(stocker: Stocker, hex: Hex): boolean {
  const now = featuresSet(stocker, stocker.land.features[hexKey(hex)]);
  return Object.entries(recordsAt(stocker, hex).stocked.features).every(([field, value]) =>
    alike(now[field], value),
  );
}

/** Takes away the features that were rolled, and gives what else the hex has. */
export function clearFeatures(stocker: Stocker, hex: Hex): Record<string, unknown> {
  const { land, ruleset } = stocker;
  const { features: rolled } = recordsAt(stocker, hex).stocked;
  const own = Object.entries(featuresSet(stocker, land.features[hexKey(hex)])).filter(
    ([field, value]) => !alike(value, rolled[field]),
  );
  if (own.length === 0) delete land.features[hexKey(hex)];
  else land.features[hexKey(hex)] = ruleset.schemas.features.parse(Object.fromEntries(own));
  return Object.fromEntries(own);
}

/** Gives a hex the features of its site's kind, wherever the GM has set none. */
export function rollFeatures(stocker: Stocker, hex: Hex): void {
  const { land, ruleset, rules, random } = stocker;
  const own = clearFeatures(stocker, hex);
  const { site, stocked } = recordsAt(stocker, hex);
  const written = Object.entries(kindOf(stocker, stocked)?.features ?? {}).map(([field, value]) => [
    field,
    typeof value === "string" ? dealChoices(stocker, value) : value,
  ]);
  const ofKind = ruleset.schemas.features.parse(Object.fromEntries(written));
  const furnished =
    ruleset.furnish?.({ kind: stocked.kind, site, features: ofKind }, rules, random) ?? ofKind;
  const given = Object.entries(featuresSet(stocker, furnished)).filter(([field]) => !(field in own));
  const features = Object.fromEntries(given);
  if (given.length > 0) land.features[hexKey(hex)] = ruleset.schemas.features.parse({ ...features, ...own });
  changeRecord(stocker, hex, { features });
}

import { type Generator, rollDie, seeded } from "../../../base/dice/random";
import { keysOf } from "../../../base/fields";
import { type Hex, hexKey } from "../../../base/hex/hex";
import type { Prompt } from "../../../base/prompts";
import { rowsLeft } from "../../../kit/draw";
import { type Site, siteAt } from "../../../world/map/atlas";
import type { PrintedRoom } from "../../../world/summary";
import type { Ashfall, AshfallGame } from "../schemas";
import type { Rules } from "../tables";
import { reachedFrom } from "./rooms";
import { PURPOSES, type Ruin, type Section } from "./schemas";
import { dangerName } from "./visit";

const TELLTALES: Record<keyof typeof PURPOSES, RegExp> = {
  medical: /\b(hospital|clinic|lab|laborator|pharma|infirmar|research)/i,
  military: /\b(bunker|vault|silo|barrack|fort\b|armou?ry|command|military|prison)/i,
  vessel: /\b(ship|ferry|train|liner|airliner|aircraft|plane\b|tanker|barge|wreck|submarine)/i,
  underground: /\b(mine\b|tunnel|metro|subway|cave|quarry|sewer)/i,
  works: /\b(factory|plant\b|works|station|yard|mill\b|refinery|reactor|dam\b|depot|pump|foundry|warehouse)/i,
  civic: /\b(mall|school|hotel|church|librar|flats|store\b|market|stadium|museum|college|suburb)/i,
};

/** What a place once was, by the first of these descriptions that says. */
function purposeIn(...descriptions: (string | undefined)[]): Ruin["purpose"] {
  return descriptions.flatMap((text = "") => keysOf(PURPOSES).filter((id) => TELLTALES[id].test(text)))[0];
}

interface Furnisher {
  rules: Rules;
  random: Generator;
  rowsOf(table: string): readonly Prompt[];
  /** The names of rooms and the words for occupants that other ruins have, and that are kept for last. */
  elsewhere: ReadonlySet<string | undefined>;
}

const isBare = ({ name, aloud, occupant, prize }: Section) => !(name || aloud || occupant || prize);
const keyOf = ({ scene, text }: Prompt) => scene?.title ?? text;
const wordsIn = ({ sections }: Ruin) => sections.flatMap(({ name, occupant }) => [name, occupant]);

/** Gives a ruin all of its rooms. Whatever has been written in one is left as it is. */
function furnished(ruin: Ruin, { rules, random, rowsOf, elsewhere }: Furnisher): Ruin {
  const chances = rules.furnishing;
  const comesUp = (chance: number) => rollDie(random, 6) <= chance;
  const used = new Set(wordsIn(ruin));
  function deal(...tables: string[]): Prompt | undefined {
    const decks = tables.map((id) => rowsOf(id).filter((row) => !used.has(keyOf(row))));
    const fresh = decks.map((rows) => rows.filter((row) => !elsewhere.has(keyOf(row))));
    const rows = [...fresh, ...decks].find((each) => each.length > 0);
    const row = rows?.[rollDie(random, rows.length) - 1];
    if (row !== undefined) used.add(keyOf(row));
    return row;
  }

  const sections = [...ruin.sections];
  const whole = { ...ruin, sections };
  for (let room = 1; room <= ruin.depth; room++) {
    // A branch leaves by another door of the room before last. The far end always lies deepest.
    const forks =
      room > Math.max(ruin.sections.length + 1, 2) && room < ruin.depth && comesUp(chances.branch);
    const section = sections[room - 1] ?? {
      spots: [],
      unrolled: true,
      ...(forks && { from: reachedFrom(whole, room - 1) }),
    };
    sections[room - 1] = section;
    if (!isBare(section)) continue;
    const own = `rooms-${ruin.purpose}`;
    const row = comesUp(chances.particular) ? deal(own, "rooms") : deal("rooms", own);
    if (row === undefined) continue;
    const occupant = comesUp(chances.occupant) ? deal("room-occupants") : undefined;
    const { title = `Room ${room}`, glyph, aloud } = row.scene ?? { aloud: undefined };
    sections[room - 1] = {
      ...section,
      name: title,
      ...(glyph && { glyph }),
      ...(aloud && { aloud }),
      ...(occupant && { occupant: occupant.text }),
      ...(occupant?.creature && { creature: occupant.creature }),
      ...((room === ruin.depth || !row.scene || comesUp(chances.prize)) && { prize: row.text }),
    };
  }
  return whole;
}

const withPurpose = (ruin: Ruin, purpose: Ruin["purpose"]) => (purpose ? { purpose, ...ruin } : ruin);

/** The ruin of a hex, furnished. The same campaign always gives the same rooms, so they can be read before it is entered. */
export function furnishedAt(game: AshfallGame, hex: Hex, ruin: Ruin): Ruin {
  if (ruin.sections.length >= ruin.depth && !ruin.sections.some(isBare)) return ruin;
  const { state, rules } = game;
  const site = siteAt(state, hex);
  return furnished(withPurpose(ruin, purposeIn(ruin.name, site?.name, site?.seen, site?.found)), {
    rules,
    random: seeded(`${state.settings.seed}/rooms/${hexKey(hex)}`),
    rowsOf: (id) => (rules.tables[id] ? rowsLeft(game, rules.tables[id]) : []),
    elsewhere: new Set(Object.values(state.features).flatMap(({ ruin }) => (ruin ? wordsIn(ruin) : []))),
  });
}

/** The rooms of a hex's ruin, for the GM to read on paper. */
export function describeRooms(game: AshfallGame, hex: Hex, features: Ashfall["features"]): PrintedRoom[] {
  const ruin = features.ruin && furnishedAt(game, hex, features.ruin);
  if (ruin === undefined) return [];
  return ruin.sections.map(({ name, aloud, occupant, prize, spots }, at) => {
    const door = reachedFrom(ruin, at + 1);
    const hazards = spots
      .flatMap(({ dangers }) => dangers)
      .map((danger) => `${dangerName(danger)}${danger.cleared ? ", cleared" : ""}`);
    const secret = [
      occupant,
      prize && `Prize: ${prize}`,
      hazards.length > 0 && `Hazards: ${hazards.join("; ")}.`,
      door !== at && `It is reached from ${door === 0 ? "the way in" : `room ${door}`}.`,
    ];
    return { name, aloud, secret: secret.filter(Boolean).join(" ") };
  });
}

/** A stocked site's features, with rooms in its ruin. */
export function furnish(
  { kind, site, features }: { kind: string; site: Site; features: Ashfall["features"] },
  rules: Rules,
  random: Generator,
): Ashfall["features"] {
  if (features.ruin === undefined) return features;
  const ruin = withPurpose(features.ruin, purposeIn(kind, site.name, site.seen));
  const rowsOf = (id: string) => rules.tables[id]?.rows ?? [];
  return { ...features, ruin: furnished(ruin, { rules, random, rowsOf, elsewhere: new Set() }) };
}

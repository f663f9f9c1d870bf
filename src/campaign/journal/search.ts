import { type Hex, hexOfKey } from "../../base/hex/hex";
import { readLabel } from "../../base/hex/layout";
import { excerpt, holding, soughtWords } from "../../base/matching";
import type { Pieces } from "../../base/pieces";
import { scenesOf } from "../../kit/reading";
import type { Game } from "../../kit/ruleset";
import { resultText, textOf } from "../../kit/steps";
import { entriesOf } from "../../world/gazetteer/entries";
import type { EntryKind } from "../../world/gazetteer/records";
import { groundAt, hexLabel, placeName } from "../../world/map/atlas";
import { cellsOf } from "../../world/map/chunks";
import { plainText } from "../../world/map/links";
import { regionsOf } from "../../world/map/regions";
import { terrainOf } from "../../world/map/terrain";
import type { State } from "../../world/state";
import type { Campaign } from "../engine/campaign";
import type { LoggedEntry } from "../engine/store";
import { readBack } from "./reading-back";

const MOST_FOUND = 40;
const MOST_TURNS = 12;
const EXCERPT = 110;
/** Reading so many sites or people takes a few milliseconds. */
const READ_AT_ONCE = 500;

const ENTRY_KINDS = {
  person: "Person",
  faction: "Faction",
  rumour: "Rumour",
  event: "Event",
  band: "Band",
} as const;

export interface Found {
  /** For an entry of the gazetteer, whose id is the target. */
  entry?: EntryKind;
  kind:
    | (typeof ENTRY_KINDS)[EntryKind]
    | "Hex"
    | "Site"
    | "Region"
    | "Character"
    | "Group"
    | "Table"
    | "Note"
    | "Journal"
    | "Pin";
  title: string;
  text: string;
  /** The number of its hex or its entry, or the id of a table or a character. */
  target: string;
}

/** What the GM has typed into a rule set's record, as opposed to its switches and choices. */
function proseIn(value: unknown): string[] {
  if (typeof value === "string") return value === "" ? [] : [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(proseIn) : [];
}

/** Notes, and the turns whose scenes or news hold the words. The names of rolls would match nearly every turn. */
function* fromJournal(notes: LoggedEntry[], turns: LoggedEntry[]): Generator<Found> {
  for (const { number, day, command, steps } of notes)
    if (command.name === "note")
      yield {
        kind: "Note",
        title: `Day ${day}`,
        text: steps.flatMap(textOf).join(" "),
        target: String(number),
      };
  for (const { number, day, title, steps, told } of turns) {
    const scenes = scenesOf(steps).map(({ scene }) => scene);
    const said = [
      ...scenes.map(({ title, aloud, secret, details }) => [title, aloud, secret, details]),
      ...steps.map(({ result, override }) => [
        result?.kind === "text" && resultText(result),
        override?.reason,
      ]),
      ...told.map(({ text }) => text),
      ...steps.flatMap(textOf),
    ];
    const text = [...new Set(proseIn(said))].join(" · ");
    yield {
      kind: "Journal",
      title: `Day ${day}: ${scenes[0]?.title ?? title}`,
      text,
      target: String(number),
    };
  }
}

function* everything({ state, rules }: Game): Generator<Found> {
  for (const { hex, seen, found, secret, rumours } of Object.values(state.sites))
    yield {
      kind: "Site",
      title: placeName(state, hex),
      text: plainText(proseIn([seen, found, secret, rumours]).join(" ")),
      target: hexLabel(state, hex),
    };
  for (const { kind, id, title, texts } of entriesOf(state))
    yield {
      kind: ENTRY_KINDS[kind],
      title: plainText(title),
      text: plainText(texts.join(" ")),
      target: id,
      entry: kind,
    };
  for (const { id, name } of Object.values(state.characters))
    yield { kind: "Character", title: name, text: "", target: id };
  for (const { name, at } of Object.values(state.groups))
    yield { kind: "Group", title: name, text: "", target: hexLabel(state, at) };
  for (const title of regionsOf(state)) yield { kind: "Region", title, text: "", target: "" };
  for (const [key, features] of Object.entries(state.features)) {
    const target = hexLabel(state, hexOfKey(key));
    const text = proseIn(features).join(" · ");
    if (text !== "") yield { kind: "Hex", title: `Hex ${target}`, text, target };
  }
  for (const { text, hex } of Object.values(state.pins))
    yield { kind: "Pin", title: text, text: "", target: hex === null ? "" : hexLabel(state, hex) };

  for (const [id, { name, rows }] of Object.entries(rules.tables))
    yield { kind: "Table", title: name, text: rows.map(({ text }) => text).join(" · "), target: id };
}

function hexIn({ ground }: State, region: string): Hex | undefined {
  const chunks = Object.entries(ground).filter(([, { palette }]) =>
    palette.some((each) => each.region === region),
  );
  for (const [hex, each] of cellsOf(Object.fromEntries(chunks))) if (each.region === region) return hex;
  return undefined;
}

/** Whatever holds every word typed, whatever its case or accents. Names come before notes. */
export function* search({ game, store }: Campaign, typed: string): Pieces<Found[]> {
  const { state, rules } = game;
  const words = soughtWords(typed);
  if (words.length === 0) return [];
  const holds = holding(words);
  const sought = { story: true, search: typed };
  const notes = yield* readBack(store, { ...sought, kinds: ["prep"], limit: MOST_FOUND });
  const turns = yield* readBack(store, { ...sought, kinds: ["play", "edit"], limit: MOST_TURNS });
  const rankOf = ({ kind, title }: Found) => {
    if (kind === "Note" || kind === "Journal") return 2;
    if (holds(title)) return 0;
    return kind === "Table" ? 3 : 1;
  };
  const hits: { hit: Found; rank: number }[] = [];
  let read = 0;
  for (const source of [everything(game), fromJournal(notes, turns)]) {
    for (const hit of source) {
      if (holds(`${hit.title} ${hit.text}`)) hits.push({ hit, rank: rankOf(hit) });
      if (++read % READ_AT_ONCE === 0) yield;
    }
  }
  const found: Found[] = [];
  for (const { hit } of hits.sort((a, b) => a.rank - b.rank).slice(0, MOST_FOUND)) {
    yield;
    const inRegion = hit.kind === "Region" ? hexIn(state, hit.title) : undefined;
    const target = inRegion ? hexLabel(state, inRegion) : hit.target;
    found.push({ ...hit, text: excerpt(hit.text, words[0] ?? "", EXCERPT), target });
  }

  const hex = state.map === null ? undefined : readLabel(state.map.layout, typed.replace(/^\s*hex/i, ""));
  const ground = hex && groundAt(state, hex);
  if (hex === undefined || ground === undefined) return found;
  const target = hexLabel(state, hex);
  const text = proseIn([terrainOf(rules.terrains, ground.terrain).name, ground.region]).join(" · ");
  return [
    { kind: "Hex", title: placeName(state, hex), text, target },
    ...found.filter((hit) => hit.target !== target),
  ];
}

import equal from "fast-deep-equal";
import { current } from "immer";
import { z } from "zod";
import { dayOf } from "../../base/clock";
import { rollDie, seeded } from "../../base/dice/random";
import { choiceField, flagField, switchField, wholeField } from "../../base/fields";
import { type Hex, hexOfKey } from "../../base/hex/hex";
import { hexAt, hexesOf, holds, type Layout, labelOf, NUMBERINGS, sizeOf } from "../../base/hex/layout";
import { numbersOf, renumbered } from "../../base/hex/numbering";
import { isRefusal, type Refusal, refuse } from "../../base/result";
import { patched, patchOf } from "../../base/schemas";
import { checkTime } from "../../base/time-limit";
import { capitalised, listed } from "../../base/words";
import { command } from "../../kit/command";
import { edited } from "../../kit/events";
import { reviewCourse } from "../../kit/journey/course";
import { drawWhatIsSeen } from "../../kit/journey/sight";
import type { Command, Context } from "../../kit/ruleset";
import { generateRegion } from "../../kit/stocking/generate";
import { untie } from "../../world/gazetteer/places";
import { setCourse } from "../../world/journey/journey";
import { prefixOf } from "../../world/knowledge/knowledge";
import { type Atlas, bareGround, MOST_HEXES, placeName } from "../../world/map/atlas";
import { writeCells } from "../../world/map/chunks";
import { alignmentSchema } from "../../world/map/picture";
import { usualLayout } from "../../world/map/sketch";
import { terrainFor } from "../../world/map/terrain";
import type { State } from "../../world/state";
import { densityField } from "../../world/stocking/records";
import { likelyStart } from "../engine/opening";
import { settled } from "../engine/settled";
import { keyedWork } from "./keyed-work";
import { gazetteerKept } from "./map-stocker";
import { renumberTexts } from "./rewriting";

export const NO_MAP = refuse("This campaign has no map.");

export function whyNotOfSize({ columns, rows }: { columns: number; rows: number }): Refusal | undefined {
  const fit = [columns, rows].every((side) => Number.isInteger(side) && side >= 1 && side <= 9999);
  const most = MOST_HEXES.toLocaleString("en");
  return fit && columns * rows <= MOST_HEXES
    ? undefined
    : refuse(`A map has from 1 to 9999 columns and rows, and at most ${most} hexes.`);
}

/** Every group starts afresh on the new map, knowing nothing of it. Pins stay, as leads with no place. */
export function replaceMap({ state }: Context, atlas: Atlas, at: Hex): void {
  Object.assign(state, { keys: {}, stocked: {} }, atlas, { features: {}, knowledge: {} });
  for (const pin of Object.values(state.pins)) pin.hex = null;
  untie(state, () => true);
  for (const group of Object.values(state.groups)) {
    Object.assign(group, { at, believed: at, misfiled: [] });
    Object.assign(group.journey, { track: [], believedTrack: undefined });
    setCourse(group.journey, []);
  }
}

/** Every change to the ground ends with this, so that courses follow the map as it now is. */
export function replotAll(context: Context): void {
  const game = { ruleset: context.ruleset, rules: context.rules, state: settled(context.state) };
  for (const group of Object.values(context.state.groups)) {
    checkTime();
    reviewCourse(context, game, group);
  }
}

const DISCARD = "Discard what is keyed there";
const discardField = switchField(
  DISCARD,
  false,
  "Sites and features go with their hexes. Undo brings them back.",
);

/** Refuses to lose keyed work until the GM has said so, and then records what went. */
function giveUp(context: Context, work: string | undefined, agreed: boolean): Refusal | undefined {
  if (work === undefined) return undefined;
  if (!agreed) return refuse(`This would remove ${work}. To go ahead, turn on "${DISCARD}".`);
  context.report(edited, { title: "Discarded", gm: `${capitalised(work)}.` });
}

const edge = (title: string) => wholeField(title, 0, -9999, 9999);
const firstNumber = (title: string) => z.int().min(-999).max(9999).optional().meta({ title });

/** It follows from the map that is replaced, so each press gives new country, and an undo and a repeat give the same. */
function nextSeed({ settings, sites }: State): string {
  return String(rollDie(seeded([settings.seed, ...Object.keys(sites).sort()].join()), 999_999));
}

export const mapShapeCommands: Command[] = [
  command({
    name: "resize-map",
    wholeMap: true,
    title: "Resize the map",
    summary: "Adds open ground at the edges, or with a negative number cuts them off. No hex is renumbered.",
    topic: "Map",
    kind: "edit",
    input: z.strictObject({
      west: edge("Columns to the west"),
      east: edge("Columns to the east"),
      north: edge("Rows to the north"),
      south: edge("Rows to the south"),
      discard: discardField,
    }),
    run(context, { west, east, north, south, discard }) {
      const { state, rules } = context;
      if (state.map === null) return NO_MAP;
      const old = current(state.map.layout);
      const first = { column: old.first.column - west, row: old.first.row - north };
      const last = { column: old.last.column + east, row: old.last.row + south };
      const layout = { ...old, first, last };
      const unfit = whyNotOfSize(sizeOf(layout));
      if (unfit !== undefined) return unfit;
      const groups = Object.values(state.groups);
      const stranded = groups.find(({ at }) => !holds(layout, at));
      if (stranded !== undefined)
        return refuse(
          `${stranded.name} is at ${placeName(state, stranded.at)}, which would be cut off. Move it first.`,
        );

      const { columns, rows } = sizeOf(layout);
      context.report(edited, { headline: `Resize the map to ${columns} by ${rows}` });
      const cutOff = (hex: Hex) => !holds(layout, hex);
      const refusal = giveUp(context, keyedWork(settled(state), cutOff), discard);
      if (refusal !== undefined) return refusal;
      for (const records of [state.sites, state.features, state.stocked])
        for (const key of Object.keys(records)) if (cutOff(hexOfKey(key))) delete records[key];
      for (const pin of Object.values(state.pins)) if (pin.hex !== null && cutOff(pin.hex)) pin.hex = null;
      untie(state, cutOff);

      const plains = bareGround(terrainFor(rules.terrains, "plains"));
      const outside = [...hexesOf(old)].filter(cutOff);
      const added = [...hexesOf(layout)].filter((hex) => !holds(old, hex));
      writeCells(
        state.ground,
        added.map((hex) => [hex, plains] as const),
      );
      const rubbedOut = outside.map((hex) => [hex, undefined] as const);
      writeCells(state.ground, rubbedOut);
      for (const group of groups) writeCells(state.knowledge, rubbedOut, prefixOf(group));
      state.map.layout = layout;
      return replotAll(context);
    },
  }),

  command({
    name: "number-map",
    wholeMap: true,
    title: "Number the hexes",
    summary: "Sets how hex numbers are written and where they start. Links keep to their hexes.",
    topic: "Map",
    kind: "prep",
    input: z.strictObject({
      numbering: choiceField("Written as", NUMBERINGS).optional(),
      firstColumn: firstNumber("First column"),
      firstRow: firstNumber("First row"),
      rowFirst: flagField("The row comes first"),
    }),
    run(context, numbers) {
      const { state } = context;
      if (state.map === null) return NO_MAP;
      const old = current(state.map.layout);
      const layout = renumbered(old, numbers);
      if (equal(numbersOf(layout), numbersOf(old))) return undefined;
      renumberTexts(state, layout);
      state.map.layout = layout;
      // Earlier entries of the journal keep the old numbers, and this is their key.
      const changes = [old.first, old.last]
        .map((cell) => hexAt(old, cell))
        .map((hex) => `${labelOf(old, hex)} is now ${labelOf(layout, hex)}`);
      context.report(edited, { title: "Hex numbers", gm: `${listed(changes)}.` });
    },
  }),

  command({
    name: "generate-map",
    wholeMap: true,
    title: "Generate a map",
    summary:
      "Replaces the map with new country, stocked with sites, people, factions and rumours. One seed gives one map.",
    topic: "Map",
    kind: "edit",
    input: z.strictObject({
      seed: z
        .string()
        .trim()
        .max(80)
        .default("")
        .meta({ title: "Seed", description: "Any word. Leave it empty for a map that you have not seen." }),
      columns: wholeField("Columns", 30, 1),
      rows: wholeField("Rows", 20, 1),
      density: densityField,
      pointy: switchField("Pointy-topped hexes"),
      discard: discardField,
    }),
    run(context, { seed: given, columns, rows, density, pointy, discard }) {
      const { state, rules, ruleset } = context;
      const seed = given || nextSeed(state);
      const layout: Layout = { ...usualLayout(columns, rows), orientation: pointy ? "pointy" : "flat" };
      const refusal = whyNotOfSize({ columns, rows }) ?? giveUp(context, keyedWork(settled(state)), discard);
      if (refusal !== undefined) return refusal;
      const { map, ground, sites, ...stock } = generateRegion(context, {
        layout,
        milesPerHex: state.map?.milesPerHex ?? ruleset.milesPerHex,
        seed,
        density,
        today: dayOf(state.clock.now),
        gazetteer: gazetteerKept(settled(state)),
      });
      const atlas = { map, ground, sites };
      replaceMap(context, atlas, likelyStart(atlas, rules.terrains));
      Object.assign(state, stock);
      for (const group of Object.values(state.groups)) drawWhatIsSeen(context, group);
      context.report(edited, { headline: `Generate the map "${seed}"` });
    },
  }),

  command({
    name: "map-picture",
    title: "Align the map picture",
    summary: "Moves the picture under the grid, shows players the parts that they know, or takes it away.",
    topic: "Map",
    kind: "prep",
    input: z.strictObject({
      alignment: patchOf(alignmentSchema).meta({ title: "Alignment, in the picture's pixels" }),
      remove: switchField("Take the picture away"),
    }),
    run(context, input) {
      const { map } = context.state;
      if (!map?.picture) return refuse("The map has no picture. Import one first.");
      const alignment = patched(alignmentSchema, map.picture, input.alignment ?? {});
      if (isRefusal(alignment)) return alignment;
      Object.assign(map.picture, alignment);
      if (!input.remove) return undefined;
      delete map.picture;
      context.report(edited, { headline: "Take the map picture away" });
    },
  }),
];

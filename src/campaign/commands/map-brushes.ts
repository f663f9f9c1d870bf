import equal from "fast-deep-equal";
import { z } from "zod";
import { choiceField, nameField, pickField, placeField, switchField } from "../../base/fields";
import { DIRECTIONS, type Hex, hexKey, neighbour, turned } from "../../base/hex/hex";
import { holds, readLabel } from "../../base/hex/layout";
import { bridged } from "../../base/hex/pathfinding";
import { noSuch } from "../../base/lookup";
import { isRefusal, type Result, refuse } from "../../base/result";
import { patched, patchOf } from "../../base/schemas";
import { checkTime } from "../../base/time-limit";
import { count } from "../../base/words";
import { command } from "../../kit/command";
import { edited } from "../../kit/events";
import type { Command, Game, RuleSet } from "../../kit/ruleset";
import { bareGround, findPlace, type Ground, groundAt, layWays, type Way } from "../../world/map/atlas";
import { writeCells } from "../../world/map/chunks";
import { regionNamer, regionsOf, sameRegion } from "../../world/map/regions";
import type { State } from "../../world/state";
import { asStored } from "../engine/records";
import { settled } from "../engine/settled";
import { NO_MAP, replotAll } from "./map-shape";
import { findPlaces } from "./travel";

/** Features are a record for each hex, so fewer can be set at once than terrain. */
const MOST_FEATURES = 50_000;

const hexesField = z.array(placeField("Hex")).min(1).max(MOST_FEATURES).meta({ title: "Hexes" });
const strokeShape = {
  hexes: hexesField,
  fill: switchField("Fill", false, "Spreads through neighbouring hexes of the same terrain and region."),
};

type Stroke = { hexes: string[]; fill: boolean };

/** The hexes of a stroke. They may be holes in the map, which painting fills. */
function strokeOf(draft: State, { hexes: places, fill }: Stroke): Result<Hex[]> {
  const state = settled(draft);
  if (state.map === null) return NO_MAP;
  const { layout } = state.map;
  const reached = new Map<string, Hex>();
  for (const place of places) {
    checkTime();
    const numbered = readLabel(layout, place);
    const hex = numbered !== undefined && holds(layout, numbered) ? numbered : findPlace(state, place);
    if (isRefusal(hex)) return hex;
    reached.set(hexKey(hex), hex);
  }
  for (const hex of fill ? reached.values() : []) {
    checkTime();
    const here = groundAt(state, hex);
    for (const next of DIRECTIONS.map((direction) => neighbour(hex, direction))) {
      const there = groundAt(state, next);
      if (here?.terrain === there?.terrain && sameRegion(here?.region, there?.region) && holds(layout, next))
        reached.set(hexKey(next), next);
    }
  }
  return [...reached.values()];
}

const findStroke = ({ state }: Game, stroke: Stroke) => ({ hexes: strokeOf(state, stroke) });

function repaint(
  state: State,
  hexes: readonly Hex[],
  change: (ground: Ground | undefined) => Ground | undefined,
): void {
  const before = settled(state);
  writeCells(
    state.ground,
    hexes.map((hex) => {
      checkTime();
      return [hex, change(groundAt(before, hex))] as const;
    }),
  );
}

/** The stubs that lead into the hexes from their neighbours go too. */
function rubOut(state: State, way: Way, hexes: readonly Hex[]): void {
  const closed = (exit: number) => (ground?: Ground) =>
    ground && { ...ground, [way]: ground[way] & ~(1 << exit) };
  for (const direction of DIRECTIONS) {
    const beside = hexes.map((hex) => neighbour(hex, direction));
    repaint(state, hexes, closed(direction));
    repaint(state, beside, closed(turned(direction, 3)));
  }
}

const counted = (hexes: readonly Hex[]) => count(hexes.length, "hex", "hexes");

export const brushCommands: Command[] = [
  command({
    name: "paint",
    title: "Set terrain",
    summary: "Sets the terrain of some hexes.",
    topic: "Map",
    kind: "prep",
    input: z.strictObject({ ...strokeShape, terrain: pickField("Terrain", "terrains") }),
    find: findStroke,
    run(context, { terrain, hexes }) {
      const { state, rules } = context;
      if (!Object.hasOwn(rules.terrains, terrain))
        return noSuch("terrain", terrain, Object.keys(rules.terrains));
      repaint(state, hexes, (ground) => ({ ...(ground ?? bareGround(terrain)), terrain }));
      context.report(edited, { headline: `Paint ${counted(hexes)} as ${rules.terrains[terrain]?.name}` });
      return replotAll(context);
    },
  }),

  command({
    name: "paint-region",
    title: "Set a region",
    summary:
      "Puts some hexes in a named region, or with no name takes them out of theirs. Players see its name only once you share it.",
    topic: "Map",
    kind: "prep",
    input: z.strictObject({ ...strokeShape, region: nameField("Region").optional() }),
    find: findStroke,
    run(context, { region: typed, hexes }) {
      const { state } = context;
      // The stroke's own hexes have no say in the spelling, so painting over a whole region respells it.
      repaint(state, hexes, (ground) => ground && { ...ground, region: undefined });
      const region = typed && regionNamer(settled(state))(typed);
      repaint(state, hexes, (ground) => ground && { ...ground, region });
      context.report(edited, { headline: `Put ${counted(hexes)} in ${region ?? "no region"}` });
    },
  }),

  command({
    name: "share-region",
    title: "Share a region's name",
    summary:
      "Writes a region's name on the players' map, over the part of it that they know, or takes it off.",
    topic: "Map",
    kind: "prep",
    input: z.strictObject({ region: nameField("Region"), shared: switchField("Players see its name", true) }),
    run(context, { region: typed, shared }) {
      const { state } = context;
      if (state.map === null) return NO_MAP;
      const regions = regionsOf(settled(state));
      const region = regions.find((each) => sameRegion(each, typed));
      if (region === undefined) return noSuch("region", typed, regions);
      const others = (state.map.sharedRegions ?? []).filter((each) => !sameRegion(each, region));
      state.map.sharedRegions = shared ? [...others, region] : others;
      return context.report(edited, { headline: `${shared ? "Share" : "Hide"} the name of ${region}` });
    },
  }),

  command({
    name: "draw-way",
    title: "Draw a road, trail or river",
    summary: "Draws a line through some hexes in order, or rubs it out of them.",
    topic: "Map",
    kind: "prep",
    input: z.strictObject({
      way: choiceField("Kind", { road: "Road", trail: "Trail", river: "River" }).default("road"),
      hexes: hexesField,
      erase: switchField("Rub it out"),
    }),
    find: ({ state }, { hexes }) => ({ hexes: findPlaces(state, hexes) }),
    run(context, { way, hexes, erase }) {
      const { state } = context;
      context.report(edited, { headline: `${erase ? "Rub out" : "Draw"} a ${way}` });
      if (erase) rubOut(state, way, hexes);
      else if (hexes.length < 2) return refuse(`A ${way} needs two hexes or more.`);
      else
        layWays(state, [
          { way, hexes: bridged(hexes, (_from, _direction, to) => (groundAt(state, to) ? 1 : 2)) },
        ]);
      return replotAll(context);
    },
  }),
];

export function featuresCommand({ schemas }: RuleSet): Command {
  return command({
    name: "key-features",
    title: "Set a hex's features",
    summary: "Marks what is in some hexes besides their terrain, such as shelter or a landmark.",
    topic: "Map",
    kind: "prep",
    input: z.strictObject({
      ...strokeShape,
      features: patchOf(schemas.features).meta({ title: "Features" }),
      clear: z.array(z.string()).default([]).meta({ title: "Features to take away", widget: "hidden" }),
    }),
    find: findStroke,
    run(context, { features: patch, clear, hexes }) {
      const { state } = context;
      if (hexes.length > MOST_FEATURES)
        return refuse(`Set the features of at most ${MOST_FEATURES.toLocaleString("en")} hexes at once.`);
      const none = schemas.features.parse({});
      for (const key of hexes.map(hexKey)) {
        checkTime();
        const kept = Object.entries(state.features[key] ?? none).filter(([field]) => !clear.includes(field));
        const features = patched(schemas.features, Object.fromEntries(kept), patch);
        if (isRefusal(features)) return features;
        if (equal(asStored(features), none)) delete state.features[key];
        else state.features[key] = features;
      }
      context.report(edited, { headline: `Set the features of ${counted(hexes)}` });
    },
  });
}

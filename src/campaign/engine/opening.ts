import { z } from "zod";
import { distance, type Hex, hexKey } from "../../base/hex/hex";
import { hexesOf } from "../../base/hex/layout";
import { certain, isRefusal, type Result } from "../../base/result";
import { readInput } from "../../base/schemas";
import { command } from "../../kit/command";
import { plotCourse } from "../../kit/journey/course";
import type { Opening } from "../../kit/opening";
import { namesOf } from "../../kit/presets";
import type { RuleSet } from "../../kit/ruleset";
import { noGazetteer } from "../../world/gazetteer/records";
import { nextToAct } from "../../world/groups";
import { journeySchema, noJourney, setCourse } from "../../world/journey/journey";
import { learn } from "../../world/knowledge/knowledge";
import { lookAround } from "../../world/knowledge/mapping";
import { type Atlas, findPlace, groundAt, siteAt } from "../../world/map/atlas";
import { type Terrain, terrainOf } from "../../world/map/terrain";
import { displaySchema } from "../../world/shown-to-players";
import { type Group, personSchema, preferencesSchema, type State } from "../../world/state";
import { keyedById } from "./character-keys";
import { gameOf } from "./game";
import type { Script } from "./recorder";
import { changesBetween, withChanges } from "./records";
import { runCommand } from "./run";
import type { Commit } from "./store";

/** An open settlement if there is one; otherwise the passable hex nearest the middle that hides no site. */
export function likelyStart(atlas: Atlas, terrains: Record<string, Terrain>): Hex {
  const haven = Object.values(atlas.sites).find((site) => site.haven && !site.hidden);
  if (haven !== undefined || atlas.map === null) return haven?.hex ?? { q: 0, r: 0 };
  const hexes = [...hexesOf(atlas.map.layout)];
  const [first, last] = [certain(hexes[0]), certain(hexes.at(-1))];
  const middle = { q: (first.q + last.q) / 2, r: (first.r + last.r) / 2 };
  const remoteness = (hex: Hex) => {
    const ground = groundAt(atlas, hex);
    if (ground === undefined) return Number.POSITIVE_INFINITY;
    const faults =
      (terrainOf(terrains, ground.terrain).impassable ? 2 : 0) + (siteAt(atlas, hex)?.hidden ? 1 : 0);
    return distance(hex, middle) + faults * hexes.length;
  };
  return hexes.reduce((best, hex) => (remoteness(hex) < remoteness(best) ? hex : best));
}

/** The state before anything has been placed or rolled. */
export function unplayed(ruleset: RuleSet, opening: Opening, seed: string): State {
  const { schemas } = ruleset;
  const characters = (opening.characters ?? []).map(({ sheet = {}, ...person }, index) => ({
    ...personSchema.parse(person),
    id: String(index + 1),
    sheet: schemas.sheet.parse(sheet),
  }));
  const party: Group = {
    id: "1",
    name: "The party",
    members: characters.map(({ id }) => id),
    supplies: opening.supplies ?? {},
    time: 0,
    waitUntil: 0,
    staying: false,
    at: { q: 0, r: 0 },
    believed: { q: 0, r: 0 },
    journey: journeySchema(schemas.features, ruleset.legs?.fields).parse({
      ...noJourney(opening.place ?? ruleset.legs?.start),
      legs: opening.legs ?? [],
    }),
    misfiled: [],
    heldBack: false,
    untold: [],
    orders: schemas.orders.parse({}),
    tally: schemas.tally.parse(opening.tally ?? {}),
  };
  const state: State = {
    keys: {},
    stocked: {},
    ...noGazetteer(),
    ...opening.atlas,
    ...opening.gazetteer,
    settings: { ...preferencesSchema.parse({ name: opening.name }), ...namesOf(ruleset), seed },
    clock: { now: 0 },
    attempts: {},
    world: schemas.world.parse(opening.world ?? {}),
    groups: { [party.id]: party },
    characters: Object.fromEntries(characters.map((character) => [character.id, character])),
    features: Object.fromEntries(
      Object.entries(opening.features ?? {}).map(([place, features]) => [
        hexKey(certain(findPlace(opening.atlas, place))),
        schemas.features.parse(features),
      ]),
    ),
    houseRules: {},
    drawn: {},
    archive: {},
    lastSeen: {},
    worldReport: {
      name: "",
      day: 1,
      date: "",
      period: "",
      periods: [],
      weather: null,
      layout: null,
      pictured: false,
      away: [],
    },
    display: displaySchema.parse({}),
    pins: {},
    spotlight: {},
    illustrations: {},
    reports: {},
    knowledge: {},
  };
  party.orders = certain(keyedById(schemas.orders, state, party, schemas.orders.parse(opening.orders ?? {})));
  return state;
}

function beginning({ start, destination, known = [] }: Opening) {
  return command({
    name: "begin",
    title: "The campaign begins",
    summary: "Places the party and starts the world.",
    topic: "Campaign",
    kind: "play",
    input: z.object({}),
    run(context) {
      const { state } = context;
      const party = nextToAct(state);
      const at = start === undefined ? likelyStart(state, context.rules.terrains) : findPlace(state, start);
      if (isRefusal(at)) return at;
      party.at = at;
      party.believed = at;
      lookAround(context, party);
      learn(
        state,
        party,
        known.map((place) => certain(findPlace(state, place))),
        "seen",
      );
      context.ruleset.tick(context, Object.values(context.state.groups));
      if (destination !== undefined) {
        const goal = certain(findPlace(state, destination));
        setCourse(party.journey, certain(plotCourse(context, party, [goal])));
      }
      return undefined;
    },
  });
}

/** A campaign's first state, and the commit that records it. */
export function openCampaign(
  ruleset: RuleSet,
  opening: Opening,
  seed: string,
  script?: Script,
): Result<{ state: State; commit: Commit }> {
  const preferences = readInput(preferencesSchema, { name: opening.name });
  if (isRefusal(preferences)) return preferences;
  const before = unplayed(ruleset, opening, seed);
  const call = { name: "begin", input: {} };
  const run = runCommand(gameOf(ruleset, before), beginning(opening), call, {
    answers: {},
    realDice: false,
    script,
  });
  if (isRefusal(run)) return run;

  const state = withChanges(before, run.changes ?? []);
  const changes = changesBetween(ruleset, undefined, state);
  if (isRefusal(changes)) return changes;
  const { title, steps, told } = run;
  const entry = {
    kind: "opening" as const,
    title,
    day: 1,
    period: state.worldReport.period,
    command: call,
    steps,
    told,
  };
  return { state, commit: { head: 0, act: { entry }, changes, proposal: null } };
}

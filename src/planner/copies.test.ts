import { expect, test } from "vitest";
import { createCampaign } from "../app/campaign-files/campaigns";
import { openTrip } from "../app/planning/planning";
import { seeded } from "../base/dice/random";
import { hexOfKey } from "../base/hex/hex";
import { certain } from "../base/result";
import { silentContext } from "../kit/silent";
import { ashfall } from "../rulesets/ashfall";
import { cellsOf, writeCells } from "../world/map/chunks";
import { featuresAt, featuresToMark, searchFor } from "../world/map/features";
import { copiesOf } from "./copies";
import { playTrial } from "./trial";

const ORDEAL = {
  ruleset: "ashfall",
  party: [
    { name: "Guide", attributes: { WIS: 15 }, skills: ["survival"], gear: ["tarp"] },
    { name: "Forager", attributes: { WIS: 15 }, skills: ["survival"], activity: "forage", exhaustion: 1 },
    { name: "Singer", attributes: { PRE: 15 }, activity: "maintain-morale" },
    { name: "Reader", skills: ["technology"], activity: "identify-hazards", irradiated: 1 },
  ],
  supplies: { rations: 20, water: 24 },
  route: [
    { terrain: "open-wasteland", miles: 20, climate: "harsh-cold" },
    { terrain: "dense-ruins", miles: 12, radiation: "moderate" },
    { terrain: "open-wasteland", miles: 40, desert: true },
  ],
  hoursPerDay: 10,
  storms: "press-on",
};

test("trials on one rewound copy end as those do that each have a copy of their own", () => {
  const { game, scenario } = certain(openTrip(ORDEAL));
  const play = (copy, number) => {
    const outcome = playTrial(silentContext({ ...game, state: copy.state }, seeded(`${number}`)), copy);
    return structuredClone({ outcome, characters: copy.state.characters, groups: copy.state.groups });
  };
  const numbers = Array.from({ length: 40 }, (_, at) => at);
  const freshCopy = copiesOf(scenario, game.ruleset);
  const rewound = numbers.map((number) => play(freshCopy(), number));

  expect(rewound).toEqual(numbers.map((number) => play(copiesOf(scenario, game.ruleset)(), number)));
  expect(new Set(rewound.map(({ outcome }) => outcome.failure)).size).toBeGreaterThan(1);
});

const exampleState = () => certain(createCampaign(null, { ruleset: "ashfall", example: true })).game.state;
const listing = ({ features, ground, knowledge, drawn }) => ({
  features: Object.entries(features),
  ground: [...cellsOf(ground)],
  knowledge: [...cellsOf(knowledge, "1/")],
  drawn,
});

test("a trial can list the map's features, its ground and what the group knows", () => {
  const state = exampleState();
  const { features, ground, knowledge } = listing(copiesOf({ state }, ashfall)().state);

  expect(Math.min(features.length, ground.length, knowledge.length)).toBeGreaterThan(5);
  expect({ features, ground, knowledge, drawn: {} }).toEqual(listing(state));
});

test("what a trial marks, lays, forgets or draws reaches neither the campaign nor the next trial", () => {
  const state = exampleState();
  const before = structuredClone(listing(state));
  const freshCopy = copiesOf({ state }, ashfall);
  const trial = freshCopy().state;
  const [[hex, ground]] = before.ground;
  featuresAt(trial, hexOfKey(before.features[0][0])).mapped = true;
  featuresToMark(trial, { q: 99, r: 99 }, () => ({})).mapped = true;
  trial.drawn.encounters = ["1"];
  writeCells(trial.ground, [[hex, { ...ground, trail: 1 }]]);
  writeCells(
    trial.knowledge,
    before.knowledge.map(([known]) => [known, undefined]),
    "1/",
  );

  expect(listing(trial).knowledge).toEqual([]);
  expect(listing(state)).toEqual(before);
  expect(listing(freshCopy().state)).toEqual(before);
});

test("a hex's features are copied only when a trial asks for them", () => {
  const state = exampleState();
  const [[key, features]] = Object.entries(state.features);
  const trial = copiesOf({ state }, ashfall)().state;

  expect(trial.features[key]).toBe(features);
  expect(featuresAt(trial, hexOfKey(key))).toEqual(features);
  expect(trial.features[key]).not.toBe(features);
});

test("features that a trial has not asked for cannot be changed", () => {
  const { features } = copiesOf({ state: structuredClone(exampleState()) }, ashfall)().state;
  expect(() => Object.assign(Object.values(features)[0], { mapped: true })).toThrow(TypeError);
});

test("a search of the map finds what this trial has marked, and not what the last one did", () => {
  const freshCopy = copiesOf({ state: exampleState() }, ashfall);
  const mapped = searchFor("mapped");
  const trial = freshCopy().state;
  const before = mapped(trial);
  featuresToMark(trial, { q: 99, r: 99 }, () => ({})).mapped = true;

  expect(mapped(trial)).toEqual([...before, { q: 99, r: 99 }]);
  expect(mapped(freshCopy().state)).toEqual(before);
});

import { expect, test } from "vitest";
import { createCampaign } from "../app/campaign-files/campaigns";
import { openTrip } from "../app/planning/planning";
import { seeded } from "../base/dice/random";
import { certain } from "../base/result";
import { silentContext } from "../kit/silent";
import { ashfall } from "../rulesets/ashfall";
import { cellsOf, writeCells } from "../world/map/chunks";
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
  Object.values(trial.features)[0].mapped = true;
  trial.features["99,99"] = { mapped: true };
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

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createCampaign } from "../../../app/campaign-files/campaigns";
import { openTrip } from "../../../app/planning/planning";
import { seeded } from "../../../base/dice/random";
import { certain } from "../../../base/result";
import { writeTrip } from "../../../formats/saved-trip";
import { silentContext } from "../../../kit/silent";
import { playTrial } from "../../../planner/trial";
import { custom } from "..";

const TRIP = `ruleset: custom
preset: srd-5-2
party:
  - { name: Oda, speed: 30, hp: 12, numbers: { survival: 5, constitution: 2 } }
supplies: { rations: unlimited, water: unlimited }
route:
  - { terrain: forest, miles: 48, way: road, known: true }
pace: fast
weather: none
encounters: false
`;

function played(text, seed = "trip") {
  const { game, scenario } = certain(openTrip(text));
  return playTrial(silentContext({ ...game, state: structuredClone(game.state) }, seeded(seed)), scenario);
}

test("48 miles of forest road at a Fast pace end on day 2, and the last mile of 61 on day 3", () => {
  expect(played(TRIP)).toMatchObject({ arrived: true, days: 2, encounters: 0, everLost: false });
  expect(played(TRIP.replace("48", "61")).days).toBe(3);
});

test("a trip with no water ends in death on day 6, and says of what", () => {
  const dry = TRIP.replace("water: unlimited", "water: 0").replace("48", "500");
  expect(played(dry)).toMatchObject({
    days: 6,
    failure: "Death from lack of water",
    characters: [{ died: true, tracks: [6, 0] }],
  });
});

test("a day on which they are lost gains no ground", () => {
  const trackless = TRIP.replace("miles: 48, way: road, known: true", "miles: 24");
  const trials = Array.from({ length: 20 }, (_, seed) => played(trackless, String(seed)));
  expect(new Set(trials.map(({ everLost }) => everLost))).toEqual(new Set([true, false]));
  for (const { everLost, days } of trials) expect(days > 1).toBe(everLost);
});

test.each([
  ["srd-5-2", "srd-5-3", /^Line 2: .*no preset "srd-5-3".*"srd-5-2"/],
  ["survival", "survivl", /^Line 4: .*no number "survivl".*"survival"/],
  ["pace: fast", "push: 9", /^Line 8: .*allows 8 at most/],
  ["pace: fast", "rules: { day: { turns: 7 } }", /cannot be cut into 7 watches/],
])("%s written as %s is refused by name", (right, wrong, message) => {
  expect(openTrip(TRIP.replace(right, wrong)).refused).toMatch(message);
});

test.each(custom.presets())(
  "$name: the example's course can be saved as a trip, and played",
  ({ preset }) => {
    const { game } = certain(
      createCampaign(null, { ruleset: "custom", preset, example: true, seed: "trip" }),
    );
    expect(played(writeTrip(game, { returning: false, maxDays: 60 })).arrived).toBe(true);
  },
);

test("the sample trip can be played", () => {
  expect(played(readFileSync("trips/custom.yaml", "utf8")).arrived).toBe(true);
});

import { describe, expect, test } from "vitest";
import { createCampaign } from "../app/campaign-files/campaigns";
import { openTrip, planCampaign, planTrip } from "../app/planning/planning";
import { startWorkers } from "../app/planning/workers";
import { distance, hexKey } from "../base/hex/hex";
import { hexesOf } from "../base/hex/layout";
import { atOnce } from "../base/pieces";
import { certain } from "../base/result";
import { gameOf } from "../campaign/engine/game";
import { sightingAt } from "../world/knowledge/knowledge";
import { sketchAtlas } from "../world/map/sketch";
import { noCounts } from "./counts";
import { adviceOf, bestOf, reachAdviceOf, whySlower } from "./guide";
import { sharesOf } from "./odds";
import { plansFor, questionSchema } from "./question";
import { reachFor } from "./reach";
import { partyOf, withParty } from "./scenario";
import { ifSupplied, topUp } from "./top-up";

const options = { pool: startWorkers(0), trials: 25, seed: "guide" };
const road = (miles: number, supplies: object) => ({
  ruleset: "ashfall",
  party: [{ name: "Mara" }],
  weather: "clear",
  encounters: false,
  supplies,
  route: [{ terrain: "road", miles, known: true }],
});

test("the advice names the way, the time, what to carry and the likeliest killer", async () => {
  const { game } = certain(createCampaign(null, { ruleset: "ashfall", example: true, seed: "plan" }));
  const plans = certain(await planCampaign(game, { destination: "Highwater" }, { ...options, workers: 0 }));
  const staples = [{ id: "water", name: "Water" }];
  const [fastest, safest] = plans;
  expect(bestOf(plans.map(({ odds }) => odds))).toBe(1);
  expect(adviceOf({ ...safest, staples }).join("")).toMatch(
    /^Go south-east by road, past Toll Seven and Tinker's Well \(Normal\): it takes about \d days/,
  );
  const thirsty = { ...fastest.odds, ranOut: { water: 0.4 } };
  expect(
    adviceOf({ ...fastest, odds: thirsty, staples, best: false, topUp: { water: "60" } }).join(""),
  ).toMatch(
    /^If they go east .*they should carry 60 water, and as things stand the likeliest killer is radiation \(\d+% of trips\)\.$/,
  );
});

test("a trip file's answer opens with the same sentence", async () => {
  const { advice } = certain(await planTrip(road(125, { rations: 4, water: 4 }), { trials: 5, workers: 0 }));
  expect(advice).toBe("It takes about 5 days, what they carry is enough, and nobody died in 5 trials.");
});

test("of plans that are as safe as each other, the quicker is the best", () => {
  const odds = (everyoneArrived, mean) => ({ everyoneArrived, days: { mean } });
  expect(bestOf([odds(0.8, 3), odds(0.99, 9), null, odds(0.98, 6)])).toBe(3);
});

test("where every plan mostly fails, the best is not the one that kills them soonest", () => {
  const odds = (everyoneArrived, mean) => ({ everyoneArrived, days: { mean } });
  expect(bestOf([odds(0, 3), odds(0.015, 9)])).toBe(1);
  expect(bestOf([odds(0, 3), odds(0, 6), null])).toBe(1);
});

test.each([
  [0, "enough"],
  [0.01, "nearly always enough"],
  [0.1, "usually enough"],
])("water that runs out on a share of %d of trips is called %s", (water, words) => {
  const odds = { trials: 100, arrived: 1, everyoneArrived: 1, anyDeath: 0, failures: [], days: { p50: 3 } };
  const staples = [{ id: "water", name: "Water" }];
  expect(adviceOf({ odds: { ...odds, ranOut: { water } }, staples })).toContain(words);
});

test("a quick search that finds no better load is not taken for proof that there is none", () => {
  const odds = { trials: 1050, arrived: 1, everyoneArrived: 1, anyDeath: 0, failures: [], days: { p50: 3 } };
  const staples = [{ id: "rations", name: "Rations" }];
  expect(adviceOf({ odds: { ...odds, ranOut: { rations: 0.17 } }, staples, topUp: {} }).join("")).toBe(
    "It takes about 3 days, they go short of rations on 17% of trips, and nobody died in 1,050 trials.",
  );
});

test.each([
  [125, { rations: 9, water: 1 }, { water: "4" }],
  [125, { rations: 0, water: 0 }, { rations: "4", water: "4" }],
  [1400, { rations: 5, water: 5 }, {}],
])("for %i miles of road, %o is topped up to %o", async (miles, supplies, wanted) => {
  const { game, scenario } = certain(openTrip(road(miles, supplies)));
  expect(await topUp(game, scenario, { ...options, trials: 5 })).toEqual(wanted);
});

test("a top-up is not given up for a few unlucky trials that make a load look deadly", async () => {
  const { game, scenario } = certain(openTrip(road(125, { rations: 4, water: 40 })));
  // Of 200 trips, 36 go short on 4 rations and 14 on any more, when 5 also meet a death that the food has no part in.
  async function play({ scenario: loaded, from, to }) {
    const [short, dead] = partyOf(loaded).supplies.rations > 4 ? [14, 5] : [36, 0];
    const ofLast = (trips) => Math.max(to - Math.max(from, 200 - trips), 0);
    const [trials, wentShort] = [to - from, new Map([["rations", ofLast(short)]])];
    return {
      ...noCounts(),
      trials,
      wentShort,
      everyone: trials - ofLast(dead),
      provided: trials - ofLast(short),
    };
  }
  expect(await topUp(game, scenario, { pool: { size: 1, play }, trials: 200, seed: "" })).toEqual({
    rations: "5",
  });
});

test("plans that fail even with endless supplies get only a glance", async () => {
  const { game, scenario } = certain(openTrip(road(125, { rations: 0, water: 0 })));
  const starved = { everyoneArrived: 0, ranOut: { water: 1 } };
  const scenarios = [2, 9].map((maxDays) => ({ ...scenario, maxDays }));
  const supplied = await ifSupplied(game, scenarios, [starved, starved], { ...options, trials: 30 });
  expect(supplied.map(({ trials }) => trials)).toEqual([25, 30]);
});

test("the players' guide does not name the ground of country that they have not seen", () => {
  const { game } = certain(createCampaign(null, { ruleset: "ashfall", example: true, seed: "plan" }));
  const wayFor = (view) =>
    certain(atOnce(plansFor(game, questionSchema.parse({ view, destination: "Highwater" })))).plans[0].way;
  expect(wayFor("players")).toMatch(/ into unknown country/);
  expect(wayFor("gm")).not.toMatch(/unknown/);
});

test("a trip by legs and then over the map is named for where it ends", () => {
  const campaign = certain(createCampaign(null, { ruleset: "cursebearer", example: true, seed: "plan" }));
  const titled = () => certain(atOnce(plansFor(campaign.game, questionSchema.parse({})))).to;
  const destination = titled();
  certain(campaign.do({ name: "add-leg", input: { to: "the pass" } }));
  expect(titled()).toBe(destination);
});

test("the ways in which trips end add up to 100%", () => {
  const failures = [
    { cause: "Death from thirst", share: 0.335 },
    { cause: "Out of time, still on the way", share: 0.165 },
    { cause: "Death from cold", share: 0.145 },
  ];
  const shares = sharesOf({ everyoneArrived: 0.355, anyDeath: 0.48, failures });
  const [thirst, time, cold] = shares.failures.map(({ share }) => Number.parseInt(share, 10));
  expect(Number.parseInt(shares.everyoneArrived, 10) + thirst + time + cold).toBe(100);
  expect(shares.anyDeath).toBe(`${thirst + cold}%`);
  const rare = sharesOf({ everyoneArrived: 0.995, anyDeath: 0.005, failures: [] });
  expect([
    [">99%", "<1%"],
    ["99%", "1%"],
  ]).toContainEqual([rare.everyoneArrived, rare.anyDeath]);
});

describe("How far can we get?", () => {
  async function reach(game, view = "gm") {
    const { play, start } = certain(atOnce(reachFor(game, questionSchema.parse({ view, maxDays: 12 }))));
    const patches = [];
    await play({ ...options, trials: 4 }, (patch) => patches.push(patch));
    return { start, patches };
  }

  test("it ends where their water would not bring them back", async () => {
    const { game } = certain(openTrip(road(1, { rations: 9, water: 1 })));
    const ways = { road: ["0101 0109"] };
    const atlas = sketchAtlas({ milesPerHex: 12.5, legend: { ".": "road" }, rows: Array(9).fill("."), ways });
    const { journey } = partyOf(game);
    const state = { ...withParty(game.state, { journey: { ...journey, legs: [] } }), ...atlas };
    const { start, patches } = await reach({ ...game, state });
    // A road is 25 miles a day, and one night's water lasts a trip of two days.
    const safe = patches.filter(({ share }) => share === 1).flatMap(({ hexes }) => hexes);
    expect(safe.map((hex) => distance(start, hex))).toEqual([1, 2]);
    expect(reachAdviceOf(start, patches, 12.5).join("")).toBe(
      "With what they carry, they can safely go up to 25 miles out and be back in about 2 days.",
    );
  });

  test("the players' shading does not change with what lies in the fog", async () => {
    const campaign = certain(createCampaign(null, { ruleset: "ashfall", example: true, seed: "plan" }));
    const { ruleset } = campaign.game;
    const state = withParty(campaign.game.state, { supplies: { rations: 4, water: 4 } });
    const hot = ruleset.schemas.features.parse({ radiation: "extreme" });
    const fog = [...hexesOf(state.map.layout)].filter(
      (hex) => !sightingAt(state.knowledge, partyOf({ state }), hex),
    );
    const features = { ...state.features, ...Object.fromEntries(fog.map((hex) => [hexKey(hex), hot])) };
    const [mild, deadly] = [gameOf(ruleset, state), gameOf(ruleset, { ...state, features })];
    expect(await reach(deadly, "players")).toEqual(await reach(mild, "players"));
    expect(await reach(deadly)).not.toEqual(await reach(mild));
  });
});

test("a route of fewer miles that takes more days at the same pace is called slower, with getting lost as the cause if it is", () => {
  const row = (miles, days, everLost, pace = "Normal", arrived = 1) => ({
    plan: { miles, pace, returning: false },
    odds: { days: { p50: days }, everLost, arrived },
  });
  const said = (...rows) => rows.map((each) => whySlower(each, rows));

  expect(said(row(108, 8, 0.97), row(150, 7, 0))).toEqual([
    "Shorter but slower: they get lost on 97% of trips",
    undefined,
  ]);
  expect(said(row(84, 6, 0.16), row(90, 5, 0))).toEqual(["Shorter but slower", undefined]);
  expect(said(row(108, 8, 0.97), row(150, 7, 0, "Fast"))).toEqual([undefined, undefined]);
  const deadly = row(150, 4, 0, "Normal", 0);
  expect(said(row(108, 8, 0.97), deadly)).toEqual([undefined, undefined]);
});

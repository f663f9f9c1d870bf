import { describe, expect, test } from "vitest";
import { createCampaign } from "../app/campaign-files/campaigns";
import { staplesOf } from "../app/planning/planner";
import { planCampaign } from "../app/planning/planning";
import { startWorkers } from "../app/planning/workers";
import { hexKey } from "../base/hex/hex";
import { atOnce } from "../base/pieces";
import { certain } from "../base/result";
import { HERE, wasteland } from "../testing/ashfall";
import { atBase, inRuin } from "../testing/ashfall-home";
import { setOut } from "../testing/polemic";
import { hexLabel } from "../world/map/atlas";
import { adviceOf, bestOf } from "./guide";
import { plansFor, questionSchema } from "./question";
import { partyOf } from "./scenario";
import { ifSupplied } from "./top-up";

// The planner as it is asked after play has begun.

const options = { trials: 5, seed: "plan", workers: 0 };
const ask = async (game, question = {}) => certain(await planCampaign(game, question, options));
const plansOf = (game, question = {}) => certain(atOnce(plansFor(game, questionSchema.parse(question))));

function example(ruleset: string, seed = "plan") {
  const campaign = certain(createCampaign(null, { ruleset, example: true, seed }));
  return Object.assign(campaign, { give: (name, input = {}) => certain(campaign.do({ name, input })) });
}

test.each([
  ["polemic", "rest", "usual"],
  ["polemic", "forage", "usual"],
  ["custom", "rest", "travel"],
  ["custom", "work", "travel"],
])("%s: a group with orders to %s is planned for as one that travels", async (ruleset, activity, moving) => {
  const campaign = example(ruleset);
  const [before] = await ask(campaign.game);
  campaign.give("orders", { orders: { activity } });
  const [plan] = await ask(campaign.game);
  expect(plan).toMatchObject({ pace: before.pace, odds: before.odds });
  campaign.give("orders", plan.adoption);
  expect(partyOf(campaign.game).orders.activity).toBe(moving);
});

describe("the Polemic", () => {
  const SURE_FOOTED = { sheet: { bushcraft: 6, hp: 50, maxHp: 50 }, supplies: { rations: 5 } };

  test.each(["gm", "players"])(
    "a run for shelter is not taken for the trip, in the %s view",
    async (view) => {
      const table = setOut({ ...SURE_FOOTED, features: { "0501": { shielded: true } } });
      table.repeat("turn", 2);
      table.play("run-for-shelter");
      expect(table.group().tally.detour).not.toBeNull();
      const [[onward], [back]] = [
        await ask(table.game, { view }),
        await ask(table.game, { view, destination: "0501" }),
      ];
      expect(onward.adoption.destination).toBe("0512");
      expect([onward.odds.arrived, back.odds.arrived]).toEqual([1, 1]);
    },
  );

  test("there and back is one expedition, though they turn at a settlement", async () => {
    const table = setOut(SURE_FOOTED);
    table.play("key-site", { hex: "0503", site: { name: "Town", haven: true } });
    table.play("house-rule", { rule: "oneAMonth", value: true });
    const [{ odds }] = await ask(table.game, { destination: "Town", ways: ["back"], maxDays: 10 });
    expect(odds.arrived).toBe(1);
  });

  test("a party that cannot leave shelter in winter is told why, and not that it carries enough", async () => {
    const campaign = example("polemic");
    campaign.give("correct-world", { world: { season: "winter" }, reason: "Test" });
    const [{ odds }] = await ask(campaign.game, { maxDays: 3 });
    expect(adviceOf({ odds, staples: staplesOf(campaign.game), returning: false }).join("")).toBe(
      "Most trips never get there, 100% of trips end out of time, in shelter for want of Cold Weather Gear, and nobody died in 5 trials.",
    );
  });
});

describe("Ashfall", () => {
  test("a party with no supplies is not told to buy some and cross the hot zone", async () => {
    const campaign = example("ashfall", "a");
    campaign.give("supplies", { supplies: { rations: 0, water: 0 } });
    const question = { destination: "Highwater" };
    const plans = await ask(campaign.game, question);
    const odds = plans.map((plan) => plan.odds);
    const scenarios = plansOf(campaign.game, question).plans.map(({ scenario }) => scenario);
    const supplied = await ifSupplied(campaign.game, scenarios, odds, { ...options, pool: startWorkers(0) });
    expect([bestOf(odds), bestOf(odds, supplied)].map((at) => plans[at].route)).toEqual([
      "Fastest",
      "Safest",
    ]);
  });

  test("a party in a lockdown gets out first, and is told so", async () => {
    const table = inRuin([{ hazard: "security", variant: "lockdown" }]);
    table.play("delve");
    expect(table.attempt("leave-ruin").refused).toMatch(/trapped/);
    const [{ odds, assumptions }] = await ask(table.game, { destination: "0305", maxDays: 10 });
    expect(odds.arrived).toBe(1);
    expect(assumptions.join()).toMatch(/lockdown/);
  });

  test.each([
    ["Internal Bleeding", { hp: 1, ailments: { injuries: [{ injury: "internal-bleeding" }] } }],
    [
      "Rot",
      { exhaustion: 5, ailments: { diseases: [{ name: "Rot", tier: "severe", dc: 30, symptom: "daily" }] } },
    ],
  ])("a death from %s is called that", async (cause, mara) => {
    const [{ odds }] = await ask(wasteland({ mara }).game, { destination: "3805", maxDays: 6 });
    expect(odds.failures.map((each) => each.cause)).toContain(`Death from ${cause}`);
  });

  test("a trip may begin and end at a base with a ruin and a hot zone, which it leaves as they were", async () => {
    const table = atBase([], { home: { recruits: [{ name: "Ode" }] } });
    const features = { radiation: "mild", pulses: true, ruin: { name: "Silo" } };
    table.play("key-features", { hexes: [HERE, "0305"], features });
    const before = JSON.stringify(table.game.state.features);
    const [{ odds }] = await ask(table.game, { destination: "0305", ways: ["back"] });
    expect(odds.arrived).toBe(1);
    expect(JSON.stringify(table.game.state.features)).toBe(before);
  });
});

test("Cursebearer's players are told of the whole trip, and not only of its legs", () => {
  const campaign = example("cursebearer");
  campaign.give("add-leg", { to: "the pass" });
  const [known, truth] = ["players", "gm"].map((view) => plansOf(campaign.game, { view }).plans[0]);
  expect(known.path.at(-1)).toEqual(truth.path.at(-1));
});

test("an adopted route that goes round unseen water does not double back for the hexes that it missed", () => {
  const campaign = certain(createCampaign(null, { ruleset: "cursebearer", seed: "b" }));
  certain(campaign.do({ name: "add-character", input: { name: "Wren" } }));
  const [plan] = plansOf(campaign.game, { view: "players", destination: "1603" }).plans;
  certain(campaign.do({ name: "orders", input: plan.adoption }));
  const { path } = partyOf(campaign.game).journey;
  expect(path.length).toBeGreaterThan(plan.path.length);
  expect(hexLabel(campaign.game.state, path.at(-1))).toBe("1603");
  expect(new Set(path.map(hexKey)).size).toBe(path.length);
});

import { describe, expect, test } from "vitest";
import { createCampaign } from "../app/campaign-files/campaigns";
import { planCampaign, planTrip } from "../app/planning/planning";
import { startWorkers } from "../app/planning/workers";
import { seeded } from "../base/dice/random";
import { hexKey } from "../base/hex/hex";
import { atOnce } from "../base/pieces";
import { certain } from "../base/result";
import { writeTrip } from "../formats/saved-trip";
import { silentContext } from "../kit/silent";
import { HERE, travelling, wasteland } from "../testing/ashfall";
import { atBase, inRuin } from "../testing/ashfall-home";
import { setOut } from "../testing/polemic";
import { hexLabel } from "../world/map/atlas";
import { copiesOf } from "./copies";
import { adviceOf, bestOf } from "./guide";
import { verdictOf } from "./packing";
import { plansFor, questionSchema } from "./question";
import { reachFor } from "./reach";
import { partyOf } from "./scenario";
import { ifSupplied } from "./top-up";
import { playTrial } from "./trial";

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

  test("a run for shelter that the GM has called off is not taken up again", () => {
    const table = setOut({ ...SURE_FOOTED, features: { "0501": { shielded: true } } });
    table.repeat("turn", 2);
    table.play("run-for-shelter");
    table.play("orders", { destination: "0904" });
    const [plan] = plansOf(table.game).plans;
    expect(plan.adoption.destination).toBe("0904");
    expect(plan.assumptions.join()).not.toMatch(/run for shelter/);
  });

  test("nobody runs for shelter to a hidden settlement that they walked past", () => {
    const table = setOut({ ...SURE_FOOTED, features: { "0501": { shielded: true } } });
    table.repeat("turn", 2);
    table.play("key-site", { hex: "0502", site: { name: "Vault", hidden: true, haven: true } });
    table.play("run-for-shelter");
    expect(hexLabel(table.game.state, table.group().journey.destination)).toBe("0501");
  });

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
    const [{ odds, staples }] = await ask(campaign.game, { maxDays: 3 });
    expect(adviceOf({ odds, staples, returning: false }).join("")).toBe(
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
    expect(plans.map(({ best }) => best)).toEqual([false, true]);
  });

  test("a party in a lockdown gets out first, and is told so", async () => {
    const table = inRuin([{ hazard: "security", variant: "lockdown" }]);
    table.play("delve");
    expect(table.attempt("leave-ruin").refused).toMatch(/trapped/);
    const [{ odds, assumptions }] = await ask(table.game, { destination: "0305", maxDays: 10 });
    expect(odds.arrived).toBe(1);
    expect(assumptions.join()).toMatch(/lockdown/);
  });

  test("the players' plans do not show whether they passed a hazard unawares before a lockdown", () => {
    const lockdown = { dangers: [{ hazard: "security", variant: "lockdown" }] };
    const [plain, tainted] = [[], [{ dangers: [{ hazard: "radiation" }] }]].map((unnoticed) => {
      const ruin = { sections: [{ spots: [...unnoticed, lockdown] }] };
      const table = inRuin([], { ruin, usual: { radiation: 20 } });
      table.play("delve");
      return plansOf(table.game, { view: "players", destination: "0305" }).plans[0].assumptions;
    });
    expect(plain.join()).toMatch(/lockdown/);
    expect(tainted).toEqual(plain);
  });

  test("the players' plans do not show that the last of them has fallen, until the GM rules on it", async () => {
    const table = travelling();
    const question = { view: "players", destination: "0305" };
    const before = await ask(table.game, question);
    table.play("edit-character", { character: "Mara", fate: "fallen" });
    expect(await ask(table.game, question)).toEqual(before);
    expect((await planCampaign(table.game, {}, options)).refused).toMatch(/nobody who can travel/);
  });

  test("the library and a saved trip say how much to carry, as the page does", async () => {
    const { game } = wasteland({ destination: "0805", supplies: { rations: 1, water: 1 } });
    const [{ advice }] = await ask(game);
    const [{ scenario }] = plansOf(game).plans;
    const saved = await planTrip(writeTrip({ ...game, state: scenario.state }, scenario), options);
    expect(advice).toMatch(/they should carry .*\d+ water/);
    expect(saved.advice).toBe(advice);
  });

  const onTheRoad = (miles, trip) => ({
    ruleset: "ashfall",
    party: [{ name: "Mara" }],
    weather: "clear",
    encounters: false,
    route: [{ terrain: "road", miles, known: true }],
    ...trip,
  });

  test("a party that its own orders kill with thirst is told so, and not that it carries enough", async () => {
    const trip = onTheRoad(250, { rations: "half", water: "none", supplies: { rations: 10, water: 10 } });
    const { advice, packing } = await planTrip(trip, { ...options, pack: 0.9 });
    expect(advice).toMatch(/their orders allow them only half rations and no water, .*killer is thirst/);
    expect(verdictOf(packing)).toMatch(/Their orders allow them only half rations and no water/);
    const short = onTheRoad(50, { water: "half", supplies: { rations: 5, water: 5 } });
    expect((await planTrip(short, options)).advice).toMatch(
      /only half water, what they carry is enough for that/,
    );
  });

  test("a party with a truck is told how much fuel to take", async () => {
    // At 37.5 miles in a day of 8 hours, 100 miles take 21 hours and 20 minutes, at 2 fuel an hour.
    const trip = onTheRoad(100, { vehicle: "truck", supplies: { rations: 2, water: 2, fuel: 8 } });
    const { advice, packing } = await planTrip(trip, { ...options, pack: 0.9 });
    expect(advice).toMatch(/they should carry \d+ fuel, and/);
    expect(packing.lines.map(({ id, amount }) => [id, amount])).toEqual([
      ["rations", 2],
      ["water", 2],
      ["fuel", 43],
    ]);
  });

  test("a party whose truck is dry can still walk out and back safely", async () => {
    const table = wasteland();
    table.play("orders", { orders: { vehicle: "truck" } });
    const shares = [];
    const reach = atOnce(reachFor(table.game, questionSchema.parse({ maxDays: 2 })));
    await reach.play({ ...options, pool: startWorkers(0) }, ({ share }) => shares.push(share));
    expect(shares).toContain(1);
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

test("a trip by legs and then by hexes comes back by the hexes first", () => {
  const campaign = example("cursebearer");
  campaign.give("supplies", { supplies: { rations: 60 } });
  campaign.give("add-leg", { to: "the pass", steps: 2, guide: "road" });
  const { ruleset, rules } = campaign.game;
  const [{ scenario }] = plansOf(campaign.game, { ways: ["back"] }).plans;
  const copy = copiesOf(scenario, ruleset)();
  const going = [];
  function turn(context, party) {
    const by = party.journey.legs.length > 0 ? "legs" : "hexes";
    if (by !== going.at(-1)) going.push(by);
    ruleset.turn(context, party);
  }
  const game = { ruleset: { ...ruleset, turn }, rules, state: copy.state };
  expect(playTrial(silentContext(game, seeded("plan")), copy).arrived).toBe(true);
  expect(going).toEqual(["legs", "hexes", "legs"]);
});

test("a game of the GM's own names the short portions of a group's orders", async () => {
  const campaign = example("custom");
  campaign.give("orders", { orders: { portions: "quarter" } });
  const advice = async () => (await ask(campaign.game))[0].advice;
  // Its food is all or nothing, so they eat in full whatever their orders say.
  expect(await advice()).not.toMatch(/portions/);
  const needs = Object.entries(campaign.game.rules.needs).map(([id, need]) => [
    id,
    { ...need, enough: 0.25 },
  ]);
  campaign.give("house-rule", { rule: "needs", value: Object.fromEntries(needs) });
  expect(await advice()).toMatch(/their orders allow them only quarter portions/);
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

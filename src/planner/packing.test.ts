import { expect, test } from "vitest";
import { createCampaign } from "../app/campaign-files/campaigns";
import { planTrip } from "../app/planning/planning";
import { startWorkers } from "../app/planning/workers";
import { atOnce } from "../base/pieces";
import { certain } from "../base/result";
import { pack } from "./packing";
import { plansFor, questionSchema } from "./question";

async function packed(route: object[], more = {}, options = {}) {
  const trip = {
    ruleset: "ashfall",
    party: [{ name: "Mara" }],
    weather: "clear",
    encounters: false,
    route,
    ...more,
  };
  const { packing } = certain(
    await planTrip(trip, { trials: 20, seed: "pack", workers: 0, pack: 0.9, ...options }),
  );
  return { ...packing, carry: Object.fromEntries(packing.lines.map(({ id, amount }) => [id, amount])) };
}
const road = (miles: number, more = {}) => ({ terrain: "road", miles, known: true, ...more });

test("five days on a road take four nights' food and water, and only what they lack is priced", async () => {
  const list = await packed([road(125)], { supplies: { rations: 1 } });
  expect(list).toMatchObject({ enough: true, success: 1, carry: { rations: 4, water: 4 } });
  expect(list.total).toEqual({ weight: 4 * 2 + 4 * 8, price: 3 * 3 + 4 * 1 });
});

test("if they may go short, the list is only what keeps them alive", async () => {
  const list = await packed([road(50)], {}, { mayGoShort: true });
  expect(list).toMatchObject({ enough: true, carry: { rations: 0, water: 0 } });
});

test("a load that slows them is made large enough for the longer trip", async () => {
  // At full pace this is nine desert nights: 162 lb, where Mara carries 150 without slowing.
  const list = await packed([road(250, { desert: true })]);
  expect(list).toMatchObject({ enough: true, carry: { rations: 10, water: 20 } });
  expect(list.odds.days.p50).toBe(11);
});

test("no load is enough for a desert wider than they can carry water across", async () => {
  const list = await packed([road(600, { desert: true })]);
  expect(list).toMatchObject({ enough: false, success: 0, ceiling: 1 });
});

test("protection is added where supplies cannot help", async () => {
  const list = await packed([road(5, { radiation: "mild", exposureMinutes: 600 }), road(100)]);
  expect(list).toMatchObject({ enough: true, carry: { "hazmat-suit": 1 } });
});

test("it says so when nothing protects them", async () => {
  const list = await packed([road(5, { radiation: "severe", exposureMinutes: 60 }), road(100)]);
  expect(list).toMatchObject({ enough: false, ceiling: 0 });
  expect(list.odds.failures[0].cause).toBe("Death from radiation");
});

test.each([
  { confidence: 0.9, mayGoShort: false },
  { confidence: 0.8, mayGoShort: true },
])(
  "the Polemic's list for a trip in spring has no Cold Weather Gear, at %o",
  async (aim) => {
    const { game } = certain(createCampaign(null, { ruleset: "polemic", example: true, seed: "5" }));
    const [{ scenario }] = certain(
      atOnce(plansFor(game, questionSchema.parse({ destination: "The Glasshouse" }))),
    ).plans;
    const options = { pool: startWorkers(0), trials: 100, seed: "plan" };
    const list = await pack({ ...game, state: scenario.state }, scenario, aim, options);
    expect(list.lines.map(({ name }) => name)).not.toContain("Cold Weather Gear");
  },
  60_000,
);

test("gear that one of them needs is not bought for those who do without", async () => {
  const party = [
    { name: "Mara" },
    { name: "Teke", attributes: { END: 30 }, level: 20, saves: ["fortitude"] },
  ];
  const list = await packed([road(5, { radiation: "mild", exposureMinutes: 600 }), road(100)], { party });
  expect(list).toMatchObject({ enough: true, carry: { "hazmat-suit": 1 } });
});

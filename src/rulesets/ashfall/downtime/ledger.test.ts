import fc from "fast-check";
import { expect, test } from "vitest";
import { createCampaign } from "../../../app/campaign-files/campaigns";
import { DAY } from "../../../base/clock";
import { rollDie, seeded } from "../../../base/dice/random";
import { certain, isRefusal } from "../../../base/result";
import { resting } from "../../../testing/ashfall-home";
import { askAbout } from "../../../testing/queries";

function anyTask(random, { state, rules }) {
  const pick = (items) => items[rollDie(random, items.length) - 1];
  const capital = () => pick(["salvage", "influence", "tech", "essence"]);
  const someone = () => pick(Object.values(state.characters)).name;
  const task = pick([
    { activity: "earn-capital", capital: capital(), days: rollDie(random, 3) },
    {
      activity: "work",
      days: rollDie(random, 3),
      skill: "technology",
      boost: { salvage: rollDie(random, 3) - 1 },
    },
    { activity: "found-base" },
    { activity: "construct", upgrade: pick(Object.keys(rules.upgrades)) },
    { activity: "construct", upgrade: pick(Object.keys(rules.upgrades)), days: 2 },
    { activity: "craft", item: pick(["rope", "radpurge", "hazmat-suit"]), pay: pick(["credits", "capital"]) },
    { activity: "trade-favors", give: capital(), get: capital() },
    { activity: "prepare", skill: "stealth", situation: "A patrol" },
    { activity: "research", item: pick(Object.keys(rules.items)) },
    { activity: "install", patient: someone(), augmentation: "grapple-launcher" },
    { activity: pick(["business", "brew", "ammunition", "recruit", "promote", "hire"]) },
    { activity: pick(["repair-base", "fix-upgrade", "clear-infestation", "salvage-trip"]) },
  ]);
  return {
    ...task,
    character: pick([someone(), ...state.world.home.recruits.map(({ name }) => name), someone()]),
  };
}

function counted({ characters, groups }) {
  const credits = Object.values(characters).map(({ sheet }) => sheet.credits);
  const { salvage = 0, influence = 0, tech = 0, essence = 0 } = groups[1].supplies;
  expect(Math.min(...credits, salvage, influence, tech, essence)).toBeGreaterThanOrEqual(0);
  return { credits: credits.reduce((sum, each) => sum + each), salvage, influence, tech, essence };
}

test("over a year of random downtime the ledger balances, explains everything, and nothing goes negative", () => {
  fc.assert(
    fc.property(fc.integer().map(String), (seed) => {
      const campaign = certain(createCampaign(null, { ruleset: "ashfall", example: true, seed }));
      const random = seeded(seed);
      const balance = counted(campaign.game.state);
      certain(campaign.do({ name: "award", input: { salvage: 30, influence: 10, tech: 6 } }));
      while (campaign.game.state.clock.now < 364 * DAY) {
        const { game } = campaign;
        const orders = {
          tasks: [],
          events: "eventful",
          upkeep: ["unpaid", "credits", "capital"][rollDie(random, 6) - 1] ?? "cheaper",
          income: rollDie(random, 2) === 1 ? "credits" : "capital",
          freeDays: rollDie(random, 8) === 1 ? 5 : undefined,
        };
        for (let tries = 0; tries < 12; tries++) {
          const tasks = [...orders.tasks, anyTask(random, game)];
          const view = askAbout(game, game.state.groups[1], {
            about: "plan",
            orders: { ...orders, tasks },
          });
          if (view.tasks.every(({ problem }) => problem === undefined)) orders.tasks = tasks;
        }
        certain(campaign.do({ name: "downtime", input: orders }));
        counted(campaign.game.state);
        if (isRefusal(campaign.do({ name: "reclaim-base" })))
          campaign.do({ name: "exchange", input: { capital: "tech" } });
      }

      const { state } = campaign.game;
      const lines = Object.values(state.archive).flat();
      for (const { amounts } of lines) for (const kind in amounts) balance[kind] += amounts[kind];
      expect(balance).toEqual(counted(state));
      expect(lines.filter(({ reason }) => reason.endsWith("of downtime"))).toEqual([]);
      expect(lines.some(({ reason }) => reason.startsWith("Income"))).toBe(true);
    }),
    { seed: 4, numRuns: 2 },
  );
}, 60_000);

test("purchases and corrections are entered too, and each command adds one small record", () => {
  const table = resting();
  table.play("buy", { character: "Mara", gear: { rope: 2 } });
  const { changes } = table.play("supplies", {
    supplies: { salvage: 90, influence: 100, tech: 100, essence: 100 },
  });
  expect(changes.filter(({ kind }) => kind === "archive")).toMatchObject([
    { id: "2", after: [{ amounts: { salvage: -10 } }] },
  ]);
  expect(table.ask({ about: "ledger" })).toMatchObject({
    closing: { credits: 980, salvage: 90 },
    lines: [{ amounts: { salvage: -10 } }, { amounts: { credits: -20 } }],
    opening: { credits: 1000, salvage: 100 },
  });
});

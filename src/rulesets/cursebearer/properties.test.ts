import fc from "fast-check";
import { expect, test } from "vitest";
import { createCampaign } from "../../app/campaign-files/campaigns";
import { DAY } from "../../base/clock";
import { certain } from "../../base/result";
import { advance } from "../../campaign/engine/standing-orders";
import { adventurer, campIn, gather, setOut } from "../../testing/cursebearer";
import { unreadRules } from "../../testing/unread-rules";
import { cursebearer } from ".";

const face = fc.integer({ min: 2, max: 19 });
const terrain = fc.constantFrom("heath", "tundra", "marsh", "ashlands");
const PURPOSES = ["hunger", "cold", "heat", "foul-air", "treat", "prepare", "navigate", "downtime"];
const always = (die) => ({
  ...Object.fromEntries(PURPOSES.map((purpose) => [purpose, die])),
  hurt: 4,
  windfall: 1,
});
const sheet = fc.record({
  burden: fc.nat(5),
  wounds: fc.nat(1),
  gear: fc.subarray(["furs", "camp-kit"]),
  action: fc.constantFrom("none", "prepare"),
});
const holds = (property, numRuns = 16) => fc.assert(property, { seed: 15, numRuns });

function harmTo(table) {
  const { burden, wounds, afflictions } = table.character("Oda").sheet;
  return [burden, wounds, afflictions.length];
}
const expectNoWorse = (better, worse) =>
  expect(harmTo(better).filter((harm, at) => harm > harmTo(worse)[at])).toEqual([]);

test("two days in one place come to the same, whichever commands pass them and in whatever pieces", () => {
  const scene = fc.record({
    terrain,
    haven: fc.boolean(),
    sheet,
    rations: fc.nat(3),
    die: face,
    start: fc.nat(23),
  });
  holds(
    fc.property(
      scene,
      fc.integer({ min: 1, max: 47 }),
      ({ terrain, haven, sheet, rations, die, start }, cut) => {
        const wait = (hours) => ["wait", { hours, regardless: true }];
        const ways = [[["turn"], ["turn"]], [["camp"], wait(24)], [wait(48)], [wait(cut), wait(48 - cut)]];
        const [first, ...others] = ways.map((commands) => {
          const opening = { characters: [adventurer("Oda", sheet)], supplies: { rations } };
          const table = gather({ ...opening, place: { name: "Here", terrain, haven } }, always(die));
          const runs = [...(start > 0 ? [wait(start)] : []), ...commands].map(([name, input]) =>
            table.play(name, input),
          );
          const rolls = runs.flatMap(({ steps }) =>
            steps.filter((step) => step.throw).map(({ title }) => title),
          );
          return { rolls, who: table.character("Oda"), supplies: table.group().supplies };
        });
        expect(others).toEqual([first, first, first]);
      },
    ),
  );
});

test("a day in camp is never worse than a day on the road, nor a settlement worse than a camp", () => {
  holds(
    fc.property(terrain, sheet, fc.nat(1), face, (terrain, sheet, rations, die) => {
      const opening = { characters: [adventurer("Oda", sheet)], supplies: { rations } };
      const tables = [
        gather({ ...opening, place: { name: "Inn", terrain, haven: true } }, always(die)),
        campIn(terrain, opening, always(die)),
        setOut({ terrain, guide: "road" }, opening, always(die)),
      ];
      for (const table of tables) table.play("turn");
      expectNoWorse(tables[0], tables[1]);
      expectNoWorse(tables[1], tables[2]);
    }),
  );
});

test("better rolls never make a journey longer or harder", () => {
  holds(
    fc.property(terrain, sheet, face, face, (terrain, sheet, a, b) => {
      const [worse, better] = [Math.min(a, b), Math.max(a, b)].map((die) => {
        const leg = { terrain, steps: 2, obstacles: [{ name: "Gorge" }] };
        const table = setOut(leg, { characters: [adventurer("Oda", sheet)] }, always(die));
        for (let day = 0; day < 3 && table.character("Oda").fate === "alive"; day++) table.play("turn");
        return table;
      });
      expect(better.group().journey.legs.length).toBeLessThanOrEqual(worse.group().journey.legs.length);
      expectNoWorse(better, worse);
    }),
  );
});

test("nothing that the players can do in no time gains them supplies or ground, or wipes a failure", () => {
  const command = fc.constantFrom(
    ["turn-back", {}],
    ["split", { members: ["Fenn"], name: "Rear" }],
    ["merge", { group: "Rear", into: "1" }],
    ["orders", { orders: { hidden: true } }],
    ["orders", { orders: { hidden: false } }],
    ["assign", { character: "Oda", action: "scavenge" }],
  );
  holds(
    fc.property(fc.array(command, { maxLength: 8 }), (commands) => {
      const table = setOut({ steps: 5 }, { characters: [adventurer("Oda"), adventurer("Fenn")] }, always(8));
      table.play("turn");
      table.play("turn");
      for (const [name, input] of commands) table.attempt(name, input);
      const groups = Object.values(table.game.state.groups);
      const { journey, tally } = table.group();
      const [{ to, steps }] = journey.legs;
      expect(groups.reduce((sum, { supplies }) => sum + supplies.rations, 0)).toBe(16);
      expect(["the temple 3", "the start 2"]).toContain(`${to} ${steps - journey.along}`);
      expect(tally.progress.failures).toBe(2);
    }),
  );
});

test("days that pass unattended stop before anyone dies, and offer Downtime", () => {
  const ways = fc.constantFrom(
    (campaign) => certain(advance(campaign, 60)).stopped,
    (campaign) => JSON.stringify(campaign.do({ name: "one-go" })),
    (campaign) => JSON.stringify(campaign.do({ name: "wait", input: { hours: 60 * 24 } })),
  );
  holds(
    fc.property(fc.nat(), ways, (seed, pass) => {
      const campaign = certain(
        createCampaign(null, { ruleset: "cursebearer", map: "none", seed: `${seed}` }),
      );
      campaign.do({ name: "add-character", input: { name: "Ada" } });
      campaign.do({ name: "set-place", input: { name: "The ice", terrain: "tundra" } });
      campaign.do({ name: "add-leg", input: { steps: 60, terrain: "tundra" } });
      expect(pass(campaign)).toContain("Take Downtime");
      expect(campaign.game.state.characters[1].fate).toBe("alive");
      expect(campaign.game.state.clock.now).toBeLessThan(60 * DAY);
    }),
    12,
  );
});

test("every number, flag and effect in the rules is read by a procedure, or is shown to the GM", () => {
  expect(unreadRules(cursebearer)).toEqual([]);
});

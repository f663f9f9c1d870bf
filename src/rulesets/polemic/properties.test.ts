import fc from "fast-check";
import { expect, test } from "vitest";
import { KIT, SPRING, setOut } from "../../testing/polemic";
import { plain } from "../../testing/table";

const RUNS = { seed: 15, numRuns: 15 };
const DICE = {
  "effect-victim": 1,
  "exposure-damage": 1,
  "exposure-save": 20,
  "effect-damage": 1,
  "cold-damage": 1,
  "at-zero": 20,
  convalescence: 20,
};

const scenes = fc.record({
  sky: fc.constantFrom(SPRING.storm, SPRING.rain, SPRING.clear, SPRING.haze, SPRING.warning),
  supplies: fc.record({ rations: fc.integer({ min: 0, max: 4 }) }),
  sheet: fc.record({
    hp: fc.integer({ min: 40, max: 99 }),
    maxHp: fc.constant(99),
    exhaustion: fc.integer({ min: 0, max: 5 }),
    gear: fc.subarray([...KIT, "survival-tent"]),
  }),
});
const begin = (scene) => setOut({ ...structuredClone(scene), orders: { activity: "rest" } }, DICE);

function expectNoWorse(better, worse) {
  expect(better.sheet().hp).toBeGreaterThanOrEqual(worse.sheet().hp);
  expect(better.sheet().exhaustion).toBeLessThanOrEqual(worse.sheet().exhaustion);
}

test("the same watches of rest come to the same, whichever command passes them and in however many pieces", () => {
  fc.assert(
    fc.property(
      scenes,
      fc.integer({ min: 1, max: 8 }),
      fc.integer({ min: 1, max: 3 }),
      (scene, watches, hours) => {
        const ways = [
          (table) => table.repeat("rest", watches),
          (table) => table.repeat("turn", watches),
          (table) => table.play("after-fight", { watches }),
          (table) => table.play("wait", { hours: watches * 4 }),
          (table) => [hours, watches * 4 - hours].map((piece) => table.play("wait", { hours: piece })),
        ];
        const [first, ...others] = ways.map((pass) => {
          const table = begin(scene);
          pass(table);
          return [table.sheet(), table.group().supplies, table.game.state.clock.now];
        });
        for (const other of others) expect(other).toEqual(first);
      },
    ),
    { ...RUNS, numRuns: 10 },
  );
});

test("a watch of rest in place of a watch of work never leaves a character worse off", () => {
  const days = fc.array(fc.constantFrom("rest", "rest", "set-camp"), { minLength: 4, maxLength: 12 });
  fc.assert(
    fc.property(scenes, days, fc.nat(), (scene, day, pick) => {
      const [rested, worked] = ["rest", "set-camp"].map((instead) => {
        const table = begin({ ...scene, supplies: { rations: 4 } });
        for (const activity of day.with(pick % day.length, instead)) table.play(activity);
        return table;
      });
      expectNoWorse(rested, worked);
    }),
    RUNS,
  );
});

test("a Shielded Camp never leaves a sleeper worse off than open ground", () => {
  fc.assert(
    fc.property(scenes, fc.integer({ min: 1, max: 7 }), (scene, watches) => {
      const [inside, outside] = [true, false].map((shielded) => {
        const table = begin({ ...scene, features: { "0501": { shielded } } });
        table.repeat("rest", watches);
        return table;
      });
      expectNoWorse(inside, outside);
    }),
    RUNS,
  );
});

test("the worst Weather Effect never leaves a character better off than the mildest", () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      const [mildest, worst] = [6, 1].map((severity) => {
        const table = begin(scene);
        table.play("explore", {}, { encounter: [2, 3], severity, drift: 1, bearings: 1 });
        return table;
      });
      expectNoWorse(mildest, worst);
    }),
    RUNS,
  );
});

test("nothing that takes no time makes anybody richer", () => {
  const acts = fc.constantFrom(
    ["mend", {}],
    ["split", { members: ["Tam"], name: "Scouts" }],
    ["merge", { group: "Scouts", into: "The party" }],
    ["hand-over", { driver: "Ilse", to: "Tam" }],
    ["hand-over", { driver: "Tam", to: "Ilse" }],
    ["after-fight", { casualties: [{ character: "Tam", killed: true }] }],
  );
  const wealth = ({ game: { state, rules } }) =>
    Object.values(state.groups).reduce((sum, { supplies }) => sum + (supplies.rations ?? 0), 0) +
    Object.values(state.characters).reduce(
      (sum, { sheet: { coins, gear, notches, vehicle, ingredients } }) =>
        sum +
        coins +
        gear.reduce((worth, id) => worth + rules.gear[id].price, 0) -
        notches * 5 +
        (vehicle ? 100 : 0) +
        (ingredients.Popjack ?? 0),
      0,
    );
  fc.assert(
    fc.property(fc.array(acts, { maxLength: 6 }), fc.integer({ min: 0, max: 12 }), (sequence, coins) => {
      const table = setOut({
        atlas: plain("plains", 1, { sites: { "0501": { name: "Home", haven: true } } }),
        supplies: { rations: 7 },
        characters: [
          { name: "Ilse", sheet: { gear: KIT, notches: 1, coins, vehicle: {} } },
          { name: "Tam", sheet: { gear: ["survival-tent"], ingredients: { Popjack: 3 } } },
        ],
      });
      const before = wealth(table);
      for (const [name, input] of sequence) table.attempt(name, input);
      expect(wealth(table)).toBeLessThanOrEqual(before);
    }),
    RUNS,
  );
});

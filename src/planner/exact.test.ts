import { describe, expect, test } from "vitest";
import { planTrip } from "../app/planning/planning";
import { certain } from "../base/result";

// Each expected figure is worked out here from the rule text and the rulings, with none of the rule sets' code.

const TRIALS = 4000;
const plan = async (trip: object, trials = TRIALS) =>
  certain(await planTrip(trip, { trials, seed: "exact", workers: 0 }));

/** Within four standard errors, which a right answer misses once in 16,000 seeds. */
function expectShare(found = 0, exact = 0) {
  const error = Math.sqrt((exact * (1 - exact)) / TRIALS);
  expect(Math.abs(found - exact), `${found} against ${exact}`).toBeLessThanOrEqual(4 * error + 1e-9);
}

function expectShares(found, exact) {
  for (const value of new Set([...Object.keys(found), ...Object.keys(exact)]))
    if ((exact[value] ?? 0) > 0.002 || (found[value] ?? 0) > 0.004) expectShare(found[value], exact[value]);
}

const faces = (sides: number) => Array.from({ length: sides }, (_, at) => at + 1);
const add = (odds, value, chance) => {
  odds[value] = (odds[value] ?? 0) + chance;
};
/** The chance that a d20 shows a face, at advantage (1), disadvantage (−1) or neither. */
const d20 = (face: number, edge = 0) => (edge === 0 ? 1 / 20 : (2 * (edge > 0 ? face : 21 - face) - 1) / 400);

describe("Ashfall", () => {
  const trip = (more: object) => ({
    ruleset: "ashfall",
    party: [{ name: "Mara" }],
    supplies: { rations: "unlimited", water: "unlimited" },
    weather: "clear",
    encounters: false,
    ...more,
  });
  const road = (miles: number, more = {}) => ({ terrain: "road", miles, known: true, ...more });

  test("hours left over carry into the next leg, and nights are not turns", async () => {
    // 10 miles of road take 3.2 hours, and 30 of wasteland at 18.75 a day take 12.8: 16 in all.
    const odds = await plan(trip({ route: [road(10), road(30, { terrain: "open-wasteland" })] }), 5);
    expect(odds).toMatchObject({ arrived: 1, everLost: 0, days: { mean: 2 }, turns: { mean: 4 } });
  });

  test("Forced March: hours nine and ten are saves at DC 11 and 12, and no rest follows arrival", async () => {
    const party = [{ name: "Mara", attributes: { END: 14 } }];
    const odds = await plan(trip({ party, route: [road(31.25)], hoursPerDay: 10 }));
    const [first, second] = [8 / 20, 9 / 20];
    expectShares(odds.characters[0].exhaustion, {
      0: (1 - first) * (1 - second),
      1: first * (1 - second) + (1 - first) * second,
      2: first * second,
    });
    expect(odds).toMatchObject({ days: { p90: 1 }, turns: { mean: 2 } });
  });

  test("Radiation: half an hour of Moderate is three saves at DC 15, at disadvantage once Exposed", async () => {
    const party = [
      { name: "Mara", saves: ["fortitude"] },
      { name: "Suited", gear: ["hazmat-suit"] },
    ];
    const odds = await plan(
      trip({ party, route: [road(3, { radiation: "moderate", exposureMinutes: 30 })] }),
    );
    const levels = (bonus: number, edge: number) => {
      let before = { 0: 1 };
      for (let save = 0; save < 3; save++) {
        const after = {};
        for (const [level, chance] of Object.entries(before)) {
          for (const face of faces(20)) {
            const short = 15 - face - bonus;
            const gained = short <= 0 ? 0 : short >= 10 ? 2 : 1;
            add(
              after,
              Math.min(Number(level) + gained, 4),
              chance * d20(face, edge - Math.sign(Number(level))),
            );
          }
        }
        before = after;
      }
      return before;
    };
    expectShares(odds.characters[0].irradiated, levels(2, 0));
    expectShares(odds.characters[1].irradiated, levels(0, 1));
  });

  test.each([
    ["a level a day, and death on day 6", {}, 6],
    ["1, 3 and 5 in heat, and death on day 4", { desert: true }, 4],
  ])("Thirst: %s", async (_, heat, day) => {
    const odds = await plan(trip({ supplies: { rations: "unlimited" }, route: [road(500, heat)] }), 5);
    expect(odds).toMatchObject({
      arrived: 0,
      anyDeath: 1,
      ranOut: { rations: 0, water: 1 },
      days: { p10: day, p90: day },
      characters: [{ died: 1, exhaustion: { 6: 1 } }],
      failures: [{ cause: "Death from thirst", share: 1 }],
    });
  });

  test("two days' water is enough for a trip that ends on day 3, and the days allowed end a longer one", async () => {
    const supplies = { rations: 2, water: 2 };
    expect(await plan(trip({ supplies, route: [road(75)] }), 5)).toMatchObject({
      arrived: 1,
      ranOut: { water: 0 },
    });
    expect(await plan(trip({ supplies, route: [road(500)], maxDays: 4 }), 5)).toMatchObject({
      arrived: 0,
      days: { mean: 4 },
      turns: { mean: 8 },
      characters: [{ exhaustion: { 2: 1 } }],
    });
  });

  test("Getting Lost: a delay or a wander costs 1d4 hours, and going off course adds 1d6 miles", async () => {
    const MILES_AN_HOUR = (25 * 0.75) / 8;
    const segments = {};
    let walking = new Map([["18/0", 1]]);
    for (let segment = 1; segment <= 40; segment++) {
      const next = new Map();
      for (const [key, chance] of walking) {
        const [miles, lost] = key.split("/").map(Number);
        const leave = (left: number, stillLost: number, share: number) => {
          if (left <= 1e-9) add(segments, segment, chance * share);
          else if (chance * share > 1e-9)
            next.set(`${left}/${stillLost}`, (next.get(`${left}/${stillLost}`) ?? 0) + chance * share);
        };
        for (const face of faces(20)) {
          const [share, margin] = [d20(face, -lost), face - 12];
          if (margin >= 0) leave(miles - 4 * MILES_AN_HOUR, margin >= 5 ? 0 : lost, share);
          else if (margin <= -5 && margin > -10)
            for (const off of faces(6)) leave(miles + off - 4 * MILES_AN_HOUR, lost, share / 6);
          else
            for (const hours of faces(4))
              leave(miles - (4 - hours) * MILES_AN_HOUR, margin <= -10 ? 1 : lost, share / 4);
        }
      }
      walking = next;
    }
    const days = {};
    for (const [segment, chance] of Object.entries(segments))
      add(days, Math.ceil(Number(segment) / 2), chance);

    const odds = await plan(trip({ route: [{ terrain: "open-wasteland", miles: 18 }] }));
    expectShare(odds.everLost, 1 - (9 / 20) ** 2);
    expectShares(odds.days.odds, days);
  });

  test("an encounter comes on 18 or more, or 16 on a road, each segment and each night", async () => {
    const odds = await plan(trip({ route: [road(37.5)], encounters: true }));
    expect(odds.encounters).toBeCloseTo(4 * (5 / 20), 1);
  });
});

describe("Polemic", () => {
  const trip = (more: object) => ({
    ruleset: "polemic",
    party: [{ name: "Ilse", encumbrance: 1, gear: ["survival-gear", "filter-mask", "survival-tent"] }],
    supplies: { rations: "unlimited" },
    encounters: false,
    ...more,
  });

  test("Getting Lost: 2 in 6 when it is hazy, and a lost watch gains nothing", async () => {
    const odds = await plan(trip({ weather: "warning", route: [{ terrain: "plains", miles: 8 }] }));
    const days = {};
    // The second good watch comes at the nth try, and spring has three watches of daylight.
    for (let tries = 2; tries < 60; tries++)
      add(days, Math.ceil(tries / 3), (tries - 1) * (2 / 3) ** 2 * (1 / 3) ** (tries - 2));
    expectShare(odds.everLost, 1 - (2 / 3) ** 2);
    expectShares(odds.days.odds, days);
  });

  test("Haze: one point of load walks 3, 2 and 1 miles a day, and a road cannot be lost", async () => {
    const odds = await plan(
      trip({ weather: "haze", route: [{ terrain: "plains", miles: 12, following: ["road"] }] }),
      5,
    );
    expect(odds).toMatchObject({
      everLost: 0,
      days: { mean: 2 },
      turns: { mean: 9 },
      characters: [{ exhaustion: { 3: 1 } }],
    });
  });

  test("Gas Front: one watch to reach a camp, and after it a Save vs Doom each watch", async () => {
    const leg = { terrain: "plains", miles: 8, following: ["road", "landmark", "map"] };
    const caught = await plan(trip({ weather: "gas-front", route: [leg] }));
    expectShare(caught.anyDeath, 12 / 20);
    const sheltered = await plan(
      trip({ weather: "gas-front", route: [{ ...leg, shieldedCamps: [3] }], maxDays: 2 }),
      20,
    );
    expect(sheltered).toMatchObject({ anyDeath: 0, arrived: 0 });
  });
});

describe("Cursebearer", () => {
  const trip = (rations: number | string) => ({
    ruleset: "cursebearer",
    party: [{ name: "Oda", prowess: { awareness: 2 }, skills: ["wilds"] }],
    supplies: { rations },
    route: [{ steps: 3, obstacles: 1, difficulty: 15, trouble: 0 }],
  });

  test("Journey: three days and an obstacle are four Steps, and a third failure throws them off course", async () => {
    const days = {};
    let thrownOff = 0;
    const walk = (step: number, failures: number, edge: number, day: number, chance: number) => {
      if (step === 4) return add(days, day, chance);
      for (const face of faces(20)) {
        const share = chance * d20(face, edge);
        const degree = Math.floor(Math.abs(face + 3 - 15) / 10) + (face === 1 || face === 20 ? 1 : 0);
        if (face + 3 >= 15) walk(step + 1, failures, Math.sign(degree), day + 1, share);
        else if (failures < 2) walk(step + 1, failures + 1, 0, day + 1, share);
        else {
          thrownOff += share;
          walk(step + 1, 0, 0, day + 2 + degree, share);
        }
      }
    };
    walk(0, 0, 0, 0, 1);

    const odds = await plan(trip("unlimited"));
    expectShare(odds.everLost, thrownOff);
    expectShares(odds.days.odds, days);
    expect(odds.turns.mean).toBe(odds.days.mean);
  });

  test("the last Step of a trip is a whole day, with its meal", async () => {
    const byRoad = (rations) =>
      plan({ ...trip(rations), route: [{ steps: 4, guide: "road", trouble: 0 }] }, 20);
    expect((await byRoad(4)).ranOut.rations).toBe(0);
    expect((await byRoad(3)).ranOut.rations).toBe(1);
  });
});

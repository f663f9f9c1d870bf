import { describe, expect, test } from "vitest";
import { ADVANTAGE, DISADVANTAGE, dcOf, HERE, travelling } from "../../../testing/ashfall";
import { terrainFor } from "../../../world/map/terrain";

const day = (table) => {
  table.play("turn");
  table.play("turn");
  return table.miles();
};
const everywhere = (features) =>
  Object.fromEntries(["0305", "0306", "0304", "0405"].map((hex) => [hex, features]));

describe("Travel Pace", () => {
  test.each([
    ["cautious", 15],
    ["normal", 25],
    ["fast", 35],
  ])("%s pace covers %d miles of road a day", (pace, miles) => {
    expect(day(travelling({ terrain: "road", orders: { pace } }))).toBeCloseTo(miles);
  });

  test.each([
    ["cautious", ADVANTAGE],
    ["fast", DISADVANTAGE],
  ])("%s pace navigates with %s", (pace, notation) => {
    expect(travelling({ orders: { pace } }).play("turn").step("Navigate").throw.notation).toBe(notation);
  });

  test("mounts for everyone add half again", () => {
    const table = travelling({ terrain: "road" });
    table.play("add-animal", { name: "Dun", kind: "horse" });
    expect(day(table)).toBeCloseTo(37.5);
  });

  test("one mount between two is led, not ridden", () => {
    const table = travelling({ terrain: "road", joss: {} });
    table.play("add-animal", { name: "Dun", kind: "horse" });
    expect(day(table)).toBeCloseTo(25);
  });

  test("a vehicle adds half again while its fuel lasts", () => {
    const table = travelling({ terrain: "road", orders: { vehicle: "truck" }, supplies: { fuel: 8 } });
    expect(day(table)).toBeCloseTo(37.5 / 2 + 25 / 2);
    expect(table.group().supplies.fuel).toBeCloseTo(0);
  });

  test.each([
    ["fast", 25],
    ["normal", 15],
    ["cautious", 7.5],
  ])("a load over MIG × 15 slows %s pace to %d miles", (pace, miles) => {
    expect(day(travelling({ terrain: "road", orders: { pace }, supplies: { water: 19 } }))).toBeCloseTo(
      miles,
    );
  });

  test("Carry the Load adds 50 lb", () => {
    const orders = { activities: { Mara: "carry-the-load" } };
    expect(day(travelling({ terrain: "road", orders, supplies: { water: 25 } }))).toBeCloseTo(25);
  });

  test("nobody drags more than MIG × 30", () => {
    expect(day(travelling({ supplies: { water: 38 } }))).toBe(0);
  });

  test("someone who cannot walk is carried, a step slower, or the party halts", () => {
    const party = { terrain: "road", joss: { conditions: [{ condition: "paralyzed", noSave: true }] } };
    expect(day(travelling(party))).toBeCloseTo(15);
    expect(day(travelling({ ...party, orders: { carry: false } }))).toBe(0);
  });

  test("a Nomad who navigates adds a quarter", () => {
    expect(day(travelling({ terrain: "road", mara: { traits: ["nomad"] } }))).toBeCloseTo(31.25);
  });
});

describe("Terrain Modifiers", () => {
  test.each([
    ["open-wasteland", 18.75, 12],
    ["dense-ruins", 12.5, 14],
    ["thornwall", 12.5, 16],
    ["crucible", 12.5, 15],
    ["mountains", 8.25, 16],
    ["voidscar", 12.5, 18],
    ["woodland", 12.5, 14],
    ["marsh", 12.5, 14],
  ])("a day at Normal pace through %s covers %d miles, at Navigation DC %d", (terrain, miles, dc) => {
    const table = travelling({ terrain, usual: { weather: 3, radiation: 20, footing: 20 } });
    expect(dcOf(table.play("turn").step("Navigate"))).toBe(dc);
    table.play("turn");
    expect(table.miles()).toBeCloseTo(miles);
  });

  test.each([
    ["forest", "woodland"],
    ["jungle", "woodland"],
    ["swamp", "marsh"],
  ])(
    "Ordinary country: an imported or generated %s is %s, and calls for no radiation save",
    (landform, id) => {
      const terrain = terrainFor(travelling().game.rules.terrains, landform);
      const { steps } = travelling({ terrain }).play("turn");
      expect([terrain, steps.filter(({ key }) => key.includes("radiation"))]).toEqual([id, []]);
    },
  );

  test("a road needs no Navigation check", () => {
    const table = travelling({ map: { ways: { road: [`${HERE} 3805`] } } });
    expect(table.play("turn").step("Navigate")).toBeUndefined();
  });

  test("Thornwall is one Mild radiation save a segment", () => {
    const table = travelling({ terrain: "thornwall", usual: { weather: 3 } });
    expect(dcOf(table.play("turn", {}, { radiation: [11] }).step("Radiation"))).toBe(12);
    expect(table.sheet().irradiated).toBe(1);
  });

  test("the Crucible's glass gives way under a failed DC 12 save, for 2d6", () => {
    const table = travelling({ terrain: "crucible" });
    table.play("turn", {}, { footing: [11], fall: [3, 4] });
    expect(table.sheet().hp).toBe(33);
  });

  test("a zone is one save for each segment in it, unless its minutes are keyed", () => {
    const saves = (features) =>
      travelling({ terrain: "dense-ruins", features: everywhere(features) })
        .play("turn", {}, { radiation: 20 })
        .steps.filter(({ key }) => key.includes("/radiation/")).length;
    expect(saves({ radiation: "moderate" })).toBe(1);
    expect(saves({ radiation: "moderate", exposureMinutes: 35 })).toBe(3);
  });
});

describe("Getting Lost", () => {
  test("failing by less than 5 costs 1d4 hours", () => {
    const table = travelling();
    table.play("turn", {}, { navigate: [8], delay: [3] });
    expect(table.miles()).toBeCloseTo(18.75 / 8);
  });

  test("failing by 5 to 9 leaves them 1d6 miles off, and they know it", () => {
    const [straight, astray] = [travelling(), travelling()];
    straight.play("turn");
    astray.play("turn", {}, { navigate: [7], "off-course": [6], heading: [3] });
    expect(astray.group().at).not.toEqual(straight.group().at);
    expect(astray.group().believed).toEqual(astray.group().at);
  });

  test("failing by 10 or more, they wander without knowing it", () => {
    const table = travelling();
    table.play("turn", {}, { navigate: [2], wander: [4], heading: [4] });
    expect(table.group().at).toEqual({ q: 1, r: 5 });
    expect(table.group().believed.q).toBe(2);
  });

  test("players see the same whether they are lost or not", () => {
    const [lost, twin] = [{ navigate: [2], wander: [4], heading: [4] }, {}].map((given) => {
      const table = travelling();
      const { told } = table.play("turn", {}, given);
      return { told, reports: table.game.state.reports, at: table.group().at };
    });
    expect(lost.at).not.toEqual(twin.at);
    expect([lost.told, lost.reports]).toEqual([twin.told, twin.reports]);
  });

  test("a lost party that thinks it has arrived is not seen to go on", () => {
    const table = travelling();
    table.play("turn", { destination: "0305" }, { navigate: [2], wander: [4], heading: [4] });
    const { at } = table.game.state.reports[1];
    const { told } = table.play("turn", {}, { navigate: [7, 7] });
    expect(table.group().at).not.toEqual(at);
    expect([told, table.game.state.reports[1].at]).toEqual([[], at]);
  });

  test("the lost navigate at disadvantage until they succeed by 5", () => {
    const table = travelling();
    table.play("turn", {}, { navigate: [2], wander: [1], heading: [4] });
    table.play("turn", {}, { navigate: [16, 16] });
    table.play("turn");
    table.play("turn", {}, { navigate: [17, 17] });
    expect(table.play("turn", {}, { navigate: [12] }).step("Navigate").throw.notation).toBe("1d20");
  });
});

describe("Forced March", () => {
  test("each hour past the eighth adds its miles, and a save at DC 10 plus those hours", () => {
    const table = travelling({ terrain: "road", orders: { hoursPerDay: 10 } });
    day(table);
    const march = table.play("turn", {}, { "forced-march": [11, 11] });
    expect([9, 10].map((hour) => dcOf(march.step(`Forced march, hour ${hour}`)))).toEqual([11, 12]);
    expect(table.sheet().exhaustion).toBe(1);
    expect(table.miles()).toBeCloseTo(31.25);
  });

  test("the mount makes the save, not the rider", () => {
    const table = travelling();
    table.play("add-animal", { name: "Dun", kind: "horse" });
    day(table);
    table.play("forced-march", {}, { "forced-march:Dun": [1] });
    expect([table.sheet().exhaustion, table.sheet("Dun").exhaustion]).toEqual([0, 1]);
  });

  test("Inspire the March spares the first hour's save", () => {
    const table = travelling({ orders: { activities: { Joss: "inspire-the-march" } }, joss: {} });
    day(table);
    const march = table.play(
      "forced-march",
      { hours: 2 },
      { "inspire-the-march": [14], "forced-march": [12, 12] },
    );
    expect(march.step("Forced march, hour 9")).toBeUndefined();
  });

  test("it is refused before the day's segments are over, unless the GM overrules", () => {
    const table = travelling();
    expect(table.attempt("forced-march")).toMatchObject({ overrulable: true });
    expect(table.group().time).toBe(0);
    table.play("forced-march", {}, {}, "They are chased");
    expect(table.group().time).toBe(60);
  });
});

describe("Random encounters", () => {
  test("18 on a d20 is an encounter, and 16 on a road", () => {
    const meets = (terrain, encounter) =>
      travelling({ terrain }).play("turn", {}, { encounter, "encounter-table": 2 }).step("What they meet") !==
      undefined;
    expect([meets("open-wasteland", 17), meets("open-wasteland", 18)]).toEqual([false, true]);
    expect([meets("road", 15), meets("road", 16)]).toEqual([false, true]);
  });

  test("an interrupted night loses the rest, and costs one day's food", () => {
    const table = travelling({ mara: { level: 2, hitDice: 0 } });
    day(table);
    table.play("turn", {}, { encounter: 20, "encounter-table": 2, "encounter-hour": [7] });
    table.play("after-fight", { minutes: 70 });
    table.play("turn");
    expect(table.group()).toMatchObject({ time: 24 * 60, supplies: { rations: 9, water: 9 } });
    expect(table.sheet()).toMatchObject({ hitDice: 0, exhaustion: 0 });
  });
});

test("an overloaded party says so, and its most laden member sets the pace", () => {
  const table = travelling({ joss: { exhaustion: 2 }, supplies: { water: 30 } });
  const { pace, slowest } = table.game.ruleset.describeGroup(table.game, table.group());
  expect(pace).toBe("Normal pace, 11¼ miles a day here. Overloaded");
  expect(slowest).toEqual([table.character("Joss").id]);
});

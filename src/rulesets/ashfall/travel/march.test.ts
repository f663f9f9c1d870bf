import { describe, expect, test } from "vitest";
import { travelling, wasteland } from "../../../testing/ashfall";

const paceOf = (table) => table.game.ruleset.describeGroup(table.game, table.group());
const pounds = (count) => ({ gear: [{ item: "other", count }] });
const onRoad = (options) => travelling({ terrain: "road", supplies: {}, ...options });

test("the pace that is shown is that of the road, when their course takes one", () => {
  const table = wasteland({ map: { ways: { road: ["0204 0205 0206 0207"] } } });
  expect(paceOf(table).pace).toBe("Normal pace, 18¾ miles a day here");
  table.play("orders", { destination: "0207" });
  expect(paceOf(table).pace).toBe("Normal pace, 25 miles a day by road");
});

describe("Carrying capacity: the party is held to its slowest loaded member", () => {
  test.each([
    [150, 12.5],
    [151, 7.5],
    [400, 7.5],
  ])("with %d lb of his own gear and a capacity of 150, Joss lets them go %d miles", (weight, miles) => {
    const table = onRoad({ mara: { attributes: { MIG: 20 } }, joss: pounds(weight) });
    table.play("turn");
    expect(table.miles()).toBeCloseTo(miles);
  });

  test("the pace names him", () => {
    const table = onRoad({ joss: pounds(160) });
    expect(paceOf(table)).toMatchObject({
      pace: "Normal pace, 15 miles a day here. Too much gear on Joss",
      slowest: [table.character("Joss").id],
    });
  });

  test.each([
    [200, 25],
    [201, 15],
  ])("an ally's Carry the Load takes 50 lb off his %d, for %d miles a day", (weight, miles) => {
    const orders = { activities: { Mara: "carry-the-load" } };
    expect(paceOf(onRoad({ joss: pounds(weight), orders })).pace).toContain(`${miles} miles a day`);
  });

  test("pack animals and vehicles solve it", () => {
    const withMule = onRoad({ joss: pounds(250) });
    withMule.play("add-animal", { name: "Mule" }, {}, "A gift");
    expect(paceOf(withMule).pace).toBe("Normal pace, 25 miles a day here");
    const driving = onRoad({ joss: pounds(250), orders: { vehicle: "truck" }, supplies: { fuel: 8 } });
    expect(paceOf(driving).pace).toBe("Normal pace, 37½ miles a day here");
  });

  test.each([
    [130, "Normal pace, 15 miles a day here. Overloaded"],
    [131, "The load is more than they can drag."],
  ])("a carried body is 170 lb of the load, beside %d lb of gear", (weight, pace) => {
    expect(paceOf(onRoad({ mara: pounds(weight), joss: { exhaustion: 5 } })).pace).toBe(pace);
  });
});

describe("A truck burns 2 fuel an hour", () => {
  const driving = (fuel, options) => onRoad({ orders: { vehicle: "truck" }, supplies: { fuel }, ...options });

  test.each([
    [2, 1],
    [1, 0.5],
    [7, 3.5],
  ])("with %d fuel they drive for %d hours, and walk the rest of the segment", (fuel, hours) => {
    const table = driving(fuel);
    expect(table.play("turn").step("Out of fuel")).toBeDefined();
    expect(table.miles()).toBeCloseTo((hours * 37.5 + (4 - hours) * 25) / 8);
    expect(table.group().supplies.fuel ?? 0).toBeCloseTo(0);
  });

  test("they stop where it runs dry if its cargo is more than they can drag", () => {
    const table = driving(2, { mara: pounds(400) });
    table.play("turn");
    expect([table.miles(), table.group().time]).toEqual([expect.closeTo(37.5 / 8), 240]);
  });

  test("they sit out a storm inside it", () => {
    const table = driving(2);
    table.play("set-weather", { weather: "acid-rain", from: 0, hours: 4 });
    table.play("turn");
    expect([table.miles(), table.sheet().hp]).toEqual([expect.closeTo(37.5 / 8), 40]);
  });
});

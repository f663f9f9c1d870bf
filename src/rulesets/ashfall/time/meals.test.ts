import { describe, expect, test } from "vitest";
import { HERE, inTown, wasteland } from "../../../testing/ashfall";

const DESERT = { [HERE]: { desert: true } };

function exhaustionByDay(table, days) {
  return Array.from({ length: days }, () => {
    table.wait(24);
    return table.sheet().exhaustion;
  });
}

describe("Supply Consumption", () => {
  test.each([
    ["open country", {}, 8],
    ["the desert", { features: DESERT }, 6],
    ["the Crucible", { terrain: "crucible" }, 6],
  ])("two people in %s eat 2 rations, and drink by the heat", (_, options, water) => {
    const table = wasteland({ joss: {}, ...options });
    table.wait(24);
    expect(table.group().supplies).toEqual({ rations: 8, water });
  });

  test("a heat wave doubles the day's water, even in shelter", () => {
    const table = wasteland();
    table.play("set-weather", { weather: "heat-wave", from: 1, hours: 2 });
    table.wait(24, { shelter: 12 });
    expect(table.group().supplies.water).toBe(8);
  });

  test("a settlement feeds them, and a Synthetic needs nothing", () => {
    for (const table of [inTown(), wasteland({ mara: { traits: ["synthetic"] } })]) {
      table.wait(48);
      expect(table.group().supplies).toEqual({ rations: 10, water: 10 });
    }
  });

  test("a settlement feeds nobody who is camped miles out of it", () => {
    const table = inTown({ destination: "3805", orders: { hoursPerDay: 2 } });
    table.finishDay();
    expect(table.group().supplies).toEqual({ rations: 9, water: 9 });
  });

  test("half rations: Fortitude DC 12 or Fatigue, which lasts until a full meal", () => {
    const table = wasteland({ orders: { rations: "half" } });
    table.wait(60, { "half-rations": [12, 11] });
    expect([table.conditions(), table.group().supplies.rations]).toEqual([["fatigue"], 9]);
    table.play("orders", { orders: { rations: "full" } });
    table.wait(12);
    expect(table.conditions()).toEqual([]);
  });

  test("half water: Fortitude DC 14 or Exhaustion", () => {
    const table = wasteland({ orders: { water: "half" } });
    table.wait(48, { "half-water": [14, 13] });
    expect(table.sheet().exhaustion).toBe(1);
  });

  test("with no water at all, nobody pours out the last of it", () => {
    const { steps } = wasteland({ supplies: { rations: 2 } }).wait(24);
    const told = JSON.stringify(steps);
    expect(told).toContain("Rations 2 → 1. No water.");
    expect(told).not.toContain("the last of the water");
  });

  test("a shortage asks who goes without", () => {
    const table = wasteland({ joss: {}, supplies: { rations: 2, water: 1 } });
    table.wait(24, { "share/water:Mara": "none" });
    expect([table.sheet().exhaustion, table.sheet("Joss").exhaustion]).toEqual([1, 0]);
  });

  test("one answer puts everyone on half shares, and the shares and saves are one card", () => {
    const table = wasteland({ joss: {}, supplies: { rations: 2, water: 1 } });
    const { steps } = table.wait(24, { "shortage/water": "halves", "half-water": [14, 13] });
    expect([table.sheet().exhaustion, table.sheet("Joss").exhaustion]).toEqual([0, 1]);
    const card = steps.slice(steps.findIndex(({ title }) => title === "Not enough water") + 1);
    const rows = card
      .slice(
        0,
        card.findIndex(({ joins }) => !joins),
      )
      .map(({ title }) => title);
    expect(rows).toEqual(["Water", "Water", "Food and water", "Half water", "Half water"]);
  });

  test("tainted water is a save that a Hazmat Suit does not help", () => {
    const table = wasteland({
      mara: { gear: ["hazmat-suit"] },
      supplies: { rations: 1, "tainted-water": 1 },
    });
    table.wait(24, { radiation: [11] });
    expect(table.sheet().irradiated).toBe(1);
  });

  test("water can be drawn only at a source, where they also drink for nothing", () => {
    expect(wasteland().attempt("draw-water")).toMatchObject({ overrulable: true });
    const table = wasteland({ features: { [HERE]: { water: true } } });
    table.play("draw-water", { units: 3 });
    table.wait(24);
    expect(table.group().supplies).toEqual({ rations: 9, water: 13 });
  });

  test("purification tablets clean it, one to the unit", () => {
    const table = wasteland({
      mara: { gear: ["water-purification-tablets"] },
      supplies: { rations: 1, "tainted-water": 3 },
    });
    table.wait(24);
    expect([table.group().supplies.water, table.sheet().gear[0].used]).toEqual([2, 3]);
  });
});

describe("Deprivation", () => {
  test("without food: a level on day 3, then one a day", () => {
    expect(exhaustionByDay(wasteland({ supplies: { water: 10 } }), 8)).toEqual([0, 0, 1, 2, 3, 4, 5, 6]);
  });

  test("without water: a level a day", () => {
    expect(exhaustionByDay(wasteland({ supplies: { rations: 10 } }), 3)).toEqual([1, 2, 3]);
  });

  test("thirst in heat kills on day 4", () => {
    const table = wasteland({ supplies: { rations: 10 }, features: DESERT });
    expect(exhaustionByDay(table, 3)).toEqual([1, 3, 5]);
    expect(table.character("Mara").fate).toBe("alive");
    table.wait(24);
    expect(table.character("Mara").fate).toBe("fallen");
  });

  test("water stops the gain, but removes no levels", () => {
    const table = wasteland({ supplies: { rations: 10 } });
    table.wait(72);
    table.play("supplies", { supplies: { water: 5 } });
    expect(exhaustionByDay(table, 2)).toEqual([3, 3]);
  });

  test("each 24 hours without sleep is a level", () => {
    expect(exhaustionByDay(wasteland({ orders: { sleepless: true } }), 2)).toEqual([1, 2]);
  });
});

test("in a shortage, the one nearest death from Exhaustion drinks first", () => {
  const table = wasteland({ joss: { exhaustion: 5 }, supplies: { rations: 2, water: 1 } });
  table.wait(24);
  expect([table.sheet("Mara").exhaustion, table.sheet("Joss").exhaustion]).toEqual([1, 5]);
});

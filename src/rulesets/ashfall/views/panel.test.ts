import { describe, expect, test } from "vitest";
import { HERE, inTown, wasteland } from "../../../testing/ashfall";
import { atBase, inRuin } from "../../../testing/ashfall-home";
import { askAbout } from "../../../testing/queries";
import { ashfall } from "..";

const panel = (table) => ashfall.panel(table.game, table.group()).ashfall;

describe("Shelter in reach", () => {
  function beforeStorm(options) {
    const sites = {
      "0405": { name: "Bunker" },
      "0305": { name: "Cellar" },
      "0605": { name: "Town", haven: true },
    };
    const features = { Bunker: { shelter: true }, Cellar: { shelter: true } };
    const table = wasteland({
      map: { sites: { ...sites, "0305": { name: "Cellar", hidden: true } } },
      features,
      known: ["Bunker", "Town"],
      ...options,
    });
    table.play("set-weather", { weather: "dust-storm", from: 2, hours: 3 });
    return table;
  }

  test("a coming storm lists the nearest roofs that they know of, and not one that is still hidden", () => {
    const { unseen, shelter } = panel(beforeStorm()).sky;
    expect([unseen, shelter.here]).toEqual([true, "Finding shelter here: Survival DC 12."]);
    expect(shelter.known).toEqual([
      { hex: "0405", name: "Bunker", distance: "12 miles, 1 day" },
      { hex: "0605", name: "Town", distance: "24 miles, 1 day and 1 segment" },
    ]);
  });

  test("tents for everyone are named, and nothing is shown once the storm is over", () => {
    const table = beforeStorm({ mara: { gear: ["tent"] } });
    expect(panel(table).sky.shelter.here).toMatch(/tents/);
    table.wait(5);
    expect(panel(table).sky.shelter).toBeNull();
  });
});

test("the shop gives a basket's price, weight and days, and buying it costs the same", () => {
  const table = inTown({ mara: { credits: 100 } });
  const basket = { supplies: { rations: 2, water: 4 }, gear: { rope: 1 } };
  const { total, lasts, load } = askAbout(table.game, table.group(), { about: "shop", ...basket });
  expect([total, lasts.map(({ days }) => days)]).toEqual([2 * 3 + 4 + 10, [12, 14]]);
  expect(load).toEqual({ carried: 12 * 2 + 14 * 8 + 5, most: 150, over: false });
  table.play("buy", { character: "Mara", ...basket });
  expect([table.sheet().credits, panel(table).load.carried]).toEqual([100 - total, load.carried]);
});

test("the shop marks its prices down by a Market Stall's 10%, so that they add up to the bill", () => {
  const table = atBase(["market-stall"]);
  const { wares, total } = table.ask({ about: "shop", gear: { rope: 2 } });
  expect([wares.gear.find(({ id }) => id === "rope").price, total]).toEqual([9, 18]);
});

test("the orders point to Delve at a ruin, and to Home when halted somewhere safe", () => {
  const tables = [wasteland(), wasteland({ features: { [HERE]: { ruin: {} } } }), inRuin([]), inTown()];
  expect(tables.map((table) => panel(table).lead?.action)).toEqual([
    undefined,
    "Delve",
    "Back to the delve",
    "Plan a week",
  ]);
});

test("someone left in a settlement is not shown as running out of food", () => {
  const table = inTown({ joss: {} });
  table.play("leave-behind", { character: "Joss" });
  expect(ashfall.describeGroup(table.game, table.group("Joss")).supplies).toEqual([]);
});

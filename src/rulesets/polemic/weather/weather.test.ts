import { describe, expect, test } from "vitest";
import { createCampaign } from "../../../app/campaign-files/campaigns";
import { almanac } from "../../../app/planning/almanac";
import { certain } from "../../../base/result";
import { Campaign } from "../../../campaign/engine/campaign";
import { climateOf, movesFrom } from "../../../kit/parts/weather-chart";
import { scenesOf } from "../../../kit/reading";
import { SPRING, setOut } from "../../../testing/polemic";
import { plain } from "../../../testing/table";
import { polemic } from "..";

const FREE = { sky: SPRING.haze, sheet: { gear: ["survival-tent"] } };
const camping = (world = {}, weather = 3) =>
  setOut({ ...FREE, world: { held: false, ...world } }, { weather });
const sky = (table) => table.game.state.worldReport.weather;

test.each([
  ["spring", 3],
  ["summer", 4],
  ["autumn", 3],
  ["winter", 2],
])("Day Length: in %s the weather moves at dusk, after %i watches, and again at dawn", (season, daylight) => {
  const table = camping({ season }, 1);
  const moves = [1, 2, 3, 4, 5, 6].map(() => {
    const before = table.game.state.world.marker;
    table.play("rest");
    return JSON.stringify(table.game.state.world.marker) !== JSON.stringify(before);
  });
  expect(moves.flatMap((moved, index) => (moved ? index + 1 : []))).toEqual([daylight, 6]);
  expect(table.game.state.worldReport.periods.filter(({ night }) => !night)).toHaveLength(daylight);
});

test("The weather chart: never straight back, held by a marked edge, turned back by any other", () => {
  const { rules } = setOut().game;
  const from = (hex, heading = null) =>
    movesFrom(rules.charts.spring, { hex, heading }).map((move) => move.hex);
  expect(from(10)).toEqual([9, 14, 15, 11, 6, 5]);
  expect(from(10, 0)).toEqual([9, 14, 15, 9, 6, 5]);
  expect(from(1)).toEqual([1, 4, 5, 2, 1, 1]);
  expect(movesFrom(rules.charts.summer, { hex: 18, heading: null }).map(({ hex }) => hex)).toEqual([
    17, 15, 14, 19, 15, 14,
  ]);
});

test("Forecasting: a success gives the next change, which players did not know before", () => {
  const table = camping();
  expect(JSON.stringify(table.game.state.worldReport)).not.toMatch(/Warning/);
  table.play("forecast", {}, { forecast: 1 });
  expect(sky(table).text).toBe("At dusk: The Warning");
  table.repeat("rest", 2);
  expect(sky(table)).toMatchObject({ name: "The Warning", text: "" });
});

test("Forecasting: a failure gives the possibilities, whichever of them is coming", () => {
  const texts = [1, 3].map((roll) => {
    const table = camping({}, roll);
    table.play("forecast", {}, { forecast: 2 });
    return sky(table).text;
  });
  expect(texts).toEqual(Array(2).fill("At dusk: Acid Rain or Haze or The Warning"));
});

test("Forecasting: it comes true across the turn of a season", () => {
  const table = camping({ daysGone: 83 });
  table.skipTo(1, 5);
  table.play("forecast", {}, { forecast: 1 });
  expect(sky(table).text).toBe("At dawn: The Dry Warning");
  table.play("rest");
  expect(table.game.state.worldReport).toMatchObject({
    date: "Summer, day 1",
    weather: { name: "The Dry Warning" },
  });
});

test("Forecasting: it comes true across undo and restart", () => {
  for (const seed of ["one", "two", "three", "four"]) {
    let campaign = certain(createCampaign(null, { ruleset: "polemic", example: true, seed }));
    const { key } = certain(campaign.propose({ name: "forecast" })).steps.find(
      ({ title }) => title === "Forecast",
    );
    campaign.edit({ type: "face", key, die: 0, face: 1 });
    campaign.accept();
    const foretold = sky(campaign).text;
    for (const name of ["explore", "travel"]) campaign.do({ name });
    for (const _ of [1, 2]) campaign.undo();
    campaign = certain(Campaign.open(campaign.store, polemic));
    for (const name of ["rest", "rest"]) campaign.do({ name });
    expect(foretold).toBe(`At dusk: ${sky(campaign).name}`);
  }
});

test("Forecasting: the GM can replace the change, and players are none the wiser", () => {
  const table = camping();
  table.play("forecast", {}, { forecast: 1 });
  expect(table.play("set-weather", { when: "next", type: "clear" }).told).toEqual([]);
  expect(sky(table).text).toBe("At dusk: The Warning");
  table.repeat("rest", 2);
  expect(sky(table).name).toBe("Clear");
});

test("Fast Forwarding: a week in town rolls every dawn and dusk, and costs no food", () => {
  expect(camping().attempt("fast-forward", { days: 7 })).toMatchObject({ overrulable: true });
  const atlas = plain("plains", 1, { sites: { "0501": { name: "Home", haven: true } } });
  const table = setOut({ atlas, supplies: { rations: 2 }, world: { held: false } }, { weather: 2 });
  const { steps } = table.play("fast-forward", { days: 7 });
  expect(steps.filter(({ title }) => title.startsWith("Weather at"))).toHaveLength(14);
  expect(table.game.state.worldReport.date).toBe("Spring, day 8");
  expect(table.group().supplies.rations).toBe(2);
});

describe("Seasons, over 3,000 seeded days of each", () => {
  const [spring, summer, autumn, winter] = ["spring", "summer", "autumn", "winter"].map((season) =>
    certain(almanac({ ruleset: "polemic", days: 3000, season, seed: "feel" })).map(({ type }) => type),
  );
  const share = (types, type) => types.filter((each) => each === type).length / types.length;
  const spells = (types, type) =>
    types
      .map((each) => (each === type ? "x" : " "))
      .join("")
      .match(/x+/g)
      .map((run) => run.length);
  const meanSpell = (types, type) => (share(types, type) * types.length) / spells(types, type).length;

  test("in spring Haze is the commonest weather, Clear is rare, and Gas Fronts are rare but come", () => {
    for (const type of ["acid-rain", "warning", "gas-front", "clear", "storm"]) {
      expect(share(spring, "haze")).toBeGreaterThan(share(spring, type));
    }
    expect(share(spring, "clear")).toBeLessThan(0.15);
    expect(share(spring, "gas-front")).toBeLessThan(0.08);
    expect(share(spring, "gas-front")).toBeGreaterThan(0.01);
  });

  test("a Gas Front usually follows The Warning, but not always", () => {
    for (const types of [spring, summer, autumn, winter]) {
      const before = types.filter((type, index) => type !== "gas-front" && types[index + 1] === "gas-front");
      expect(share(before, "warning")).toBeGreaterThanOrEqual(0.75);
      expect(share(before, "warning")).toBeLessThan(1);
    }
  });

  test("spring has the fewest Fronts by far, and in other seasons one can outlast a change", () => {
    for (const other of [summer, autumn, winter]) {
      expect(spells(spring, "gas-front").length).toBeLessThan(spells(other, "gas-front").length * 0.7);
      expect(Math.max(...spells(other, "gas-front"))).toBeGreaterThan(1);
    }
  });

  test("summer has the most Clear, in spells of two days and more", () => {
    for (const other of [spring, autumn, winter])
      expect(share(summer, "clear")).toBeGreaterThan(share(other, "clear"));
    expect(meanSpell(summer, "clear")).toBeGreaterThan(4);
  });

  test("autumn has the most rain", () => {
    for (const other of [spring, summer, winter])
      expect(share(autumn, "acid-rain")).toBeGreaterThan(share(other, "acid-rain"));
  });

  test("storms can last for days", () => {
    for (const types of [spring, summer, autumn, winter])
      expect(Math.max(...spells(types, "storm"))).toBeGreaterThanOrEqual(6);
  });
});

test("An almanac with no season runs through the year, two changes a day", () => {
  const changes = certain(almanac({ ruleset: "polemic", days: 336, seed: "year" }));
  expect(changes).toHaveLength(672);
  const hazes = changes.filter(({ type }) => type === "haze").map(({ name }) => name);
  expect([...new Set(hazes)]).toEqual(["Haze", "Swelter", "Hissing Rain", "Rime Haze"]);
  expect(almanac({ ruleset: "polemic", days: 1, season: "monsoon" }).refused).toMatch(/no season "monsoon"/);
});

test("The weather chart: the odds shown for a season agree with a long run of its almanac", () => {
  const shares = climateOf(setOut().game.rules.charts.spring);
  // The figures in docs/polemic.md, from 100,000 days of rolls.
  const rolled = { haze: 41, "acid-rain": 12, warning: 18, "gas-front": 3, clear: 6, storm: 20 };
  for (const [type, percent] of Object.entries(rolled))
    expect(Math.abs(shares.get(`spring-${type}`) * 100 - percent)).toBeLessThan(1);
});

test("The weather chart: repainting it changes neither the present weather nor a forecast", () => {
  const table = camping();
  table.play("forecast", {}, { forecast: 1 });
  const { charts } = table.game.rules;
  const storm = { weather: "spring-storm", holds: false };
  const spring = { ...charts.spring, [SPRING.haze]: storm, [table.game.state.world.next.hex]: storm };
  table.play("house-rule", { rule: "charts", value: { ...charts, spring } });
  expect(sky(table).name).toBe("Haze");
  table.repeat("rest", 2);
  expect(sky(table).name).toBe("The Warning");
});

test("Forecasting: it holds when the weather foretold is renamed", () => {
  const table = camping();
  table.play("forecast", {}, { forecast: 1 });
  const { weathers } = table.game.rules;
  const renamed = { ...weathers["spring-warning"], name: "Crackle" };
  table.play("house-rule", { rule: "weathers", value: { ...weathers, "spring-warning": renamed } });
  expect(sky(table).text).toBe("At dusk: Crackle");
});

describe("a turn in the weather", () => {
  function atDusk() {
    const table = camping({ next: { hex: SPRING.rain, heading: null } });
    table.repeat("rest", 2);
    return table;
  }
  const turnIn = ({ steps }) => scenesOf(steps).find(({ scene }) => scene.kind === "weather");

  test("is a scene that says what the weather does, and asks nothing", () => {
    const { scene, asked } = turnIn(atDusk().play("rest"));
    expect(scene.details.slice(0, 2)).toEqual([
      "Each watch out in it: 1 Notch for whoever a d6 picks.",
      "Without gear and mask: 1d4 damage.",
    ]);
    expect(asked).toEqual([]);
  });

  test.each([
    ["spring-clear", "Clear"],
    ["spring-haze", "Haze"],
  ])("can be overruled as it comes: %s", (id, name) => {
    const table = atDusk();
    table.overriding({ "The weather that comes": id }, "rest");
    expect(sky(table).name).toBe(name);
  });

  test("has words to read aloud, in every season", () => {
    const weathers = Object.values(camping().game.rules.weathers);
    expect(new Set(weathers.map(({ aloud }) => aloud).filter(Boolean)).size).toBe(24);
  });
});

import { expect, test } from "vitest";
import { KIT, SPRING, setOut } from "../../../testing/polemic";
import { plain } from "../../../testing/table";

const milesOf = (run) => run.step("Distance").result.value;

test("Basic Procedure: lost, then the encounter, then weather, then the activity, in four hours", () => {
  const table = setOut({ sky: SPRING.haze });
  const titles = table.play("turn").steps.map(({ title }) => title);
  expect(titles).toEqual(["Getting lost", "Encounter", "Severity, outfield", "Out in Haze", "Distance"]);
  expect(table.game.state.clock.now).toBe(4 * 60);
});

test("Basic Procedure: each group takes its own watch, and the clock waits for both", () => {
  const table = setOut({ characters: [{ name: "Ilse" }, { name: "Tam" }] });
  table.play("split", { members: ["Tam"], name: "Campers" });
  expect(table.play("travel").step("Severity, outfield").throw.notation).toBe("1d6");
  expect(table.game.state.clock.now).toBe(0);
  const camping = table.play("rest");
  expect(camping.step("Severity, encamped").throw.notation).toBe("1d12");
  expect(camping.step("Getting lost")).toBeUndefined();
  expect(table.game.state.clock.now).toBe(4 * 60);
});

test.each([
  [{ items: 10 }, 4, "0505"],
  [{ items: 11 }, 3, "0504"],
  [{ items: 6, oversized: 2 }, 2, "0503"],
  [{ items: 10, coins: 100, gear: ["plated-survival-gear"] }, 1, "0502"],
  [{ items: 15, dwarf: true }, 4, "0505"],
  [{ items: 40, encumbrance: 2 }, 3, "0504"],
  [{ items: 6, exhaustion: 2 }, 2, "0503"],
])("Maximum Travel Distance: %o walks %i miles", (sheet, miles, reached) => {
  const table = setOut({ sheet });
  expect(milesOf(table.play("turn"))).toBe(miles);
  expect(table.where()).toBe(reached);
});

test("Maximum Travel Distance: the overencumbered cannot travel, so standing orders rest them", () => {
  const table = setOut({ sheet: { oversized: 5 } });
  expect(table.attempt("travel")).toMatchObject({
    refused: expect.stringMatching(/Ilse is overencumbered/),
    overrulable: true,
  });
  expect(table.play("turn").title).toMatch(/^Rest/);
  expect(table.where()).toBe("0501");
});

test("Load: supplies are shared out, and the slowest sets the pace", () => {
  const characters = [{ name: "Ilse" }, { name: "Tam", sheet: { items: 5 } }];
  const table = setOut({ characters, supplies: { rations: 12 } });
  expect(milesOf(table.play("turn"))).toBe(3);
  expect(table.game.state.reports[1].slowest).toEqual(["2"]);
});

test("Exhaustion: Haze slows the very watch that it falls in", () => {
  const table = setOut({ sky: SPRING.haze });
  expect([1, 2, 3].map(() => milesOf(table.play("travel")))).toEqual([4, 3, 2]);
});

test("Exhaustion: a point for each watch past four without a Rest", () => {
  const table = setOut();
  table.repeat("explore", 4, { drift: 4, bearings: 1 });
  expect(table.sheet().exhaustion).toBe(0);
  table.repeat("set-camp", 2);
  expect(table.sheet().exhaustion).toBe(2);
});

test("Standing orders: they travel by day and rest by night", () => {
  const table = setOut({ sheet: { oversized: 3 } });
  const verbs = [1, 2, 3, 4, 5, 6].map(() => table.play("turn").title.split(" ")[0]);
  expect(verbs).toEqual(["Travel", "Travel", "Travel", "Rest", "Rest", "Rest"]);
});

test("Explore: finds what is hidden, with no roll", () => {
  const table = setOut({
    atlas: plain("plains", 1, { sites: { "0501": { name: "Cellar", hidden: true } } }),
  });
  expect(table.play("explore").told.map(({ text }) => text)).toEqual([
    "The party explored hex 0501 and found Cellar.",
  ]);
});

test("Seasons: one expedition or downtime activity a month, when the campaign says so", () => {
  const atlas = plain("plains", 1, { sites: { "0501": { name: "Home", haven: true } } });
  const table = setOut({ atlas, destination: "0503" });
  table.play("house-rule", { rule: "oneAMonth", value: true });
  table.play("turn");
  table.play("turn", { destination: "Home" });
  expect(table.where()).toBe("0501");
  expect(table.attempt("downtime", { character: "Ilse", activity: "Carousing" }).overrulable).toBe(true);
  expect(table.play("turn", { destination: "0503" }).title).toBe("Rest until next month");
  expect(table.attempt("travel").refused).toMatch(/is spent for Ilse/);

  table.play("fast-forward");
  expect(table.game.state.worldReport.date).toBe("Spring, day 29");
  table.play("downtime", { character: "Ilse", activity: "Carousing" });
  expect(table.attempt("travel").overrulable).toBe(true);
  table.play("travel", {}, {}, "A rescue cannot wait");
  expect(table.where()).toBe("0503");
});

test("House rules: play goes on when a terrain, a weather, a speed and gear are taken away", () => {
  const table = setOut({ sheet: { gear: KIT, vehicle: {} } });
  table.underRules({
    terrains: { ash: { name: "Ash", colour: "#777777", glyph: "grass" } },
    speeds: { trot: { name: "Trot", miles: 1, crash: 0 } },
    weathers: {},
    gear: {},
    forage: {},
    terrainSpecials: {},
  });
  table.play("turn", {}, { crash: 6, encounter: 3 });
  table.play("forage");
  expect(table.where()).toBe("0502");
});

import { expect, test } from "vitest";
import { expectFreshPrompts } from "../../../testing/fresh-prompts";
import { KIT, SPRING, setOut } from "../../../testing/polemic";
import { plain } from "../../../testing/table";
import { polemic } from "..";
import { isNight } from "../time/calendar";

const ROW = { common: [2, 2], terrain: [3, 3], weatherSpecial: [4, 4] };
const TERRAINS = ["plains", "hills", "forest", "swamp", "ruins", "mountains"];
const sceneOf = ({ steps }) =>
  steps.flatMap(({ events }) => events).find(({ scene }) => scene?.kind === "encounter").scene;

/** The manual's figure is from five journeys over each terrain, which take too long for every run. */
const JOURNEYS = Number(process.env.POLEMIC_JOURNEYS ?? 0);
const journeys =
  JOURNEYS === 0
    ? [
        ["plains", "fresh"],
        ["swamp", "fresh"],
      ]
    : TERRAINS.flatMap((terrain) => Array.from({ length: JOURNEYS }, (_, at) => [terrain, `journey ${at}`]));

test.each(journeys)(
  "in twenty days of %s no prompt comes twice, and each fits the march or the camp (%s)",
  (terrain, seed) => {
    const sheet = { hp: 900, maxHp: 900, barbarian: true, saveVsDoom: 1, gear: ["survival-tent"] };
    const { subsystems, load } = polemic.schemas.rules.parse({});
    const met = expectFreshPrompts(polemic, {
      terrain,
      seed,
      opening: { characters: [{ name: "Bex", sheet }] },
      rules: {
        subsystems: { ...subsystems, lost: false },
        load: { ...load, exhaustion: 0 },
        exhaustionOnSaves: false,
      },
      doing: (game, { time }) => ({ camped: isNight(game, time), night: isNight(game, time) }),
      next: (game, { time, journey }) => {
        if (isNight(game, time)) return "rest";
        return journey.path.length > 0 ? "travel" : "explore";
      },
    });
    expect(met.length).toBeGreaterThan(60);
  },
);

test("every list that a square is retold from exists, and no words are written twice", () => {
  const { grid, terrainSpecials, weatherSpecials, retellings, bestiary } = setOut().game.rules;
  const cells = [
    grid.map(({ cells }) => cells),
    Object.values(terrainSpecials),
    Object.values(weatherSpecials),
  ].flat(2);
  expect(cells.filter(({ retold }) => retellings[retold] === undefined)).toEqual([]);
  const texts = [
    ...cells,
    ...Object.values(retellings).flatMap(({ tellings }) => tellings),
    ...Object.values(bestiary).flatMap(({ outfield, encamped }) => [...outfield, ...encamped]),
  ].map(({ text }) => text);
  expect(texts.filter((text, at) => texts.indexOf(text) !== at)).toEqual([]);
});

test("Creatures: each terrain has its own, which come before those that are met anywhere", () => {
  const met = (terrain) => {
    const table = setOut({ atlas: plain(terrain, 1) });
    return [1, 2].map(() => sceneOf(table.play("explore", {}, { encounter: ROW.common, severity: 1 })).title);
  };
  expect(met("swamp")).toEqual(["Lantern Pike", "Stoneshell Crab"]);
  expect(met("mountains")).toEqual(["Sky Jellies", "Stoneshell Crab"]);
});

test("Creatures: one that is met comes with its mood and stat line, and its sign does not name it to players", () => {
  const table = setOut({ atlas: plain("swamp", 1) });
  const [met, sign] = [1, 4].map((severity) =>
    sceneOf(table.play("rest", {}, { encounter: ROW.common, severity })),
  );
  expect(met.details).toEqual(["Close at hand", "Hostile", expect.stringContaining("HD 6")]);
  expect([sign.secret.includes("Lantern Pike"), /pike/i.test(sign.title + sign.aloud)]).toEqual([
    true,
    false,
  ]);
});

test("Retellings: a square does the same in other words, and a sleeper does not wade into the mire", () => {
  const table = setOut({ atlas: plain("swamp", 1), supplies: { rations: 6 } });
  const words = ["explore", "explore", "set-camp"].map(
    (activity) => sceneOf(table.play(activity, {}, { encounter: ROW.terrain, severity: 2 })).aloud,
  );
  expect(words.map((aloud) => /to the chest|plank bridge|corner of camp/.exec(aloud)?.[0])).toEqual([
    "to the chest",
    "plank bridge",
    "corner of camp",
  ]);
  expect([table.group().supplies.rations, table.sheet().exhaustion]).toEqual([0, 3]);
});

test("Retellings: the map is marked with what was told", () => {
  const table = setOut();
  table.repeat("explore", 2, { encounter: ROW.terrain, severity: 5 });
  expect(table.game.state.features["4,-2"].marks).toEqual(["Hollow herd", "Maypole"]);
});

test("Retellings: those in a tent hear the weather, and are not said to be hurt by it", () => {
  const table = setOut({ sky: SPRING.rain, sheet: { gear: [...KIT, "survival-tent"] } });
  const { aloud } = sceneOf(table.play("rest", {}, { encounter: ROW.weatherSpecial, severity: 3 }));
  expect([aloud, table.sheet().hp]).toEqual([expect.stringContaining("on the roof"), 6]);
});

test("Creatures: a row that the GM has given results of its own keeps them", () => {
  const table = setOut();
  const own = { min: 4, max: 4, kind: "creature", name: "Geese", cells: [{ text: "Geese!" }] };
  table.play("house-rule", { rule: "grid", value: table.game.rules.grid.with(2, own) });
  const titles = [1, 2].map(
    () => sceneOf(table.play("explore", {}, { encounter: ROW.common, severity: 1 })).title,
  );
  expect(titles).toEqual(["Geese", "Geese"]);
});

test("Creatures: in camp, the mildest sign is called what its words tell of", () => {
  expect(sceneOf(setOut().play("rest", {}, { encounter: ROW.common, severity: 6 })).title).toBe("Traces");
});

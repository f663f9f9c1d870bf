import { describe, expect, test } from "vitest";
import { seeded } from "../../base/dice/random";
import { within } from "../../base/hex/hex";
import { ashfall } from "../../rulesets/ashfall";
import { SPRING, setOut } from "../../testing/polemic";
import { stroll } from "../../testing/stroll";
import { plain, sitDown } from "../../testing/table";
import { setCourse } from "../../world/journey/journey";
import { walk } from "../../world/journey/walk";
import { sightingAt } from "../../world/knowledge/knowledge";
import { findPlace, hexLabel } from "../../world/map/atlas";
import { sketchAtlas } from "../../world/map/sketch";
import { silentContext } from "../silent";
import { plotCourse } from "./course";

const SITES = { "0603": { name: "Tower" } };
const sighted = ({ steps }) => JSON.stringify(steps).includes("Tower comes in sight");
const blanksRound = ({ game, group }) =>
  within(group().at, 1).filter((hex) => !sightingAt(game.state.knowledge, group(), hex)).length;

describe("The Polemic, Seeing in fog", () => {
  function walkUnder(sky: number) {
    const table = setOut(
      {
        sky,
        atlas: plain("plains", 1, { sites: SITES, ways: { road: ["0501 0503"] } }),
        destination: "0503",
      },
      DICE,
    );
    return { table, run: table.play("travel") };
  }
  const DICE = { weather: 1, "weather-harm": 1, exposure: 1 };

  test("a site beside the way comes in sight through a Haze", () => {
    const { table, run } = walkUnder(SPRING.haze);
    expect([sighted(run), blanksRound(table)]).toEqual([true, 0]);
  });

  test("a Storm hides it until the weather clears", () => {
    const { table, run } = walkUnder(SPRING.storm);
    expect([sighted(run), blanksRound(table) > 0]).toEqual([false, true]);
    expect([sighted(table.play("set-weather", { hex: SPRING.clear })), blanksRound(table)]).toEqual([
      true,
      0,
    ]);
  });
});

test.each([
  ["fog", 0, true],
  ["dust-storm", 0, true],
  ["fog", 1, false],
  ["rain", 0, false],
])("Ashfall, Daily Weather Table: at dawn, %s from hour %i hides the country: %s", (weather, from, hides) => {
  const opening = { atlas: plain("plains", 6), start: "0205", characters: [{ name: "Ilse" }] };
  const { game, group } = sitDown(ashfall, opening, { weather: 1 });
  const world = { ...game.state.world, weather, from, hours: 2 };
  expect(ashfall.isFogbound({ ...game, state: { ...game.state, world } }, group())).toBe(hides);
});

describe("a course that crosses an unseen lake, with a sight of three hexes", () => {
  const lakeAt = (column) =>
    Array.from({ length: 7 }, (_, row) => (row < 2 ? "" : "~").padStart(column, ".").padEnd(14, "."));

  /** The hexes that they walk, where `isFoggy` is asked with the number of hexes that they have entered. */
  function trackOver(rows, isFoggy) {
    const atlas = sketchAtlas({ milesPerHex: 1, legend: { ".": "grass", "~": "lake" }, rows });
    const table = sitDown(
      stroll,
      { ...stroll.example(), atlas, start: "0104", destination: undefined },
      { wind: 1 },
    );
    const ruleset = { ...stroll, isFogbound: (_game, { journey }) => isFoggy(journey.track.length) };
    const context = silentContext(
      { ...table.game, ruleset, state: structuredClone(table.game.state) },
      seeded(""),
    );
    const [group] = Object.values(context.state.groups);
    context.state.settings.sight = 3;
    setCourse(group.journey, plotCourse(context, group, [findPlace(atlas, "1304")]));
    walk(context.route(group), 30);
    expect(hexLabel(atlas, group.at)).toBe("1304");
    return group.journey.track.map((hex) => hexLabel(atlas, hex));
  }
  /** The column from which they first leave the way that they would take with no lake. */
  function turningPoint(isFoggy) {
    const [dry, wet] = [Array(7).fill(".".repeat(14)), lakeAt(9)].map((rows) => trackOver(rows, isFoggy));
    return Number(wet[wet.findIndex((hex, at) => hex !== dry[at]) - 1].slice(0, 2));
  }

  test.each([
    ["in clear air they turn three hexes from it", () => false, 6],
    ["in fog they walk up to its shore", () => true, 8],
    ["once fog has lifted they turn three hexes from it again", (entered) => entered < 3, 6],
  ])("%s", (_, isFoggy, column) => {
    expect(turningPoint(isFoggy)).toBe(column);
  });
});

test("a journey in one go maps what the same turns would, where fog lifts on the way", () => {
  function mapAfter(command: string) {
    const opening = {
      atlas: plain("plains", 2, { ways: { road: ["0201 0212"] } }),
      start: "0201",
      destination: "0209",
      characters: [{ name: "Ilse" }],
    };
    const table = sitDown(ashfall, opening, { weather: 1, encounter: 1, navigate: 20, forage: 1 });
    table.play("set-weather", { weather: "fog", from: 0, hours: 4 });
    while (table.group().journey.path.length > 0) table.play(command);
    return table.game.state.knowledge;
  }
  expect(mapAfter("one-go")).toEqual(mapAfter("turn"));
});

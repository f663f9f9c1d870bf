import { describe, expect, test } from "vitest";
import { within } from "../../base/hex/hex";
import { ashfall } from "../../rulesets/ashfall";
import { SPRING, setOut } from "../../testing/polemic";
import { plain, sitDown } from "../../testing/table";
import { sightingAt } from "../../world/knowledge/knowledge";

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

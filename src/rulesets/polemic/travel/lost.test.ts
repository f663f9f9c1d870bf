import { expect, test } from "vitest";
import { playerView } from "../../../campaign/views/player-view";
import { scenesOf } from "../../../kit/reading";
import { SPRING, setOut } from "../../../testing/polemic";
import { plain } from "../../../testing/table";
import { groundAt, hexLabel } from "../../../world/map/atlas";
import { cellsOf } from "../../../world/map/chunks";

const ANYWHERE = { "veer-after": 1, veer: 3, bearings: 6, "effect-victim": 6 };
const chanceOf = (table) => table.play("travel").step("Getting lost").figures[0].value;
const along = (ways) => ({ atlas: plain("plains", 1, { ways }) });
const SOUTH = ["0501 0512"];

test.each([
  ["clear weather", { sky: SPRING.clear }, 0],
  ["haze", { sky: SPRING.haze }, 2],
  ["rain", { sky: SPRING.rain }, 4],
  ["fog", { sky: SPRING.storm }, 6],
  ["a road in haze", along({ road: SOUTH }), -1],
  ["a river in haze", along({ river: SOUTH }), -1],
  ["a trail in haze", along({ trail: SOUTH }), 1],
  ["a road and a trail, which do not stack", along({ road: SOUTH, trail: SOUTH }), -1],
  ["a road that ends part way", along({ road: ["0501 0503"] }), 2],
  ["a visible landmark in haze", { orders: { landmark: true } }, 0],
  ["a map in haze", { orders: { map: true } }, 1],
  ["a mapped hex in haze", { destination: "0502", features: { "0502": { mapped: true } } }, 1],
])("Getting Lost: the chance with %s", (_, scene, chance) => {
  expect(chanceOf(setOut(scene, ANYWHERE))).toBe(chance);
});

test.each([
  ["quarter", 1, 3],
  ["bright", 8, 1],
  ["quarter", 15, 3],
  ["dark", 22, 5],
])("Getting Lost: a %s moon on day %i adds %i", (_, day, added) => {
  const table = setOut({ sky: SPRING.clear }, ANYWHERE);
  table.skipTo(day, 4);
  expect(chanceOf(table)).toBe(added);
});

test("Getting Lost: at 2 in 6, a 2 is lost and a 3 is not", () => {
  const outcome = (lost) =>
    setOut({}, ANYWHERE).play("travel", {}, { lost }).step("Getting lost").result.value;
  expect([2, 3].map(outcome)).toEqual(["yes", "no"]);
});

/** Two miles south, then two to the south-east. */
const ASTRAY = { lost: 1, "veer-after": 3, veer: 3, bearings: 6 };

test("Getting Lost: they leave their path at a random point, and keep their distance", () => {
  const table = setOut();
  table.play("travel", {}, ASTRAY);
  expect(table.where()).toBe("0704");
  expect(hexLabel(table.game.state, table.group().believed)).toBe("0505");
});

test("Getting Lost: players see the same as if they had not, their trail included", () => {
  const [lost, twin] = [setOut(), setOut()];
  for (const [command, given] of [
    ["travel", ASTRAY],
    ["travel", { bearings: 6 }],
    ["explore", { lost: 1, drift: 1, bearings: 6 }],
  ]) {
    const run = lost.play(command, {}, given);
    expect(run.told).toEqual(twin.play(command).told);
    expect(run.steps.filter((step) => step.throw?.by === "player")).toEqual([]);
    expect(playerView(lost.game.state)).toEqual(playerView(twin.game.state));
  }
  expect(lost.where()).not.toBe(twin.where());
});

test("Getting Lost: foragers and explorers end up in a hex nearby", () => {
  const table = setOut({ start: "0505" });
  table.play("forage", {}, { lost: 1, drift: 1, forage: 6, bearings: 6 });
  expect(table.where()).toBe("0504");
  table.play("explore", {}, { lost: 1, drift: 1, bearings: 6 });
  expect(table.where()).toBe("0503");
  expect(hexLabel(table.game.state, table.group().believed)).toBe("0505");
});

test("Getting Lost: the highest Bushcraft finds their bearings, checked once a watch", () => {
  const table = setOut({ characters: [{ name: "Tam" }, { name: "Ilse", sheet: { bushcraft: 3 } }] });
  table.play("travel", {}, { ...ASTRAY, bearings: [4] });
  expect(table.group().believed).not.toEqual(table.group().at);
  const { told } = table.play("rest", {}, { bearings: [3] });
  expect(table.group().believed).toEqual(table.group().at);
  expect(told.at(-1).text).toMatch(/found its bearings, 2 miles off course. The way on lies south/);
});

test.each([
  [6, [6, 5], true],
  [6, [6, 6], false],
  [0, [1, 1], true],
  [0, [1, 2], false],
])("Skills: at %i in 6, dice of %j succeed: %s", (bushcraft, bearings, found) => {
  const run = setOut({ sheet: { bushcraft } }).play("travel", {}, { ...ASTRAY, bearings });
  expect(run.step("Find their bearings").result.value === "yes").toBe(found);
});

test("Trails: one is added to the map, and helps on the way back", () => {
  const table = setOut();
  table.play("travel");
  table.play("orders", { destination: "0501" });
  expect(chanceOf(table)).toBe(1);
});

test("Trails: a lost group retraces the way that it truly came", () => {
  const table = setOut({ sheet: { oversized: 2 } });
  table.play("travel", {}, { ...ASTRAY, "veer-after": 2 });
  expect(table.where()).toBe("0703");
  table.play("retrace", {}, { lost: 1, bearings: 6 });
  expect(table.where()).toBe("0703");
  table.play("retrace", {}, { lost: 2 });
  expect(table.where()).toBe("0501");
  expect(table.group().believed).toEqual(table.group().at);
  const drawn = Array.from(cellsOf(playerView(table.game.state).map.cells), ([hex, cell]) => ({
    label: hexLabel(table.game.state, hex),
    ...cell,
  })).filter(({ trail }) => trail !== 0);
  expect(drawn.map(({ label }) => label).sort()).toEqual(["0501", "0502", "0602", "0703"]);
});

test("Trails: those who leave none have nothing to retrace", () => {
  const table = setOut({ orders: { trail: false } });
  table.play("travel");
  expect(groundAt(table.game.state, table.group().at).trail).toBe(0);
  expect(table.attempt("retrace").refused).toMatch(/no trail/);
});

test("Trails: on hexes wider than a watch's travel, retracing covers only the watch's miles", () => {
  const table = setOut({ atlas: plain("plains", 6), destination: "0503" });
  table.repeat("travel", 3);
  expect(table.where()).toBe("0503");
  table.play("rest");
  const back = () => {
    table.play("retrace");
    return [table.where(), table.group().journey.progress];
  };
  expect([back(), back(), back()]).toEqual([
    ["0503", 4],
    ["0502", 2],
    ["0501", 0],
  ]);
});

test("Trails: the miles walked into the next hex are retraced first", () => {
  const table = setOut({ atlas: plain("plains", 6) });
  table.repeat("travel", 2);
  table.play("retrace");
  expect([table.where(), table.group().journey.progress]).toEqual(["0502", 2]);
  table.play("retrace");
  expect([table.where(), table.group().journey.progress]).toEqual(["0501", 0]);
  expect(hexLabel(table.game.state, table.group().journey.destination)).toBe("0512");
});

test("Getting Lost: a road and a map guide those who retrace it, as they did on the way out", () => {
  const table = setOut({ sky: SPRING.rain, orders: { map: true }, ...along({ road: SOUTH }) }, ANYWHERE);
  const chances = ["travel", "retrace"].map((name) => table.play(name).step("Getting lost").figures[0].value);
  expect(chances).toEqual([0, 0]);
});

test("Getting Lost: they cannot leave a road that they have no chance of losing", () => {
  const table = setOut(along({ road: ["0501 0504"] }));
  table.play("travel", {}, { lost: 1, veer: 3, bearings: 6 });
  expect(table.group().journey.track.map((hex) => hexLabel(table.game.state, hex))).toEqual([
    "0501",
    "0502",
    "0503",
    "0504",
  ]);
  expect(table.where()).toBe("0604");
});

test.each(["explore", "forage"])(
  "Getting Lost: a map takes 1 from the chance of those who %s",
  (activity) => {
    const run = setOut({ orders: { map: true } }).play(activity, {}, { forage: 6 });
    expect(run.step("Getting lost").figures[0].value).toBe(1);
  },
);

const toTheMill = (destination) =>
  setOut({
    start: "0505",
    destination,
    atlas: plain("plains", 1, { sites: { "0506": { name: "The Mill" } } }),
  });
const drifting = (drift) => ({ lost: 1, drift, forage: 6, bearings: 6 });

test("a lost group that arrives by luck and then finds its bearings has arrived once", () => {
  const table = toTheMill("0506");
  table.play("forage", {}, drifting(1));
  table.play("forage", {}, drifting(4));
  const { steps, told } = table.play("travel", {}, { bearings: 1 });
  expect(scenesOf(steps).filter(({ scene }) => scene.title === "The Mill")).toHaveLength(1);
  expect(told.map(({ text }) => text).slice(-2)).toEqual([
    "The party reached The Mill.",
    "The party found its bearings, and was where it thought.",
  ]);
  expect(table.group().journey.destination).toBeNull();
});

test("a site that they see where their map does not have it is one puzzle for the GM", () => {
  const [puzzle] = toTheMill("0512").play("forage", {}, drifting(3)).step("Their map does not match").text;
  expect(puzzle).toMatch(/^Their map has The Mill in 0506, but they see it in what they take for \d{4}\.$/);
});

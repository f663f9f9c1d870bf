import { describe, expect, test } from "vitest";
import { seeded } from "../../base/dice/random";
import { cellOf } from "../../base/hex/layout";
import { stroll } from "../../testing/stroll";
import { sitDown } from "../../testing/table";
import { sightingAt } from "../../world/knowledge/knowledge";
import { findPlace, hexLabel } from "../../world/map/atlas";
import { sketchAtlas } from "../../world/map/sketch";
import { silentContext } from "../silent";
import { isBlocked } from "./course";

function sit(rows, destination, more = {}) {
  const atlas = sketchAtlas({
    milesPerHex: 1,
    legend: { ".": "grass", b: "bog", "~": "lake" },
    rows,
    ...more,
  });
  const table = sitDown(
    stroll,
    { ...stroll.example(), atlas, start: "0101", destination },
    { wind: 1, way: 5, omen: 1, fright: 1 },
  );
  const label = (hex) => hexLabel(atlas, hex);
  const drawn = (place) => sightingAt(table.game.state.knowledge, table.group(), findPlace(atlas, place));
  return { table, label, drawn, course: () => table.group().journey.path.map(label).join(" ") };
}

test("a course goes round slow ground, and takes a longer road if that is quicker", () => {
  expect(sit([".b.", "...", "..."], "0301").course()).toBe("0102 0202 0302 0301");
  const road = { ways: { road: ["0101 0102 0202 0302 0401 0501"] } };
  expect(sit([".....", "....."], "0501", road).course()).toBe("0102 0202 0302 0401 0501");
});

test("water bars the way unless a road crosses it", () => {
  expect(sit([".~.", ".~."], undefined).table.attempt("turn", { destination: "0301" }).refused).toMatch(
    /no way on foot/,
  );
  expect(sit([".~.", ".~."], "0301", { ways: { road: ["0101 0301"] } }).course()).toBe("0201 0301");
});

test("hexes become seen, visited and explored, and only exploring shows a hidden site", () => {
  const { table, drawn } = sit(["...."], "0201", {
    sites: { "0201": { name: "Cache", hidden: true, found: "Tins" } },
  });
  expect([drawn("0201").familiarity, drawn("0301")]).toEqual(["seen", undefined]);
  table.play("turn");
  expect(drawn("0201").familiarity).toBe("visited");
  expect(drawn("0201").site).toBeUndefined();
  table.play("search");
  expect(drawn("0201")).toMatchObject({ familiarity: "explored", site: { name: "Cache", text: "Tins" } });
});

test("a lost group draws what it sees where it thinks it is, and mends its map with its bearings", () => {
  const { table, label, drawn, course } = sit([".....", ".....", "b...."], "0501");
  table.play("turn", {}, { way: [1] });
  expect([label(table.group().at), label(table.group().believed)]).toEqual(["0102", "0201"]);
  expect([drawn("0202").terrain, drawn("0103")]).toEqual(["bog", undefined]);

  table.play("find-bearings");
  expect(label(table.group().believed)).toBe("0102");
  expect([drawn("0202").terrain, drawn("0103").terrain, drawn("0301")]).toEqual(["grass", "bog", undefined]);
  expect(course()).toMatch(/^02\d\d 03\d\d 04\d\d 0501$/);
});

test("a lost group that thinks it has arrived keeps its destination", () => {
  const { table, course } = sit(["..", ".."], "0201");
  expect(table.play("turn", {}, { way: [1] }).step("Not where they think").secret).toBe(true);
  table.play("find-bearings");
  expect(course()).toBe("0201");
});

test("a lost group cannot walk off the map", () => {
  const { table, label } = sit(["....."], "0501");
  table.play("turn", {}, { way: [1] });
  expect(label(table.group().at)).toBe("0201");
});

describe("a course is plotted by what they know", () => {
  const open = Array(5).fill(".........");
  const lake = [".........", ".....~...", ".....~...", ".....~...", "........."];
  const from = (rows, more = {}) => {
    const seated = sit(rows, undefined, more);
    seated.table.play("correct-group", { at: "0103", reason: "Test" });
    seated.table.play("orders", { destination: "0903" });
    return seated;
  };
  const upTo = (course: string, hexes: number) => course.split(" ").slice(0, hexes);

  test("it does not bend for a lake until they stand on its shore, and then goes round", () => {
    const [dry, wet] = [from(open), from(lake)];
    expect(upTo(wet.course(), 4)).toEqual(upTo(dry.course(), 4));
    expect(wet.course()).toMatch(/ 060[15] .*0903$/);
  });

  /** A course from one end to the other of a strip that is 160 hexes long, with water where `isWet` says. */
  function farCourse(isWet, height = 41) {
    const rows = Array.from({ length: height }, (_, row) =>
      Array.from({ length: 160 }, (_, column) => (isWet(column + 1, row + 1) ? "~" : ".")).join(""),
    );
    const { table } = sit(rows, undefined);
    table.play("correct-group", { at: "1.21", reason: "Test" });
    table.play("orders", { destination: "160.21" });
    const { believed, journey } = table.group();
    expect(isBlocked(table.game, table.group())).toBe(false);
    return [believed, ...journey.path].map((hex) => cellOf(table.game.state.map.layout, hex));
  }

  test("far beyond 50 hexes, it still does not bend for a lake until they stand on its shore", () => {
    const dry = farCourse(() => false);
    const wet = farCourse((column, row) => column === 120 && row > 3 && row < 39);
    expect(wet.slice(0, 119)).toEqual(dry.slice(0, 119));
    expect(wet.at(-1)).toEqual({ column: 160, row: 21 });
  });

  test("a sea too hard to search round is followed by its shore, whichever end is open", () => {
    const [north, south] = [1, 150].map((gap) =>
      farCourse((column, row) => column === 80 && row !== gap, 150),
    );
    const parting = north.findIndex(
      ({ column, row }, at) => column !== south[at].column || row !== south[at].row,
    );
    expect(north[parting - 1].column).toBe(79);
    expect([1, 2, 149, 150]).toContain(north[parting - 1].row);
    expect([north.at(-1), south.at(-1)]).toEqual(Array(2).fill({ column: 160, row: 21 }));
  });

  test("a far place across a sea with no way round is refused", () => {
    expect(() => farCourse((column) => column === 80, 150)).toThrow(/no way on foot/);
  });

  test("it does not make for a road in the fog, but follows one that they have seen", () => {
    const road = (line: string) => from(open, { ways: { road: [line] } }).course();
    expect(road("0305 0905 0903")).toBe(from(open).course());
    expect(road("0103 0105 0905 0903")).toContain("0505");
  });

  test("a lost group's follows its own map alone, and is mended when it finds its bearings", () => {
    const [dry, wet] = [from(open), from(lake)];
    for (const { table } of [dry, wet]) {
      table.play("correct-group", { at: "0102", believed: "0103", reason: "Test" });
      table.play("orders", { destination: "0903" });
    }
    expect(wet.course()).toBe(dry.course());
    wet.table.play("find-bearings");
    expect(wet.course()).toMatch(/ 060[15] .*0903$/);
  });

  test("a group that goes astray no longer turns at a shore that it will not see", () => {
    const { table, course } = from(lake);
    const context = silentContext({ ...table.game, state: structuredClone(table.game.state) }, seeded(""));
    const [group] = Object.values(context.state.groups);
    context.route(group).stray(5, 1);
    expect(course()).not.toMatch(/060[234]/);
    expect(group.journey.path.map((hex) => hexLabel(context.state, hex)).join(" ")).toMatch(/060[234]/);
  });
});

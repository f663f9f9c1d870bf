import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../../base/clock";
import { overview } from "../../../campaign/views/gm-view";
import { playerView } from "../../../campaign/views/player-view";
import { adventurer, gather, setOut } from "../../../testing/cursebearer";

const RAPIDS = [{ name: "Rapids", after: 1 }];
const place = (table) => table.group().journey.place.name;
const days = (table) => table.game.state.clock.now / DAY;

function daysToArrive(table) {
  while (table.group().journey.legs.length > 0) table.play("turn");
  return days(table);
}

describe("Journey", () => {
  test("three days across a forest split by rapids is four Steps, each a day and a ration", () => {
    const table = gather({}, { navigate: 15 });
    table.play("add-leg", { to: "the temple", steps: 3, terrain: "forest", obstacles: RAPIDS });
    expect(daysToArrive(table)).toBe(4);
    expect(table.group().supplies.rations).toBe(16);
    expect(place(table)).toBe("the temple");
  });

  test("in a near area a Step takes a Significant Time, with no Survival", () => {
    const table = setOut({ steps: 3, near: true, terrain: "city" }, {}, { navigate: 15 });
    expect(daysToArrive(table) * DAY).toBe(3 * HOUR);
    expect(table.group().supplies.rations).toBe(20);
  });

  test("near Steps that add up to a day cost a day's food", () => {
    const table = setOut({ steps: 25, near: true, guide: "road" });
    daysToArrive(table);
    expect(table.group().supplies.rations).toBe(19);
  });

  test.each(["road", "river", "landmarks"])("a Step by %s needs no Test", (guide) => {
    expect(setOut({ guide }).play("turn").step("Navigate").throw).toBeUndefined();
  });

  test("in safe lands only time passes", () => {
    const table = setOut(
      { safe: true, terrain: "mountains" },
      { characters: [adventurer("Oda", { action: "scout" })] },
    );
    expect(table.play("turn").steps.filter((step) => step.throw)).toEqual([]);
    expect([days(table), table.group().supplies.rations]).toEqual([1, 19]);
  });

  test("the best navigator rolls against the environment, and each helper gives +1", () => {
    const characters = [
      adventurer("Fenn"),
      adventurer("Oda", { prowess: { awareness: 2 }, skills: ["wilds"] }),
      adventurer("Ysolt", { navigation: "none" }),
      { name: "Mule", role: "animal" },
    ];
    const step = setOut({ terrain: "forest" }, { characters })
      .play("turn", {}, { navigate: [11] })
      .step("Navigate", "Oda");
    expect(step.figures.map(({ value }) => value)).toEqual([4, 15]);
    expect(step.result.value).toBe("success-0");
  });

  test("whoever is given the role navigates, though another is better", () => {
    const characters = [
      adventurer("Fenn"),
      adventurer("Oda", { prowess: { awareness: 2 }, navigation: "leads" }),
    ];
    const table = setOut({}, { characters }, { navigate: 12 });
    table.play("assign", { character: "Fenn", navigation: "leads" });
    expect(table.play("turn").step("Navigate").who).toBe("Fenn");
  });

  test("a Degree of success gives Advantage on the next navigation Test alone", () => {
    const table = setOut({ steps: 4 });
    table.play("turn", {}, { navigate: [20] });
    expect(table.play("turn", {}, { navigate: [3, 12] }).step("Navigate").throw.total).toBe(12);
    table.play("turn", {}, { navigate: [12] });
  });

  test("an obstacle is Tested even on a road, by the approach that the Bearer picks", () => {
    const leg = { guide: "road", obstacles: [{ name: "Rockfall", after: 0 }] };
    const characters = [adventurer("Oda", { prowess: { strength: 3 } })];
    const heaved = setOut(leg, { characters }).play("turn", {}, { approach: "strength", navigate: [8] });
    expect(heaved.step("Rockfall").throw.total).toBe(11);
    expect(setOut(leg).play("turn", {}, { approach: "fitting" }).step("Rockfall")).toBeUndefined();
  });

  test("a Doomed Effort brings a Setback", () => {
    expect(
      setOut({})
        .play("turn", {}, { navigate: [1], setback: [2] })
        .step("Setbacks").result.value,
    ).toBe("1");
  });

  test("each leg is a Challenge of its own", () => {
    const table = setOut({ steps: 2 });
    table.play("add-leg", { to: "the coast", steps: 2 });
    for (const face of [9, 10, 9, 10]) table.play("turn", {}, { navigate: [face] });
    expect(place(table)).toBe("the coast");
  });
});

describe("Off course", () => {
  test("a leg survives failing half its Steps", () => {
    const table = setOut({ steps: 4 });
    for (const face of [9, 9, 10, 10]) table.play("turn", {}, { navigate: [face] });
    expect(place(table)).toBe("the temple");
  });

  test("failing more costs a Step to re-orient; failures are then wiped and progress kept", () => {
    const table = setOut({ steps: 4 });
    for (const face of [9, 9, 9]) table.play("turn", {}, { navigate: [face] });
    expect(table.group().tally.offCourse).toBe(1);
    table.play("turn");
    expect(table.group().tally.progress.failures).toBe(0);
    table.play("turn", {}, { navigate: [9] });
    expect([place(table), days(table)]).toEqual(["the temple", 5]);
  });

  test("each Degree of the last failure costs one more, and they do not arrive until it is paid", () => {
    const table = setOut({ steps: 1, difficulty: 15 });
    table.play("turn", {}, { navigate: [5] });
    expect(daysToArrive(table)).toBe(3);
  });

  test("the GM can put them back on course at once", () => {
    const table = setOut({ steps: 1 });
    table.play("turn", {}, { navigate: [5] });
    table.play("regain-course");
    expect([place(table), days(table)]).toEqual(["the temple", 1]);
  });
});

describe("Forced March", () => {
  test("two Steps on one Test in one day, then a Vigor Burden Test against Exhaustion", () => {
    const characters = [adventurer("Oda", { defenses: { vigor: 1 } }), adventurer("Fenn")];
    const table = setOut({ steps: 2 }, { characters });
    table.play("forced-march", {}, { navigate: [12], overexertion: [9, 9] });
    expect([place(table), days(table)]).toEqual(["the temple", 1]);
    expect(table.character("Oda").sheet).toMatchObject({ burden: 0, afflictions: [] });
    expect(table.character("Fenn").sheet).toMatchObject({ burden: 1, afflictions: ["exhaustion"] });
  });

  test("a failure counts for both Steps", () => {
    const table = setOut({ steps: 4 });
    const { step } = table.play("forced-march", {}, { navigate: [9], overexertion: [15] });
    expect(table.group().tally.progress.failures).toBe(2);
    expect(step("Navigate").text[0]).toMatch(/^It counts for both Steps/);
  });

  test("it is refused across an obstacle, changes nothing, and can be overruled", () => {
    const table = setOut({ obstacles: RAPIDS });
    const before = table.game.state;
    expect(table.attempt("forced-march")).toEqual({
      refused: expect.stringContaining("Rapids"),
      overrulable: true,
    });
    expect(table.game.state).toBe(before);
    table.play("forced-march", {}, { navigate: [12], overexertion: [15] }, "The river is frozen.");
    expect(table.group().tally.progress.taken).toHaveLength(2);
  });

  test("as a standing order it slows to single Steps at an obstacle", () => {
    const table = setOut({ obstacles: RAPIDS }, { orders: { forced: true } }, { navigate: 12 });
    table.play("turn");
    table.play("turn");
    table.play("turn", {}, { overexertion: [15] });
    expect(place(table)).toBe("the temple");
  });
});

describe("Hidden March", () => {
  const chased = (hidden) =>
    setOut(
      { guide: "road" },
      {
        characters: [adventurer("Oda", { prowess: { intellect: 3 } })],
        orders: { hidden },
        tally: { pursuers: [{ name: "Witchfinders", bonus: 2 }] },
      },
    );

  test("it adds one Step to each leg", () => {
    const table = setOut({ steps: 3 }, { orders: { hidden: true } }, { navigate: 12 });
    table.play("add-leg", { steps: 2 });
    expect(daysToArrive(table)).toBe(7);
  });

  test.each([
    [11, "Witchfinders: they find the party."],
    [10, "Witchfinders: they miss the party."],
  ])("pursuers Test against the navigator's Passive Intellect: %d + 2 against 13", (face, text) => {
    const run = chased(true).play("turn", {}, { trouble: [2], pursuit: [face] });
    expect(run.step("Witchfinders").text).toEqual([text]);
    expect(JSON.stringify(run.told)).not.toContain("Witchfinders");
  });

  test("pursuers who fail by a Degree lose the trail", () => {
    const table = chased(true);
    table.play("pursuers-search", {}, { pursuit: [1] });
    expect(table.group().tally.pursuers).toEqual([]);
  });

  test("without it, Trouble brings the pursuers with no Test", () => {
    expect(
      chased(false)
        .play("turn", {}, { trouble: [2] })
        .step("Witchfinders").text[0],
    ).toMatch(/found by its pursuers: Witchfinders/);
  });
});

describe("With no map", () => {
  test("turning back retraces the Steps, with no Test between mapped landmarks", () => {
    const table = setOut(
      { steps: 5 },
      { characters: [adventurer("Oda", { action: "scout" })] },
      { scout: 2 },
    );
    table.play("turn", {}, { navigate: [12], scout: [12] });
    table.play("turn", {}, { navigate: [12] });
    table.play("turn-back");
    table.play("turn", {}, { navigate: [12] });
    expect(table.play("turn").step("Navigate").throw).toBeUndefined();
    expect(place(table)).toBe("the start");
  });

  test("the way back meets the same obstacle from the other side", () => {
    const table = setOut({ obstacles: RAPIDS }, {}, { navigate: 12 });
    daysToArrive(table);
    table.play("turn-back");
    expect(table.group().journey.legs).toMatchObject([
      { steps: 3, obstacles: [{ name: "Rapids", after: 2 }] },
    ]);
  });

  test("groups merge only at the same point of a journey", () => {
    const table = setOut({ guide: "road" }, { characters: [adventurer("Oda"), adventurer("Fenn")] });
    table.play("split", { members: ["Fenn"], name: "Rear" });
    table.play("turn");
    table.play("camp");
    expect(overview(table.game).groups[0].beside).toEqual([]);
    expect(table.attempt("merge", { group: "Rear", into: "1" }).refused).toMatch(/1 Step from the start/);
    table.play("camp");
    table.play("turn");
    expect(overview(table.game).groups[0].beside).toEqual(["2"]);
    table.play("merge", { group: "Rear", into: "1" });
    expect(table.group().members).toHaveLength(2);
  });

  test("changing the present leg keeps the Steps taken", () => {
    const table = setOut({ steps: 5, guide: "road" });
    table.play("turn");
    table.play("change-leg", { to: "the shrine", steps: 2, guide: "road" });
    table.play("turn");
    expect(place(table)).toBe("the shrine");
  });

  test.each([
    [{ terrain: "moon" }, /no environment "moon"/],
    [{ steps: 2, obstacles: [{ name: "Gorge", after: 3 }] }, /Gorge comes after 3 Steps/],
  ])("a leg that cannot be is refused: %o", (leg, reason) => {
    expect(gather().attempt("add-leg", leg).refused).toMatch(reason);
  });
});

test("players see the Steps taken, and nothing of those ahead", () => {
  const table = setOut({ terrain: "forest", obstacles: [{ name: "Rapids", after: 1 }] });
  table.play("turn", {}, { navigate: 9 });
  const view = playerView(table.game.state);
  expect(view.groups[0].journey).toMatchObject({
    to: "the temple",
    steps: [{ name: "Forest", failed: true }],
  });
  expect(JSON.stringify(view)).not.toContain("Rapids");
});

import { expect, test } from "vitest";
import { HOUR } from "../../base/clock";
import { KIT, SPRING, setOut } from "../../testing/polemic";
import { plain } from "../../testing/table";
import { polemic } from ".";

const TENTED = [...KIT, "survival-tent"];
const ROW = { crab: [2, 2], terrain: [3, 3], weatherSpecial: [4, 4] };
const townAt = (hex, more) =>
  plain("plains", 1, { sites: { [hex]: { name: "Home", haven: true } }, ...more });
const pair = (ilse, tam) => [
  { name: "Ilse", sheet: { gear: KIT, ...ilse } },
  { name: "Tam", sheet: { gear: KIT, ...tam } },
];

test.each([
  ["in the open", {}, "set-camp"],
  ["in a tent", { sheet: { gear: TENTED } }, "set-camp"],
  ["in a Shielded Camp", { features: { "0501": { shielded: true } } }, "set-camp"],
  ["in a covered wagon", { sheet: { vehicle: {} } }, "travel"],
])("Clear: its reprieve reaches someone %s, once", (_, scene, activity) => {
  const table = setOut(
    { ...scene, sky: SPRING.clear, sheet: { ...scene.sheet, exhaustion: 3 } },
    { crash: 6 },
  );
  table.play(activity);
  expect(table.sheet().exhaustion).toBe(2);
});

test.each(["rest", "travel", "forage"])(
  "Shielded Camps: one that an encounter turns up in a Gas Front saves those who meant to %s",
  (activity) => {
    const table = setOut({ atlas: plain("hills", 1), sky: SPRING.gas, world: { lasted: 1 } });
    table.play(activity, {}, { encounter: ROW.terrain, severity: 6, lost: 1, gas: 1 });
    expect([table.character("Ilse").fate, table.where()]).toEqual(["alive", "0501"]);
  },
);

test.each([
  ["a Shielded Camp", { features: { "0503": { shielded: true } } }],
  ["a settlement", { atlas: townAt("0503") }],
])("Gas Fronts: those who retrace their trail ahead of one stop at %s", (_, scene) => {
  const table = setOut(scene);
  table.play("travel");
  table.play("set-weather", { type: "gas-front" });
  table.play("retrace");
  expect(table.where()).toBe("0503");
});

test("Crash Chance: rough ground beyond the settlement at which they will shelter does not count", () => {
  const atlas = townAt("0502", { ways: { road: ["0501 0502"] } });
  const table = setOut({ atlas, sky: SPRING.gas, sheet: { vehicle: {} } });
  // 1, with +1 for a steady pace, +1 for the haze and −3 for the road, is no chance at all.
  expect(table.play("travel", {}, { crash: 1 }).step("Crash chance").result.value).toBe("no");
});

test("Gas Fronts: no creature is abroad in one", () => {
  const table = setOut({ sky: SPRING.gas, world: { lasted: 1 } });
  const run = table.play("set-camp", {}, { encounter: ROW.crab, severity: 1, gas: 20 });
  expect(run.step("Severity, encamped").result.value).toBe("nothing");
});

test("Seasons: a Gas Front that has frozen into the ground does not rot their food", () => {
  const sheet = { gear: [...KIT, "cold-weather-gear"] };
  const table = setOut({ sky: SPRING.gas, world: { season: "winter" }, sheet, supplies: { rations: 3 } });
  table.play("set-camp", {}, { encounter: ROW.weatherSpecial, severity: 3 });
  expect(table.group().supplies.rations).toBe(3);
});

test("Run for shelter: a broken wagon is pointed out before the watch of grace is wasted", () => {
  const scene = { atlas: townAt("0502"), known: ["Home"], sky: SPRING.gas };
  const table = setOut({ ...scene, sheet: { vehicle: { repairs: 2 } } });
  expect(table.attempt("run-for-shelter").refused).toMatch(/Wagon must be repaired or left behind/);
  expect(polemic.lethalClocks(table.game, table.group())[0].treatment).toMatch(/left behind/);
  table.play("hand-over", { driver: "Ilse" });
  table.play("run-for-shelter");
  expect(table.where()).toBe("0502");
});

test("The fallen: a watch of repair counts though the driver dies in it", () => {
  const characters = pair({ gear: [], vehicle: { repairs: 1 } });
  const table = setOut({ characters, sky: SPRING.gas, world: { lasted: 1 } });
  table.play("repair", {}, { gas: 20 });
  expect(table.sheet("Tam").vehicle.repairs).toBe(0);
});

test("The fallen: the tent of a group with nobody left passes to another in its camp", () => {
  const table = setOut({ characters: pair({}, { gear: TENTED }) });
  table.play("split", { members: ["Tam"], name: "Scout" });
  table.play("after-fight", { group: "Scout", casualties: [{ character: "Tam", killed: true }] });
  expect(table.sheet().gear).toContain("survival-tent");
});

test("Survival Gear: its Notches go with it when it changes hands", () => {
  const table = setOut({ characters: pair({ notches: 1 }, { gear: [] }) });
  table.play("hand-over-gear", { character: "Ilse", item: "survival-gear", to: "Tam" });
  expect([table.sheet().notches, table.sheet("Tam").notches]).toEqual([0, 1]);
  const armoured = setOut({ characters: pair({ notches: 1 }) });
  expect(
    armoured.attempt("hand-over-gear", { character: "Ilse", item: "survival-gear", to: "Tam" }).refused,
  ).toMatch(/Mend it first/);
});

test("Weather: a group that is to wait for days has every watch's weather, while another takes its turns", () => {
  const characters = pair({ gear: TENTED }, { gear: [], hp: 99, maxHp: 99, bushcraft: 0 });
  const table = setOut({ characters, sky: SPRING.rain }, { "effect-victim": 6, "exposure-damage": 1 });
  table.play("split", { members: ["Tam"], name: "Scout" });
  table.play("wait", { group: "Scout", hours: 72 });
  table.play("travel", { group: "The party" });
  for (let watch = 1; watch < 12; watch++) table.play("rest", { group: "The party" });
  expect([table.game.state.clock.now, table.sheet("Tam").hp]).toEqual([48 * HOUR, 99 - 12]);
});

test("Weather: a group cannot take a second watch, in the first one's weather, before the others have had theirs", () => {
  const table = setOut({ characters: pair() });
  table.play("split", { members: ["Tam"], name: "Scout" });
  table.play("rest", { group: "Scout" });
  for (const command of ["rest", "turn", "travel", "one-go"])
    expect(table.attempt(command, { group: "Scout" }, {}, "Test").refused, command).toBeDefined();
});

test.each([
  [2, 12, 6, 9, 4],
  [6, 4, 2, 4, 1],
])(
  "Time: with watches of %i hours a day has %i, and daylight, fatigue and a Long Rest keep their hours",
  (hours, aDay, daylight, firstWeary, longRest) => {
    const table = setOut({ sheet: { hp: 1, gear: TENTED }, supplies: { rations: 1 } });
    table.play("house-rule", { rule: "watchHours", value: hours });
    const { periods } = polemic.describeWorld(table.game);
    expect([periods.length, periods.filter(({ night }) => !night).length]).toEqual([aDay, daylight]);
    table.repeat("set-camp", firstWeary - 1);
    expect([table.game.state.clock.now, table.sheet().exhaustion]).toEqual([
      (firstWeary - 1) * hours * HOUR,
      0,
    ]);
    table.play("set-camp");
    expect(table.sheet().exhaustion).toBe(1);
    table.repeat("rest", longRest - 1);
    expect(table.sheet().hp).toBe(1);
    table.play("rest");
    expect(table.sheet().hp).toBe(3);
  },
);

test("Time: a watch must fill the day evenly", () => {
  expect(setOut().attempt("house-rule", { rule: "watchHours", value: 5 }).refused).toMatch(
    /fill a day evenly/,
  );
});

test("Encounters: a journey in one go names the creature that it met, or stops at it", () => {
  const met = { encounter: 5, severity: 1 };
  const table = setOut({ destination: "0509" });
  const { text } = table.play("one-go", {}, met).step("In all");
  expect([text.join(" "), table.where()]).toEqual([expect.stringContaining("Bellows Hounds"), "0509"]);
  const wary = setOut({ destination: "0509" });
  wary.play("one-go", { encounters: "stop" }, met);
  expect(wary.where()).toBe("0505");
});

import { expect, test } from "vitest";
import { scenesOf } from "../../../kit/reading";
import { adventurer, setOut } from "../../../testing/cursebearer";
import { cursebearer } from "..";
import { kindCalled } from "./obstacles";

const rules = cursebearer.schemas.rules.parse({});
const pair = { characters: [adventurer("Oda"), adventurer("Fenn", { navigation: "leads" })] };
const facing = (...names) => setOut({ obstacles: names.map((name) => ({ name, after: 0 })), steps: 6 }, pair);
const scenes = ({ steps }) => steps.flatMap(({ events }) => events.flatMap(({ scene }) => scene ?? []));

test.each([
  ["The Skirl rapids", "Rapids"],
  ["GORGE", "A gorge"],
  ["Widow's Pass", "A snowbound pass"],
  ["A passing fancy", undefined],
])("an obstacle called %s is %s", (name, kind) => {
  expect(kindCalled({ rules }, name)?.name).toBe(kind);
});

test("an obstacle is a scene before its Test, and another after it", () => {
  const { rapids } = rules.obstacles;
  expect(scenes(facing("The Skirl rapids").play("turn", {}, { navigate: [12] }))).toMatchObject([
    { title: "The Skirl rapids", aloud: rapids.aloud, secret: rapids.text },
    { aloud: rapids.passed.aloud },
  ]);
});

test("an obstacle's scene holds the choice of approach and the Test", () => {
  const [{ asked }] = scenesOf(facing("Rapids").play("turn", {}, { navigate: [12] }).steps);
  expect(asked.map(({ result }) => result.value)).toEqual(["awareness", "success-0"]);
});

test("a Degree of success at an obstacle gains something", () => {
  const table = facing("Rapids");
  table.play("turn", {}, { navigate: [19], windfall: [3] });
  expect(table.group().supplies.rations).toBe(20 + 3 - 2);
});

test("Challenges: failing at an obstacle costs what it threatens, and that falls on whoever led", () => {
  const table = facing("Rapids");
  table.play("turn", {}, { navigate: [5], "cold:Fenn": [5] });
  expect(table.group().supplies.rations).toBe(20 - 2 - 2);
  expect(["Oda", "Fenn"].map((name) => table.character(name).sheet.afflictions)).toEqual([[], ["frostbite"]]);
});

test("Challenges: failing at an obstacle of the Bearer's own brings a Setback", () => {
  const table = facing("The Ogre's Kitchen");
  expect(scenes(table.play("turn", {}, { navigate: [5], setback: [1] }))).toMatchObject([
    { title: "A parted strap" },
  ]);
});

test("obstacles that are left unnamed are rolled to fit the ground, each different, and keep their names on the way back", () => {
  const table = facing("Rough going", "Rough going");
  for (let day = 0; day < 3; day++) table.play("turn", {}, { navigate: 12, "which-obstacle": 1 });
  table.play("turn-back");
  expect(table.group().journey.legs[0].obstacles.map(({ name }) => name)).toEqual([
    "A broken bridge",
    "A river in flood",
  ]);
});

test("every environment has two obstacles or more to roll", () => {
  const kinds = Object.values(rules.obstacles);
  const few = Object.keys(rules.terrains).filter(
    (id) => kinds.filter(({ terrains }) => terrains.includes(id)).length < 2,
  );
  expect(few).toEqual([]);
});

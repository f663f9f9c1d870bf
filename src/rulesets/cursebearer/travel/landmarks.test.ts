import { expect, test } from "vitest";
import { adventurer, column, faceOf, setOut } from "../../../testing/cursebearer";

const scouting = { characters: [adventurer("Oda", { action: "scout" })] };
const USUAL = { navigate: 12, scout: 12 };
const landmarkOf = ({ steps }) =>
  steps.flatMap(({ events }) => events).find(({ scene }) => scene?.passing).scene;

test("Scout: a landmark is a scene, and its name goes on the map", () => {
  const table = column(".......", scouting, USUAL);
  expect(landmarkOf(table.play("turn"))).toMatchObject({
    title: "The Pointing Saint",
    aloud: expect.any(String),
  });
  expect(Object.values(table.game.state.features)).toMatchObject([
    { landmark: true, landmarkName: "The Pointing Saint" },
  ]);
});

test.each([
  ["leave it", {}, 20 - 1],
  ["take it", { "effect/landmarks/3": "all", windfall: [2] }, 20 - 1 + 2],
])("Scout: what a landmark offers is the players' choice: they %s", (_, answers, rations) => {
  const table = setOut({}, scouting, USUAL);
  table.play(
    "turn",
    {},
    { "which-landmark": faceOf("landmarks", "The Door", { terrain: "heath" }), ...answers },
  );
  expect(table.group().supplies.rations).toBe(rations);
});

test("Scout: twenty days bring twenty different landmarks", () => {
  const table = setOut({ steps: 30 }, scouting, USUAL);
  expect(new Set(Array.from({ length: 20 }, () => landmarkOf(table.play("turn")).title)).size).toBe(20);
});

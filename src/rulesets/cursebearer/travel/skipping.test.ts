import { expect, test } from "vitest";
import { gateOf, scenesOf } from "../../../kit/reading";
import { adventurer, setOut } from "../../../testing/cursebearer";

const atRapids = () => setOut({ obstacles: [{ name: "Rapids", after: 0 }], steps: 6 });
const scouting = () => setOut({}, { characters: [adventurer("Oda", { action: "scout" })] });
const SOAKED = { navigate: 5, "icy-water": 20, hazard: 20, cold: 20, loss: 1, hurt: 1 };

test.each([
  ["an obstacle", atRapids, { navigate: 12 }, 0],
  ["what an obstacle costs", atRapids, SOAKED, 1],
  ["a Setback", () => setOut({}), { navigate: 1, setback: 2, loss: 1, hurt: 1, whom: 1 }, 0],
  ["a landmark", scouting, { navigate: 12, scout: 12 }, 0],
])("%s can be skipped, and then has no scene and no effect", (_, sit, dice, at) => {
  const card = scenesOf(sit().play("turn", {}, dice).steps)[at];
  const { step, value } = gateOf(card);
  expect(card.asked).not.toContain(step);

  const { steps } = sit().overriding({ [step.title]: value }, "turn", {}, dice);
  expect(scenesOf(steps).map(({ scene }) => scene.title)).not.toContain(card.scene.title);
  expect(steps.filter(({ key }) => key.includes("/effect/"))).toEqual([]);
});

test("an obstacle that is skipped takes its Step with no Test", () => {
  const table = atRapids();
  table.play("turn", {}, { "obstacle-stands": "skip", navigate: [] });
  expect(table.group().tally.progress.taken).toMatchObject([{ kind: "obstacle", result: "free" }]);
});

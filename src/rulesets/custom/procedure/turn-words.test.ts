import { expect, test } from "vitest";
import { sumUp } from "../../../campaign/journal/quiet-run";
import { catalogue, formsOf } from "../../../campaign/views/catalogue";
import { sitAt } from "../../../testing/custom";
import { sentToSeats } from "../../../testing/seats";

test("a turn goes by the GM's name for it in play, on the page and on a phone", () => {
  const table = sitAt("cairn", { rules: { day: { turnName: "stretch" } } });
  const before = table.game;
  const { steps } = table.play("travel", {}, { navigation: 1 });
  const { game } = table;
  const said = steps.flatMap(({ text, figures }) => [
    text,
    figures.map(({ lines }) => lines.map(({ label }) => label)),
  ]);
  expect(JSON.stringify(said)).toMatch(/stretch/);
  expect(JSON.stringify(said)).not.toMatch(/\bturns?\b/);
  expect(sumUp(2, before, game)).toMatch(/^2 quiet stretches played/);
  expect(catalogue(game, formsOf(game.ruleset)).commands).toContainEqual(
    expect.objectContaining({ title: "Play a stretch" }),
  );
  expect(JSON.parse(sentToSeats({ game, proposal: null }, ["1"]))[0].turnName).toBe("stretch");
});
